//! The draw loop, for a camera that may be anywhere.

use common::{Canvas, Color, probe};
use glam::{IVec2, Vec2};
use lesson02::weights::Weights;
use lesson06::depth::DepthBuffer;
use lesson06::draw::Cull;
use lesson08::surface::SurfaceWeights;

use crate::clipped_mesh::ClippedMesh;
use crate::piece::Piece;

// ANCHOR: draw_clipped
/// What one pixel sees of one triangle.
#[derive(Clone, Copy, Debug)]
pub struct Fragment<'a> {
    /// The pixel.
    pub pixel: IVec2,
    /// The number of the mesh's triangle.
    pub triangle: usize,
    /// The point of that triangle, whether it was cut or not.
    pub weights: SurfaceWeights,
    /// The piece of it that covers the pixel.
    pub piece: &'a Piece,
    /// Where the pixel is in that piece's picture.
    pub screen_weights: Weights,
}

/// Draws the parts of a mesh that are nearer than what `depths` holds. `shade` says what colour
/// each fragment is.
pub fn draw_clipped(
    canvas: &mut Canvas,
    depths: &mut DepthBuffer,
    mesh: &ClippedMesh,
    cull: Cull,
    mut shade: impl FnMut(Fragment) -> Color,
) {
    for piece in mesh.pieces_in(canvas.bounds()) {
        if !cull.drops(&piece.on_screen) {
            draw_piece(canvas, depths, &piece, &mut shade);
        }
    }
}

/// Draws one piece, whichever way it faces.
#[inline]
pub fn draw_piece(
    canvas: &mut Canvas,
    depths: &mut DepthBuffer,
    piece: &Piece,
    shade: &mut impl FnMut(Fragment) -> Color,
) {
    let triangle = piece.triangle;
    piece.on_screen.for_each_pixel(canvas.bounds(), |pixel, screen_weights| {
        probe!(triangle, screen_weights);
        let depth = piece.depth(screen_weights);
        if depths.test(pixel, depth) {
            depths.write(pixel, depth);
            let weights = piece.surface(screen_weights);
            probe!(corners_in_original = piece.in_original, surface_weights = weights);
            canvas.put(pixel, shade(Fragment { pixel, triangle, weights, piece, screen_weights }));
        }
    });
}
// ANCHOR_END: draw_clipped

#[cfg(test)]
mod tests;

impl<'a> Fragment<'a> {
    /// What `pixel` sees of a piece, at these weights of the piece's picture.
    #[inline(always)]
    pub fn new(pixel: IVec2, piece: &'a Piece, screen_weights: Weights) -> Self {
        let weights = piece.surface(screen_weights);
        Self { pixel, triangle: piece.triangle, weights, piece, screen_weights }
    }

    /// The same at any point of the picture, inside the piece or not. `None` past the horizon of
    /// the triangle's plane, where the eye's ray never meets it.
    #[inline]
    pub fn at(pixel: IVec2, piece: &'a Piece, point: Vec2) -> Option<Self> {
        let weights = piece.on_screen.weights_at(point);
        piece.is_before_horizon(weights).then(|| Self::new(pixel, piece, weights))
    }
}

/// Colours the pixels where nothing has been drawn.
pub fn fill_bare(canvas: &mut Canvas, depths: &DepthBuffer, behind: impl Fn(IVec2) -> Color) {
    for y in canvas.bounds().rows() {
        for pixel in canvas.bounds().columns().map(|x| IVec2::new(x, y)) {
            if depths.get(pixel) == 1.0 {
                canvas.put(pixel, behind(pixel));
            }
        }
    }
}
