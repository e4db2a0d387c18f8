//! A bent texture on a coarse sphere, beside three ways to straighten it.

use common::{Canvas, Figure, Frame, Result, View, Viewpoint};
use glam::{Mat4, vec3};

use super::ball::{Ball, Mapping, Pattern};
use crate::own_picture::OwnPicture;

common::knobs! {
    struct SceneKnobs {
        /// Your own picture.
        picture: OwnPicture = OwnPicture::default();
        /// What is painted on the spheres.
        pattern: Pattern = Pattern::Grid;
        /// How many cells the coarse mesh has around its equator.
        columns: u32 = 8, 4..=32;
    }
}

common::knobs! {
    struct Knobs {
        /// Outline the triangles.
        wireframe: bool = false;
        /// The camera.
        camera: Viewpoint = Viewpoint::new(vec3(1.1, 2.9, 3.4), vec3(0.0, -0.08, 0.0), 30.0);
    }
}

/// Each panel's caption, its mapping, and how many times finer than the coarse mesh it is.
const PANELS: [(&str, Mapping, u32); 4] = [
    ("per-vertex coordinates", Mapping::PerVertex, 1),
    ("a finer mesh", Mapping::PerVertex, 8),
    ("per-pixel coordinates", Mapping::PerPixel, 1),
    ("a pre-warped texture", Mapping::Prewarped, 1),
];

pub fn view() -> View {
    let about = "A bent texture on a coarse sphere, beside three ways to straighten it.";
    View::with_scene("cures", about, prepare, draw)
        .figure(Figure::new("cures").size(720, 660))
        .figure(
            Figure::new("cures-basketball")
                .set("pattern", "basketball")
                .set("columns", "16")
                .size(600, 540),
        )
}

fn prepare(knobs: &SceneKnobs) -> Result<[Ball; 4]> {
    let texture = knobs.pattern.unless(&knobs.picture)?;
    Ok(PANELS.map(|(_, mapping, finer)| Ball::new(knobs.columns * finer, texture.clone(), mapping)))
}

fn draw(canvas: &mut Canvas, balls: &[Ball; 4], knobs: &Knobs, _: &Frame) {
    canvas.in_panels(2, 2, |number, panel| {
        balls[number].draw(panel, knobs.camera, Mat4::IDENTITY, knobs.wireframe);
        panel.caption(PANELS[number].0);
    });
}
