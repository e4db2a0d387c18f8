//! Lesson 10's trilinear filter, for sixteen footprints at once.

use glam::Vec3;

use super::packed::{FIELDS, PackedLevel, PackedMap};
use super::surfaces::Surfaces;
use crate::wide::powers::log2;
use crate::wide::*;

impl PackedMap {
    // ANCHOR: trilinear
    /// Roughly the texture's average over the footprints of some `lanes`.
    #[inline(always)]
    pub fn trilinear<S: Simd>(&self, simd: S, at: &Surfaces, lanes: u64) -> WideVec3<S> {
        let level = self.level_for(simd, at);
        let (mut sum, mut number) = (WideVec3::splat(simd, Vec3::ZERO), 0.0);
        for texture in &self.levels {
            if lanes & level.simd_lt(number + 1.0).to_bitmask() != 0 {
                sum = texture.add_bilinear(at.uv(simd), share_of_level(level, number), sum);
                if lanes & level.simd_gt(number).to_bitmask() == 0 {
                    break;
                }
            }
            number += 1.0;
        }
        sum.times(WideVec3::splat(simd, Vec3::from(FIELDS.map(scale_of))))
    }
    // ANCHOR_END: trilinear

    /// The level whose texels are as long as each footprint's longer step, if there is one.
    #[inline(always)]
    pub fn level_for<S: Simd>(&self, simd: S, at: &Surfaces) -> f32x16<S> {
        let [width, height] = self.levels[0].sides;
        let ([right_u, right_v], [down_u, down_v]) = (at.step(simd, 0), at.step(simd, 1));
        let (width, height) = (width.count * width.count, height.count * height.count);
        let right = (right_u * right_u).mul_add(width, right_v * right_v * height);
        let down = (down_u * down_u).mul_add(width, down_v * down_v * height);
        let longest = at_most(right.max(down), f32::MAX).max(1.0);
        (log2(longest) * 0.5).min((self.levels.len() as i32 - 1) as f32)
    }
}

// ANCHOR: share_of_level
/// How much of the level with this `number` goes into a reading at `level`.
#[inline(always)]
pub fn share_of_level<S: Simd>(level: f32x16<S>, number: f32) -> f32x16<S> {
    (-(level - number).abs() + 1.0).max(0.0)
}
// ANCHOR_END: share_of_level

impl PackedLevel {
    // ANCHOR: bilinear
    /// Adds to `sum` a `share` of the blend of the four texels around each `uv`.
    #[inline(always)]
    fn add_bilinear<S: Simd>(
        &self,
        [u, v]: [f32x16<S>; 2],
        share: f32x16<S>,
        mut sum: WideVec3<S>,
    ) -> WideVec3<S> {
        let (column, across) = self.sides[0].locate(u);
        let (row, down) = self.sides[1].locate(-v + 1.0);
        let [top, bottom] = self.gather((row * self.stride as i32 + column).cast_unsigned());
        let below = share * down;
        for ([left, right], share) in [(top, share - below), (bottom, below)] {
            sum = add_texel(left, share - share * across, sum);
            sum = add_texel(right, share * across, sum);
        }
        sum
    }
    // ANCHOR_END: bilinear
}

// ANCHOR: add_texel
/// Adds a `share` of each texel's light, in units that are still to be scaled.
#[inline(always)]
fn add_texel<S: Simd>(texel: u32x16<S>, share: f32x16<S>, sum: WideVec3<S>) -> WideVec3<S> {
    let fields = [texel & FIELDS[0], texel & FIELDS[1], texel >> 22];
    let [x, y, z] = each!(field in fields => field.cast_signed().to_float::<f32x16<S>>());
    WideVec3 { x, y, z }.times(WideVec3 { x, y, z }).mul_add(share, sum)
}
// ANCHOR_END: add_texel

/// What turns the square of a field, as [`add_texel`] takes it, into light.
#[inline(always)]
fn scale_of(field: u32) -> f32 {
    let most = if field == FIELDS[2] { field >> 22 } else { field } as f32;
    1.0 / (most * most)
}
