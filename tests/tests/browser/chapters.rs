//! What is asked of every chapter, whatever its lesson draws.

use std::collections::BTreeSet;
use std::env;

use anyhow::{Context, Result, bail, ensure};
use common::compare::{Method, compare};
use common::declare::{Kind, Knob, Value};
use common::{Lesson, Renderer, Settings, Size, probe};
use glam::{IVec2, Vec2, vec2};
use pages::{Page, SOURCE};

use crate::demo::{CANVAS, figure, knob};
use crate::reader::{Reader, find};

/// Set this to run every figure, and not just the first of each view.
const EVERY_FIGURE: &str = "EVERY_PIXEL_EVERY_FIGURE";

/// The opening demo is the opening figure, and obeys the reader. Every other view runs too.
pub fn chapter(reader: &mut Reader, lesson: &Lesson, pages: &[Page]) -> Result<()> {
    reader.open_chapter(lesson)?;
    opening_matches_its_snapshot(reader, lesson).context("the opening figure")?;
    probe_tells_the_native_story(reader, lesson).context("the probe")?;
    a_knob_changes_the_picture(reader, lesson).context("a knob")?;
    a_drag_orbits(reader, lesson).context("the camera")?;

    let mut views_run = BTreeSet::from([lesson.views[0].name]);
    let folder = format!("lessons/{}/snapshots/", lesson.folder);
    for page in pages {
        open(reader, page)?;
        let files = page.snapshots.iter();
        for name in files.filter_map(|it| it.strip_prefix(&folder)?.strip_suffix(".snap.png")) {
            let is_new_view = views_run.insert(lesson.figure(name)?.view().name);
            if is_new_view || env::var_os(EVERY_FIGURE).is_some() {
                figure_comes_alive(reader, lesson, name).with_context(|| format!("`{name}`"))?;
            }
        }
    }
    Ok(())
}

/// Opens a page, and closes the demo that it may start by itself.
pub fn open(reader: &mut Reader, page: &Page) -> Result<()> {
    let file = page.path.strip_prefix(SOURCE).and_then(|it| it.strip_suffix(".md"));
    reader.open(&format!("{}.html", &file.context("it is no page of the book")?[1..]))?;
    reader.wait_until(&format!("!{}", find("[data-demo]:not(.runnable)")))?;
    if reader.holds(&find("[data-opening]"))? {
        reader.wait_until(&find(".live"))?;
        reader.click(".demo .close")?;
    }
    reader.saw_nothing_amiss().with_context(|| page.path.clone())
}

fn opening_matches_its_snapshot(reader: &mut Reader, lesson: &Lesson) -> Result<()> {
    let name = reader.browser.evaluate(&format!("{}.dataset.figure", find(".live")))?;
    let name = name.as_str().context("it has no name")?;
    let settings = lesson.figure(name)?;
    reader.wait_for_settings(lesson, &settings)?;
    if settings.view().samples.is_some() {
        reader.click(".demo .pause")?;
    }
    reader.shown(lesson, settings.for_checking().sample_count())?.matches_snapshot(lesson, name)
}

fn probe_tells_the_native_story(reader: &mut Reader, lesson: &Lesson) -> Result<()> {
    let settings = lesson.default_settings();
    reader.click(CANVAS)?;
    reader.wait_until(&format!("{}.textContent", find(".probe pre")))?;
    let fields = "[...document.querySelectorAll('.probe input')].map((it) => it.valueAsNumber)";
    let pixel = IVec2::from_array(serde_json::from_value(reader.browser.evaluate(fields)?)?);
    let middle = settings.size.as_vec2() / 2.0;
    ensure!(pixel.as_vec2().distance(middle) < 2.0, "a click in the middle probed {pixel}");

    let story = reader.text(".probe pre")?;
    let native = probe::tell(&Renderer::default().probe(&settings, pixel)?);
    // The last digit of a number may differ between machines, and with it a line's spaces.
    let words = |story: &str| story.replace(|it: char| !it.is_alphabetic(), "");
    let is_same = words(&story) == words(&native)
        && last_numbers(&story).len() == 3
        && last_numbers(&story).iter().zip(last_numbers(&native)).all(|(a, b)| a.abs_diff(b) <= 2);
    ensure!(is_same, "the page says\n{story}\nbut --probe says\n{native}");
    reader.click(".demo .probing")
}

