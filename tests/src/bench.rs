//! What the benchmarks share.

use std::path::Path;
use std::process::{Command, ExitCode};

use common::{Lesson, Size};

use crate::program::Finished;

/// What ten times the triangles may multiply the time and the memory by.
pub const TENFOLD_GROWTH: f64 = 15.0;

/// A small picture, and one with 108 times its pixels.
pub const SIZES: [Size; 2] = [Size::new(320, 240), Size::new(3840, 2160)];
/// What that may multiply the time by. Half as much again allows for a picture that no longer fits
/// in the processor's cache.
pub const PIXEL_GROWTH: f64 = 108.0 * 1.5;

/// The lessons named on the command line, or else all of them.
pub fn wanted_lessons() -> Vec<Lesson> {
    let names: Vec<_> = std::env::args().filter(|it| it.starts_with("lesson")).collect();
    let mut lessons = crate::lessons();
    lessons.retain(|lesson| names.is_empty() || names.contains(&lesson.package()));
    lessons
}

/// What a lesson's program reports of one sample for each pixel.
#[derive(Clone, Copy)]
pub struct Times {
    /// The median frame.
    pub frame_ms: f64,
    /// Loading and building the scene.
    pub prepare_ms: f64,
}

/// Runs these programs in turn, each with its own arguments, so that a noisy moment cannot favour
/// one of them. Keeps each one's least times, since noise only ever adds.
pub fn best_times<const N: usize>(
    runs: [(&Path, &str); N],
    frames: u32,
    rounds: u32,
) -> [Times; N] {
    let mut best = [Times { frame_ms: f64::INFINITY, prepare_ms: f64::INFINITY }; N];
    for _ in 0..rounds {
        for ((program, arguments), best) in runs.iter().zip(&mut best) {
            let mut command = Command::new(program);
            command.args(shlex::split(arguments).expect("its quotes are closed"));
            command.args(["--samples", "1", "--json", "--bench", &frames.to_string()]);
            let report = Finished::run(&mut command).json();
            let time = |key: &str| report[key].as_f64().expect("a render reports its times");
            best.frame_ms = best.frame_ms.min(time("frame_ms"));
            best.prepare_ms = best.prepare_ms.min(time("prepare_ms"));
        }
    }
    best
}

/// Counts the figures that miss their targets.
#[derive(Default)]
pub struct Targets {
    missed: usize,
}

impl Targets {
    /// The figure as text for a table, marked if it is over its limit.
    pub fn at_most(&mut self, figure: f64, limit: f64) -> String {
        let digits = if figure < 3.0 && figure.fract() != 0.0 {
            2
        } else {
            usize::from(figure < 100.0 && figure != 0.0)
        };
        if figure <= limit {
            return format!("{figure:.digits$}");
        }
        self.missed += 1;
        format!("**{figure:.digits$}** (target {limit})")
    }

    /// Says how it went, and fails if any target was missed.
    pub fn verdict(self) -> ExitCode {
        println!("\nTargets missed: {}", self.missed);
        if self.missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}
