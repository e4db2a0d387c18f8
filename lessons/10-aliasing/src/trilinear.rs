//! Reading a mipmap at the level whose texels are the size of a pixel.

use common::{Size, probe};
use glam::Vec2;
use lesson08::texel::Texel;

use crate::footprint::Footprint;
use crate::mipmap::Mipmap;

// ANCHOR: level_for
/// The level whose texels are as long as the footprint's longer step, for a texture of `size`.
/// It is seldom a whole number, and may be below 0 or beyond the last level.
#[inline(always)]
pub fn level_for(footprint: &Footprint, size: Size) -> f32 {
    let [right, down] = footprint.in_texels(size);
    // Half the logarithm of a square is the logarithm of its root.
    0.5 * right.length_squared().max(down.length_squared()).log2()
}
// ANCHOR_END: level_for

impl<T: Texel> Mipmap<T> {
    // ANCHOR: trilinear
    /// Roughly the texture's average over a footprint.
    #[inline(always)]
    pub fn trilinear(&self, footprint: &Footprint) -> T::Value {
        let level = level_for(footprint, self.size());
        probe!(level);
        self.at_level(footprint.uv, level)
    }

    /// A blend of the two levels on either side of `level`, each read bilinearly at `uv`. A level
    /// that the mipmap does not reach is taken to be the nearest that it has.
    #[inline(always)]
    pub fn at_level(&self, uv: Vec2, level: f32) -> T::Value {
        // In this order, a level that is not a number becomes the coarsest.
        let level = level.min(self.coarsest() as f32).max(0.0);
        let whole = level as u8;
        let (finer, fraction) = (usize::from(whole), level - f32::from(whole));

        let from_finer = self.levels()[finer].bilinear(uv);
        if fraction == 0.0 {
            return from_finer;
        }
        from_finer * (1.0 - fraction) + self.levels()[finer + 1].bilinear(uv) * fraction
    }
    // ANCHOR_END: trilinear
}

#[cfg(test)]
mod tests;
