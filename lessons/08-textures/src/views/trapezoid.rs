//! A square of texture on a trapezoid that faces the camera, where perspective plays no part.

use common::{Canvas, Color, Figure, Frame, Result, View, Viewpoint, probe};
use glam::{UVec2, Vec2, Vec3, vec3};
use lesson06::projected_mesh::ProjectedMesh;

use super::stage::{Interpolation, outline, projection};
use crate::own_picture::OwnPicture;
use crate::patterns::grid;
use crate::texture::Texture;
use crate::textured_mesh::TexturedMesh;
use crate::wrap::Wrap;

common::knobs! {
    struct Knobs {
        /// The width of the top, as a share of the width of the bottom.
        top: f32 = 0.4, 0.0..=1.0;
        /// How many cells the middle trapezoid is cut into each way.
        cells: u32 = 3, 1..=16;
    }
}

pub fn view() -> View {
    View::with_scene("trapezoid", "A square of texture on a trapezoid.", prepare, draw)
        .figure(Figure::new("trapezoid").size(750, 290))
}

fn prepare(picture: &OwnPicture) -> Result<Texture> {
    Ok(picture.or(|| grid(UVec2::splat(4)))?.wrapped(Wrap::Clamp, Wrap::Clamp))
}

fn draw(canvas: &mut Canvas, texture: &Texture, knobs: &Knobs, _: &Frame) {
    let position_at = |uv: Vec2| {
        let half_width = 1.0 + (knobs.top - 1.0) * uv.y;
        vec3((2.0 * uv.x - 1.0) * half_width, 2.0 * uv.y - 1.0, 0.0)
    };
    canvas.in_panels(3, 1, |number, panel| {
        let cells = [1, knobs.cells, 64][number];
        let trapezoid = TexturedMesh::grid(cells, cells, position_at);
        // With a right angle of view, this is far enough back for it to fit the panel.
        let distance = 1.1 / panel.size().aspect().min(0.9);
        let camera = Viewpoint::new(Vec3::Z * distance, Vec3::ZERO, 90.0);
        let seen = ProjectedMesh::new(&trapezoid.mesh, &projection(camera, panel.size()));
        Interpolation::Correct.draw_alone(panel, &seen, |triangle, weights| {
            let uv = trapezoid.uv_at(triangle, weights);
            probe!(uv);
            texture.bilinear(uv)
        });
        if number < 2 {
            outline(panel, &seen, Color::WHITE);
        }
        panel.caption(&format!("{} triangles", 2 * cells * cells));
    });
}
