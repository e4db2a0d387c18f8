//! A triangle's box, in a form that takes one instruction to a corner.

use glam::{Vec3, Vec3A, Vec4};
use lesson15::boxes::AlignedBox;

// ANCHOR: item
/// All that the builder knows of a triangle, in 32 bytes: its box, and in the spare fourth lanes
/// the two halves of its number.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    min: Vec4,
    max: Vec4,
}
// ANCHOR_END: item

impl Item {
    /// The item for the triangle with this number.
    #[inline]
    pub fn new([a, b, c]: [Vec3; 3], number: u32) -> Self {
        let (high, low) = (f32::from((number >> 16) as u16), f32::from(number as u16));
        Self { min: a.min(b).min(c).extend(high), max: a.max(b).max(c).extend(low) }
    }

    /// Its triangle's number.
    #[inline]
    pub fn number(&self) -> u32 {
        (self.min.w as u32) << 16 | self.max.w as u32
    }

    /// Its box.
    #[inline(always)]
    pub fn bounds(&self) -> AlignedBox {
        AlignedBox { min: Vec3A::from_vec4(self.min), max: Vec3A::from_vec4(self.max) }
    }

    /// Twice the centre of its box, which sorts as well as the centre does.
    #[inline(always)]
    pub fn position(&self) -> Vec3A {
        Vec3A::from_vec4(self.min + self.max)
    }
}

/// The box around some items.
pub fn around(items: &[Item]) -> AlignedBox {
    items.iter().map(Item::bounds).fold(AlignedBox::EMPTY, AlignedBox::union)
}

/// The box around their positions.
pub fn around_positions(items: &[Item]) -> AlignedBox {
    let point = |it: &Item| AlignedBox { min: it.position(), max: it.position() };
    items.iter().map(point).fold(AlignedBox::EMPTY, AlignedBox::union)
}
