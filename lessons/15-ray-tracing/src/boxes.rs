//! What a hierarchy needs of bounding boxes, beyond what culling did.

use glam::{Vec3, Vec3A};
use lesson05::sphere::Sphere;
pub use lesson09::bounding_box::BoundingBox;

use crate::triangle::Triangle;

/// A box that holds nothing. Its union with any other is that other.
pub const EMPTY: BoundingBox = BoundingBox { min: Vec3::INFINITY, max: Vec3::NEG_INFINITY };

/// The smallest box that holds a sphere.
#[inline]
pub fn around_sphere(&Sphere { center, radius }: &Sphere) -> BoundingBox {
    BoundingBox { min: center - radius, max: center + radius }
}

/// The smallest box that holds a triangle.
#[inline]
pub fn around_triangle(triangle: &Triangle) -> BoundingBox {
    BoundingBox::around(triangle.0)
}

/// The smallest box that holds two others.
#[inline]
pub fn union(a: BoundingBox, b: BoundingBox) -> BoundingBox {
    BoundingBox { min: a.min.min(b.min), max: a.max.max(b.max) }
}

/// The area of a box's six sides together.
#[inline]
pub fn area(bounds: &BoundingBox) -> f32 {
    let size = bounds.max - bounds.min;
    2.0 * (size.x * size.y + size.y * size.z + size.z * size.x)
}

/// A box whose corners each fit one register, so that its three axes are worked on at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AlignedBox {
    /// The least x, y and z.
    pub min: Vec3A,
    /// The greatest.
    pub max: Vec3A,
}

impl AlignedBox {
    /// A box that holds nothing.
    pub const EMPTY: Self = Self { min: Vec3A::INFINITY, max: Vec3A::NEG_INFINITY };

    /// The smallest box that holds both.
    #[inline(always)]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The area of three of its six sides. Only the ratios of areas matter.
    #[inline(always)]
    pub fn half_area(&self) -> f32 {
        let size = self.max - self.min;
        size.dot(glam::Vec3Swizzles::yzx(size))
    }
}

impl From<BoundingBox> for AlignedBox {
    #[inline]
    fn from(BoundingBox { min, max }: BoundingBox) -> Self {
        Self { min: min.into(), max: max.into() }
    }
}

impl From<AlignedBox> for BoundingBox {
    #[inline]
    fn from(AlignedBox { min, max }: AlignedBox) -> Self {
        Self { min: min.into(), max: max.into() }
    }
}
