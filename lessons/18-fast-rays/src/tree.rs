//! A hierarchy whose nodes hold sixteen boxes, and whose leaves hold sixteen triangles.

use glam::Vec3;
use lesson15::boxes::{AlignedBox, BoundingBox};
use lesson17::wide::LANES;

/// No leaf is more than this many nodes from the top.
pub const MAX_DEPTH: usize = 16;

// ANCHOR: tree
/// One number of each of sixteen things: what one SIMD instruction loads.
pub type Row = [f32; LANES];

/// A mesh's triangles, sorted for rays.
#[derive(Clone, Debug)]
pub struct WideTree {
    /// The root is first, and is there even if there are no triangles.
    pub nodes: Vec<Node>,
    /// The triangles.
    pub leaves: Vec<Leaf>,
    /// The box around them all.
    pub bounds: BoundingBox,
}

/// Up to sixteen boxes, and what is in each.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Node {
    /// For each axis, the boxes' least coordinates and then their greatest.
    pub sides: [[Row; 2]; 3],
    /// What each box holds.
    pub children: [Child; LANES],
}

/// Up to sixteen triangles.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Leaf {
    /// For each axis, the coordinates of their first, second and third corners.
    pub corners: [[Row; 3]; 3],
    /// Their numbers in the mesh.
    pub numbers: [u32; LANES],
}
// ANCHOR_END: tree

/// The place of a node or of a leaf. The top bit says which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Child(u32);

impl Child {
    const LEAF: u32 = 1 << 31;

    /// The node at `index`.
    pub fn node(index: usize) -> Self {
        Self(index as u32)
    }

    /// The leaf at `index`.
    pub fn leaf(index: usize) -> Self {
        Self(index as u32 | Self::LEAF)
    }

    /// Whether it is a leaf.
    #[inline(always)]
    pub fn is_leaf(self) -> bool {
        self.0 & Self::LEAF != 0
    }

    /// Its place among the nodes, or among the leaves.
    #[inline(always)]
    pub fn index(self) -> usize {
        (self.0 & !Self::LEAF) as usize
    }
}

// ANCHOR: empty
impl Node {
    /// A lane that is not in use holds a box that is inside out, which no ray can enter.
    pub const EMPTY: Self =
        Self { sides: [[[1e30; LANES], [-1e30; LANES]]; 3], children: [Child(Child::LEAF); LANES] };
}

impl Leaf {
    /// A lane that is not in use holds NaN, which fails every comparison.
    pub const EMPTY: Self = Self { corners: [[[f32::NAN; LANES]; 3]; 3], numbers: [0; LANES] };
}
// ANCHOR_END: empty

impl Node {
    /// Puts a child and its box in one lane.
    pub fn set(&mut self, lane: usize, bounds: &BoundingBox, child: Child) {
        for (axis, [least, greatest]) in self.sides.iter_mut().enumerate() {
            (least[lane], greatest[lane]) = (bounds.min[axis], bounds.max[axis]);
        }
        self.children[lane] = child;
    }

    /// The lanes that are in use.
    pub fn boxes(&self) -> impl Iterator<Item = (BoundingBox, Child)> {
        let corner = |side: usize, lane: usize| Vec3::from(self.sides.map(|it| it[side][lane]));
        let bounds = move |lane| BoundingBox { min: corner(0, lane), max: corner(1, lane) };
        (0..LANES).map(bounds).zip(self.children).filter(|(it, _)| it.min.x <= it.max.x)
    }
}

impl Leaf {
    /// Puts a triangle in one lane.
    #[inline]
    pub fn set(&mut self, lane: usize, corners: [Vec3; 3], number: u32) {
        for (axis, rows) in self.corners.iter_mut().enumerate() {
            for (row, corner) in rows.iter_mut().zip(corners) {
                row[lane] = corner[axis];
            }
        }
        self.numbers[lane] = number;
    }

    /// The numbers of the triangles that it really holds.
    pub fn triangles(&self) -> impl Iterator<Item = u32> {
        let lanes = self.numbers.into_iter().zip(self.corners[0][0]);
        lanes.filter(|(_, x)| !x.is_nan()).map(|(number, _)| number)
    }
}

impl WideTree {
    /// How much larger than it is a box must seem from `origin`, so that rounding never hides a
    /// triangle which the triangle's own test would have found.
    #[inline(always)]
    pub fn padding(&self, origin: Vec3) -> f32 {
        AlignedBox::from(self.bounds).padding_from(origin.into())
    }

    /// How many bytes its nodes and leaves take.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + size_of_val(&self.leaves[..])
    }
}
