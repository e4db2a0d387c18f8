//! A mesh whose vertices have each been projected, once.

use common::Rect;

use crate::mesh::Mesh;
use crate::projection::{Projected, Projection};

// ANCHOR: projected_mesh
/// A mesh as one camera sees it. Make it once for a frame, and let every band draw from it.
#[derive(Clone, Debug)]
pub struct ProjectedMesh<'a> {
    /// The mesh that was projected.
    pub mesh: &'a Mesh,
    /// Each of its vertices, or `None` for one that is short of the near plane.
    pub vertices: Vec<Option<Projected>>,
}

impl<'a> ProjectedMesh<'a> {
    /// Projects every vertex.
    pub fn new(mesh: &'a Mesh, projection: &Projection) -> Self {
        let vertices = mesh.positions.iter().map(|&position| projection.project(position));
        Self { mesh, vertices: vertices.collect() }
    }

    /// The number and the corners of each triangle that may show within `bounds`. One with a
    /// corner short of the near plane is left out.
    #[inline]
    pub fn triangles_in(&self, bounds: Rect) -> impl Iterator<Item = (usize, [Projected; 3])> {
        let (top, bottom) = (bounds.min.y as f32, bounds.max.y as f32);
        (0..self.mesh.triangles.len()).filter_map(move |triangle| {
            let [a, b, c] = self.mesh.corners(triangle, &self.vertices);
            let corners = [a?, b?, c?];
            let is_above = corners.iter().all(|corner| corner.in_picture.y < top);
            let is_below = corners.iter().all(|corner| corner.in_picture.y > bottom);
            (!is_above && !is_below).then_some((triangle, corners))
        })
    }
}
// ANCHOR_END: projected_mesh

#[cfg(test)]
mod tests {
    use glam::{ivec2, vec2};

    use super::*;

    #[test]
    fn a_band_gets_only_the_triangles_that_reach_its_rows() {
        let mesh = Mesh { positions: Vec::new(), triangles: vec![[0, 1, 2], [2, 3, 4]] };
        let at = |y| Some(Projected { in_picture: vec2(0.0, y), depth: 0.5, inverse_w: 1.0 });
        let seen =
            ProjectedMesh { mesh: &mesh, vertices: [1.5, 2.5, 4.5, 7.5, 8.5].map(at).into() };
        let within = |top, bottom| {
            let band = Rect { min: ivec2(0, top), max: ivec2(9, bottom) };
            seen.triangles_in(band).map(|(triangle, _)| triangle).collect::<Vec<_>>()
        };
        assert_eq!([within(0, 3), within(3, 6), within(6, 9)], [vec![0], vec![0, 1], vec![1]]);
    }
}
