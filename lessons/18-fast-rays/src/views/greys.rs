//! Sixteen grey pixels at once.

use lesson17::wide::*;

/// Opaque greys, of levels from 0 to 255, and black where there is no hit.
#[inline(always)]
pub fn greys<S: Simd>(is_hit: mask32x16<S>, levels: f32x16<S>) -> [u32; LANES] {
    let levels = is_hit.select(levels, f32x16::splat(levels.simd, 0.0));
    let level = levels.to_int::<i32x16<S>>().cast_unsigned();
    *(level | (level << 8) | (level << 16) | 0xff00_0000)
}
