//! All the light in a scene, found by following random paths and averaging what they bring back.

pub mod block;
pub mod darts;
pub mod daylight;
pub mod directions;
pub mod exercises;
pub mod film;
pub mod fog;
pub mod ggx;
pub mod lamp;
pub mod lens;
pub mod material;
pub mod model;
pub mod motion;
pub mod noise;
pub mod object;
pub mod panel;
pub mod path;
pub mod room;
pub mod sampler;
pub mod simple;
pub mod spot;
pub mod strategy;
pub mod tracer;
pub mod vertex;

mod mistakes;
#[cfg(test)]
mod testing;
mod views;

/// The lesson: its views, knobs and figures.
pub fn lesson() -> common::Lesson {
    common::Lesson::new("16-path-tracing", "Path tracing", views::all())
}
