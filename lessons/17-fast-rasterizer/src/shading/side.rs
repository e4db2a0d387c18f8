//! From a texture coordinate to a texel, along one side of a texture.

use lesson08::wrap::Wrap;

use crate::wide::*;

/// A texture's width or its height, with what lies beyond its ends.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    /// How many texels long it is.
    pub count: f32,
    wrap: Wrap,
    /// One over `count`.
    per_count: f32,
    /// The greatest position that has a texel on each side of it, counting the border.
    last: f32,
}

impl Side {
    /// A side of `count` texels.
    pub fn new(count: u32, wrap: Wrap) -> Self {
        let count = count as f32;
        let last = if wrap == Wrap::Repeat { count.next_down() } else { count - 1.0 };
        Self { count, wrap, per_count: count.recip(), last }
    }

    /// The last texel whose centre is not beyond each coordinate, and how far the coordinate is
    /// from there towards the next. Whatever the coordinate, the texel is within the texture.
    #[inline(always)]
    pub fn locate<S: Simd>(&self, coordinate: f32x16<S>) -> (i32x16<S>, f32x16<S>) {
        let position = coordinate * self.count - 0.5;
        let folded = match self.wrap {
            Wrap::Repeat => self.remainder(position, 1.0),
            Wrap::Mirror => {
                let in_pair = self.remainder(position, 2.0);
                in_pair.min(-in_pair + (2.0 * self.count - 1.0))
            }
            Wrap::Clamp => position,
        };
        let inside = at_most(folded, self.last).max(0.0);
        (inside.to_int(), inside - inside.floor())
    }

    /// What is left of a position, when the side has been taken from it so many `copies` at a time.
    #[inline(always)]
    fn remainder<S: Simd>(&self, position: f32x16<S>, copies: f32) -> f32x16<S> {
        (position * (self.per_count / copies)).floor().mul_add(-self.count * copies, position)
    }
}
