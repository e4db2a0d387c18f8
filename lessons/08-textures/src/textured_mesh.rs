//! A mesh that knows where on a texture each of its vertices belongs.

use glam::{Vec2, Vec3};
use lesson06::mesh::{Mesh, grid_points};

use crate::surface::SurfaceWeights;

// ANCHOR: textured_mesh
/// A mesh that knows where on a texture each of its vertices belongs.
#[derive(Clone, Debug)]
pub struct TexturedMesh {
    /// Its shape.
    pub mesh: Mesh,
    /// The texture coordinates of each vertex.
    pub uvs: Vec<Vec2>,
}
// ANCHOR_END: textured_mesh

impl TexturedMesh {
    // ANCHOR: cube
    /// A cube from -1 to 1, with the whole texture on each face.
    pub fn cube() -> Self {
        Self { mesh: Mesh::cube(), uvs: (0..6).flat_map(|_| grid_points(1, 1)).collect() }
    }
    // ANCHOR_END: cube

    /// [`Mesh::grid`], with the texture stretched once over the whole sheet.
    pub fn grid(columns: u32, rows: u32, position_at: impl FnMut(Vec2) -> Vec3) -> Self {
        let uvs = grid_points(columns, rows).collect();
        Self { mesh: Mesh::grid(columns, rows, position_at), uvs }
    }

    // ANCHOR: sphere
    /// A sphere of radius 1, with the texture wrapped once around it.
    pub fn sphere(columns: u32, rows: u32) -> Self {
        Self { mesh: Mesh::sphere(columns, rows), uvs: grid_points(columns, rows).collect() }
    }
    // ANCHOR_END: sphere

    /// The texture coordinates of a point on one of its triangles.
    #[inline]
    pub fn uv_at(&self, triangle: usize, weights: SurfaceWeights) -> Vec2 {
        weights.mix(self.mesh.corners(triangle, &self.uvs))
    }

    /// Where that point is.
    #[inline(always)]
    pub fn point_at(&self, triangle: usize, weights: SurfaceWeights) -> Vec3 {
        weights.mix(self.mesh.corners(triangle, &self.mesh.positions))
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;
    use lesson06::mesh::face_normal;

    use super::*;

    #[test]
    fn no_face_of_the_cube_is_mirrored_and_its_sides_are_upright() {
        let cube = TexturedMesh::cube();
        let weights = SurfaceWeights([0.2, 0.3, 0.5]);
        for triangle in 0..12 {
            let [a, b, c] = cube.mesh.corners(triangle, &cube.uvs);
            assert_eq!((b - a).perp_dot(c - a), 1.0);
            let normal = face_normal(cube.mesh.corners(triangle, &cube.mesh.positions));
            if normal.y == 0.0 {
                let point = cube.point_at(triangle, weights);
                let expected = (vec2(point.dot(Vec3::Y.cross(normal)), point.y) + 1.0) / 2.0;
                assert!(cube.uv_at(triangle, weights).abs_diff_eq(expected, 1e-6));
            }
        }
    }
}
