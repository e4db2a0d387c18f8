//! Coverage and depth at a pixel's four samples, from the edge functions at its centre.
//!
//! Both are linear, so a sample differs from the centre by the same amount in every pixel. Those
//! amounts are worked out once for each piece.

use std::array::from_fn;

use glam::I64Vec2;
use lesson02::weights::Weights;
use lesson09::piece::Piece;

use super::OFFSETS;

/// One piece's tests. Each takes the three areas that its edges make with a pixel's centre.
#[derive(Clone, Copy, Debug)]
pub struct SampleTests {
    /// The least areas that leave each sample inside, and the least of those.
    least: [[i64; 3]; 4],
    least_of_all: [i64; 3],
    /// What each corner adds to the depth, for each unit of its area.
    depths: [f32; 3],
    /// How much deeper than the centre each sample is.
    deeper: [f32; 4],
}

impl SampleTests {
    /// The tests for this piece.
    #[inline(always)]
    pub fn new(piece: &Piece) -> Self {
        let (edges, at_origin) = (&piece.on_screen.edges, piece.on_screen.areas_at(I64Vec2::ZERO));
        let whole = at_origin.iter().sum::<i64>() as f32;
        let depths = from_fn(|corner| piece.corners[corner].depth / whole);
        let gain =
            |sample: usize, side: usize| edges[side].area_with(OFFSETS[sample]) - at_origin[side];
        let gains: [[i64; 3]; 4] = from_fn(|sample| from_fn(|side| gain(sample, side)));
        let least: [[i64; 3]; 4] =
            from_fn(|it| from_fn(|side| edges[side].least_area() - gains[it][side]));
        let least_of_all = from_fn(|side| least.iter().fold(i64::MAX, |all, it| all.min(it[side])));
        let deeper = from_fn(|sample| mix(gains[sample], depths));
        Self { least, least_of_all, depths, deeper }
    }

    /// False only if the piece covers none of the samples. Lesson 13 asks this first.
    #[inline(always)]
    pub fn may_cover(&self, areas: [i64; 3]) -> bool {
        reach(areas, self.least_of_all)
    }

    /// Whether it covers the sample with this number.
    #[inline(always)]
    pub fn covers(&self, areas: [i64; 3], sample: usize) -> bool {
        reach(areas, self.least[sample])
    }

    /// Its depth at each sample.
    #[inline(always)]
    pub fn depths(&self, areas: [i64; 3]) -> [f32; 4] {
        let at_center = mix(areas, self.depths);
        from_fn(|sample| at_center + self.deeper[sample])
    }
}

#[inline(always)]
fn reach(areas: [i64; 3], [a, b, c]: [i64; 3]) -> bool {
    (areas[0] >= a) & (areas[1] >= b) & (areas[2] >= c)
}

#[inline(always)]
fn mix([a, b, c]: [i64; 3], depths: [f32; 3]) -> f32 {
    Weights([a as f32, b as f32, c as f32]).mix(depths)
}
