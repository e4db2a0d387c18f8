//! A whole picture in linear light.

use glam::IVec2;
use image::RgbaImage;
use rayon::prelude::*;

use crate::{Canvas, Color, Rect, Size, probe, srgb};

/// Owns the pixels that a [`Canvas`] borrows.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    size: Size,
    pixels: Vec<Color>,
}

impl Picture {
    /// A black picture.
    pub fn new(size: Size) -> Self {
        Self { size, pixels: vec![Color::BLACK; size.area()] }
    }

    /// A picture that starts black and is drawn by `draw`. The probe does not listen in.
    pub fn draw(size: Size, draw: impl FnOnce(&mut Canvas)) -> Self {
        let mut picture = Self::new(size);
        probe::muted(|| draw(&mut picture.canvas()));
        picture
    }

    /// The light that sRGB bytes stand for.
    pub fn from_srgb(image: &RgbaImage) -> Self {
        let pixels = image.as_chunks().0.iter().map(|&[r, g, b, _]| Color::from_srgb(r, g, b));
        Self { size: image.dimensions().into(), pixels: pixels.collect() }
    }

    /// Its width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Its pixels, in reading order.
    #[inline]
    pub fn pixels(&self) -> &[Color] {
        &self.pixels
    }

    /// Reads a pixel. For one outside the picture, reads the nearest one inside.
    #[inline]
    pub fn get(&self, pixel: IVec2) -> Color {
        let inside = pixel.clamp(IVec2::ZERO, Rect::of_size(self.size).max - 1);
        self.pixels[inside.y as usize * self.size.width as usize + inside.x as usize]
    }

    /// A canvas for all of it.
    pub fn canvas(&mut self) -> Canvas<'_> {
        Canvas::new(self.size, Rect::of_size(self.size), &mut self.pixels)
    }

    /// Makes it black and gives it this size, keeping its memory.
    pub(crate) fn reset(&mut self, size: Size) {
        self.size = size;
        self.pixels.resize(size.area(), Color::BLACK);
        self.canvas().fill(Color::BLACK);
    }

    /// The bytes for a screen or a file.
    pub fn to_srgb(&self) -> RgbaImage {
        let mut image = RgbaImage::new(self.size.width, self.size.height);
        self.encode_into(&mut image);
        image
    }

    /// Where light becomes sRGB. `image` is of the same size.
    pub(crate) fn encode_into(&self, image: &mut RgbaImage) {
        let width = self.size.width as usize;
        let rows = image.par_chunks_mut(4 * width).zip(self.pixels.par_chunks(width));
        rows.for_each(|(bytes, colors)| encode_row(bytes.as_chunks_mut().0, colors));
    }
}

/// Out of line, so that its speed does not depend on what rayon's code is inlined into.
#[inline(never)]
fn encode_row(bytes: &mut [[u8; 4]], colors: &[Color]) {
    let table = &*srgb::BYTES;
    for (bytes, color) in bytes.iter_mut().zip(colors) {
        *bytes = [table.byte(color.r), table.byte(color.g), table.byte(color.b), 255];
    }
}
