//! How long a reader waits for the compiler: the first build, an edit, the next lesson, a check.
//!
//! `cargo bench --profile dev --bench builds`

use std::collections::BTreeSet;
use std::fs;
use std::process::{Command, ExitCode};
use std::time::Instant;

use course::bench::Targets;
use course::program::Finished;
use course::scratch_copy::ScratchCopy;
use serde_json::Value as Json;

const FIRST_BUILD_RATIO: f64 = 1.6;
const EDIT_SECONDS: f64 = 5.0;

/// The least that opens a window with a panel, unoptimised.
const BARE_WINDOW: &str = r#"
[package]
name = "bare-window"
edition = "2024"

[dependencies]
anyhow = "1"
pixels = "0.16"
egui = { version = "0.33", default-features = false, features = ["default_fonts"] }
egui-wgpu = { version = "0.33", default-features = false }
egui-winit = { version = "0.33", default-features = false }
winit = { version = "0.30", default-features = false, features = ["rwh_06", "x11", "wayland", "wayland-dlopen"] }

[profile.dev]
debug = false

[workspace]
"#;

fn main() -> ExitCode {
    let copy = ScratchCopy::of_repository();
    let cargo = || copy.cargo(&copy.path("target"));
    let mut targets = Targets::default();
    seconds(cargo().arg("fetch"));

    let bare = bare_window_seconds(&copy);
    let (first, mut built) = build(cargo().args(["build", "--package", "lesson05"]));
    println!("| What | Result |\n|---|--:|");
    println!("| First build of a bare window | {bare:.0} s |");
    println!("| First build of lesson 05 | {first:.0} s |");
    println!("| Their ratio | {} |", targets.at_most(first / bare, FIRST_BUILD_RATIO));

    let (mut rebuilt, mut slowest_edit) = (0, (0.0, ""));
    for lesson in course::lessons() {
        let package = lesson.package();
        let (_, crates) = build(cargo().args(["build", "--package", &package]));
        rebuilt += crates.intersection(&built).count();
        built.extend(crates);

        let module = format!("lessons/{}/src/lib.rs", lesson.folder);
        copy.edit(&module, lesson.title, "Edited");
        let edit = seconds(cargo().args([
            "run",
            "--package",
            &package,
            "--",
            "--samples",
            "1",
            "--bench",
            "1",
        ]));
        if edit > slowest_edit.0 {
            slowest_edit = (edit, lesson.number());
        }
    }
    let (edit, lesson) = slowest_edit;
    println!(
        "| From an edit to a drawn frame, at worst (lesson {lesson}) | {} s |",
        targets.at_most(edit, EDIT_SECONDS)
    );
    println!(
        "| Third-party crates built again, going through the lessons | {} |",
        targets.at_most(rebuilt as f64, 0.0)
    );
    everyday_commands(&copy);
    targets.verdict()
}

/// Each is timed the second time that it is run, when there is no tool left to build.
fn everyday_commands(copy: &ScratchCopy) {
    let cargo = || copy.cargo(&copy.path("target"));
    let time = |arguments: &str, before: &dyn Fn()| {
        let [_, second] = [(); 2].map(|()| {
            before();
            let start = Instant::now();
            let finished = Finished::run(cargo().args(arguments.split(' ')));
            // An exercise that is not yet solved ends with 1.
            assert!(finished.status == 0 || finished.stdout.contains("to do"), "{finished:?}");
            start.elapsed().as_secs_f64()
        });
        second
    };
    for lesson in ["lesson05", "lesson16"] {
        let check = time(&format!("run --package {lesson} -- --check"), &|| ());
        println!("| `--check` of {lesson} | {check:.1} s |");
    }
    seconds(cargo().args(["exercise", "start", "05"]));
    let edit = || copy.edit("exercises/lesson05/src/sphere.rs", "todo!", "let _ = 1; todo!");
    println!(
        "| `cargo exercise check 05`, after an edit | {:.1} s |",
        time("exercise check 05", &edit)
    );
}

fn bare_window_seconds(copy: &ScratchCopy) -> f64 {
    let folder = copy.path("bare-window");
    fs::create_dir_all(folder.join("src")).unwrap();
    fs::write(folder.join("Cargo.toml"), BARE_WINDOW).unwrap();
    fs::copy(copy.path("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    for file in ["main.rs", "ripples.rs"] {
        fs::copy(copy.path("common/examples/window").join(file), folder.join("src").join(file))
            .unwrap();
    }
    seconds(copy.cargo(&folder.join("target")).current_dir(&folder).arg("build"))
}

/// How long it took, and the third-party crates that were compiled.
fn build(command: &mut Command) -> (f64, BTreeSet<String>) {
    let start = Instant::now();
    let finished = Finished::run(command.arg("--message-format=json"));
    assert_eq!(finished.status, 0, "{}", finished.stderr);
    let messages = finished.stdout.lines().filter_map(|it| serde_json::from_str::<Json>(it).ok());
    let compiled = messages.filter(|message| message["fresh"] == false);
    let ids = compiled.filter_map(|message| Some(message["package_id"].as_str()?.to_owned()));
    (start.elapsed().as_secs_f64(), ids.filter(|id| !id.starts_with("path+")).collect())
}

fn seconds(command: &mut Command) -> f64 {
    let start = Instant::now();
    let finished = Finished::run(command);
    assert_eq!(finished.status, 0, "{}", finished.stderr);
    start.elapsed().as_secs_f64()
}
