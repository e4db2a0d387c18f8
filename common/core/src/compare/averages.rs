//! Comparing by local averages, for pictures whose single pixels cannot be trusted.

use glam::{IVec2, Vec3, vec3};

use super::{Bytes, Pair, ROUNDING, blocks};
use crate::{Color, Rect, srgb};

/// A JPEG keeps the average brightness of blocks this wide...
const BRIGHTNESS_BLOCK: i32 = 8;
/// ...to within this many levels.
const BRIGHTNESS_LEVELS: f32 = 5.0;
/// It keeps colour at half that resolution...
const COLOR_BLOCK: i32 = 16;
/// ...and less well.
const COLOR_LEVELS: f32 = 12.0;
/// JPEG's own recipe for brightness.
const LUMA: Vec3 = vec3(0.299, 0.587, 0.114);

/// Noise is averaged over blocks of these widths. Small ones see detail, and large ones see bias.
const NOISE_BLOCKS: [i32; 2] = [16, 64];
/// A block's average may be off by this many standard errors. Noise alone almost never is.
const STANDARD_ERRORS: f32 = 5.0;

impl<E: Fn(IVec2) -> Bytes, A: Fn(IVec2) -> Bytes> Pair<E, A> {
    pub(super) fn byte_averages_match(&self) -> bool {
        let levels = |[r, g, b, _]: Bytes| vec3(r.into(), g.into(), b.into());
        let error = |block| {
            mean(block, |pixel| levels((self.expected)(pixel)) - levels((self.actual)(pixel)))
        };
        blocks(self.area, BRIGHTNESS_BLOCK).all(|it| error(it).dot(LUMA).abs() <= BRIGHTNESS_LEVELS)
            && blocks(self.area, COLOR_BLOCK)
                .all(|it| error(it).abs().max_element() <= COLOR_LEVELS)
    }

    pub(super) fn light_averages_match(&self) -> bool {
        let mut all_blocks = NOISE_BLOCKS.into_iter().flat_map(|side| blocks(self.area, side));
        all_blocks.all(|block| self.differs_only_by_noise(block))
    }

    fn differs_only_by_noise(&self, block: Rect) -> bool {
        let light = |[r, g, b, _]: Bytes| Vec3::from(Color::from_srgb(r, g, b));
        let error = |pixel| light((self.expected)(pixel)) - light((self.actual)(pixel));
        let bias = mean(block, error);
        let variance = mean(block, |pixel| (error(pixel) - bias) * (error(pixel) - bias));
        let standard_error = (variance / block.size().area() as f32).map(f32::sqrt);

        let expected = mean(block, |pixel| light((self.expected)(pixel)));
        let rounded_up = |light| srgb::decode(srgb::encode(light) + f32::from(ROUNDING) / 255.0);
        let rounding = expected.map(rounded_up) - expected;
        bias.abs().cmple(rounding + standard_error * STANDARD_ERRORS).all()
    }
}

fn mean(block: Rect, value: impl Fn(IVec2) -> Vec3) -> Vec3 {
    block.pixels().map(value).sum::<Vec3>() / block.size().area() as f32
}
