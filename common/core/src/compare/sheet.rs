//! The picture that shows a failed comparison.

use glam::{IVec2, ivec2, vec2};
use image::{RgbaImage, imageops};

use super::{ROUNDING, at, bounds, difference};
use crate::{Color, Picture, Size};

const HEADING_HEIGHT: u32 = 28;
/// Narrower than this, and the headings would not fit.
const NARROWEST_PANEL: u32 = 120;
const GAP: u32 = 4;

/// Expected, actual and difference, side by side under headings.
pub fn side_by_side(expected: &RgbaImage, actual: &RgbaImage) -> RgbaImage {
    let panel = expected.width().max(actual.width()).max(NARROWEST_PANEL) + GAP;
    let height = expected.height().max(actual.height());
    let width = 3 * panel - GAP;
    let background = Color::grey(0.03);
    let headings = Picture::draw(Size::new(width, HEADING_HEIGHT), |canvas| {
        canvas.fill(background);
        for (column, heading) in ["expected", "actual", "difference"].into_iter().enumerate() {
            let center = vec2((column as f32 + 0.5) * panel as f32, HEADING_HEIGHT as f32 / 2.0);
            canvas.label(heading, center, 20.0, Color::WHITE);
        }
    });

    let headings = headings.to_srgb();
    let mut sheet = RgbaImage::from_pixel(width, HEADING_HEIGHT + height, headings[(0, 0)]);
    imageops::replace(&mut sheet, &headings, 0, 0);
    for (column, image) in (0..).zip([expected, actual, &differences(expected, actual)]) {
        imageops::replace(&mut sheet, image, (column * panel).into(), HEADING_HEIGHT.into());
    }
    sheet
}

/// A dim grey copy of `expected`, red where it differs a little and yellow where it differs a lot.
fn differences(expected: &RgbaImage, actual: &RgbaImage) -> RgbaImage {
    let levels_at = |pixel: IVec2| match bounds(actual).contains(pixel) {
        true => difference(at(expected, pixel), at(actual, pixel)),
        false => u8::MAX,
    };
    RgbaImage::from_fn(expected.width(), expected.height(), |x, y| {
        let pixel = ivec2(x as i32, y as i32);
        let levels = levels_at(pixel);
        if levels > ROUNDING {
            return [255, levels.saturating_mul(2), 0, 255].into();
        }
        let [r, g, b, _] = at(expected, pixel);
        let grey = r / 12 + g / 6 + b / 24;
        [grey, grey, grey, 255].into()
    })
}
