//! A texture wrapped around a sphere.

use common::{Canvas, Figure, Frame, Result, View, Viewpoint, pixel_center, probe};
use glam::{Mat4, Vec3, vec3};

use super::ball::{Ball, Mapping, Pattern};
use crate::own_picture::OwnPicture;
use crate::texture::uv_from_position;

common::knobs! {
    struct SceneKnobs {
        /// Your own picture.
        picture: OwnPicture = OwnPicture::default();
        /// What is painted on the sphere.
        pattern: Pattern = Pattern::Basketball;
        /// How many cells the mesh has around its equator.
        columns: u32 = 96, 4..=256;
        /// How a point finds its place in the texture.
        mapping: Mapping = Mapping::PerVertex;
        /// Give the last column of vertices the u of the first, as welding the mesh would.
        welded: bool = false;
    }
}

common::knobs! {
    struct Knobs {
        /// How far the sphere has turned about its poles at the start, in degrees.
        angle: f32 = 25.0, -180.0..=180.0;
        /// How far its top is tipped towards +z, in degrees.
        tilt: f32 = 48.0, -90.0..=90.0;
        /// Outline the triangles.
        wireframe: bool = false;
        /// Show the texture itself, in place of the sphere.
        unwrapped: bool = false;
        /// The camera.
        camera: Viewpoint = Viewpoint::new(vec3(0.0, 0.0, 4.4), Vec3::ZERO, 30.0);
    }
}

const DEGREES_PER_SECOND: f32 = 15.0;

pub fn view() -> View {
    let grid = |name| Figure::new(name).set("pattern", "grid").size(340, 340);
    let seam = |name| grid(name).set("columns", "24").set("angle", "170").set("tilt", "20");
    let pole = |name| grid(name).set("columns", "8").set("tilt", "90").set("angle", "0");
    let flat = |name| Figure::new(name).set("unwrapped", "on").size(720, 360);
    View::with_scene("sphere", "A texture wrapped around a sphere.", prepare, draw)
        .figure(Figure::new("basketball").set("mapping", "per-pixel"))
        .figure(flat("basketball-map"))
        .figure(seam("seam-welded").set("welded", "on"))
        .figure(seam("seam-split"))
        .figure(pole("pole").set("wireframe", "on"))
        .figure(pole("pole-per-pixel").set("mapping", "per-pixel"))
        .figure(
            flat("prewarped-map")
                .set("pattern", "grid")
                .set("columns", "8")
                .set("mapping", "prewarped"),
        )
}

fn prepare(knobs: &SceneKnobs) -> Result<Ball> {
    let mut ball = Ball::new(knobs.columns, knobs.pattern.unless(&knobs.picture)?, knobs.mapping);
    if knobs.welded {
        ball.model.uvs.iter_mut().for_each(|uv| uv.x = uv.x.fract());
    }
    Ok(ball)
}

fn draw(canvas: &mut Canvas, ball: &Ball, knobs: &Knobs, frame: &Frame) {
    if knobs.unwrapped {
        let size = canvas.size();
        return canvas.fill_with(|pixel| {
            let uv = uv_from_position(pixel_center(pixel), size);
            probe!(uv);
            ball.texture.bilinear(uv)
        });
    }
    let spin =
        Mat4::from_rotation_y((knobs.angle + DEGREES_PER_SECOND * frame.time()).to_radians());
    let turn = Mat4::from_rotation_x(knobs.tilt.to_radians()) * spin;
    ball.draw(canvas, knobs.camera, turn, knobs.wireframe);
}
