//! A binary tree, whose two halves are built at the same time.

use std::ops::Range;

use lesson15::boxes::AlignedBox;
use lesson15::hierarchy::split::move_to_front;
use lesson17::wide::LANES;
use rayon::prelude::*;

use super::bins::{Bins, Ruler};
use super::item::{self, Item};

/// Fewer items than this are not worth handing to another core.
const WORTH_SHARING: usize = 2048;
/// More than this are binned a piece at a time, by all the cores.
const PIECE: usize = 32_768;
/// No leaf of a draft is more than this many forks from the top.
pub const MAX_FORKS: u32 = 48;

// ANCHOR: draft
/// A tree that has two children to a node.
#[derive(Debug)]
pub struct Draft {
    /// The box around all of it.
    pub bounds: AlignedBox,
    /// Where its items are, once they have been put in order.
    pub items: Range<usize>,
    /// The most forks that there are between here and a leaf.
    pub height: u32,
    /// A leaf has none.
    pub halves: Option<Box<[Draft; 2]>>,
}

fn divide(items: &mut [Item], first: usize, bounds: AlignedBox, forks_left: u32) -> Draft {
    let (count, range) = (items.len(), first..first + items.len());
    if count <= LANES {
        return Draft { bounds, items: range, height: 0, halves: None };
    }
    // Halving is sure to finish in time. Dividing by area makes no such promise.
    let has_time = count.ilog2() < forks_left;
    let divided = if has_time { by_area(items) } else { None };
    let (on_left, [left_box, right_box]) = divided.unwrap_or_else(|| in_half(items));

    let (left, right) = items.split_at_mut(on_left);
    let mut left = || divide(left, first, left_box, forks_left - 1);
    let mut right = || divide(right, first + on_left, right_box, forks_left - 1);
    let (left, right) =
        if count >= WORTH_SHARING { rayon::join(left, right) } else { (left(), right()) };
    let height = 1 + left.height.max(right.height);
    Draft { bounds, items: range, height, halves: Some(Box::new([left, right])) }
}
// ANCHOR_END: draft

impl Draft {
    /// Puts some items in the order of the leaves, and returns the tree over them.
    pub fn new(items: &mut [Item]) -> Self {
        let bounds = in_pieces(items, item::around, AlignedBox::union);
        divide(items, 0, bounds, MAX_FORKS)
    }
}

// ANCHOR: by_area
/// Moves the left side of the cheapest cut to the front. Returns its size, and both sides' boxes.
fn by_area(items: &mut [Item]) -> Option<(usize, [AlignedBox; 2])> {
    let ruler = Ruler::across(in_pieces(items, item::around_positions, AlignedBox::union));
    let cut = in_pieces(items, |piece| Bins::of(piece, &ruler), Bins::merge).cheapest_cut()?;
    let on_left = move_to_front(items, |item| ruler.bins_of(item)[cut.axis] <= cut.last_bin);
    Some((on_left, cut.sides))
}

/// Sums up some items. If they are many, the cores each take pieces, whose sums are merged.
fn in_pieces<T: Send>(
    items: &[Item],
    sum_up: impl Fn(&[Item]) -> T + Sync + Send,
    merge: impl Fn(T, T) -> T + Sync + Send,
) -> T {
    if items.len() <= PIECE {
        return sum_up(items);
    }
    items.par_chunks(PIECE).map(sum_up).reduce_with(merge).expect("there are pieces")
}
// ANCHOR_END: by_area

/// Half on each side, along the axis on which they are most spread out.
fn in_half(items: &mut [Item]) -> (usize, [AlignedBox; 2]) {
    let AlignedBox { min, max } = item::around_positions(items);
    let (axis, half) = ((max - min).max_position(), items.len() / 2);
    items.select_nth_unstable_by(half, |a, b| a.position()[axis].total_cmp(&b.position()[axis]));
    (half, [item::around(&items[..half]), item::around(&items[half..])])
}
