//! `--list`.

use serde_json::{Value as Json, json};

use super::Report;
use crate::{AUTOMATIC, Lesson, View};

pub(super) fn list(lesson: &Lesson) -> Report {
    let heading = format!("Lesson {}: {}", lesson.number(), lesson.title);
    let views = lesson.views.iter().enumerate().map(|(index, view)| describe(view, index == 0));
    let text = [heading].into_iter().chain(views).collect::<Vec<_>>().join("\n\n");
    let views: Vec<Json> = lesson.views.iter().map(|view| view.to_json()).collect();
    Report::done(text, json!({ "lesson": lesson.package(), "title": lesson.title, "views": views }))
}

fn describe(view: &View, is_default: bool) -> String {
    let marker = if is_default { " (the default)" } else { "" };
    let mut lines = vec![format!("--view {}{marker}", view.name), format!("  {}", view.about)];
    for knob in &view.knobs {
        let is_fitted = view.fitted_knobs.contains(&knob.name);
        let default = if is_fitted { AUTOMATIC.to_owned() } else { knob.default.to_string() };
        lines.push(format!("  --set {}={default}    ({})", knob.name, knob.kind));
        lines.push(format!("      {}", knob.help));
    }
    let figures: Vec<_> = view.figures.iter().map(|figure| figure.name).collect();
    lines.push(format!("  --figure {}", figures.join(" | ")));
    lines.join("\n")
}
