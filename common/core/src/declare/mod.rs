//! How a lesson describes itself: views, their knobs, and figures.

mod figure;
mod frame;
mod json;
mod knob;
mod knob_types;
mod lesson;
mod macros;
mod names;
mod value;
mod view;
mod viewpoint;

pub use figure::Figure;
pub use frame::{Frame, Stat};
pub use knob::{Choice, Explanation, Kind, Knob};
pub use knob_types::{Handle, KnobType};
pub use lesson::Lesson;
pub use value::{Value, Values};
pub use view::{KnobSet, NoKnobs, View};
pub use viewpoint::Viewpoint;

pub(crate) use names::unknown;
pub(crate) use view::{Draw, Scene};
