//! A triangle of a mesh, or a part of one, in the picture.

use glam::Vec3;
use lesson02::coverage::ScreenTriangle;
use lesson02::weights::Weights;
use lesson06::projection::{Projected, Viewport};
use lesson08::surface::SurfaceWeights;

use crate::clip::Corner;

// ANCHOR: piece
/// A triangle of a mesh, or a part of one, ready to be filled.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// The number of the mesh's triangle that it comes from.
    pub triangle: usize,
    /// The pixels that it covers. It is wound as that triangle is.
    pub on_screen: ScreenTriangle,
    /// Its own corners, after the divide.
    pub corners: [Projected; 3],
    /// Where each of them is on the original triangle.
    pub in_original: [Vec3; 3],
}

impl Piece {
    /// The depth of the point that has these screen weights in the piece.
    #[inline]
    pub fn depth(&self, weights: Weights) -> f32 {
        let [a, b, c] = &self.corners;
        weights.mix([a.depth, b.depth, c.depth])
    }

    /// Where that point is on the original triangle.
    #[inline]
    pub fn surface(&self, weights: Weights) -> SurfaceWeights {
        let [a, b, c] = &self.corners;
        let on_piece =
            SurfaceWeights::from_screen(weights, [a.inverse_w, b.inverse_w, c.inverse_w]);
        SurfaceWeights(on_piece.mix(self.in_original).to_array())
    }
}
// ANCHOR_END: piece

impl Piece {
    /// All of a triangle. `None` if it has no area in the picture, or is out of reach.
    #[inline]
    pub fn whole(triangle: usize, corners: [Projected; 3]) -> Option<Self> {
        let [a, b, c] = &corners;
        let on_screen = ScreenTriangle::new([a.in_picture, b.in_picture, c.in_picture])?;
        Some(Self { triangle, on_screen, corners, in_original: Vec3::AXES })
    }

    /// The part of a triangle between three corners that the clipper has left.
    pub fn part(triangle: usize, corners: [Corner; 3], viewport: &Viewport) -> Option<Self> {
        let piece = Self::whole(triangle, corners.map(|corner| viewport.divide(corner.clip)))?;
        Some(Self { in_original: corners.map(|corner| corner.in_original), ..piece })
    }

    /// Whether the camera sees the triangle's front.
    #[inline]
    pub fn is_front(&self) -> bool {
        self.on_screen.counter_clockwise
    }

    /// Whether the triangle's plane is in front of the eye at these screen weights: 1/w falls to
    /// zero at the horizon, and is negative past it.
    #[inline]
    pub fn is_before_horizon(&self, weights: Weights) -> bool {
        let [a, b, c] = &self.corners;
        weights.mix([a.inverse_w, b.inverse_w, c.inverse_w]) > 0.0
    }
}

#[cfg(test)]
mod tests;
