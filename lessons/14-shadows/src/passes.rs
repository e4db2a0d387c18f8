//! The draw loop, for a scene with cut-outs and glass.

use common::{Canvas, Color, Rect, probe};
use glam::{IVec2, ivec2};
use lesson02::weights::Weights;
use lesson06::depth::DepthBuffer;
use lesson09::piece::Piece;
use lesson11::draw::{SceneInView, Seen};
use lesson11::material::AlphaMode;
use lesson11::scene::Scene;

use crate::buffer::Buffer;
use crate::cut_out::is_solid;
use crate::glass::{Layer, for_each_glass};

// ANCHOR: solids
/// The nearest solid surface at each pixel of a band.
pub struct Solids<'a> {
    scene: &'a Scene,
    depths: DepthBuffer,
    nearest: Buffer<Option<(&'a Piece, Weights)>>,
}

impl<'a> Solids<'a> {
    /// The depth pass. It remembers which piece won, so that no alpha is tested twice.
    pub fn find(scene: &'a Scene, pieces: &'a [Piece], bounds: Rect) -> Self {
        let (mut depths, mut nearest) = (DepthBuffer::new(bounds), Buffer::filled(bounds, None));
        for piece in pieces.iter().filter(|piece| is_shown(scene, piece)) {
            let is_opaque = scene.material(piece.triangle).alpha_mode == AlphaMode::Opaque;
            piece.on_screen.for_each_pixel(
                bounds,
                #[inline(always)]
                |pixel, screen_weights| {
                    let seen = Seen { scene, pixel, piece, screen_weights };
                    if depths.test(pixel, seen.depth()) && (is_opaque || is_solid(seen)) {
                        depths.write(pixel, seen.depth());
                        nearest.put(pixel, Some((piece, screen_weights)));
                    }
                },
            );
        }
        Self { scene, depths, nearest }
    }
    // ANCHOR_END: solids

    /// What a pixel sees, unless that is the sky.
    #[inline(always)]
    pub fn seen_at(&self, pixel: IVec2) -> Option<Seen<'a>> {
        let (piece, screen_weights) = self.nearest.get(pixel)?;
        probe!(nearest_solid = piece.triangle);
        Some(Seen { scene: self.scene, pixel, piece, screen_weights })
    }
}

// ANCHOR: draw_solids
/// Draws the solid surfaces and the `backdrop`. Returns the glass that is still to go over them.
pub fn draw_solids(
    band: &mut Canvas,
    in_view: &SceneInView,
    backdrop: impl Fn(IVec2) -> Color,
    shade: impl Fn(Seen) -> Color,
) -> Vec<Layer> {
    let (scene, bounds) = (in_view.scene, band.bounds());
    let pieces = Vec::from_iter(in_view.pieces_in(bounds));
    let solids = Solids::find(scene, &pieces, bounds);
    for y in bounds.rows() {
        for pixel in bounds.columns().map(|x| ivec2(x, y)) {
            match solids.seen_at(pixel) {
                Some(seen) => band.put(pixel, shade(seen)),
                None => band.put(pixel, backdrop(pixel)),
            }
        }
    }
    let mut layers = Vec::new();
    let shown = pieces.iter().filter(|piece| is_shown(scene, piece));
    for_each_glass(scene, shown, bounds, &solids.depths, |seen, alpha| {
        layers.push(Layer::new(seen, shade(seen), alpha));
    });
    layers
}
// ANCHOR_END: draw_solids

/// Whether a camera should draw the side of a piece that it sees. The sun is stopped by either.
#[inline]
fn is_shown(scene: &Scene, piece: &Piece) -> bool {
    piece.is_front() || scene.material(piece.triangle).double_sided
}
