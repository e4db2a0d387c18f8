//! The first stage: from a mesh in the world to a list of triangles for each tile.

pub mod bins;
pub mod edges;
pub mod pieces;
pub mod vertices;

mod sorter;

use common::Rect;
use lesson06::draw::Cull;
use lesson06::mesh::Mesh;
use lesson06::projection::Projection;

use crate::switches::Switches;
use crate::tiles::Tile;
use bins::{Bin, Bins};
use pieces::Pieces;
use sorter::{Sorter, search_for_each_tile};
use vertices::Lens;

/// Less work than this is not worth waking another core for.
const LEAST_BATCH: usize = 2048;

/// Every batch has a bin for every tile, so there must not be too many.
const MOST_BATCHES: usize = 32;

/// A mesh as one camera sees it. Only its memory is kept from one frame to the next.
#[derive(Default)]
pub struct Geometry {
    /// The corners of everything that is in the bins.
    pub pieces: Pieces,
    /// A set of bins for each batch of triangles, in the mesh's order.
    pub batches: Vec<Bins>,
}

/// What a mesh is seen through.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    /// From the world to the picture.
    pub projection: Projection,
    /// The same, for sixteen vertices at a time.
    pub lens: Lens,
    /// The pixels that are to be drawn.
    pub bounds: Rect,
    /// Which triangles to leave out.
    pub cull: Cull,
}

impl Geometry {
    // ANCHOR: rebuild
    /// Projects every vertex, and then puts every triangle in its bins.
    pub fn rebuild(&mut self, mesh: &Mesh, sight: &Sight, switches: Switches) {
        let Pieces { vertices, parts } = &mut self.pieces;
        vertices.resize(mesh.positions.len(), Default::default());
        let length = batch_length(vertices.len());
        let batches = mesh.positions.chunks(length).zip(vertices.chunks_mut(length));
        switches.for_each(batches, |(from, to)| sight.lens.project_all(switches.simd, from, to));

        let (count, length) = (mesh.triangles.len(), batch_length(mesh.triangles.len()));
        self.batches.resize_with(count.div_ceil(length), Bins::default);
        switches.for_each(self.batches.iter_mut().enumerate(), |(batch, bins)| {
            let triangles = batch * length..count.min((batch + 1) * length);
            match switches.binning {
                true => Sorter::new(mesh, vertices, sight, bins).sort(triangles),
                false => search_for_each_tile(mesh, vertices, sight, bins, triangles),
            }
        });
        parts.clear();
        parts.extend(self.batches.iter_mut().flat_map(|bins| bins.parts.drain(..)));
    }
    // ANCHOR_END: rebuild

    /// Each batch's bin for one tile.
    #[inline]
    pub fn bins(&self, tile: Tile) -> impl Iterator<Item = &Bin> {
        self.batches.iter().map(move |bins| bins.at(tile.place))
    }

    /// How many pieces a tile has to draw.
    pub fn count(&self, tile: Tile) -> usize {
        self.bins(tile).map(|bin| bin.small.len() + bin.large.len()).sum()
    }
}

/// A few batches for each core, since some take longer than others.
fn batch_length(count: usize) -> usize {
    let batches = (4 * rayon::current_num_threads()).min(MOST_BATCHES);
    count.div_ceil(batches).max(LEAST_BATCH)
}

#[cfg(test)]
mod tests;
