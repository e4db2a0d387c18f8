//! Lesson 10's multisampling, with the shading put off until every mesh has been drawn.

mod nearest;

use std::array::from_fn;

use common::{Canvas, Color, Rect, probe};
use glam::{I64Vec2, IVec2};
use lesson06::draw::Cull;
use lesson09::clipped_mesh::ClippedMesh;
use lesson09::draw::Fragment;
use lesson09::piece::Piece;
use lesson10::multisample::{OFFSETS, sample_point};

use self::nearest::{NOTHING, Nearest, touched};

/// A mesh to draw, and what colour its fragments are.
#[derive(Clone, Copy)]
pub struct Layer<'a> {
    /// The mesh.
    pub mesh: &'a ClippedMesh<'a>,
    /// Which of its triangles to leave out.
    pub cull: Cull,
    /// The colour of a fragment.
    pub shade: &'a (dyn Fn(&Fragment) -> Color + Sync),
}

/// A piece that has been drawn.
struct Drawn {
    piece: Piece,
    layer: usize,
    vertices: [u32; 3],
}

/// Draws meshes with smooth edges. `behind` is asked about a pixel only if they leave part bare.
pub fn draw(canvas: &mut Canvas, layers: &[Layer], behind: impl Fn(IVec2) -> Color + Sync) {
    canvas.in_bands(|band| {
        let (drawn, within) = gather(layers, band.bounds());
        let mut nearest = Nearest::new(within);
        for (number, it) in drawn.iter().enumerate() {
            nearest.record(&it.piece, number as u32);
        }
        band.fill_with(|pixel| match nearest.at(pixel) {
            [NOTHING, NOTHING, NOTHING, NOTHING] => behind(pixel),
            numbers => resolve(pixel, numbers, &drawn, layers, &behind),
        });
    });
}

/// The pieces that may show within `bounds`, and the pixels that they may touch.
fn gather(layers: &[Layer], bounds: Rect) -> (Vec<Drawn>, Rect) {
    let (mut drawn, mut all) = (Vec::new(), Rect { min: bounds.max, max: bounds.min });
    for (layer, Layer { mesh, cull, .. }) in layers.iter().enumerate() {
        for piece in mesh.pieces_in(bounds).filter(|piece| !cull.drops(&piece.on_screen)) {
            let own = touched(&piece);
            all = Rect { min: all.min.min(own.min), max: all.max.max(own.max) };
            drawn.push(Drawn { piece, layer, vertices: mesh.mesh.triangles[piece.triangle] });
        }
    }
    (drawn, all.intersection(bounds))
}

// ANCHOR: resolve
/// A pixel's colour: shaded once if its samples all see one surface, and else once for each.
#[inline]
fn resolve(
    pixel: IVec2,
    nearest: [u32; 4],
    drawn: &[Drawn],
    layers: &[Layer],
    behind: &impl Fn(IVec2) -> Color,
) -> Color {
    let seen: [_; 4] = from_fn(|sample| drawn.get(nearest[sample] as usize));
    if let [Some(first), Some(b), Some(c), Some(d)] = seen
        && (first.adjoins(b) && first.adjoins(c) && first.adjoins(d))
        && let Some(color) = first.shade(pixel, I64Vec2::ZERO, layers)
    {
        return color;
    }
    let mut colors = [Color::BLACK; 4];
    for sample in 0..4 {
        colors[sample] = match nearest[..sample].iter().position(|&it| it == nearest[sample]) {
            Some(earlier) => colors[earlier],
            None => (seen[sample].and_then(|it| it.shade(pixel, OFFSETS[sample], layers)))
                .unwrap_or_else(|| behind(pixel)),
        };
    }
    probe!(samples = colors);
    colors.into_iter().sum::<Color>() / 4.0
}
// ANCHOR_END: resolve

impl Drawn {
    /// Whether two pieces are parts of one smooth surface, as far as a pixel can tell.
    #[inline]
    fn adjoins(&self, other: &Self) -> bool {
        let is_shared = |vertex| other.vertices.iter().any(|it| it == vertex);
        self.layer == other.layer && self.vertices.iter().any(is_shared)
    }

    /// The colour at `offset` from a pixel's centre, unless that is past the piece's horizon.
    #[inline]
    fn shade(&self, pixel: IVec2, offset: I64Vec2, layers: &[Layer]) -> Option<Color> {
        let fragment = Fragment::at(pixel, &self.piece, sample_point(pixel, offset))?;
        probe!(triangle = fragment.triangle, surface_weights = fragment.weights);
        Some((layers[self.layer].shade)(&fragment))
    }
}

#[cfg(test)]
mod tests;
