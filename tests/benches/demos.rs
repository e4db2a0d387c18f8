//! The book's demos: what each weighs, and its frame time in Chromium against one native thread.
//!
//! `cargo book build`, and then `cargo bench --profile dev --bench demos [-- lesson05]`

#[path = "support/demo_worker.rs"]
mod demo_worker;

use std::fs;
use std::hint::black_box;
use std::io::Write;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result};
use common::{Lesson, Renderer, Settings};
use course::bench::{Targets, wanted_lessons};
use course::in_repository;
use flate2::Compression;
use flate2::write::GzEncoder;

use demo_worker::DemoWorker;
use demo_worker::site::{BUILT, DEMOS};

/// The two take turns this often, so that a noisy moment cannot favour one of them.
const ROUNDS: usize = 7;
/// A turn lasts this long, which is plenty for a browser's clock of 0.1 ms.
const TURN_MS: f64 = 150.0;
/// A demo skips a frame that is the same as the last, so the time goes to and fro by this much.
const NUDGE_SECONDS: f32 = 0.001;

/// The targets are for Part I.
const LAST_OF_PART_I: &str = "08";
const KILOBYTES: f64 = 500.0;
const NATIVE_RATIO: f64 = 2.0;

fn main() -> Result<ExitCode> {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global()?;
    let mut worker = DemoWorker::start()?;
    let mut targets = Targets::default();
    println!("| Lesson | Wasm, gzipped (kB) | Default view | Native ms | Browser ms | Ratio |");
    println!("|---|--:|---|--:|--:|--:|");
    for lesson in wanted_lessons() {
        let [native_ms, browser_ms] = best_times(&lesson, &mut worker)?;
        let limit = |it| if lesson.number() <= LAST_OF_PART_I { it } else { f64::INFINITY };
        println!(
            "| {} | {} | `{}` | {native_ms:.2} | {browser_ms:.2} | {} |",
            lesson.number(),
            targets.at_most(gzipped_kilobytes(&lesson)?, limit(KILOBYTES)),
            lesson.views[0].name,
            targets.at_most(browser_ms / native_ms, limit(NATIVE_RATIO)),
        );
    }
    Ok(targets.verdict())
}

fn gzipped_kilobytes(lesson: &Lesson) -> Result<f64> {
    let file = in_repository(format!("{BUILT}/{DEMOS}/{}_bg.wasm", lesson.package()));
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(&fs::read(file)?)?;
    Ok(gzip.finish()?.len() as f64 / 1000.0)
}

/// For the opening figure, natively and in the browser, the least of the turns' frame times.
/// Both include encoding to sRGB, and one sample of a progressive view.
fn best_times(lesson: &Lesson, worker: &mut DemoWorker) -> Result<[f64; 2]> {
    let mut settings = lesson.default_settings();
    let mut names = lesson.figures().map(|(_, figure)| figure.name);
    let figure = names.find(|name| lesson.figure(name).is_ok_and(|it| it == settings));
    let figure = figure.context("no figure shows the default view at its defaults")?;

    worker.open(lesson, figure)?;
    let mut renderer = Renderer::default();
    renderer.prepare(&settings)?;

    let ([mut native_ms, mut browser_ms], mut seconds) = ([f64::INFINITY; 2], 0.0);
    for _ in 0..ROUNDS {
        native_ms = native_ms.min(turn(|| native_frame(&mut renderer, &mut settings))?);
        browser_ms = browser_ms.min(turn(|| {
            seconds = NUDGE_SECONDS - seconds;
            worker.milliseconds_after(&serde_json::json!(["seek", seconds]))
        })?);
    }
    Ok([native_ms, browser_ms])
}

/// The mean of the frame times that one turn has room for.
fn turn(mut frame_ms: impl FnMut() -> Result<f64>) -> Result<f64> {
    let (mut total_ms, mut frames) = (0.0, 0.0);
    while total_ms < TURN_MS {
        total_ms += frame_ms()?;
        frames += 1.0;
    }
    Ok(total_ms / frames)
}

fn native_frame(renderer: &mut Renderer, settings: &mut Settings) -> Result<f64> {
    let start = Instant::now();
    settings.time = NUDGE_SECONDS - settings.time;
    renderer.restart();
    renderer.add_sample(settings)?;
    black_box(renderer.image());
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}
