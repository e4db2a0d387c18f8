//! What a lesson draws on.

use glam::{IVec2, Vec2, ivec2};
use rayon::prelude::*;

use crate::{Color, Rect, Size};

/// The point where a pixel is sampled: pixel (0, 0) is sampled at (0.5, 0.5).
#[inline]
pub fn pixel_center(pixel: IVec2) -> Vec2 {
    pixel.as_vec2() + 0.5
}

/// A picture, or the part of one that is to be drawn now.
///
/// Lay a scene out by [`size`](Self::size), and loop over no more than [`bounds`](Self::bounds).
/// The same code then draws a whole picture, one thread's band of it, or the probe's one pixel.
pub struct Canvas<'a> {
    size: Size,
    bounds: Rect,
    stride: usize,
    /// From the first pixel of `bounds` to its last.
    pixels: &'a mut [Color],
}

impl<'a> Canvas<'a> {
    /// A canvas for `bounds` of a picture of `size`. `pixels` holds those bounds and no more.
    pub fn new(size: Size, bounds: Rect, pixels: &'a mut [Color]) -> Self {
        assert_eq!(pixels.len(), bounds.size().area());
        Self { size, bounds, stride: bounds.columns().len(), pixels }
    }

    /// The size of the whole picture.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The pixels that this canvas holds.
    #[inline]
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    // ANCHOR: put
    /// Sets a pixel. One outside the bounds is ignored.
    #[inline]
    pub fn put(&mut self, pixel: IVec2, color: Color) {
        if self.bounds.contains(pixel) {
            self.pixels[self.index(pixel)] = color;
        }
    }

    #[inline]
    fn index(&self, pixel: IVec2) -> usize {
        let offset = pixel - self.bounds.min;
        offset.y as usize * self.stride + offset.x as usize
    }
    // ANCHOR_END: put

    /// Reads a pixel. One outside the bounds is black.
    #[inline]
    pub fn get(&self, pixel: IVec2) -> Color {
        if self.bounds.contains(pixel) { self.pixels[self.index(pixel)] } else { Color::BLACK }
    }

    /// Sets every pixel to one colour.
    pub fn fill(&mut self, color: Color) {
        let width = self.bounds.columns().len();
        share_rows(self.pixels, self.stride, &|_, row| row[..width].fill(color));
    }

    /// Sets every pixel to the colour that `shade` gives it. Rows are shared among the cores.
    pub fn fill_with(&mut self, shade: impl Fn(IVec2) -> Color + Sync) {
        self.update(move |pixel, _| shade(pixel));
    }

    /// Like [`fill_with`](Self::fill_with), with `shade` cut in two. A whole row takes the first
    /// step together, so that the processor can overlap its pixels' divisions and square roots.
    pub fn fill_in_two_steps<T>(
        &mut self,
        first: impl Fn(IVec2) -> T + Sync,
        second: impl Fn(&T) -> Color + Sync,
    ) {
        let bounds = self.bounds;
        share_rows(self.pixels, self.stride, &|row, pixels| {
            let y = bounds.min.y + row as i32;
            let halfway: Vec<T> = bounds.columns().map(|x| first(ivec2(x, y))).collect();
            pixels.iter_mut().zip(&halfway).for_each(|(color, it)| *color = second(it));
        });
    }

    /// Like [`fill_with`](Self::fill_with), but `shade` also gets the pixel's present colour.
    pub fn update(&mut self, shade: impl Fn(IVec2, Color) -> Color + Sync) {
        let bounds = self.bounds;
        share_rows(self.pixels, self.stride, &move |row, pixels| {
            let y = bounds.min.y + row as i32;
            for (x, color) in bounds.columns().zip(pixels) {
                *color = shade(ivec2(x, y), *color);
            }
        });
    }

    /// Cuts the canvas into horizontal bands, and has the cores call `draw` on each.
    pub fn in_bands(&mut self, draw: impl Fn(&mut Canvas) + Sync) {
        let (size, bounds, stride) = (self.size, self.bounds, self.stride);
        // More bands than cores, because some bands hold more of the scene than others.
        let bands = match rayon::current_num_threads() {
            1 => 1,
            cores => cores * 8,
        };
        let height = bounds.rows().len().div_ceil(bands);
        share_rows(self.pixels, stride * height, &|band, pixels| {
            let top = bounds.min.y + (band * height) as i32;
            let bottom = (top + height as i32).min(bounds.max.y);
            let bounds = Rect { min: ivec2(bounds.min.x, top), max: ivec2(bounds.max.x, bottom) };
            draw(&mut Canvas { size, bounds, stride, pixels });
        });
    }

