//! The one comparison behind the tests, `--check` and `--diff`.

mod averages;
mod cause;
mod diagnosis;
mod pixels;
mod sheet;
mod verdict;

pub use cause::Cause;
pub use diagnosis::{Diagnosis, diagnose};
pub use sheet::side_by_side;
pub use verdict::Verdict;

use glam::IVec2;
use image::RgbaImage;

use crate::{Rect, Settings, Size};

/// How closely two pictures must agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Pixel by pixel. Forgives two levels of rounding, and a few lone pixels flipping on an edge.
    Pixels,
    /// By local averages of the bytes, which is what a JPEG keeps.
    Lossy,
    /// By local averages of the light, with room for as much noise as the pictures show.
    Noisy,
}

impl Method {
    /// The method for a picture that was rendered with `settings` and stored without loss.
    pub fn for_settings(settings: &Settings) -> Self {
        if settings.view().samples.is_some() { Self::Noisy } else { Self::Pixels }
    }
}

/// How two pictures differ.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// Whether they count as the same picture.
    pub matches: bool,
    /// How many pixels differ by more than rounding, forgiven or not.
    pub differing_pixels: usize,
    /// The largest difference in any channel, in levels.
    pub largest_difference: u8,
}

/// A difference of this many levels is rounding.
const ROUNDING: u8 = 2;

/// Compares two pictures. Pictures of different sizes differ in every pixel.
pub fn compare(expected: &RgbaImage, actual: &RgbaImage, method: Method) -> Comparison {
    if expected.dimensions() != actual.dimensions() {
        let differing_pixels = actual.pixels().len();
        return Comparison { matches: false, differing_pixels, largest_difference: u8::MAX };
    }
    let differences = || expected.pixels().zip(actual.pixels()).map(|(a, b)| difference(a.0, b.0));
    let pair = Pair::new(bounds(expected), |it| at(expected, it), |it| at(actual, it));
    Comparison {
        matches: pair.matches(method),
        differing_pixels: differences().filter(|&levels| levels > ROUNDING).count(),
        largest_difference: differences().max().unwrap_or(0),
    }
}

/// Red, green, blue, and an alpha that nothing here looks at.
type Bytes = [u8; 4];

/// Two pictures to be compared within `area`. They are functions, so that the diagnosis can try a
/// flipped or shifted picture without making one, and give up at the first pixel that is wrong.
struct Pair<E, A> {
    area: Rect,
    expected: E,
    actual: A,
}

impl<E: Fn(IVec2) -> Bytes, A: Fn(IVec2) -> Bytes> Pair<E, A> {
    fn new(area: Rect, expected: E, actual: A) -> Self {
        Self { area, expected, actual }
    }

    fn matches(&self, method: Method) -> bool {
        match method {
            Method::Pixels => self.pixels_match(),
            Method::Lossy => self.byte_averages_match(),
            Method::Noisy => self.light_averages_match(),
        }
    }

    fn difference_at(&self, pixel: IVec2) -> u8 {
        difference((self.expected)(pixel), (self.actual)(pixel))
    }
}

fn difference(a: Bytes, b: Bytes) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

fn bounds(image: &RgbaImage) -> Rect {
    Rect::of_size(Size::from(image.dimensions()))
}

fn at(image: &RgbaImage, pixel: IVec2) -> Bytes {
    image.get_pixel(pixel.x as u32, pixel.y as u32).0
}

/// `area` cut into squares of `side` pixels. What is left over joins the last row and column, so
/// that no block is too small to average.
fn blocks(area: Rect, side: i32) -> impl Iterator<Item = Rect> {
    let count = ((area.max - area.min) / side).max(IVec2::ONE);
    Rect { min: IVec2::ZERO, max: count }.pixels().map(move |block| {
        let min = area.min + block * side;
        Rect { min, max: IVec2::select(block.cmpeq(count - 1), area.max, min + side) }
    })
}
