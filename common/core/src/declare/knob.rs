//! One thing about a view that the reader can change, and how its text is read.

use std::fmt;
use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use glam::{UVec2, Vec2, Vec3};

use super::{Value, unknown};

/// One thing about a view that the reader can change.
#[derive(Clone, Debug, PartialEq)]
pub struct Knob {
    /// What `--set` calls it.
    pub name: &'static str,
    /// What it does, in a sentence.
    pub help: &'static str,
    /// The values that it takes.
    pub kind: Kind,
    /// Its value until the reader changes it.
    pub default: Value,
}

/// The values that a knob takes. A range on several numbers applies to each.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// A real number.
    Number(RangeInclusive<f32>),
    /// A count.
    Whole(RangeInclusive<u32>),
    /// On or off.
    Switch,
    /// `x,y`.
    Pair(RangeInclusive<f32>),
    /// `x,y,z`.
    Vector(RangeInclusive<f32>),
    /// `r,g,b`, in linear light.
    Color(RangeInclusive<f32>),
    /// `x,y` on a grid of this many columns and rows: see [`Handle`](super::Handle).
    Handle(UVec2),
    /// One of these.
    Choice(Vec<Choice>),
    /// A file. Dropping one with any of these extensions on the window sets the knob.
    File(&'static [&'static str]),
}

/// One value of a knob that picks from a list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    /// What `--set` calls it.
    pub name: &'static str,
    /// If the choice is a mistake, what it does to the picture and why.
    pub mistake: Option<Explanation>,
}

/// What is known about a mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Explanation {
    /// How the picture looks.
    pub symptom: &'static str,
    /// What is wrong with the code.
    pub cause: &'static str,
}

impl Knob {
    /// Reads a value for this knob, as typed after `--set NAME=`.
    pub fn parse(&self, text: &str) -> Result<Value> {
        let word = text.trim();
        let value = match &self.kind {
            Kind::Number(range) => numbers(word, range).map(|[value]| Value::Number(value)),
            Kind::Whole(range) => word.parse().ok().filter(|n| range.contains(n)).map(Value::Whole),
            Kind::Switch => match word.to_lowercase().as_str() {
                "true" | "on" | "yes" | "1" => Some(Value::Switch(true)),
                "false" | "off" | "no" | "0" => Some(Value::Switch(false)),
                _ => None,
            },
            Kind::Pair(range) => numbers(word, range).map(Vec2::from).map(Value::Pair),
            Kind::Vector(range) | Kind::Color(range) => {
                numbers(word, range).map(Vec3::from).map(Value::Triple)
            }
            Kind::Handle(grid) => numbers(word, &(0.0..=f32::MAX))
                .map(Vec2::from)
                .filter(|point| point.cmple(grid.as_vec2()).all())
                .map(Value::Pair),
            Kind::Choice(choices) => {
                let names = || choices.iter().map(|choice| choice.name);
                let what = format!("a value of the knob `{}`", self.name);
                let name = names().find(|name| *name == word);
                Some(Value::Choice(name.ok_or_else(|| unknown(&what, word, names()))?))
            }
            Kind::File(_) => Some(Value::File((word != "none").then(|| text.into()))),
        };
        value.with_context(|| format!("the knob `{}` takes {}, not `{text}`", self.name, self.kind))
    }
}

/// Exactly `N` numbers between commas, each in `range`. NaN is in no range.
fn numbers<const N: usize>(text: &str, range: &RangeInclusive<f32>) -> Option<[f32; N]> {
    let number = |text: &str| text.trim().parse().ok().filter(|number| range.contains(number));
    text.split(',').map(number).collect::<Option<Vec<f32>>>()?.try_into().ok()
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let end = |end: f32| if end.abs() < 1e7 { end.to_string() } else { format!("{end:e}") };
        let span = |range: &RangeInclusive<f32>| {
            format!("from {} to {}", end(*range.start()), end(*range.end()))
        };
        match self {
            Self::Number(range) => write!(f, "a number {}", span(range)),
            Self::Whole(range) => {
                write!(f, "a whole number from {} to {}", range.start(), range.end())
            }
            Self::Switch => write!(f, "true or false"),
            Self::Pair(range) => write!(f, "x,y, each {}", span(range)),
            Self::Vector(range) => write!(f, "x,y,z, each {}", span(range)),
            Self::Color(range) => write!(f, "r,g,b, each {}", span(range)),
            Self::Handle(grid) => write!(f, "x,y from 0,0 to {},{}", grid.x, grid.y),
            Self::Choice(choices) => {
                let names: Vec<_> = choices.iter().map(|choice| choice.name).collect();
                write!(f, "one of {}", names.join(", "))
            }
            Self::File(extensions) => write!(f, "a file ({})", extensions.join(", ")),
        }
    }
}
