//! Frame times under plain `cargo run`, against `--release` and against a build with no probe.
//!
//! `cargo bench --profile dev --bench frames [-- lesson05]`

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use common::Lesson;
use course::bench::{Targets, best_times, wanted_lessons};
use course::program::{build_all, cargo};
use tempfile::TempDir;

const ROUNDS: u32 = 15;
const FRAMES: u32 = 11;

const PREPARE_MS: f64 = 1000.0;
const RELEASE_RATIO: f64 = 1.3;
const PROBE_RATIO: f64 = 1.03;

/// The limits for a lesson's default view, and for its others.
fn budgets_ms(lesson: &Lesson) -> [f64; 2] {
    match lesson.number() {
        "14" | "15" | "18" => [33.0, f64::INFINITY],
        // A path tracer's target is in samples a second: see the `techniques` benchmark.
        "16" => [f64::INFINITY; 2],
        number if number <= "08" => [16.0, 100.0],
        _ => [16.0, f64::INFINITY],
    }
}

fn main() -> ExitCode {
    let lessons = wanted_lessons();
    let folders = [(); 3].map(|()| TempDir::new().expect("there is a folder for temporary files"));
    let no_probe = ["--features", "every-pixel-common/without-probe"];
    let no_probe = programs(&lessons, &no_probe, &folders[0]);
    let release = programs(&lessons, &["--release"], &folders[1]);
    let plain = programs(&lessons, &[], &folders[2]);

    let mut targets = Targets::default();
    println!(
        "| Lesson | View | Prepare | Frame | ÷ release | ÷ no probe | Slowest other view | Frame |"
    );
    println!("|---|---|--:|--:|--:|--:|---|--:|");
    for (index, lesson) in lessons.iter().enumerate() {
        let builds = [&plain, &release, &no_probe].map(|programs| (&*programs[index], ""));
        let [times, release, no_probe] = best_times(builds, FRAMES, ROUNDS);
        let others = lesson.views[1..].iter().map(|view| {
            let [times] = best_times([(&plain[index], &format!("--view {}", view.name))], 3, 1);
            (view.name, times.frame_ms)
        });
        let (other, other_ms) = others.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
        let [budget, other_budget] = budgets_ms(lesson);
        println!(
            "| {} | `{}` | {} | {} | {} | {} | `{other}` | {} |",
            lesson.number(),
            lesson.views[0].name,
            targets.at_most(times.prepare_ms.round(), PREPARE_MS),
            targets.at_most(times.frame_ms, budget),
            targets.at_most(times.frame_ms / release.frame_ms, RELEASE_RATIO),
            targets.at_most(times.frame_ms / no_probe.frame_ms, PROBE_RATIO),
            targets.at_most(other_ms, other_budget),
        );
    }
    targets.verdict()
}

/// Each lesson's program, built with these flags. They are copied, or the next build would
/// replace them.
fn programs(lessons: &[Lesson], flags: &[&str], folder: &TempDir) -> Vec<PathBuf> {
    let packages = lessons.iter().map(|lesson| format!("--package={}", lesson.package()));
    let packages: Vec<_> = packages.collect();
    let arguments: Vec<_> = packages.iter().map(String::as_str).chain(flags.to_vec()).collect();
    let mut built = build_all(&mut cargo(), &arguments);
    built.sort();
    let copy = |program: PathBuf| {
        let copy = folder.path().join(program.file_name().expect("a program has a name"));
        fs::copy(program, &copy).expect("the folder is writable");
        copy
    };
    built.into_iter().map(copy).collect()
}
