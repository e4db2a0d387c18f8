//! The draw loop, for a camera that may be anywhere.

use common::{Canvas, Color, probe};
use glam::IVec2;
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
