//! The commands that compare pictures: `--check` and `--diff`.

use std::path::Path;

use anyhow::{Context, Result};
use image::{ImageFormat, RgbaImage};
use include_dir::Dir;
use serde_json::{Value as Json, json};

use super::Report;
use crate::compare::{Method, Verdict, side_by_side};
use crate::{Figure, Lesson, Picture, Settings, View, files, saving};

/// The snapshots that a lesson's program carries: see [`snapshots!`](crate::snapshots!).
#[derive(Clone, Copy)]
pub struct Snapshots(pub &'static Dir<'static>);

impl Snapshots {
    fn get(self, figure: &str) -> Result<Option<RgbaImage>> {
        let file = self.0.get_file(format!("{figure}.snap.png"));
        let decoded = file.map(|file| files::decode_png(file.contents())).transpose();
        decoded.with_context(|| format!("the snapshot of `{figure}` is damaged"))
    }
}

/// Draws each `selected` figure of `lesson` and compares it with its snapshot.
pub(super) fn check(
    lesson: &Lesson,
    snapshots: Snapshots,
    selected: impl Fn(&View, &Figure) -> bool,
) -> Result<Report> {
    let figures = lesson.figures().filter(|(view, figure)| selected(view, figure));
    let names: Vec<_> = figures.map(|(_, figure)| figure.name).collect();
    let progress = super::progress::bar(names.len() as u64);
    let mut lines = Vec::new();
    let mut results = Vec::new();
    for name in progress.wrap_iter(names.into_iter()) {
        let mut report = check_figure(lesson, name, snapshots)?;
        lines.push(match report.is_success() {
            true => format!("ok       {name}"),
            false => format!("DIFFERS  {name}\n    {}", report.text.replace('\n', "\n    ")),
        });
        report.json["figure"] = name.into();
        results.push(report.json);
    }
    progress.finish_and_clear();

    let failures: Vec<&Json> = results.iter().filter(|it| it["matches"] == false).collect();
    let matching = results.len() - failures.len();
    lines.push(format!("{matching} of {} figures match their snapshots.", results.len()));
    let differing: u64 = results.iter().filter_map(|it| it["differing_pixels"].as_u64()).sum();
    let json = json!({
        "matches": failures.is_empty(),
        "differing_pixels": differing,
        "cause": failures.iter().map(|it| &it["cause"]).find(|cause| !cause.is_null()),
        "figures": results,
    });
    Ok(Report::compared(failures.is_empty(), lines.join("\n"), json))
}

fn check_figure(lesson: &Lesson, name: &str, snapshots: Snapshots) -> Result<Report> {
    let settings = lesson.figure(name)?;
    let Some(snapshot) = snapshots.get(name)? else {
        let text = "It has no snapshot yet. `cargo test` writes one for review.";
        return Ok(Report::compared(
            false,
            text.into(),
            json!({ "matches": false, "cause": null }),
        ));
    };
    let actual = settings.for_checking().render()?.to_srgb();
    let method = Method::for_settings(&settings);
    let verdict = Verdict::new(lesson, &settings, &Picture::from_srgb(&snapshot), &actual, method)?;
    Ok(report(&verdict, &snapshot, &actual, &format!("{}-{name}", lesson.package())))
}

/// Compares the picture in a file with what `settings` draw at its size.
pub(super) fn diff(lesson: &Lesson, settings: Settings, path: &Path) -> Result<Report> {
    let file = files::read_picture(path)?;
    let format = file.format;
    let actual = file.into_opaque();
    let settings = settings.at_size(actual.dimensions().into());
    let method = match Method::for_settings(&settings) {
        Method::Pixels if format == ImageFormat::Jpeg => Method::Lossy,
        method => method,
    };
    let right = settings.render()?;
    let verdict = Verdict::new(lesson, &settings, &right, &actual, method)?;
    let name = format!("{}-{}", lesson.package(), settings.view().name);
    Ok(report(&verdict, &right.to_srgb(), &actual, &name))
}

/// Reports a verdict and, if it is a failure, saves its picture under `name`.
pub(crate) fn report(
    verdict: &Verdict,
    expected: &RgbaImage,
    actual: &RgbaImage,
    name: &str,
) -> Report {
    let (mut text, mut json) = (verdict.to_text(), verdict.to_json());
    let matches = verdict.comparison.matches;
    if !matches {
        let path = saving::render_path(&format!("{name}-diff"));
        // The verdict stands even where its picture cannot be saved.
        match saving::save(&side_by_side(expected, actual), &path) {
            Ok(()) => {
                text += &format!("\nExpected, actual and difference: {}", path.display());
                json["picture"] = path.to_string_lossy().into();
            }
            Err(error) => text += &format!("\nNo picture of the difference: {error:#}"),
        }
    }
    Report::compared(matches, text, json)
}
