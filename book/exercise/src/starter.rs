//! The files that the reader's crate starts with.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::blanks::{Function, without_anchors};
use crate::course::{Course, Exercise, Lesson};
use crate::manifest::{manifest, relative};

/// Cargo goes by modification times, and would miss a file that is moved back from a backup. The
/// tool puts a hash of the sources in this variable, and the build script watches it.
pub const SOURCES_VARIABLE: &str = "EXERCISE_SOURCES";

/// Each file's contents, by its path in a crate at `folder`. `blanks` are left for the reader.
pub fn files(
    course: &Course,
    lesson: &Lesson,
    blanks: &[Exercise],
    folder: &Path,
) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut files = BTreeMap::new();
    for entry in WalkDir::new(&lesson.path) {
        let entry = entry?;
        let name = relative(entry.path(), &lesson.path);
        if name.ends_with(".rs") {
            let source = fs::read_to_string(entry.path())?;
            files.insert(name.clone(), with_blanks(&source, &name, blanks)?.into_bytes());
        } else if entry.file_type().is_file() && is_wanted(&name) {
            files.insert(name, fs::read(entry.path())?);
        }
    }

    let number = lesson.number();
    let [target, workspace] =
        ["target", "Cargo.toml"].map(|it| relative(&course.root.join(it), folder));
    // With these, `cargo run` and `cargo exercise` both work from the crate's own folder too. The
    // alias must be a string, as the repository's is, or cargo cannot merge the two.
    let config = toml::toml! {
        build = { target-dir = target }
        alias = { exercise = (format!("run --quiet --manifest-path {workspace} --package every-pixel-exercise --")) }
    };
    let generated = [
        ("Cargo.toml", manifest(course, lesson, folder)?),
        ("Cargo.lock", fs::read_to_string(course.root.join("Cargo.lock"))?),
        (".cargo/config.toml", config.to_string()),
        ("build.rs", BUILD_SCRIPT.replace("VARIABLE", SOURCES_VARIABLE)),
        ("check.rs", CHECK_PROGRAM.replace("NN", number)),
    ];
    files.extend(generated.map(|(name, text)| (name.to_owned(), text.into_bytes())));
    Ok(files)
}

/// The hints stay behind, and so does anything that only insta or a run of the lesson needs.
fn is_wanted(name: &str) -> bool {
    let is_for_insta = name.ends_with(".snap") || name.contains(".snap.new");
    name != "exercises.toml" && !name.starts_with("renders/") && !is_for_insta
}

fn with_blanks(source: &str, file: &str, blanks: &[Exercise]) -> Result<String> {
    let mut source = without_anchors(source);
    for Exercise { function, task, .. } in blanks.iter().filter(|blank| blank.file == file) {
        let found = Function::find(&source, function).with_context(|| format!("in {file}"))?;
        source = found.blanked(&source, function, task);
    }
    Ok(source)
}

const BUILD_SCRIPT: &str = r#"//! Lets `cargo exercise` have the crate rebuilt whenever its sources differ.

fn main() {
    println!("cargo::rerun-if-env-changed=VARIABLE");
}
"#;

const CHECK_PROGRAM: &str =
    "//! `cargo exercise check NN` runs this, to try your functions against the real lesson's.

use common::exercise::{Candidate, try_against};

fn main() -> common::Result<()> {
    try_against(
        &Candidate { lesson: real::lesson, cases: real::exercises::cases },
        &Candidate { lesson: lessonNN::lesson, cases: lessonNN::exercises::cases },
    )
}
";
