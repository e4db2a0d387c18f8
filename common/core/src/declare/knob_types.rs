//! The Rust types that a field of [`knobs!`](crate::knobs!) can have.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use glam::{UVec2, Vec2, Vec3};

use super::{Kind, Knob, Value, Values};
use crate::{Color, Size};

/// A type that stands for one knob, or for a group of them.
pub trait KnobType: Sized {
    /// What limits its values: a range, a list, or `()` for nothing.
    type Limits;

    /// Describes its knobs, with `self` as the default.
    fn declare(self, name: &'static str, help: &'static str, limits: Self::Limits) -> Vec<Knob>;

    /// Reads it back from values that were set through the knobs that it declared.
    fn read(name: &str, values: &Values) -> Self;
}

macro_rules! single_knob {
    ($type:ty, $limits:ty, $kind:expr, $variant:ident) => {
        impl KnobType for $type {
            type Limits = $limits;

            fn declare(self, name: &'static str, help: &'static str, limits: $limits) -> Vec<Knob> {
                vec![Knob {
                    name,
                    help,
                    kind: $kind(limits),
                    default: Value::$variant(self.into()),
                }]
            }

            fn read(name: &str, values: &Values) -> Self {
                match values[name].clone() {
                    Value::$variant(value) => value.into(),
                    other => unreachable!("the knob `{name}` let {other:?} in"),
                }
            }
        }
    };
}

single_knob!(f32, RangeInclusive<f32>, Kind::Number, Number);
single_knob!(u32, RangeInclusive<u32>, Kind::Whole, Whole);
single_knob!(bool, (), |()| Kind::Switch, Switch);
single_knob!(Vec2, RangeInclusive<f32>, Kind::Pair, Pair);
single_knob!(Vec3, RangeInclusive<f32>, Kind::Vector, Triple);
single_knob!(Color, RangeInclusive<f32>, Kind::Color, Triple);
single_knob!(Handle, UVec2, Kind::Handle, Pair);
single_knob!(Option<PathBuf>, &'static [&'static str], Kind::File, File);

/// A point that the reader can drag, counted in the cells of a grid from its top left corner.
/// The grid fills the picture's height, and is centred across it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handle(pub Vec2);

impl Handle {
    /// The handle that lies at `point` of a picture of `size`.
    #[inline]
    pub fn at(point: Vec2, grid: UVec2, size: Size) -> Self {
        let cell = size.height as f32 / grid.y as f32;
        Self((point - size.as_vec2() / 2.0) / cell + grid.as_vec2() / 2.0)
    }

    /// Where it lies in a picture of `size`.
    #[inline]
    pub fn in_picture(self, grid: UVec2, size: Size) -> Vec2 {
        let cell = size.height as f32 / grid.y as f32;
        (self.0 - grid.as_vec2() / 2.0) * cell + size.as_vec2() / 2.0
    }
}

impl From<Vec2> for Handle {
    fn from(point: Vec2) -> Self {
        Self(point)
    }
}

impl From<Handle> for Vec2 {
    fn from(handle: Handle) -> Self {
        handle.0
    }
}
