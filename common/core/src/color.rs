//! A colour is three amounts of light.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Sub};

use glam::Vec3;

use crate::srgb;

// ANCHOR: color
/// Linear light: twice the number is twice the light. 1 is the most that a screen can show.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Color {
    /// Red.
    pub r: f32,
    /// Green.
    pub g: f32,
    /// Blue.
    pub b: f32,
}
// ANCHOR_END: color

/// A colour from its linear channels.
#[inline]
pub const fn rgb(r: f32, g: f32, b: f32) -> Color {
    Color { r, g, b }
}

impl Color {
    /// No light.
    pub const BLACK: Self = Self::grey(0.0);
    /// All the light a screen has.
    pub const WHITE: Self = Self::grey(1.0);
    /// Full red.
    pub const RED: Self = rgb(1.0, 0.0, 0.0);
    /// Full green.
    pub const GREEN: Self = rgb(0.0, 1.0, 0.0);
    /// Full blue.
    pub const BLUE: Self = rgb(0.0, 0.0, 1.0);

    /// The same amount of light in each channel.
    #[inline]
    pub const fn grey(level: f32) -> Self {
        rgb(level, level, level)
    }

    /// The light that a screen gives off for these three bytes.
    #[inline]
    pub fn from_srgb(r: u8, g: u8, b: u8) -> Self {
        rgb(srgb::from_byte(r), srgb::from_byte(g), srgb::from_byte(b))
    }

    /// The bytes that make a screen give off this light, or as near as it can get.
    #[inline]
    pub fn to_srgb(self) -> [u8; 3] {
        self.to_array().map(srgb::to_byte)
    }

    /// Red, green and blue, in that order.
    #[inline]
    pub const fn to_array(self) -> [f32; 3] {
        [self.r, self.g, self.b]
    }

    /// Applies `change` to each channel.
    #[inline]
    pub fn map(self, change: impl Fn(f32) -> f32) -> Self {
        rgb(change(self.r), change(self.g), change(self.b))
    }

    /// This colour when `amount` is 0, `other` when it is 1, and a blend in between.
    #[inline]
    pub fn lerp(self, other: Self, amount: f32) -> Self {
        self + (other - self) * amount
    }

    /// The brightest channel.
    #[inline]
    pub fn max_channel(self) -> f32 {
        self.r.max(self.g).max(self.b)
    }
}

impl fmt::Debug for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("rgb").field(&self.r).field(&self.g).field(&self.b).finish()
    }
}

macro_rules! channel_by_channel {
    ($($trait:ident $method:ident $op:tt),*) => {$(
        impl $trait for Color {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                rgb(self.r $op other.r, self.g $op other.g, self.b $op other.b)
            }
        }
    )*};
}
channel_by_channel!(Add add +, Sub sub -, Mul mul *);

impl Mul<f32> for Color {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f32) -> Self {
        self.map(|channel| channel * factor)
    }
}

impl Div<f32> for Color {
    type Output = Self;
    #[inline]
    fn div(self, divisor: f32) -> Self {
        self.map(|channel| channel / divisor)
    }
}

impl AddAssign for Color {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Color {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(colors: I) -> Self {
        colors.fold(Self::BLACK, Add::add)
    }
}

impl From<Vec3> for Color {
    #[inline]
    fn from(channels: Vec3) -> Self {
        rgb(channels.x, channels.y, channels.z)
    }
}

impl From<Color> for Vec3 {
    #[inline]
    fn from(color: Color) -> Self {
        Self::from_array(color.to_array())
    }
}
