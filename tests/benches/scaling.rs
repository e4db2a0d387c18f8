//! Every view, small and large: its cost should grow no faster than its pixels do. And how long a
//! whole command takes, with its files.
//!
//! `cargo bench --profile dev --bench scaling [-- lesson05]`

use std::process::{Command, ExitCode};
use std::time::Instant;

use course::bench::{Targets, best_times, wanted_lessons};
use course::program::{Finished, build};
use tempfile::TempDir;

/// 3840x2160 has 108 times the pixels of 320x240. Half as much again allows for a picture that no
/// longer fits in the processor's cache.
const GROWTH: f64 = 108.0 * 1.5;

const COMMANDS: [&str; 5] = [
    "--out SIZE.png",
    "--out SIZE.jpg",
    "--out SIZE.gif",
    "--out SIZE.gif --seconds 1",
    "--diff SIZE.png",
];

fn main() -> ExitCode {
    let mut targets = Targets::default();
    println!("| Lesson | View that grows most | 320x240 | 3840x2160 | Ratio |");
    println!("|---|---|--:|--:|--:|");
    for lesson in wanted_lessons() {
        let program = build(&lesson.package());
        let frame_ms = |view, size, frames| {
            let [times] =
                best_times([(&program, &format!("--view {view} --size {size}"))], frames, 1);
            times.frame_ms
        };
        let views = lesson.views.iter().map(|view| view.name);
        let times = views.map(|it| (it, frame_ms(it, "320x240", 9), frame_ms(it, "3840x2160", 3)));
        let growth = |&(_, small, large): &(_, f64, f64)| large / small;
        let worst = times.max_by(|a, b| growth(a).total_cmp(&growth(b))).expect("it has a view");
        let ((view, small, large), ratio) = (worst, targets.at_most(growth(&worst), GROWTH));
        println!("| {} | `{view}` | {small:.2} | {large:.0} | {ratio} |", lesson.number());
    }
    whole_commands();
    targets.verdict()
}

fn whole_commands() {
    let (program, folder) = (build("lesson05"), TempDir::new().expect("there is a folder to use"));
    println!("\n| `lesson05` with | 320x240 | 3840x2160 |\n|---|--:|--:|");
    for arguments in COMMANDS {
        let [small, large] = ["320x240", "3840x2160"].map(|size| {
            let mut command = Command::new(&program);
            command.current_dir(folder.path()).args(["--size", size]);
            let start = Instant::now();
            let finished = Finished::run(command.args(arguments.replace("SIZE", size).split(' ')));
            assert_eq!(finished.status, 0, "{}", finished.stderr);
            start.elapsed().as_millis()
        });
        println!("| `{arguments}` | {small} | {large} |");
    }
}
