//! Words on a picture, for naming the panels of a figure.

use glam::{Vec2, vec2};
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

use crate::{Canvas, Color, Rect};

const GLYPH_HEIGHT: usize = RasterHeight::Size32.val();
const GLYPH_WIDTH: usize = get_raster_width(FontWeight::Regular, RasterHeight::Size32);
/// Each pixel averages this many samples across and down, so that small text stays smooth.
const SAMPLES: u32 = 4;

impl Canvas<'_> {
    /// Writes one line of ASCII `text`, `height` pixels high, with its middle at `center`.
    pub fn label(&mut self, text: &str, center: Vec2, height: f32, color: Color) {
        let glyphs: Vec<_> = text
            .chars()
            .map(|letter| get_raster(letter, FontWeight::Regular, RasterHeight::Size32))
            .collect();
        let ink_at = |point: Vec2| {
            let (x, y) = (point.x as usize, point.y as usize);
            let glyph = glyphs.get(x / GLYPH_WIDTH)?.as_ref()?;
            let ink = *glyph.raster().get(y)?.get(x % GLYPH_WIDTH)?;
            (point.min_element() >= 0.0).then_some(f32::from(ink) / 255.0)
        };

        let scale = height / GLYPH_HEIGHT as f32;
        let extent = vec2((glyphs.len() * GLYPH_WIDTH) as f32, GLYPH_HEIGHT as f32) * scale;
        let corner = (center - extent / 2.0).round();
        for pixel in Rect::around(corner, corner + extent).intersection(self.bounds()).pixels() {
            let ink: f32 = (0..SAMPLES * SAMPLES)
                .map(|sample| vec2((sample % SAMPLES) as f32, (sample / SAMPLES) as f32))
                .map(|sample| pixel.as_vec2() + (sample + 0.5) / SAMPLES as f32)
                .filter_map(|point| ink_at((point - corner) / scale))
                .sum();
            self.put(pixel, self.get(pixel).lerp(color, ink / (SAMPLES * SAMPLES) as f32));
        }
    }

    /// Writes `text` along the bottom, light on a dark strip, at a size that suits the picture.
    pub fn caption(&mut self, text: &str) {
        let size = self.size().as_vec2();
        let widest = 0.94 * size.x / (text.len() * GLYPH_WIDTH) as f32 * GLYPH_HEIGHT as f32;
        let line = (size.y / 24.0).max(18.0).min(size.y / 8.0);
        let strip = Rect::around(vec2(0.0, size.y - 1.3 * line), size);
        for pixel in strip.intersection(self.bounds()).pixels() {
            self.put(pixel, self.get(pixel).map(|light| 0.06 * light.min(1.0)));
        }
        let center = vec2(size.x / 2.0, size.y - 0.68 * line);
        self.label(text, center, line.min(widest), Color::grey(0.9));
    }
}
