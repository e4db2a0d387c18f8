//! A view's declaration as JSON, for `--list --json` and for the controls of the book's demos.

use serde_json::{Value as Json, json};

use super::{Kind, Knob, Value, View};

impl View {
    /// Its name, sentence, knobs, figures and mistakes.
    pub fn to_json(&self) -> Json {
        let mistakes = self.mistakes().into_iter().map(|(name, mistake)| {
            json!({ "name": name, "symptom": mistake.symptom, "cause": mistake.cause })
        });
        let knobs = self.knobs.iter().map(|knob| {
            let mut json = knob.to_json();
            if self.fitted_knobs.contains(&knob.name) {
                json["default"] = crate::settings::AUTOMATIC.into();
            }
            json
        });
        json!({
            "name": self.name,
            "about": self.about,
            "knobs": knobs.collect::<Json>(),
            "figures": self.figures.iter().map(|figure| figure.name).collect::<Json>(),
            "mistakes": mistakes.collect::<Json>(),
            "samples": self.samples,
        })
    }
}

impl Knob {
    /// Its name, help, default and type, with the limits that the type has.
    pub fn to_json(&self) -> Json {
        let ranged = |kind: &str, range: &std::ops::RangeInclusive<f32>| {
            let [min, max] = [range.start(), range.end()].map(|&end| Value::Number(end).to_json());
            json!({ "type": kind, "min": min, "max": max })
        };
        let mut json = match &self.kind {
            Kind::Number(range) => ranged("number", range),
            Kind::Whole(range) => {
                json!({ "type": "whole", "min": range.start(), "max": range.end() })
            }
            Kind::Switch => json!({ "type": "switch" }),
            Kind::Pair(range) => ranged("pair", range),
            Kind::Vector(range) => ranged("vector", range),
            Kind::Color(range) => ranged("color", range),
            Kind::Handle(grid) => json!({ "type": "handle", "grid": grid.to_array() }),
            Kind::Choice(choices) => {
                let names: Json = choices.iter().map(|choice| choice.name).collect();
                json!({ "type": "choice", "choices": names })
            }
            Kind::File(extensions) => json!({ "type": "file", "extensions": extensions }),
        };
        json["name"] = self.name.into();
        json["help"] = self.help.into();
        json["default"] = self.default.to_json();
        json
    }
}