/// A story ends with the pixel's bytes.
fn last_numbers(story: &str) -> Vec<u8> {
    let line = story.lines().last().unwrap_or_default();
    line.split([' ', ',', '[', ']']).filter_map(|word| word.parse::<u8>().ok()).collect()
}

fn a_knob_changes_the_picture(reader: &mut Reader, lesson: &Lesson) -> Result<()> {
    let start = lesson.default_settings();
    let before = reader.shown(lesson, 1)?;
    let (name, key) = telling_knob(&start)?;
    reader.click(".demo summary")?;
    reader.focus(&format!("{} :is(input, select)", knob(name)))?;
    let changed = reader.change(lesson, |it| it.press(key))?;
    ensure!(changed.values()[name] != start.values()[name], "`{name}` is as it was");

    let after = reader.shown(lesson, 1)?;
    let is_same = compare(&before.picture, &after.picture, Method::Pixels).matches;
    ensure!(!is_same, "`{name}` left the canvas as it was");
    after.is_reproduced(lesson)?;
    reader.click(".demo .reset")?;
    reader.wait_for_settings(lesson, &start)
}

/// The first knob that changes the picture natively, and the key that turns its control so.
fn telling_knob(start: &Settings) -> Result<(&'static str, &'static str)> {
    let mut renderer = Renderer::default();
    let mut sketch = |mut settings: Settings| {
        settings.samples = 1;
        renderer.render(&settings.at_size(Size::new(80, 60))).map(|it| it.to_srgb())
    };
    let before = sketch(start.clone())?;
    // A scene's knobs come first, and can be slow to turn.
    for knob in start.view().knobs.iter().rev() {
        let Some((key, value)) = one_key_away(knob) else { continue };
        let after = sketch(start.clone().with(knob.name, &value.to_string())?)?;
        if !compare(&before, &after, Method::Noisy).matches {
            return Ok((knob.name, key));
        }
    }
    bail!("no slider, switch or menu changes the picture")
}

fn one_key_away(knob: &Knob) -> Option<(&'static str, Value)> {
    match (&knob.kind, &knob.default) {
        // A mistake, such as fighting over depth, need not come out the same on every machine.
        _ if knob.name == "mistake" => None,
        (Kind::Number(range), _) if range.end() - range.start() <= 1e6 => {
            Some(("End", Value::Number(*range.end())))
        }
        (Kind::Whole(range), _) => Some(("Home", Value::Whole(*range.start()))),
        (Kind::Choice(choices), _) => Some(("End", Value::Choice(choices.last()?.name))),
        (_, Value::Switch(is_on)) => Some((" ", Value::Switch(!is_on))),
        _ => None,
    }
}

/// The drag starts from the camera that the scene chose, if it chose one.
fn a_drag_orbits(reader: &mut Reader, lesson: &Lesson) -> Result<()> {
    let mut expected = Renderer::default().prepare(&lesson.default_settings())?;
    expected.orbit(vec2(expected.size.width as f32 / 8.0, 0.0));
    let Some(expected) = expected.viewpoint() else { return Ok(()) };

    let moved = reader.change(lesson, |it| it.drag(CANVAS, Vec2::splat(0.5), vec2(0.625, 0.5)))?;
    let eye = moved.viewpoint().context("the camera has gone")?.eye;
    let is_near = eye.distance(expected.eye) < 0.01 * expected.eye.distance(expected.target);
    ensure!(is_near, "the eye went to {eye}, and not to {}", expected.eye);
    reader.shown(lesson, 1)?.is_reproduced(lesson)
}

fn figure_comes_alive(reader: &mut Reader, lesson: &Lesson, name: &str) -> Result<()> {
    let settings = lesson.figure(name)?;
    reader.run(&figure(name))?;
    reader.wait_for_settings(lesson, &settings)?;
    let shown = reader.shown(lesson, 1)?;
    reader.click(".demo .close")?;
    ensure!(!reader.holds(&find("canvas"))?, "it did not close");
    // All of a progressive figure's samples would take too long, so its first few are checked.
    match settings.view().samples {
        Some(_) => shown.is_reproduced(lesson),
        None => shown.matches_snapshot(lesson, name),
    }
}
