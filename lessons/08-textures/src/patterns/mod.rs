//! Textures that are made by code, so that the lesson needs no files.

mod boat;
mod grid;
mod poster;
mod tile;

use common::Color;

pub use boat::boat;
pub use grid::{checkerboard, grid};
pub use poster::poster;
pub use tile::tile;

// ANCHOR: coverage
/// About how much of a texel a shape covers, given the signed distance from the texel's centre to
/// the shape's edge, which is negative inside.
#[inline]
pub fn coverage(distance: f32, texel_width: f32) -> f32 {
    (0.5 - distance / texel_width).clamp(0.0, 1.0)
}
// ANCHOR_END: coverage

/// Paints shapes over a ground in turn, given the signed distance to each.
#[inline]
pub fn layers<const N: usize>(ground: Color, shapes: [(f32, Color); N], texel_width: f32) -> Color {
    let paint_over =
        |under: Color, (distance, paint)| under.lerp(paint, coverage(distance, texel_width));
    shapes.into_iter().fold(ground, paint_over)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn coverage_falls_from_all_to_nothing_across_one_texel() {
        let distances = [-9.0, -1.0, -0.5, 0.0, 1.0, 9.0];
        assert_eq!(distances.map(|it| coverage(it, 2.0)), [1.0, 1.0, 0.75, 0.5, 0.0, 0.0]);
    }
}
