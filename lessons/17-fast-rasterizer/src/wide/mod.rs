//! Sixteen numbers at a time, on whichever SIMD instructions the processor has.
//!
//! A function that takes `simd: S` is compiled once for each instruction set, and
//! [`dispatch!`] picks one of those while the program runs:
//!
//! ```text
//! dispatch!(knobs.simd.level(), simd => draw_tile(simd, tile))
//! ```
//!
//! Only code that is inlined into the `dispatch!` gets the new instructions. So every function
//! and closure on the way down needs `#[inline(always)]`, and threads must start outside it.

mod instruction_set;
pub mod powers;
pub mod stencil;
mod vector;

pub use fearless_simd::prelude::*;
pub use fearless_simd::{Level, dispatch, f32x16, i32x16, mask32x16, u32x16};
pub use instruction_set::InstructionSet;
pub use vector::WideVec3;

/// How many numbers are worked on together. AVX-512 holds them in one register, AVX2 in two, and
/// SSE, NEON and the web's simd128 in four.
pub const LANES: usize = 16;

/// The numbers of the bits that are set, lowest first: the lanes in which a mask is true.
#[inline(always)]
pub fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
            bits &= bits.wrapping_sub(1);
            lowest
        },
    )
}

/// `each!(it in three => it * 2.0)` is `three.map(|it| it * 2.0)`, but is certain to be inlined.
macro_rules! each {
    ($item:pat in $three:expr => $body:expr) => {{
        let [a, b, c] = $three;
        [each!(@one $item, a, $body), each!(@one $item, b, $body), each!(@one $item, c, $body)]
    }};
    (@one $item:pat, $value:ident, $body:expr) => {{
        let $item = $value;
        $body
    }};
}
pub(crate) use each;

/// Like `min`, but NaN becomes `most` on every processor.
#[inline(always)]
pub fn at_most<S: Simd>(value: f32x16<S>, most: f32) -> f32x16<S> {
    value.simd_lt(most).select(value, f32x16::splat(value.simd, most))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn set_bits_are_listed_lowest_first() {
        assert_eq!(set_bits(0).count(), 0);
        assert_eq!(set_bits(0b1_0110 | 1 << 63).collect::<Vec<_>>(), [1, 2, 4, 63]);
    }
}
