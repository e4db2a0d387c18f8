//! Finds out why a picture is wrong, by getting the right one wrong in each usual way.
//!
//! A cause is named only if it makes the comparison pass: a wrong guess is worse than none.

use anyhow::Result;
use glam::{IVec2, ivec2};
use image::RgbaImage;
use rayon::prelude::*;

use super::{Bytes, Cause, Method, Pair, at, bounds, difference};
use crate::{Color, Picture, Rect, Renderer, Settings, srgb};

/// Shifts are looked for up to this many pixels each way.
const FARTHEST_SHIFT: i32 = 4;
/// Past this factor too little of a picture is left to tell that it is the same one.
const GREATEST_GAIN: f32 = 16.0;
/// Bytes outside this range are too coarse or too clipped to measure a change of brightness by.
const TELLING_LEVELS: std::ops::Range<u8> = 24..250;

/// Every explanation of a wrong picture, likeliest first. Each is one cause, or two at once.
#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// Empty if nothing explains the picture.
    pub explanations: Vec<Vec<Cause>>,
}

impl Diagnosis {
    /// The name of each explanation, such as `flipped-vertically+srgb-missing`.
    pub fn names(&self) -> Vec<String> {
        self.explanations.iter().map(|causes| joined_name(causes)).collect()
    }
}

fn joined_name(causes: &[Cause]) -> String {
    causes.iter().map(|cause| cause.name()).collect::<Vec<_>>().join("+")
}

/// Explains how `actual` differs from `right`, the picture that `settings` should give.
pub fn diagnose(
    settings: &Settings,
    right: &Picture,
    actual: &RgbaImage,
    method: Method,
) -> Result<Diagnosis> {
    if bounds(actual).size() != right.size() {
        return Ok(Diagnosis::default());
    }
    // A blank picture is a dim, mirrored or shifted copy of too many others.
    let is_blank = actual.pixels().all(|pixel| difference(pixel.0, actual[(0, 0)].0) <= 8);
    let most_slips = if is_blank { 0 } else { 2 };

    let mut found = Vec::new();
    let mut renderer = Renderer::default();
    for (name, explanation) in settings.view().mistakes() {
        let mistaken = renderer.render(&settings.clone().with("mistake", name)?)?;
        let mistake = Cause::Mistake(name, explanation);
        let slips = slips_between(mistaken, actual, method, most_slips.min(1));
        found.extend(slips.into_iter().map(|slips| [vec![mistake], slips].concat()));
    }
    found.extend(slips_between(right, actual, method, most_slips));
    let is_settled = found.iter().any(|causes| causes.len() <= 1);
    if !is_settled && right.pixels().iter().any(|light| light.max_channel() > 1.0) {
        // A highlight stays white if the light is dimmed before it is clamped, but not after.
        let clamp = |pixel| right.get(pixel).map(|light| light.min(1.0));
        let clamped = Picture::draw(right.size(), |canvas| canvas.fill_with(clamp));
        found.extend(slips_between(&clamped, actual, method, most_slips));
    }

    // Two causes are never offered where one will do.
    let fewest = found.iter().map(Vec::len).min().unwrap_or(0);
    found.retain(|causes| causes.len() == fewest && fewest > 0);
    // Two everyday slips are likelier than a particular mistake with a slip on top.
    found.sort_by_key(|causes| fewest == 2 && matches!(causes[0], Cause::Mistake(..)));
    let mut explanations: Vec<Vec<Cause>> = Vec::new();
    for causes in found {
        if explanations.iter().all(|earlier| joined_name(earlier) != joined_name(&causes)) {
            explanations.push(causes);
        }
    }
    Ok(Diagnosis { explanations })
}

/// The smallest sets of at most `most` slips that turn `base` into `actual`. A slip is a cause
/// that any view can have.
fn slips_between(
    base: &Picture,
    actual: &RgbaImage,
    method: Method,
    most: usize,
) -> Vec<Vec<Cause>> {
    let reach = IVec2::splat(FARTHEST_SHIFT);
    let mut shifts: Vec<IVec2> = Rect { min: -reach, max: reach + 1 }.pixels().collect();
    shifts.sort_by_key(|shift| shift.length_squared());

    let mut slips = vec![Cause::FlippedVertically, Cause::RedBlueSwapped];
    slips.push(Cause::FlippedHorizontally);
    slips.extend(shifts[1..].iter().copied().map(Cause::Shifted));
    slips.extend([Cause::SrgbMissing, Cause::SrgbTwice]);
    slips.extend([Cause::LightScaled(1.0), Cause::BytesScaled(1.0)]);

    let singles = slips.iter().map(|&slip| vec![slip]).collect();
    let pairs = (0..slips.len())
        .flat_map(|first| (first + 1..slips.len()).map(move |second| (first, second)))
        .map(|(first, second)| vec![slips[first], slips[second]])
        .filter(|pair| can_happen_together(pair[0], pair[1]))
        .collect();
    let rounds: [Vec<Vec<Cause>>; 3] = [vec![vec![]], singles, pairs];
    let tried = rounds.into_iter().take(most + 1).map(|round| {
        let trials = round.into_par_iter().map(|slips| Trial { base, actual, slips });
        trials.filter_map(|trial| trial.explanation(method)).collect::<Vec<_>>()
    });
    tried.into_iter().find(|found| !found.is_empty()).unwrap_or_default()
}

