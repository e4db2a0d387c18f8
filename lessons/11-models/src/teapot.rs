//! The model that is shown when the reader gives none.

use common::{Color, Size, rgb};
use glam::Vec2;
use lesson06::mesh::grid_points;
use lesson07::model::Model;
use lesson07::teapot::{parts, tessellate};
use lesson07::weld::{TOLERANCE, without_degenerates};
use lesson08::texture::Texture;

use crate::graph::SceneGraph;
use crate::material::Material;
use crate::placement::Up;
use crate::shape::Shape;

const DETAIL: u32 = 10;
const CREAM: Color = rgb(0.85, 0.8, 0.68);
const COBALT: Color = rgb(0.02, 0.07, 0.42);

/// Lesson 07's teapot, in painted china.
pub fn teapot() -> SceneGraph {
    let glaze = |color| Material::glossy(color, Color::grey(0.7), 150.0);
    let materials = vec![
        glaze(COBALT),
        glaze(Color::WHITE).textured(Texture::paint(Size::new(64, 64), trellis)),
        Material::glossy(rgb(0.6, 0.33, 0.05), rgb(1.0, 0.75, 0.35), 30.0),
    ];
    let mut shape = Shape::from(with_patch_coordinates(DETAIL));
    shape.uvs.iter_mut().for_each(|uv| *uv *= Vec2::new(6.0, 3.0));
    let material_of = |triangle: &[u32; 3]| match triangle[0] / (DETAIL + 1).pow(2) {
        // The rim, and the lid's knob.
        0..4 | 16..20 => 2,
        // The upper half of the body.
        4..8 => 1,
        _ => 0,
    };
    shape.materials = shape.triangles.iter().map(material_of).collect();
    SceneGraph::of_shape(shape, materials, Up::Y)
}

/// One diamond of a trellis, with a dot in it.
fn trellis(uv: Vec2) -> Color {
    let offset = (uv - 0.5).abs();
    let is_painted = (offset.x + offset.y - 0.5).abs() < 0.055 || offset.length() < 0.12;
    if is_painted { COBALT } else { CREAM }
}

/// The same triangles and normals as lesson 07's teapot, and where in its patch each vertex lies, from
/// (0, 0) to (1, 1). For that, every patch keeps vertices of its own.
pub fn with_patch_coordinates(detail: u32) -> (Model, Vec<Vec2>) {
    let (mut teapot, mut coordinates) = (Model::default(), Vec::new());
    for part in parts() {
        teapot.append(&Model::seamless(tessellate(&part, detail), TOLERANCE));
        coordinates.extend(part.iter().flat_map(|_| grid_points(detail, detail)));
    }
    (Model { mesh: without_degenerates(teapot.mesh), ..teapot }, coordinates)
}

#[cfg(test)]
mod tests {
    use lesson07::teapot::teapot;

    use super::*;

    #[test]
    fn patch_coordinates_come_with_the_same_surface() {
        let patches = parts().concat();
        for detail in [3, 7, 12] {
            let (welded, (model, coordinates)) = (teapot(detail), with_patch_coordinates(detail));
            assert_eq!(model.mesh.triangles.len(), welded.mesh.triangles.len());
            for triangle in 0..model.mesh.triangles.len() {
                for (ours, theirs) in model.corners(triangle).iter().zip(welded.corners(triangle)) {
                    assert!(ours.point.abs_diff_eq(theirs.point, 1e-4));
                    assert!(ours.normal.abs_diff_eq(theirs.normal, 1e-4));
                }
            }
            assert_eq!(coordinates.len(), model.mesh.positions.len());
            for (vertex, &uv) in coordinates.iter().enumerate() {
                let patch = patches[vertex / (detail as usize + 1).pow(2)];
                assert!(patch.point_at(uv).abs_diff_eq(model.mesh.positions[vertex], 1e-4));
            }
        }
    }
}