    /// Calls `draw` with a canvas that holds only the pixels within `area`, if there are any.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Canvas)) {
        let bounds = area.intersection(self.bounds);
        if !bounds.is_empty() {
            let span = self.index(bounds.min)..=self.index(bounds.max - 1);
            draw(&mut Canvas { bounds, pixels: &mut self.pixels[span], ..*self });
        }
    }

    /// Like [`within`](Self::within), but `area` is a picture of its own, whose top left pixel is
    /// (0, 0).
    pub fn in_area(&mut self, area: Rect, draw: impl FnOnce(&mut Canvas)) {
        self.within(area, |held| {
            held.size = area.size();
            held.bounds = Rect { min: held.bounds.min - area.min, max: held.bounds.max - area.min };
            draw(held);
        });
    }

    /// Cuts the picture into a grid of panels, and calls `draw` with each one's number, in
    /// reading order.
    pub fn in_panels(&mut self, columns: u32, rows: u32, mut draw: impl FnMut(usize, &mut Canvas)) {
        let grid = Rect::of_size(Size::new(columns, rows));
        let whole = Rect::of_size(self.size).max;
        for (number, cell) in grid.pixels().enumerate() {
            let area = Rect { min: cell * whole / grid.max, max: (cell + 1) * whole / grid.max };
            self.in_area(area, |panel| draw(number, panel));
        }
    }

    /// A row of panels that are each at least `aspect` times as wide as they are high. If the
    /// picture is too tall for that, the row is a strip across its middle.
    pub fn in_row(&mut self, count: u32, aspect: f32, draw: impl FnMut(usize, &mut Canvas)) {
        let whole = Rect::of_size(self.size).max;
        let height = (whole.x as f32 / count as f32 / aspect).ceil() as i32;
        let margin = IVec2::Y * (whole.y - height).max(0) / 2;
        let strip = Rect { min: margin, max: whole - margin };
        self.in_area(strip, |strip| strip.in_panels(count, 1, draw));
    }
}

/// Not generic, so that rayon's machinery is compiled once and not again for every view.
fn share_rows(pixels: &mut [Color], length: usize, draw: &(dyn Fn(usize, &mut [Color]) + Sync)) {
    if pixels.len() <= length {
        // The probe listens on this thread.
        return draw(0, pixels);
    }
    // One at a time, so that a core which has finished can take over any that are left.
    let chunks = pixels.par_chunks_mut(length).enumerate().with_max_len(1);
    chunks.for_each(|(number, chunk)| draw(number, chunk));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Picture;

    fn levels(picture: &Picture) -> Vec<u32> {
        picture.pixels().iter().map(|color| color.r as u32).collect()
    }

    #[test]
    fn pixels_outside_are_ignored_and_do_not_wrap_to_the_next_row() {
        let picture = Picture::draw(Size::new(3, 2), |canvas| {
            for outside in [ivec2(3, 0), ivec2(-1, 1), ivec2(0, 2), ivec2(i32::MIN, i32::MAX)] {
                canvas.put(outside, Color::WHITE);
                assert_eq!(canvas.get(outside), Color::BLACK);
            }
            canvas.put(ivec2(1, 1), Color::WHITE);
        });
        assert_eq!(levels(&picture), [0, 0, 0, 0, 1, 0]);
    }

    #[test]
    fn bands_hold_each_pixel_once() {
        for height in [1, 2, 7, 33] {
            let size = Size::new(5, height);
            let picture = Picture::draw(size, |canvas| {
                canvas.in_bands(|band| {
                    assert_eq!(band.size(), size);
                    for pixel in Rect::of_size(size).pixels() {
                        band.put(pixel, band.get(pixel) + Color::WHITE);
                    }
                });
            });
            assert_eq!(levels(&picture), vec![1; size.area()]);
        }
    }

    #[test]
    fn a_panel_counts_pixels_from_its_own_corner() {
        let picture = Picture::draw(Size::new(5, 4), |canvas| {
            canvas.in_panels(2, 2, |number, panel| {
                let hundreds = 100 * (number as i32 + 1);
                panel.in_bands(|band| {
                    band.fill_with(|pixel| Color::grey((hundreds + 10 * pixel.y + pixel.x) as f32));
                });
            });
        });
        let expected = [
            [100, 101, 200, 201, 202],
            [110, 111, 210, 211, 212],
            [300, 301, 400, 401, 402],
            [310, 311, 410, 411, 412],
        ];
        assert_eq!(levels(&picture), expected.concat());
    }

    #[test]
    fn a_row_of_panels_keeps_its_shape_in_a_tall_picture() {
        let row = |size| {
            levels(&Picture::draw(size, |canvas| {
                canvas.in_row(2, 1.0, |number, panel| panel.fill(Color::grey(number as f32 + 1.0)));
            }))
        };
        assert_eq!(row(Size::new(2, 3)), [0, 0, 1, 2, 0, 0]);
        assert_eq!(row(Size::new(4, 1)), [1, 1, 2, 2]);
    }
}
