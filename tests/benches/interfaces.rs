//! How long a reader waits for each view, small and large, by each way of asking for it.
//!
//! `cargo book build`, and then `cargo bench --profile dev --bench interfaces [-- lesson05]`.
//! It needs what the window's tests and the browser's need. Each view's times go to standard error.

#[path = "support/demo_worker.rs"]
mod demo_worker;
#[path = "../tests/window/desktop.rs"]
#[expect(dead_code, reason = "the window's tests use the rest")]
mod desktop;

use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use common::Size;
use course::bench::{SIZES, wanted_lessons};
use course::program::{Finished, build};
use demo_worker::DemoWorker;
use desktop::{Desktop, wait_until};

const INTERFACES: [&str; 4] = ["Window", "`--out` to PNG", "A GIF of two frames", "Browser"];

/// One view's milliseconds, for each size and each interface.
struct Row {
    name: String,
    times: Vec<[f64; 4]>,
}

fn main() -> Result<()> {
    let (desktop, mut worker) = (Desktop::start(), DemoWorker::start()?);
    let mut rows = Vec::new();
    for lesson in wanted_lessons() {
        let program = build(&lesson.package());
        for view in &lesson.views {
            worker.open(&lesson, view.figures[0].name)?;
            // A picture that is already on show would not be drawn again.
            worker.milliseconds_after(&serde_json::json!(["show", view.name, "8x8"]))?;
            let mut time = |size: Size| {
                let wanted = format!("--view {} --size {size} --samples 1", view.name);
                let show = serde_json::json!(["show", view.name, size.to_string()]);
                Ok([
                    first_picture(&desktop, &program, &wanted),
                    command(&desktop, &program, &format!("{wanted} --out it.png"))?,
                    command(&desktop, &program, &format!("{wanted} --out it.gif --seconds 0.08"))?,
                    worker.milliseconds_after(&show)?,
                ])
            };
            let times = SIZES.into_iter().map(&mut time).collect::<Result<Vec<_>>>()?;
            let name = format!("{} `{}`", lesson.number(), view.name);
            eprintln!("{name} {times:.0?}");
            rows.push(Row { name, times });
        }
    }
    summarize(rows);
    Ok(())
}

fn summarize(mut rows: Vec<Row>) {
    println!("| {} views, through | Size | Median | Slowest | Which is |", rows.len());
    println!("|---|---|--:|--:|---|");
    for (way, interface) in INTERFACES.iter().enumerate() {
        for (number, size) in SIZES.iter().enumerate() {
            let time = |row: &Row| row.times[number][way];
            rows.sort_by(|a, b| time(b).total_cmp(&time(a)));
            let (median, slowest) = (time(&rows[rows.len() / 2]), time(&rows[0]));
            println!("| {interface} | {size} | {median:.0} | {slowest:.0} | {} |", rows[0].name);
        }
    }
}

/// From starting the program until its window shows anything of the picture.
fn first_picture(desktop: &Desktop, program: &Path, arguments: &str) -> f64 {
    let is_blank = || desktop.screenshot(600, 460).pixels().all(|it| it.0[..3] == [0; 3]);
    wait_until("the last window has gone", is_blank);
    let start = Instant::now();
    let _running = desktop.open(desktop.command(program).args(arguments.split(' ')));
    wait_until("the picture shows", || !is_blank());
    start.elapsed().as_secs_f64() * 1000.0
}

fn command(desktop: &Desktop, program: &Path, arguments: &str) -> Result<f64> {
    let start = Instant::now();
    let finished = Finished::run(desktop.command(program).args(arguments.split(' ')));
    ensure!(finished.status == 0, "{finished:?}");
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}
