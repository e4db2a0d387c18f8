//! Three ways to use a normal map, on the ball that it was made for and on a cube.

use common::{Canvas, Figure, Frame, Result, View, probe};
use glam::Vec3;
use lesson06::mesh::{Mesh, face_normal};
use lesson07::model::Surface;
use lesson09::draw::Fragment;
use lesson10::footprint::Footprint;

use super::ball::turned;
use super::court::lighting;
use super::maps::{self, Coarse, Maps, Pose};
use super::stage::{draw_alone, projection, widened};
use crate::attribute_map::Attributes;
use crate::basketball::COLORS;
use crate::mesh_tangents::MeshTangents;
use crate::normal_map::{mapped_normal, unpack};

struct Scene {
    maps: Maps,
    cube: Mesh,
    cube_tangents: MeshTangents,
}

common::knobs! {
    struct Knobs {
        /// The shapes and the camera.
        pose: Pose = Pose { turn: Vec3::new(16.0, -24.0, 0.0), ..Pose::default() };
    }
}

pub fn view() -> View {
    let about = "Three ways to use a normal map, on the ball that it was made for and on a cube.";
    View::with_scene("spaces", about, prepare, draw).figure(Figure::new("spaces").size(462, 352))
}

fn prepare(knobs: &Coarse) -> Result<Scene> {
    let maps = maps::prepare(knobs)?;
    let mut cube = maps.ball.shape.mesh.clone();
    cube.positions.iter_mut().for_each(|point| *point *= 0.62 / point.abs().max_element());
    Ok(Scene { cube_tangents: MeshTangents::new(&cube, &maps.ball.shape.uvs), cube, maps })
}

fn draw(canvas: &mut Canvas, scene: &Scene, Knobs { pose }: &Knobs, _: &Frame) {
    let (ball, turn) = (&scene.maps.ball, turned(pose.turn));
    canvas.in_panels(3, 2, |number, panel| {
        let is_cube = number >= 3;
        let (mesh, tangents) = match is_cube {
            true => (&scene.cube, &scene.cube_tangents),
            false => (&ball.shape.mesh, &ball.tangents),
        };
        let shade = |fragment: Fragment| {
            let Fragment { triangle, weights, .. } = fragment;
            let corners = mesh.corners(triangle, &mesh.positions);
            let point = weights.mix(corners);
            let footprint = Footprint::of(&fragment, mesh.corners(triangle, &ball.shape.uvs));
            let normal = match number % 3 {
                0 => unpack(ball.normals.trilinear(&footprint)),
                1 => unpack(scene.maps.object_space.trilinear(&footprint)),
                _ => {
                    let smooth = if is_cube { face_normal(corners) } else { point.normalize() };
                    let frame = tangents.frame_at(mesh, triangle, weights, smooth);
                    mapped_normal(&ball.normals, &footprint, &frame, 1.0)
                }
            };
            let normal = turn.transform_vector3(normal).normalize_or_zero();
            let surface = Surface { point: turn.transform_point3(point), normal };
            let attributes = Attributes::from(ball.attributes.trilinear(&footprint));
            probe!(surface, attributes);
            lighting(normal).shade(&attributes.material(COLORS), surface, pose.camera.eye)
        };
        let projection = projection(widened(pose.camera, panel.size(), 0.88), panel.size(), turn);
        draw_alone(panel, mesh, &projection, shade);
        panel.caption(["no frame", "object space", "tangent space"][number % 3]);
    });
}
