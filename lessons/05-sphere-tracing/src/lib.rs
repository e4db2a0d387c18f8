//! A ray for each pixel, and three ways to find what it meets.

pub mod column;
pub mod combine;
pub mod distance;
pub mod exercises;
pub mod gradient;
pub mod heat;
pub mod openness;
pub mod ray;
pub mod sphere;
pub mod stepping;
pub mod tracing;

mod mistakes;
mod views;

/// The lesson: its views, knobs and figures.
pub fn lesson() -> common::Lesson {
    common::Lesson::new("05-sphere-tracing", "Sphere tracing", views::all())
}
