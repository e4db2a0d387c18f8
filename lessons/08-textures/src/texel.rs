//! What a texture stores, and what comes out when it is read.

use std::ops::{Add, Mul};

use common::Color;
use glam::Vec3;

// ANCHOR: texel
/// One cell of a texture, in the form in which it is stored.
pub trait Texel: Copy {
    /// What it stands for: something that can be blended.
    type Value: Copy + Default + Add<Output = Self::Value> + Mul<f32, Output = Self::Value>;

    /// Unpacks it.
    fn decode(&self) -> Self::Value;

    /// The texel that comes nearest to standing for `value`.
    fn encode(value: Self::Value) -> Self;
}

/// A colour as a file holds it: three sRGB bytes, in a quarter of the memory of a [`Color`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Srgb(pub [u8; 3]);

impl Texel for Srgb {
    type Value = Color;

    #[inline(always)]
    fn decode(&self) -> Color {
        Color::from_srgb(self.0[0], self.0[1], self.0[2])
    }

    #[inline]
    fn encode(color: Color) -> Self {
        Self(color.to_srgb())
    }
}
// ANCHOR_END: texel

/// Each byte over 255. Looking one up is quicker than converting it.
static FRACTIONS: [f32; 256] = {
    let (mut fractions, mut byte) = ([0.0; 256], 0);
    while byte < 256 {
        fractions[byte] = byte as f32 * (1.0 / 255.0);
        byte += 1;
    }
    fractions
};

/// A fraction from 0 to 1 that is not an amount of light, such as an opacity. No curve applies.
impl Texel for u8 {
    type Value = f32;

    #[inline(always)]
    fn decode(&self) -> f32 {
        FRACTIONS[usize::from(*self)]
    }

    #[inline]
    fn encode(fraction: f32) -> Self {
        (fraction * 255.0).round() as u8
    }
}

/// Three such fractions.
impl Texel for [u8; 3] {
    type Value = Vec3;

    #[inline(always)]
    fn decode(&self) -> Vec3 {
        let [x, y, z] = self;
        Vec3::new(x.decode(), y.decode(), z.decode())
    }

    #[inline]
    fn encode(fractions: Vec3) -> Self {
        fractions.to_array().map(u8::encode)
    }
}

/// Floats are stored as they are, for values that a byte is too coarse or too small for. Part II
/// keeps light and normals so.
macro_rules! stored_unpacked {
    ($($type:ty),*) => {$(
        impl Texel for $type {
            type Value = Self;

            #[inline]
            fn decode(&self) -> Self {
                *self
            }

            #[inline]
            fn encode(value: Self) -> Self {
                value
            }
        }
    )*};
}
stored_unpacked!(f32, Vec3, Color);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_middle_byte_is_a_fifth_of_the_light_but_half_as_a_fraction() {
        let light = Srgb([0, 128, 255]).decode();
        assert!(Vec3::from(light).abs_diff_eq(Vec3::new(0.0, 0.215_86, 1.0), 1e-4));
        assert!([0, 128, 255].decode().abs_diff_eq(Vec3::new(0.0, 0.501_96, 1.0), 1e-4));
    }

    #[test]
    fn every_byte_survives_the_round_trip() {
        for byte in 0..=255 {
            let bytes = [byte, 255 - byte, byte / 2];
            assert_eq!(Srgb::encode(Srgb(bytes).decode()), Srgb(bytes));
            assert_eq!(<[u8; 3]>::encode(bytes.decode()), bytes);
        }
    }

    #[test]
    fn a_byte_is_rounded_and_clamped_and_a_float_is_not() {
        assert_eq!([-1.0, 0.003, 0.999, 7.0].map(u8::encode), [0, 1, 255, 255]);
        assert_eq!(Color::encode(Color::grey(7.0)).decode(), Color::grey(7.0));
    }
}
