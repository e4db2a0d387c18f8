//! Builds a hierarchy by dividing its items in two, again and again.

use super::split::{Boxed, Split, box_around, by_area, in_half};
use super::{Hierarchy, MAX_DEPTH, Node};
use crate::boxes::BoundingBox;

impl<T> Hierarchy<T> {
    /// Sorts `items` into a tree by surface area. One whose box is not finite is left out.
    pub fn new(items: Vec<T>, bounds_of: impl Fn(&T) -> BoundingBox) -> Self {
        Self::split_by(Split::Area, items, bounds_of)
    }

    /// Like [`new`](Self::new), with a choice of how to divide the items.
    pub fn split_by(split: Split, items: Vec<T>, bounds_of: impl Fn(&T) -> BoundingBox) -> Self {
        let mut boxes: Vec<Boxed> = (items.iter().zip(0..))
            .map(|(item, number)| Boxed { bounds: bounds_of(item), number })
            .filter(|it| it.bounds.min.is_finite() && it.bounds.max.is_finite())
            .collect();
        let nodes = build(split, &mut boxes);
        let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
        let items = boxes.iter().filter_map(|it| items[it.number as usize].take()).collect();
        Self { nodes, items }
    }
}

/// Puts `boxes` in the order of the leaves, and returns the nodes.
fn build(split: Split, boxes: &mut [Boxed]) -> Vec<Node> {
    if boxes.is_empty() {
        return Vec::new();
    }
    let mut nodes = vec![leaf(boxes, 0)];
    divide(split, &mut nodes, 0, boxes, 0);
    nodes
}

// ANCHOR: divide
fn leaf(boxes: &[Boxed], first: u32) -> Node {
    Node { bounds: box_around(boxes).into(), first, count: boxes.len() as u32 }
}

/// Gives the leaf `nodes[at]`, which holds `boxes`, two children if that is worth while.
fn divide(split: Split, nodes: &mut Vec<Node>, at: usize, boxes: &mut [Boxed], depth: usize) {
    let Node { bounds, first, count } = nodes[at];
    // Halving is sure to finish in this many levels. Dividing by area makes no such promise.
    let levels_needed = count.next_power_of_two().ilog2() as usize;
    let on_left = match split {
        Split::Area if depth + levels_needed < MAX_DEPTH => by_area(boxes, &bounds.into()),
        _ => in_half(boxes),
    };
    let Some(on_left) = on_left else { return };

    let (left, right) = boxes.split_at_mut(on_left);
    let child = nodes.len();
    nodes.extend([leaf(left, first), leaf(right, first + on_left as u32)]);
    nodes[at] = Node { bounds, first: child as u32, count: 0 };
    divide(split, nodes, child, left, depth + 1);
    divide(split, nodes, child + 1, right, depth + 1);
}
// ANCHOR_END: divide
