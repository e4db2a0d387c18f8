//! What the techniques of Parts II to IV cost, and what they buy.
//!
//! `cargo bench --profile dev --bench techniques`

use std::process::ExitCode;

use course::bench::{Targets, best_times};
use course::program::build;

const TEN_TIMES_THE_SPHERES_RATIO: f64 = 2.0;
/// Three million samples a second, at 640x480.
const PATH_SAMPLE_MS: f64 = 640.0 * 480.0 / 3000.0;

fn main() -> ExitCode {
    let mut targets = Targets::default();
    println!("| Lesson | Arguments | Frame | ÷ the first |\n|---|---|--:|--:|");
    let samplings = ["single", "multi-4", "super-4", "super-16"];
    let samplings = samplings.map(|it| format!("--set split=0 --set sampling={it}"));
    compare("10", samplings.each_ref().map(String::as_str), f64::INFINITY, &mut targets);

    let spheres = ["--set spheres=900", "--set spheres=9000"];
    compare("15", spheres, TEN_TIMES_THE_SPHERES_RATIO, &mut targets);
    let searches = ["on", "off"]
        .map(|it| format!("--view brute-force --set spheres=900 --set hierarchy={it}"));
    compare("15", searches.each_ref().map(String::as_str), f64::INFINITY, &mut targets);

    let [cornell] = best_times([(&build("lesson16"), "")], 9, 3);
    println!("| 16 | `--view cornell` | {} | |", targets.at_most(cornell.frame_ms, PATH_SAMPLE_MS));
    let binnings =
        ["on", "off"].map(|it| format!("--view gallery --size 1920x1080 --set binning={it}"));
    compare("17", binnings.each_ref().map(String::as_str), f64::INFINITY, &mut targets);
    targets.verdict()
}

/// Prints a row for each way of running the lesson. None may take over `limit` times the first.
fn compare<const N: usize>(lesson: &str, ways: [&str; N], limit: f64, targets: &mut Targets) {
    let program = build(&format!("lesson{lesson}"));
    let times = best_times(ways.map(|arguments| (&*program, arguments)), 5, 3);
    for (arguments, way) in ways.iter().zip(times) {
        let ratio = targets.at_most(way.frame_ms / times[0].frame_ms, limit);
        println!("| {lesson} | `{arguments}` | {:.1} | {ratio} |", way.frame_ms);
    }
}
