//! `cargo exercise`, worked through as a reader would.

use std::fs;
use std::path::PathBuf;

use course::in_repository;
use course::program::{Finished, build, cargo, headless};
use tempfile::TempDir;

/// A reader, with an exercises folder of their own.
struct Reader {
    tool: PathBuf,
    folder: TempDir,
}

impl Reader {
    fn new() -> Self {
        Self { tool: build("every-pixel-exercise"), folder: TempDir::new().unwrap() }
    }

    #[track_caller]
    fn runs(&self, arguments: &str, status: i32, expected: &[&str]) -> String {
        let mut tool = headless(&self.tool, &in_repository(""));
        let finished =
            Finished::run(tool.arg("--folder").arg(self.folder.path()).args(arguments.split(' ')));
        let said = finished.stdout + &finished.stderr;
        assert_eq!(finished.status, status, "{said}");
        expected.iter().for_each(|it| assert!(said.contains(it), "no `{it}` in:\n{said}"));
        said
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join("lesson05").join(name)
    }

    fn writes_crossings(&self, body: &str) {
        let real =
            fs::read_to_string(in_repository("lessons/05-sphere-tracing/src/sphere.rs")).unwrap();
        let opening = "-> Option<[f32; 2]> {";
        let (before, rest) = real.split_once(opening).unwrap();
        let after = &rest[rest.find("\n    }").unwrap()..];
        fs::write(self.file("src/sphere.rs"), format!("{before}{opening}{body}{after}")).unwrap();
    }
}

/// By the quadratic formula, which is not the lesson's way.
const RIGHT: &str = "
    let offset = ray.origin - self.center;
    let b = offset.dot(ray.direction);
    let root = (b * b - offset.length_squared() + self.radius * self.radius).sqrt();
    (!root.is_nan()).then_some([-b - root, -b + root])";

#[test]
#[ignore = "builds a crate several times over"]
fn wrong_attempts_are_explained_and_any_right_one_passes() {
    let reader = Reader::new();
    reader.runs("check 05", 2, &["cargo exercise start 05"]);
    reader.runs("start 5", 0, &["crossings", "sphere.rs"]);
    reader.runs("check 05", 1, &["to do    crossings", "0 of"]);

    for source in in_repository("lessons/05-sphere-tracing/src").read_dir().unwrap().flatten() {
        if source.path().is_file() {
            fs::copy(source.path(), reader.file("src").join(source.file_name())).unwrap();
        }
    }
    reader.writes_crossings(&RIGHT.replace("-b - root, -b + root", "-b + root, -b - root"));
    reader.runs(
        "check 05",
        1,
        &["WRONG    crossings", "input", "expected", "actual", "Cause: far-root"],
    );
    reader.writes_crossings("let none: [f32; 0] = []; Some([none[ray.origin.x as usize]; 2])");
    reader.runs("check 05", 1, &["WRONG    crossings", "index out of bounds", "sphere.rs"]);
    reader.writes_crossings("oops");
    reader.runs("check 05", 1, &["does not compile", "`oops`"]);

    reader.writes_crossings(RIGHT);
    reader.runs("check 05", 0, &["All done"]);
    reader.runs(
        "list",
        0,
        &["05-sphere-tracing: done", "[x] crossings", "01-rotation: not started"],
    );
    reader.runs("run 05 --check --figure sphere", 0, &["1 of 1"]);
}

#[test]
#[ignore = "builds the exercise tool"]
fn hints_come_one_at_a_time_and_the_solution_is_the_real_code() {
    let reader = Reader::new();
    reader.runs("start 05", 0, &[]);
    assert!(!reader.runs("hint 05 crossings", 0, &["Hint 1 of"]).contains("Hint 2"));
    assert!(!reader.runs("hint 05 crossings", 0, &["Hint 1 of", "Hint 2 of"]).contains("Hint 3"));
    let solution = reader.runs("solution 05 crossings", 0, &["fn crossings", "sqrt"]);
    assert!(!solution.contains("todo!") && !solution.contains("ANCHOR"));
    reader.runs("hint 05 crosings", 2, &["crossings"]);
    reader.runs("start 99", 2, &["01, 02"]);
}

#[test]
#[ignore = "builds the exercise tool"]
fn a_readers_work_is_never_lost() {
    let reader = Reader::new();
    reader.runs("start 05", 0, &[]);
    let starter = fs::read_to_string(reader.file("src/sphere.rs")).unwrap();
    let read = |path: PathBuf| fs::read_to_string(path).unwrap();

    for attempt in ["first", "second"] {
        fs::write(reader.file("src/sphere.rs"), attempt).unwrap();
        reader.runs("start 05", 0, &["already started"]);
        fs::remove_file(reader.file("progress.toml")).unwrap();
        reader.runs("start 05", 0, &[]);
        assert_eq!(read(reader.file("src/sphere.rs")), attempt);
        reader.runs("reset 05", 0, &["lesson05-backup"]);
        assert_eq!(read(reader.file("src/sphere.rs")), starter);
    }
    assert_eq!(read(reader.file("../lesson05-backup-1/src/sphere.rs")), "first");
    assert_eq!(read(reader.file("../lesson05-backup-2/src/sphere.rs")), "second");
}

#[test]
#[ignore = "builds the exercise tool"]
fn the_tool_works_from_inside_the_crate_but_will_not_reset_it_from_there() {
    // Like a reader's own, this folder is in the repository, where the tool looks for the course.
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let reader = Reader { folder, ..Reader::new() };
    reader.runs("start 05", 0, &[]);
    let from_inside = |arguments: &[&str]| {
        let mut cargo = cargo();
        cargo.current_dir(reader.file("")).args(["exercise", "--folder"]);
        Finished::run(cargo.arg(reader.folder.path()).args(arguments))
    };
    let hint = from_inside(&["hint", "05", "crossings"]);
    assert!(hint.stdout.contains("Hint 1 of"), "{hint:?}");
    let reset = from_inside(&["reset", "05"]);
    assert!(reset.status == 2 && reset.stderr.contains("nothing was reset"), "{reset:?}");
}

#[test]
#[ignore = "needs git, and builds the exercise tool"]
fn an_update_to_the_course_reaches_only_the_files_that_the_reader_has_not_touched() {
    let (tool, copy) =
        (build("every-pixel-exercise"), course::scratch_copy::ScratchCopy::of_repository());
    let start = || {
        assert_eq!(Finished::run(headless(&tool, &copy.path("")).args(["start", "05"])).status, 0)
    };
    start();
    copy.edit("exercises/lesson05/src/sphere.rs", "//!", "//! Mine.");
    for file in ["sphere.rs", "ray.rs"] {
        copy.edit(&format!("lessons/05-sphere-tracing/src/{file}"), "//!", "//! Updated.");
    }
    start();
    let read = |file| fs::read_to_string(copy.path("exercises/lesson05/src").join(file)).unwrap();
    assert!(
        read("sphere.rs").starts_with("//! Mine.") && read("ray.rs").starts_with("//! Updated.")
    );
}
