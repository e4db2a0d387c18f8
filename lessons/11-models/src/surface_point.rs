//! A point of a scene, and all that shading can ask about it.

use common::Color;
use glam::{Vec2, Vec3, Vec4};
use lesson08::surface::SurfaceWeights;
use lesson08::texel::Texel;
use lesson10::footprint::Footprint;

use crate::material::Map;
use crate::scene::Scene;

// ANCHOR: surface_point
/// A point of a scene: which triangle, and where in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SurfacePoint {
    /// The triangle's number.
    pub triangle: usize,
    /// The share of each of its corners.
    pub weights: SurfaceWeights,
}

impl Scene {
    /// Where a point is.
    #[inline]
    pub fn position_at(&self, point: SurfacePoint) -> Vec3 {
        point.weights.mix(self.mesh.corners(point.triangle, &self.mesh.positions))
    }

    /// The unit normal there, on the triangle's front.
    #[inline(always)]
    pub fn normal_at(&self, point: SurfacePoint) -> Vec3 {
        point.weights.mix(self.mesh.corners(point.triangle, &self.normals)).normalize_or_zero()
    }

    /// The texture coordinates there.
    #[inline]
    pub fn uv_at(&self, point: SurfacePoint) -> Vec2 {
        point.weights.mix(self.mesh.corners(point.triangle, &self.uvs))
    }

    /// The surface's own colour there: the material's, times its texture, times the vertices'.
    #[inline]
    pub fn albedo_at(&self, point: SurfacePoint, footprint: &Footprint) -> Color {
        let material = self.material(point.triangle);
        let tinted = material.color * Color::from(self.vertex_color_at(point).truncate());
        read(&material.color_map, footprint).map_or(tinted, |texel| tinted * texel)
    }
}
// ANCHOR_END: surface_point

/// A map's value over a footprint, if there is a map.
#[inline]
pub fn read<T: Texel>(map: &Option<Map<T>>, footprint: &Footprint) -> Option<T::Value> {
    map.as_ref().map(|map| map.trilinear(footprint))
}

impl Scene {
    /// The blend of the vertices' colours and alphas. All ones, if they have none.
    #[inline]
    pub fn vertex_color_at(&self, point: SurfacePoint) -> Vec4 {
        if self.colors.is_empty() {
            return Vec4::ONE;
        }
        point.weights.mix(self.mesh.corners(point.triangle, &self.colors))
    }

    /// The alpha there, whatever the material's alpha mode.
    #[inline]
    pub fn alpha_at(&self, point: SurfacePoint, footprint: &Footprint) -> f32 {
        let material = self.material(point.triangle);
        let mapped = read(&material.alpha_map, footprint).unwrap_or(1.0);
        material.alpha * mapped * self.vertex_color_at(point).w
    }

    /// The light that the surface gives off there.
    #[inline]
    pub fn emission_at(&self, point: SurfacePoint, footprint: &Footprint) -> Color {
        let material = self.material(point.triangle);
        material.emission * read(&material.emission_map, footprint).unwrap_or(Color::WHITE)
    }
}
