//! Rays that start from surfaces, for shadows, mirrors and glass, and a tree that makes them cheap.

pub mod balls;
pub mod boxes;
pub mod contact;
pub mod exercises;
pub mod finish;
pub mod flats;
pub mod hierarchy;
pub mod light;
pub mod model;
pub mod model_world;
pub mod optics;
pub mod plane;
pub mod slabs;
pub mod staging;
pub mod tracer;
pub mod triangle;
pub mod world;

mod mistakes;
#[cfg(test)]
mod testing;
mod views;

/// The lesson: its views, knobs and figures.
pub fn lesson() -> common::Lesson {
    common::Lesson::new("15-ray-tracing", "Ray tracing", views::all())
}