fn can_happen_together(first: Cause, second: Cause) -> bool {
    first.name() != second.name() && (first, second) != (Cause::SrgbMissing, Cause::SrgbTwice)
}

/// The guess that `actual` is `base` after these slips.
struct Trial<'a> {
    base: &'a Picture,
    actual: &'a RgbaImage,
    slips: Vec<Cause>,
}

impl Trial<'_> {
    /// The slips, with any change of brightness measured, if they explain the picture.
    fn explanation(mut self, method: Method) -> Option<Vec<Cause>> {
        let area = self.overlap()?;
        let measured = self.slips.iter().map(|&slip| self.measure(slip, area));
        self.slips = measured.collect::<Option<_>>()?;
        let pair = Pair::new(area, |pixel| self.guess(pixel), |pixel| self.seen(pixel));
        // Borders are mostly background, so a look at the middle rules most guesses out sooner.
        let middle = (area.min + area.max) / 2;
        let glance =
            Rect { min: ivec2(area.min.x, middle.y), max: ivec2(area.max.x, middle.y + 1) };
        let wrong = glance.pixels().filter(|&pixel| pair.difference_at(pixel) > 32).count();
        let is_hopeless = method == Method::Pixels && wrong > glance.columns().len() / 4 + 2;
        (!is_hopeless && pair.matches(method)).then(|| self.slips.clone())
    }

    /// The pixels that both pictures have, if that is most of them.
    fn overlap(&self) -> Option<Rect> {
        let whole = bounds(self.actual);
        let area = self.slips.iter().fold(whole, |area, slip| match slip {
            Cause::Shifted(by) => area.intersection(Rect { min: *by, max: whole.max + by }),
            _ => area,
        });
        (4 * area.size().area() >= 3 * whole.size().area()).then_some(area)
    }

    /// The light that the guess puts at `pixel`, before any slip in its encoding.
    fn light(&self, pixel: IVec2) -> Color {
        let last = bounds(self.actual).max - 1;
        let source = self.slips.iter().rev().fold(pixel, |pixel, slip| match slip {
            Cause::FlippedVertically => ivec2(pixel.x, last.y - pixel.y),
            Cause::FlippedHorizontally => ivec2(last.x - pixel.x, pixel.y),
            Cause::Shifted(by) => pixel - by,
            _ => pixel,
        });
        self.slips.iter().fold(self.base.get(source), |color, slip| match slip {
            Cause::RedBlueSwapped => Color { r: color.b, b: color.r, ..color },
            Cause::LightScaled(factor) => color * *factor,
            _ => color,
        })
    }

    fn guess(&self, pixel: IVec2) -> Bytes {
        let light = self.light(pixel);
        let bytes = self.slips.iter().fold(light.to_srgb(), |bytes, slip| match slip {
            Cause::SrgbMissing => light.to_array().map(|light| (light * 255.0 + 0.5) as u8),
            Cause::BytesScaled(factor) => bytes.map(|byte| (f32::from(byte) * factor + 0.5) as u8),
            _ => bytes,
        });
        [bytes[0], bytes[1], bytes[2], 255]
    }

    /// The actual pixel. A second encoding is undone here and not added to the guess, because
    /// the curve would blow up the rounding in the guess's dark pixels.
    fn seen(&self, pixel: IVec2) -> Bytes {
        let bytes = at(self.actual, pixel);
        if !self.slips.contains(&Cause::SrgbTwice) {
            return bytes;
        }
        bytes.map(|byte| (srgb::from_byte(byte) * 255.0 + 0.5) as u8)
    }

    /// Fills in the factor of a change of brightness, as the median over a spread of pixels.
    fn measure(&self, slip: Cause, area: Rect) -> Option<Cause> {
        let scaled = match slip {
            Cause::LightScaled(_) => Cause::LightScaled,
            Cause::BytesScaled(_) => Cause::BytesScaled,
            _ => return Some(slip),
        };
        let is_encoded =
            slip == Cause::LightScaled(1.0) && !self.slips.contains(&Cause::SrgbMissing);
        let amount = |byte| if is_encoded { srgb::from_byte(byte) } else { f32::from(byte) };
        let step = (area.size().area() / 8192).isqrt() + 1;
        let spread = area
            .rows()
            .step_by(step)
            .flat_map(|y| area.columns().step_by(step).map(move |x| ivec2(x, y)));
        let mut factors: Vec<f32> = spread
            .flat_map(|pixel| self.guess(pixel).into_iter().zip(self.seen(pixel)).take(3))
            .filter(|(guess, seen)| TELLING_LEVELS.contains(guess) && TELLING_LEVELS.contains(seen))
            .map(|(guess, seen)| amount(seen) / amount(guess))
            .collect();
        factors.sort_by(f32::total_cmp);
        let factor = *factors.get(factors.len() / 2)?;
        (1.0 / GREATEST_GAIN..=GREATEST_GAIN).contains(&factor).then(|| scaled(factor))
    }
}
