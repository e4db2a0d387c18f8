//! The tangent frames of a sphere, as three coloured spokes each.

use common::{Canvas, Color, Figure, Frame, View, Viewpoint, rgb};
use glam::{Mat4, Vec3, vec3};
use lesson02::line;
use lesson06::projection::Projection;
use lesson08::surface::SurfaceWeights;
use lesson08::textured_mesh::TexturedMesh;
use lesson09::draw::Fragment;

use super::stage::{draw_alone, projection, widened};
use crate::cube_sphere::cube_sphere;
use crate::mesh_tangents::MeshTangents;

common::knobs! {
    struct Knobs {
        /// How long the spokes are.
        length: f32 = 0.14, 0.0..=1.0;
        /// The camera.
        camera: Viewpoint = Viewpoint::new(vec3(1.5, 3.4, 4.7), vec3(0.0, -0.06, 0.0), 24.5);
    }
}

const SPOKES: [Color; 3] = [rgb(1.0, 0.08, 0.05), rgb(0.1, 0.9, 0.15), rgb(0.1, 0.35, 1.0)];
/// There is a frame in the middle of each block of this many cells each way.
const BLOCK: u32 = 4;

pub fn view() -> View {
    let about = "The tangent frames of two spheres: tangent red, bitangent green, normal blue.";
    View::new("frames", about, draw).figure(Figure::new("frames").size(560, 300))
}

fn draw(canvas: &mut Canvas, knobs: &Knobs, _: &Frame) {
    canvas.in_panels(2, 1, |number, panel| {
        let (sphere, columns) = match number {
            0 => (TexturedMesh::sphere(14 * BLOCK, 8 * BLOCK), 14 * BLOCK),
            _ => (cube_sphere(4 * BLOCK), 4 * BLOCK),
        };
        let cell_of =
            |triangle: usize| [triangle as u32 / 2 % columns, triangle as u32 / 2 / columns];
        let camera = widened(knobs.camera, panel.size(), 0.94);
        let projection = projection(camera, panel.size(), Mat4::IDENTITY);
        let shade = |Fragment { triangle, weights, .. }: Fragment| {
            let [column, row] = cell_of(triangle).map(|cell| cell / BLOCK);
            let facing = sphere.point_at(triangle, weights).dot(camera.eye.normalize_or_zero());
            Color::grey([0.05, 0.085][(column + row) as usize % 2] * (0.4 + facing))
        };
        draw_alone(panel, &sphere.mesh, &projection, shade);

        let tangents = MeshTangents::new(&sphere.mesh, &sphere.uvs);
        let first_corner = SurfaceWeights([1.0, 0.0, 0.0]);
        for triangle in (0..sphere.mesh.triangles.len()).step_by(2) {
            let point = sphere.point_at(triangle, first_corner);
            let is_middle = cell_of(triangle).map(|cell| cell % BLOCK) == [BLOCK / 2; 2];
            if is_middle && point.dot(camera.eye - point) > 0.0 {
                let frame = common::probe::muted(|| {
                    tangents.frame_at(&sphere.mesh, triangle, first_corner, point)
                });
                let axes = [frame.tangent, frame.bitangent, frame.normal];
                draw_spokes(panel, &projection, point, axes.map(|axis| axis * knobs.length));
            }
        }
        panel.caption(["longitude and latitude", "six tiles"][number]);
    });
}

fn draw_spokes(canvas: &mut Canvas, projection: &Projection, hub: Vec3, spokes: [Vec3; 3]) {
    let width = canvas.size().height as f32 / 170.0;
    for (spoke, color) in spokes.into_iter().zip(SPOKES) {
        if let (Some(from), Some(to)) = (projection.project(hub), projection.project(hub + spoke)) {
            line::draw(canvas, from.in_picture, to.in_picture, width, color);
        }
    }
}
