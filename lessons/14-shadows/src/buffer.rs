//! Where one pass leaves its results for the next.

use std::sync::{Mutex, PoisonError};

use common::{Picture, Rect, Size};
use glam::IVec2;

/// A value of any kind for each pixel of a rectangle.
#[derive(Clone, Debug)]
pub struct Buffer<T> {
    bounds: Rect,
    values: Vec<T>,
}

impl<T: Copy + Send> Buffer<T> {
    /// A buffer with the same value at every pixel.
    pub fn filled(bounds: Rect, value: T) -> Self {
        Self { bounds, values: vec![value; bounds.size().area()] }
    }

    /// A buffer for a whole picture, joined from the bands that the cores have `draw` make.
    pub fn in_bands(size: Size, draw: impl Fn(Rect) -> Self + Sync) -> Self {
        let finished = Mutex::new(Vec::new());
        // This picture stays black. It is here because a canvas knows how to share out rows.
        Picture::draw(size, |canvas| {
            canvas.in_bands(|band| {
                let band = draw(band.bounds());
                finished.lock().unwrap_or_else(PoisonError::into_inner).push(band);
            });
        });
        let mut bands = finished.into_inner().unwrap_or_else(PoisonError::into_inner);
        bands.sort_by_key(|band| band.bounds.min.y);
        let values = Vec::from_iter(bands.iter().map(|band| band.values.as_slice())).concat();
        Self { bounds: Rect::of_size(size), values }
    }

    /// A buffer for a whole picture, with the value that `value_of` gives each pixel.
    pub fn from_fn(size: Size, value_of: impl Fn(IVec2) -> T + Sync) -> Self {
        Self::in_bands(size, |bounds| Self::of_band(bounds, &value_of))
    }

    /// The same for a part of a picture, on one core.
    pub fn of_band(bounds: Rect, value_of: impl Fn(IVec2) -> T) -> Self {
        let mut values = Vec::with_capacity(bounds.size().area());
        for y in bounds.rows() {
            values.extend(bounds.columns().map(|x| value_of(IVec2::new(x, y))));
        }
        Self { bounds, values }
    }

    /// The value of a pixel. For one outside the buffer, that of the nearest one inside.
    #[inline(always)]
    pub fn get(&self, pixel: IVec2) -> T {
        self.values[self.bounds.index_of(pixel.max(self.bounds.min).min(self.bounds.max - 1))]
    }

    /// Sets a pixel, which must be within the buffer's bounds.
    #[inline]
    pub fn put(&mut self, pixel: IVec2, value: T) {
        let index = self.bounds.index_of(pixel);
        self.values[index] = value;
    }

    /// Its width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.bounds.size()
    }

    /// The values, in reading order.
    pub fn into_values(self) -> Vec<T> {
        self.values
    }
}

#[cfg(test)]
mod tests {
    use glam::ivec2;

    use super::*;

    #[test]
    fn bands_are_joined_in_order_and_the_border_goes_on_for_ever() {
        let size = Size::new(3, 37);
        let buffer = Buffer::from_fn(size, |pixel| pixel);
        assert!(Rect::of_size(size).pixels().all(|pixel| buffer.get(pixel) == pixel));
        assert_eq!(buffer.get(ivec2(-5, i32::MAX)), ivec2(0, 36));
    }
}
