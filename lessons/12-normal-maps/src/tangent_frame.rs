//! Three axes that sit on a surface and follow its texture.

use glam::{Vec2, Vec3};

// ANCHOR: frame
/// The axes of tangent space at one point of a surface: unit vectors at right angles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TangentFrame {
    /// Its x: along the surface, the way that u grows.
    pub tangent: Vec3,
    /// Its y: along the surface, to the side on which v grows.
    pub bitangent: Vec3,
    /// Its z: straight out of the smooth surface.
    pub normal: Vec3,
}

impl TangentFrame {
    /// A vector that is given along these axes, in the space that the axes themselves are in.
    #[inline]
    pub fn to_object(&self, vector: Vec3) -> Vec3 {
        self.tangent * vector.x + self.bitangent * vector.y + self.normal * vector.z
    }
}
// ANCHOR_END: frame

impl TangentFrame {
    // ANCHOR: orthogonalized
    /// The frame round a unit `normal` whose tangent is as near to `along_u` as it can be.
    #[inline]
    pub fn orthogonalized(normal: Vec3, along_u: Vec3, mirrored: bool) -> Self {
        let flattened = along_u - normal * normal.dot(along_u);
        // Where the texture gives no direction, any will do.
        let tangent = flattened.try_normalize().unwrap_or_else(|| normal.any_orthonormal_vector());
        let left = normal.cross(tangent);
        Self { tangent, bitangent: if mirrored { -left } else { left }, normal }
    }
    // ANCHOR_END: orthogonalized

    /// The reverse of [`to_object`](Self::to_object).
    #[cfg(test)]
    pub fn to_tangent(&self, vector: Vec3) -> Vec3 {
        Vec3::new(vector.dot(self.tangent), vector.dot(self.bitangent), vector.dot(self.normal))
    }
}

// ANCHOR: uv_axes
/// How a texture lies on one triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UvAxes {
    /// How far a point moves when u grows by 1 and v stays as it is.
    pub along_u: Vec3,
    /// How far it moves when v grows by 1 and u stays as it is.
    pub along_v: Vec3,
    /// Whether the texture is back to front, as seen from the triangle's front.
    pub mirrored: bool,
}

/// The axes of a triangle with these corners, or `None` if it covers no area of the texture.
pub fn uv_axes([a, b, c]: [Vec3; 3], [uv_a, uv_b, uv_c]: [Vec2; 3]) -> Option<UvAxes> {
    let (edge_1, edge_2) = (b - a, c - a);
    let (step_1, step_2) = (uv_b - uv_a, uv_c - uv_a);
    let area = step_1.x * step_2.y - step_2.x * step_1.y;
    let along_u = (edge_1 * step_2.y - edge_2 * step_1.y) / area;
    let along_v = (edge_2 * step_1.x - edge_1 * step_2.x) / area;
    let axes = UvAxes { along_u, along_v, mirrored: area < 0.0 };
    (along_u.is_finite() && along_v.is_finite()).then_some(axes)
}
// ANCHOR_END: uv_axes

#[cfg(test)]
mod tests;
