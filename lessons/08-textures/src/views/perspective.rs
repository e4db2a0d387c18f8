//! A checkerboard seen at a slant, with and without perspective correction.

use common::{Canvas, Figure, Frame, Result, View, Viewpoint, probe, rgb};
use glam::{Vec2, vec3};
use lesson06::projected_mesh::ProjectedMesh;

use super::stage::{Interpolation, outline, projection};
use crate::own_picture::OwnPicture;
use crate::patterns::checkerboard;
use crate::texture::Texture;
use crate::textured_mesh::TexturedMesh;
use crate::wrap::Wrap;

common::knobs! {
    struct Knobs {
        /// How many cells, of two triangles each, the board has each way.
        cells: u32 = 1, 1..=32;
        /// Outline the triangles.
        wireframe: bool = true;
        /// The camera.
        camera: Viewpoint = Viewpoint::new(vec3(0.0, 1.6, 1.35), vec3(0.0, 0.0, 0.35), 92.0);
    }
}

pub fn view() -> View {
    let about = "A checkerboard seen at a slant, with and without perspective correction.";
    View::with_scene("perspective", about, prepare, draw)
        .figure(Figure::new("perspective").size(750, 300).set("fov", "62"))
        .figure(
            Figure::new("subdivided")
                .size(750, 300)
                .set("fov", "62")
                .set("cells", "3")
                .set("wireframe", "off"),
        )
}

fn prepare(picture: &OwnPicture) -> Result<Texture> {
    Ok(picture.or(|| checkerboard(8))?.wrapped(Wrap::Clamp, Wrap::Clamp))
}

fn draw(canvas: &mut Canvas, texture: &Texture, knobs: &Knobs, _: &Frame) {
    let lay_flat = |uv: Vec2| vec3(2.0 * uv.x - 1.0, 0.0, 1.0 - 2.0 * uv.y);
    let board = TexturedMesh::grid(knobs.cells, knobs.cells, lay_flat);
    let panels =
        [(Interpolation::Affine, "affine"), (Interpolation::Correct, "perspective-correct")];
    canvas.in_panels(2, 1, |number, panel| {
        let (interpolation, caption) = panels[number];
        let seen = ProjectedMesh::new(&board.mesh, &projection(knobs.camera, panel.size()));
        interpolation.draw_alone(panel, &seen, |triangle, weights| {
            let uv = board.uv_at(triangle, weights);
            probe!(uv);
            texture.bilinear(uv)
        });
        if knobs.wireframe {
            outline(panel, &seen, rgb(0.9, 0.16, 0.05));
        }
        panel.caption(caption);
    });
}
