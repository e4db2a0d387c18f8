//! Making a mesh of flat triangles look smooth and shiny.

pub mod bezier;
pub mod exercises;
pub mod half_lambert;
pub mod highlight;
pub mod jug;
pub mod material;
pub mod model;
pub mod normals;
pub mod shading;
pub mod sweep;
pub mod teapot;
pub mod weld;

mod mistakes;
#[cfg(test)]
mod testing;
mod views;

/// The lesson: its views, knobs and figures.
pub fn lesson() -> common::Lesson {
    common::Lesson::new("07-gouraud-and-phong", "Gouraud and Phong", views::all())
}
