//! The depth buffer: for each pixel, how far away the nearest thing drawn so far is.

use common::{Rect, probe};
use glam::IVec2;

// ANCHOR: buffer
/// A depth for each pixel of a rectangle, from 0 (nearest) to 1 (farthest).
#[derive(Clone, Debug)]
pub struct DepthBuffer {
    corner: IVec2,
    width: usize,
    depths: Vec<f32>,
}

impl DepthBuffer {
    /// A buffer in which nothing has been drawn: every pixel is as far away as can be.
    pub fn new(bounds: Rect) -> Self {
        Self::filled(bounds, 1.0)
    }

    /// A buffer with the same depth at every pixel.
    pub fn filled(bounds: Rect, depth: f32) -> Self {
        let depths = vec![depth; bounds.size().area()];
        Self { corner: bounds.min, width: bounds.columns().len(), depths }
    }

    /// Whether something at `depth` is in front of all that this pixel has shown so far.
    #[inline(always)]
    pub fn test(&self, pixel: IVec2, depth: f32) -> bool {
        let nearest_so_far = self.get(pixel);
        let passes = depth < nearest_so_far;
        probe!(depth, nearest_so_far, depth_test = if passes { "passes" } else { "fails" });
        passes
    }

    /// Records that the pixel now shows something at `depth`.
    #[inline]
    pub fn write(&mut self, pixel: IVec2, depth: f32) {
        let index = self.index(pixel);
        self.depths[index] = depth;
    }

    /// The depth of a pixel, which must be within the buffer's bounds.
    #[inline]
    pub fn get(&self, pixel: IVec2) -> f32 {
        self.depths[self.index(pixel)]
    }

    #[inline]
    fn index(&self, pixel: IVec2) -> usize {
        let offset = pixel - self.corner;
        offset.y as usize * self.width + offset.x as usize
    }
}
// ANCHOR_END: buffer

#[cfg(test)]
mod tests {
    use glam::ivec2;

    use super::*;

    const BAND: Rect = Rect { min: ivec2(-2, 10), max: ivec2(3, 13) };

    #[test]
    fn an_empty_buffer_takes_anything_short_of_the_far_end() {
        let depths = DepthBuffer::new(BAND);
        assert!(BAND.pixels().all(|pixel| depths.test(pixel, 0.999) && !depths.test(pixel, 1.0)));
    }

    #[test]
    fn only_a_nearer_depth_passes_and_testing_writes_nothing() {
        let (mut depths, pixel) = (DepthBuffer::new(BAND), ivec2(1, 11));
        depths.write(pixel, 0.5);
        let passes = [0.1, 0.4, 0.5, 0.6, f32::NAN].map(|depth| depths.test(pixel, depth));
        assert_eq!(passes, [true, true, false, false, false]);
    }

    #[test]
    fn every_pixel_has_a_depth_of_its_own() {
        let mut depths = DepthBuffer::new(BAND);
        let depth_of = |pixel: IVec2| (pixel.x + 10 * pixel.y) as f32 / 200.0;
        BAND.pixels().for_each(|pixel| depths.write(pixel, depth_of(pixel)));
        assert!(BAND.pixels().all(|pixel| depths.get(pixel) == depth_of(pixel)));
    }
}
