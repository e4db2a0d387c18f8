//! How much of a texture one pixel covers.

use common::{Size, probe};
use glam::{Vec2, Vec3};
use lesson02::weights::Weights;
use lesson09::draw::Fragment;

// ANCHOR: footprint
/// The patch of a texture that a pixel covers: a parallelogram, in texture coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint {
    /// Its middle, which is what the pixel's centre sees.
    pub uv: Vec2,
    /// How far `uv` moves for one pixel to the right, and for one pixel down.
    pub steps: [Vec2; 2],
}

impl Footprint {
    /// The footprint of a pixel that sees `uv`, given what the pixels to its right and below it
    /// see of the same plane. One that looks past the plane's horizon sees `None`.
    #[inline]
    pub fn from_neighbors(uv: Vec2, neighbors: [Option<Vec2>; 2]) -> Self {
        match neighbors {
            [Some(right), Some(below)] => Self { uv, steps: [right - uv, below - uv] },
            _ => Self { uv, steps: [Vec2::INFINITY; 2] },
        }
    }

    /// The two steps, measured in the texels of a texture of `size`.
    #[inline]
    pub fn in_texels(&self, size: Size) -> [Vec2; 2] {
        let [right, down] = self.steps;
        [right * size.as_vec2(), down * size.as_vec2()]
    }
}
// ANCHOR_END: footprint

// ANCHOR: of
impl Footprint {
    /// The footprint of a fragment, whose triangle has `uvs` at its corners.
    #[inline(always)]
    pub fn of(fragment: &Fragment, uvs: [Vec2; 3]) -> Self {
        let [right, down] = fragment.piece.on_screen.weight_steps();
        let neighbors = [uv_after(right, fragment, uvs), uv_after(down, fragment, uvs)];
        let footprint = Self::from_neighbors(fragment.weights.mix(uvs), neighbors);
        probe!(uv = footprint.uv, steps = footprint.steps);
        footprint
    }
}

/// What is seen of the fragment's plane one `step` away, whether its piece is there or not.
#[inline(always)]
fn uv_after(step: Vec3, fragment: &Fragment, uvs: [Vec2; 3]) -> Option<Vec2> {
    let weights = Weights((Vec3::from(fragment.screen_weights.0) + step).into());
    let piece = fragment.piece;
    piece.is_before_horizon(weights).then_some(piece.surface(weights).mix(uvs))
}
// ANCHOR_END: of

impl Footprint {
    /// A footprint of no size, which always reads the finest level.
    #[inline]
    pub fn point(uv: Vec2) -> Self {
        Self { uv, steps: [Vec2::ZERO; 2] }
    }

    /// The same pixel's footprint on a texture that repeats `repeats` times as often.
    #[inline]
    pub fn tiled(&self, repeats: Vec2) -> Self {
        let [right, down] = self.steps;
        Self { uv: self.uv * repeats, steps: [right * repeats, down * repeats] }
    }
}

#[cfg(test)]
mod tests;
