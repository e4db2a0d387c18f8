//! Reading a long, thin footprint as a row of small ones.

use common::{Size, probe};
use glam::Vec2;
use lesson08::texel::Texel;

use crate::footprint::Footprint;
use crate::mipmap::Mipmap;

// ANCHOR: taps
/// A row of trilinear readings that together cover a footprint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Taps {
    /// How many there are.
    pub count: u32,
    /// The level that each of them reads.
    pub level: f32,
    /// The footprint's longer step, along which they are spread.
    pub along: Vec2,
}

impl Taps {
    /// No more than `most` taps, for a footprint on a texture of `size`.
    #[inline]
    pub fn covering(footprint: &Footprint, size: Size, most: u32) -> Self {
        let [right, down] = footprint.in_texels(size);
        let (along, length) = match right.length() >= down.length() {
            true => (footprint.steps[0], right.length()),
            false => (footprint.steps[1], down.length()),
        };
        if !length.is_finite() {
            return Self { count: 1, level: f32::INFINITY, along: Vec2::ZERO };
        }
        // A parallelogram's width is its area over its length.
        let width = right.perp_dot(down).abs() / length;
        // A tap is no smaller than a texel, and large enough for `most` to reach from end to end.
        let tap_size = width.max(1.0).max(length / most.max(1) as f32);
        let count = ((length / tap_size + 0.5) as u32).min(most).max(1);
        Self { count, level: tap_size.log2(), along }
    }
}
// ANCHOR_END: taps

impl<T: Texel> Mipmap<T> {
    // ANCHOR: anisotropic
    /// The texture's average over a footprint, from no more than `most_taps` trilinear readings.
    #[inline]
    pub fn anisotropic(&self, footprint: &Footprint, most_taps: u32) -> T::Value {
        let taps = Taps::covering(footprint, self.size(), most_taps);
        probe!(taps);
        let share = 1.0 / taps.count as f32;
        let mut sum = T::Value::default();
        for tap in 0..taps.count {
            let from_middle = (tap as f32 + 0.5) * share - 0.5;
            sum = sum + self.at_level(footprint.uv + taps.along * from_middle, taps.level);
        }
        sum * share
    }
    // ANCHOR_END: anisotropic
}

#[cfg(test)]
mod tests;
