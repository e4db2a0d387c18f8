//! Sixteen vectors, as a row of x, a row of y and a row of z.

use std::ops::{Add, Mul, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, mask32x16};
use glam::{Vec3, vec3};

use super::LANES;

// ANCHOR: wide_vec3
/// A `Vec3` in each lane.
#[derive(Clone, Copy, Debug)]
pub struct WideVec3<S: Simd> {
    /// Every lane's x.
    pub x: f32x16<S>,
    /// Every lane's y.
    pub y: f32x16<S>,
    /// Every lane's z.
    pub z: f32x16<S>,
}
// ANCHOR_END: wide_vec3

impl<S: Simd> WideVec3<S> {
    /// The same vector in every lane.
    #[inline(always)]
    pub fn splat(simd: S, Vec3 { x, y, z }: Vec3) -> Self {
        Self { x: f32x16::splat(simd, x), y: f32x16::splat(simd, y), z: f32x16::splat(simd, z) }
    }

    /// Reads a row of x, a row of y and a row of z.
    #[inline(always)]
    pub fn load(simd: S, &[x, y, z]: &[[f32; LANES]; 3]) -> Self {
        Self { x: x.simd_into(simd), y: y.simd_into(simd), z: z.simd_into(simd) }
    }

    /// The rows that [`load`](Self::load) reads.
    #[inline(always)]
    pub fn to_rows(self) -> [[f32; LANES]; 3] {
        [*self.x, *self.y, *self.z]
    }

    /// The vector in one lane.
    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Vec3 {
        vec3(self.x[lane], self.y[lane], self.z[lane])
    }

    /// Each lane's dot product. Its multiplications and additions are fused where the processor
    /// can do that, so the last bit depends on the instruction set.
    #[inline(always)]
    pub fn dot(self, other: Self) -> f32x16<S> {
        self.x.mul_add(other.x, self.y.mul_add(other.y, self.z * other.z))
    }

    /// `self * scale + other`, fused like [`dot`](Self::dot).
    #[inline(always)]
    pub fn mul_add(self, scale: f32x16<S>, other: Self) -> Self {
        Self {
            x: self.x.mul_add(scale, other.x),
            y: self.y.mul_add(scale, other.y),
            z: self.z.mul_add(scale, other.z),
        }
    }

    /// x times x, y times y and z times z, as colours are multiplied.
    #[inline(always)]
    pub fn times(self, other: Self) -> Self {
        Self { x: self.x * other.x, y: self.y * other.y, z: self.z * other.z }
    }

    /// Each lane's cross product. Nothing is fused, so `b.cross(a)` is exactly `-a.cross(b)`.
    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        Self {
            x: self.y * other.z - self.z * other.y,
            y: self.z * other.x - self.x * other.z,
            z: self.x * other.y - self.y * other.x,
        }
    }

    /// Each lane's vector at length 1. One of length 0 stays as it is.
    #[inline(always)]
    pub fn normalize_or_zero(self) -> Self {
        self * self.dot(self).max(f32::MIN_POSITIVE).sqrt().recip()
    }

    /// `if_true` in the lanes where `mask` is true, and `if_false` in the others.
    #[inline(always)]
    pub fn select(mask: mask32x16<S>, if_true: Self, if_false: Self) -> Self {
        Self {
            x: mask.select(if_true.x, if_false.x),
            y: mask.select(if_true.y, if_false.y),
            z: mask.select(if_true.z, if_false.z),
        }
    }
}

impl<S: Simd> Add for WideVec3<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y, z: self.z + other.z }
    }
}

impl<S: Simd> Sub for WideVec3<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y, z: self.z - other.z }
    }
}

impl<S: Simd> Mul<f32x16<S>> for WideVec3<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, scale: f32x16<S>) -> Self {
        Self { x: self.x * scale, y: self.y * scale, z: self.z * scale }
    }
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use fearless_simd::dispatch;
    use lesson01::random::Random;

    use super::*;
    use crate::wide::InstructionSet;

    fn agrees_with_glam<S: Simd>(simd: S) {
        let mut random = Random::new(17);
        let mut rows = || from_fn(|_| from_fn(|lane| random.between(-0.1, 0.1) * lane as f32));
        let (a, b) = (WideVec3::load(simd, &rows()), WideVec3::load(simd, &rows()));
        let farther_right = WideVec3::select(a.x.simd_gt(b.x), a, b);
        for lane in 0..LANES {
            let (p, q) = (a.lane(lane), b.lane(lane));
            assert_eq!((a + b * a.x - b).lane(lane), p + q * p.x - q);
            assert_eq!(a.times(b).lane(lane), p * q);
            assert!(a.mul_add(b.x, b).lane(lane).abs_diff_eq(p * q.x + q, 1e-6));
            assert_eq!(a.cross(b).lane(lane), p.cross(q));
            assert!((a.dot(b)[lane] - p.dot(q)).abs() < 1e-6);
            assert!(a.normalize_or_zero().lane(lane).abs_diff_eq(p.normalize_or_zero(), 1e-6));
            assert_eq!(farther_right.lane(lane), if p.x > q.x { p } else { q });
        }
    }

    #[test]
    fn every_lane_agrees_with_glam_on_every_instruction_set() {
        for set in InstructionSet::ALL {
            dispatch!(set.level(), simd => agrees_with_glam(simd));
        }
    }
}
