//! Wrapping a picture around a mesh.

pub mod basketball;
pub mod draw;
pub mod exercises;
pub mod filter;
pub mod load;
pub mod own_picture;
pub mod patterns;
pub mod prewarp;
pub mod sphere_map;
pub mod surface;
pub mod texel;
pub mod texture;
pub mod textured_mesh;
pub mod wrap;

mod mistakes;
mod rounding;
mod views;

/// The lesson: its views, knobs and figures.
pub fn lesson() -> common::Lesson {
    common::Lesson::new("08-textures", "Textures", views::all())
}
