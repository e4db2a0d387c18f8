//! A rectangle of pixels.

use glam::{IVec2, Vec2, ivec2};

use crate::Size;

/// The pixels from `min` up to, but not including, `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    /// The top left pixel.
    pub min: IVec2,
    /// One past the bottom right pixel, in both directions.
    pub max: IVec2,
}

impl Rect {
    /// Every pixel of a picture of this size.
    #[inline]
    pub fn of_size(size: Size) -> Self {
        let max = ivec2(size.width as i32, size.height as i32);
        Self { min: IVec2::ZERO, max }
    }

    /// One pixel.
    #[inline]
    pub fn of_pixel(pixel: IVec2) -> Self {
        Self { min: pixel, max: pixel + 1 }
    }

    /// Every pixel that the box between two points touches.
    #[inline]
    pub fn around(min: Vec2, max: Vec2) -> Self {
        Self { min: min.floor().as_ivec2(), max: (max.floor() + 1.0).as_ivec2() }
    }

    /// The pixels that are in both rectangles.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    /// Whether it holds no pixels.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.max.x <= self.min.x || self.max.y <= self.min.y
    }

    /// Whether `pixel` is one of its pixels.
    #[inline]
    pub fn contains(self, pixel: IVec2) -> bool {
        self.columns().contains(&pixel.x) && self.rows().contains(&pixel.y)
    }

    /// Its width and height.
    #[inline]
    pub fn size(self) -> Size {
        Size::new(self.columns().len() as u32, self.rows().len() as u32)
    }

    /// The x of each column, left to right.
    #[inline]
    pub fn columns(self) -> std::ops::Range<i32> {
        self.min.x..self.max.x
    }

    /// The y of each row, top to bottom.
    #[inline]
    pub fn rows(self) -> std::ops::Range<i32> {
        self.min.y..self.max.y
    }

    /// Each pixel, in reading order.
    #[inline]
    pub fn pixels(self) -> impl Iterator<Item = IVec2> + Clone {
        self.rows().flat_map(move |y| self.columns().map(move |x| ivec2(x, y)))
    }

    /// Where one of its pixels comes in that order.
    #[inline(always)]
    pub fn index_of(self, pixel: IVec2) -> usize {
        let offset = pixel - self.min;
        offset.y as usize * (self.max.x - self.min.x) as usize + offset.x as usize
    }
}
