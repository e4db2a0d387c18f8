//! Whether a ray passes through a box.

use glam::Vec3A;
use lesson05::ray::Ray;

use crate::boxes::AlignedBox;

// ANCHOR: slabs
/// A ray, made ready to be tried on many boxes.
#[derive(Clone, Copy, Debug)]
pub struct SlabRay {
    /// How far the ray must go to move one unit along each axis.
    pub pace: Vec3A,
    /// Its origin, plus the padding. Measured from here, a box's least corner is farther out.
    pub from_min: Vec3A,
    /// Its origin, minus the padding.
    pub from_max: Vec3A,
}

impl AlignedBox {
    /// More than rounding can move any box within this one, as seen from `origin`.
    #[inline(always)]
    pub fn padding_from(&self, origin: Vec3A) -> f32 {
        let farthest = self.min.abs().max(self.max.abs()) + origin.abs();
        8.0 * f32::EPSILON * farthest.max_element()
    }
}

impl SlabRay {
    /// Readies a ray for any boxes within `world`. It sees them a little larger than they are, so
    /// that rounding never hides a shape which the shape's own test would have found.
    #[inline]
    pub fn new(ray: &Ray, world: &AlignedBox) -> Self {
        let (origin, direction) = (Vec3A::from(ray.origin), Vec3A::from(ray.direction));
        let padding = world.padding_from(origin);
        Self { pace: direction.recip(), from_min: origin + padding, from_max: origin - padding }
    }

    /// How far the ray goes before it is in the box, which is 0 if it starts there. `None` if it
    /// is never in the box before `limit`.
    #[inline(always)]
    pub fn entry(&self, bounds: &AlignedBox, limit: f32) -> Option<f32> {
        let to_min = (bounds.min - self.from_min) * self.pace;
        let to_max = (bounds.max - self.from_max) * self.pace;
        let enters = to_min.min(to_max).max(Vec3A::ZERO).max_element();
        let leaves = to_min.max(to_max).min(Vec3A::splat(limit)).min_element();
        (enters <= leaves).then_some(enters)
    }
}
// ANCHOR_END: slabs

#[cfg(test)]
mod tests;
