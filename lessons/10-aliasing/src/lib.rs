//! One sample is not enough: filtering distant textures, and smoothing edges.

pub mod anisotropic;
pub mod exercises;
pub mod footprint;
pub mod halve;
pub mod mipmap;
pub mod multisample;
pub mod supersample;
pub mod trilinear;

mod mistakes;
mod views;

#[cfg(test)]
mod testing;

/// The lesson: its views, knobs and figures.
pub fn lesson() -> common::Lesson {
    common::Lesson::new("10-aliasing", "Aliasing", views::all())
}
