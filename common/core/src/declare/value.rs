//! What knobs are set to.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use glam::{Vec2, Vec3};

/// The setting of one knob. It prints as `--set` reads it.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A real number.
    Number(f32),
    /// A count.
    Whole(u32),
    /// On or off.
    Switch(bool),
    /// A point in two dimensions.
    Pair(Vec2),
    /// A point in three dimensions, or a colour.
    Triple(Vec3),
    /// The name of one of the knob's choices.
    Choice(&'static str),
    /// A reader's file, if one was given.
    File(Option<PathBuf>),
}

/// The setting of each of a view's knobs, by name.
pub type Values = BTreeMap<&'static str, Value>;

impl Value {
    /// The value as JSON: a number, a Boolean, an array of numbers, a string or null.
    pub fn to_json(&self) -> serde_json::Value {
        // By way of text, so that 0.1 does not widen to 0.10000000149.
        let number = |number: f32| number.to_string().parse::<f64>().ok();
        match self {
            Self::Number(value) => number(*value).into(),
            Self::Whole(value) => (*value).into(),
            Self::Switch(value) => (*value).into(),
            Self::Pair(value) => value.to_array().map(number).to_vec().into(),
            Self::Triple(value) => value.to_array().map(number).to_vec().into(),
            Self::Choice(name) => (*name).into(),
            Self::File(path) => path.as_ref().map(|path| path.to_string_lossy()).into(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(value) => write!(f, "{value}"),
            Self::Whole(value) => write!(f, "{value}"),
            Self::Switch(value) => write!(f, "{value}"),
            Self::Pair(value) => write!(f, "{},{}", value.x, value.y),
            Self::Triple(value) => write!(f, "{},{},{}", value.x, value.y, value.z),
            Self::Choice(name) => f.write_str(name),
            Self::File(Some(path)) => write!(f, "{}", path.display()),
            Self::File(None) => f.write_str("none"),
        }
    }
}
