//! Every view's cost should grow no faster than its pixels do, or its model's triangles.
//!
//! `cargo bench --profile dev --bench scaling [-- lesson05]`

use std::process::ExitCode;

use anyhow::Result;
use course::bench::{PIXEL_GROWTH, SIZES, TENFOLD_GROWTH, Targets, best_times, wanted_lessons};
use course::hills::{Form, write_hills};
use course::program::build;
use tempfile::TempDir;

fn main() -> Result<ExitCode> {
    let mut targets = Targets::default();
    with_pixels(&mut targets);
    with_triangles(&mut targets)?;
    Ok(targets.verdict())
}

fn with_pixels(targets: &mut Targets) {
    println!("| Lesson | View that grows most | {} | {} | Ratio |", SIZES[0], SIZES[1]);
    println!("|---|---|--:|--:|--:|");
    for lesson in wanted_lessons() {
        let program = build(&lesson.package());
        let frame_ms = |view, size, frames| {
            let [times] =
                best_times([(&program, &format!("--view {view} --size {size}"))], frames, 1);
            times.frame_ms
        };
        let views = lesson.views.iter().map(|view| view.name);
        let times = views.map(|it| (it, frame_ms(it, SIZES[0], 21), frame_ms(it, SIZES[1], 3)));
        let growth = |&(_, small, large): &(_, f64, f64)| large / small;
        let worst = times.max_by(|a, b| growth(a).total_cmp(&growth(b))).expect("it has a view");
        let ((view, small, large), ratio) = (worst, targets.at_most(growth(&worst), PIXEL_GROWTH));
        println!("| {} | `{view}` | {small:.2} | {large:.0} | {ratio} |", lesson.number());
    }
}

fn with_triangles(targets: &mut Targets) -> Result<()> {
    let folder = TempDir::new()?;
    let [tenth, whole] = ["tenth.obj", "whole.obj"].map(|name| folder.path().join(name));
    write_hills(&tenth, 100, Form::Full)?;
    write_hills(&whole, 1000, Form::Full)?;

    println!("\n| Lesson | A million triangles in | Prepare | ÷ a tenth | Frame | ÷ a tenth |");
    println!("|---|---|--:|--:|--:|--:|");
    for lesson in wanted_lessons() {
        let program = build(&lesson.package());
        for view in lesson.views.iter().filter(|view| view.knob("model").is_ok()) {
            let [small, large] = [&tenth, &whole].map(|model| {
                format!(
                    "--view {} --model {}",
                    view.name,
                    shlex::try_quote(&model.to_string_lossy()).unwrap()
                )
            });
            let [small, large] = best_times([(&program, &small), (&program, &large)], 3, 2);
            println!(
                "| {} | `{}` | {:.0} | {} | {:.1} | {} |",
                lesson.number(),
                view.name,
                large.prepare_ms,
                targets.at_most(large.prepare_ms / small.prepare_ms, TENFOLD_GROWTH),
                large.frame_ms,
                targets.at_most(large.frame_ms / small.frame_ms, TENFOLD_GROWTH),
            );
        }
    }
    Ok(())
}
