//! A bounding volume hierarchy: boxes within boxes, so that a ray need not try everything.

mod build;
mod search;
pub mod split;

pub use search::{Nearest, Work};

use crate::boxes::AlignedBox;

/// No leaf is more than this many steps from the root.
pub const MAX_DEPTH: usize = 40;

// ANCHOR: hierarchy
/// Any things that have boxes, sorted into a tree.
#[derive(Clone, Debug)]
pub struct Hierarchy<T> {
    /// The root is first. There are none if there are no items.
    nodes: Vec<Node>,
    /// In an order that puts the items of each leaf side by side.
    items: Vec<T>,
}

/// A box, which holds either two smaller boxes or, if it is a leaf, a few items.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// The box around all that is below this node.
    pub bounds: AlignedBox,
    /// Where a leaf's items start, or where another node's two children do.
    pub first: u32,
    /// How many items a leaf has. Any other node has 0.
    pub count: u32,
}
// ANCHOR_END: hierarchy

impl<T> Hierarchy<T> {
    /// Its items, in the order of the leaves.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// The nodes, a level at a time from the root down.
    pub fn levels(&self) -> impl Iterator<Item = Vec<Node>> {
        let children = |node: &Node| match node.count {
            0 => &self.nodes[node.first as usize..][..2],
            _ => &[],
        };
        let root = self.nodes.first().into_iter().copied().collect();
        let next =
            move |level: &Vec<Node>| Some(level.iter().flat_map(children).copied().collect());
        std::iter::successors(Some(root), next).take_while(|level| !level.is_empty())
    }
}

#[cfg(test)]
mod tests;
