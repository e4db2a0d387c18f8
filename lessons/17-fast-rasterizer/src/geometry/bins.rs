//! For each tile, a list of the pieces that may show in it.

use common::Rect;
use glam::{IVec2, ivec2};

use super::edges::EdgeFunction;
use super::pieces::{Part, PieceId};
use super::vertices::{Vertex, bounds_of};
use crate::tiles::{TILE, squares_under};

/// A piece is large if its box holds more pixels than this.
const LARGE: i64 = 1024;

/// The pieces that may show in one tile.
#[derive(Clone, Debug, Default)]
pub struct Bin {
    /// The small ones.
    pub small: Vec<PieceId>,
    /// The large ones, each with a depth that none of its pixels is nearer than.
    pub large: Vec<(f32, PieceId)>,
}

/// A bin for every tile, which one thread fills from one batch of triangles.
#[derive(Debug, Default)]
pub struct Bins {
    /// In reading order.
    pub bins: Vec<Bin>,
    /// The parts of the batch's triangles that were cut.
    pub parts: Vec<Part>,
    columns: i32,
}

impl Bins {
    /// Makes an empty bin for each tile, as far as the far corner of `bounds`.
    pub fn reset(&mut self, bounds: Rect) {
        let tiles = squares_under(bounds, TILE).max;
        self.columns = tiles.x;
        self.bins.resize_with(tiles.element_product() as usize, Bin::default);
        for bin in &mut self.bins {
            bin.small.clear();
            bin.large.clear();
        }
    }

    /// The bin of the tile in this column and row.
    #[inline]
    pub fn at(&self, place: IVec2) -> &Bin {
        &self.bins[(place.y * self.columns + place.x) as usize]
    }

    #[inline(always)]
    pub(super) fn at_mut(&mut self, place: IVec2) -> &mut Bin {
        &mut self.bins[(place.y * self.columns + place.x) as usize]
    }

    // ANCHOR: add
    /// Adds a piece to the bins of the tiles that it may show in. `pixels` is the part of its box
    /// that is being drawn.
    #[inline(always)]
    pub fn add(&mut self, id: PieceId, corners: &[Vertex; 3], pixels: Rect) {
        let tiles = squares_under(pixels, TILE);
        let Rect { min, max } = bounds_of(corners);
        if (max - min).as_i64vec2().element_product() > LARGE {
            return self.add_large(id, corners, tiles);
        }
        for y in tiles.rows() {
            for x in tiles.columns() {
                self.at_mut(ivec2(x, y)).small.push(id);
            }
        }
    }
    // ANCHOR_END: add

    // ANCHOR: add_large
    fn add_large(&mut self, id: PieceId, corners: &[Vertex; 3], tiles: Rect) {
        let edges = EdgeFunction::of_triangle(corners, id.is_back(), IVec2::ZERO);
        let nearest = nearest_depth(corners);
        for place in tiles.pixels() {
            if edges.iter().all(|edge| edge.most_in_square(place * TILE, TILE) >= edge.least) {
                self.at_mut(place).large.push((nearest, id));
            }
        }
    }
    // ANCHOR_END: add_large
}

// ANCHOR: nearest_depth
/// A depth that no pixel of a piece is nearer than.
#[inline(always)]
pub fn nearest_depth([a, b, c]: &[Vertex; 3]) -> f32 {
    // Rounding can take a blend of three depths a few last bits below all of them.
    a.depth.min(b.depth).min(c.depth) - 1e-6
}
// ANCHOR_END: nearest_depth
