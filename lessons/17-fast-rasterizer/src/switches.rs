//! A knob for each idea, so that it can be timed. None of them changes the picture.

use crate::wide::InstructionSet;

common::knobs! {
    /// Which of the lesson's ideas to use.
    #[derive(Copy)]
    pub struct Switches {
        /// Sort the triangles into bins once. If not, each tile looks through them all.
        binning: bool = true;
        /// Share the work among the cores.
        threads: bool = true;
        /// Test sixteen pixels against a triangle at once.
        wide_edges: bool = true;
        /// With wide edges, skip the blocks that are outside an edge.
        skip_outside: bool = true;
        /// With wide edges, draw large triangles nearest first, and skip hidden blocks.
        skip_hidden: bool = true;
        /// Shade a tile when all its triangles are drawn, and not after each.
        shade_once: bool = true;
        /// Shade sixteen pixels at once.
        wide_shading: bool = true;
        /// With wide shading, read textures in a layout that suits it.
        packed_textures: bool = true;
        /// The newest SIMD instructions to use.
        simd: InstructionSet = InstructionSet::Best;
    }
}

impl Switches {
    /// Calls `work` for each item, on all the cores if threads are on.
    pub fn for_each<T: Send>(self, items: impl Iterator<Item = T>, work: impl Fn(T) + Sync) {
        use rayon::prelude::*;
        let items = Vec::from_iter(items);
        // The probe has only one tile, and listens on this thread.
        if self.threads && items.len() > 1 {
            items.into_par_iter().with_max_len(1).for_each(&work);
        } else {
            items.into_iter().for_each(work);
        }
    }
}
