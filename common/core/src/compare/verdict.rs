//! What the reader is told about a comparison.

use anyhow::Result;
use glam::IVec2;
use image::RgbaImage;
use serde_json::{Value as Json, json};

use super::{Comparison, Diagnosis, Method, ROUNDING, at, blocks, bounds, compare, diagnose};
use crate::{Lesson, Picture, Rect, Settings};

/// The width of the region that the report points at.
const REGION: i32 = 32;

/// A comparison and, if it failed, all that could be found out about why.
pub struct Verdict {
    /// How the pictures differ.
    pub comparison: Comparison,
    /// Why they differ.
    pub diagnosis: Diagnosis,
    method: Method,
    worst: Option<Worst>,
    lesson: Lesson,
    settings: Settings,
}

/// Where two pictures differ most.
struct Worst {
    region: Rect,
    pixel: IVec2,
    expected: [u8; 3],
    actual: [u8; 3],
}

impl Verdict {
    /// Compares `actual` with `right`, the picture that `settings` should give.
    pub fn new(
        lesson: &Lesson,
        settings: &Settings,
        right: &Picture,
        actual: &RgbaImage,
        method: Method,
    ) -> Result<Self> {
        let expected = right.to_srgb();
        let comparison = compare(&expected, actual, method);
        let (diagnosis, worst) = match comparison.matches {
            true => (Diagnosis::default(), None),
            false => (diagnose(settings, right, actual, method)?, Worst::of(&expected, actual)),
        };
        let (lesson, settings) = (lesson.clone(), settings.clone());
        Ok(Self { comparison, diagnosis, method, worst, lesson, settings })
    }

    /// The verdict as a JSON object.
    pub fn to_json(&self) -> Json {
        let names = self.diagnosis.names();
        let likeliest = self.diagnosis.explanations.first().into_iter().flatten();
        let region = |Rect { min, max }| [min.x, min.y, max.x - min.x, max.y - min.y];
        json!({
            "matches": self.comparison.matches,
            "differing_pixels": self.comparison.differing_pixels,
            "largest_difference": self.comparison.largest_difference,
            "method": if self.method == Method::Pixels { "pixels" } else { "local-averages" },
            "cause": names.first(),
            "also": names.get(1..).unwrap_or_default(),
            "sections": likeliest.map(|cause| cause.section(&self.lesson)).collect::<Vec<_>>(),
            "worst_region": self.worst.as_ref().map(|worst| region(worst.region)),
            "probe": self.worst.as_ref().map(|worst| worst.pixel.to_array()),
        })
    }

    /// The verdict in words.
    pub fn to_text(&self) -> String {
        let Comparison { matches, differing_pixels, largest_difference } = self.comparison;
        let total = self.settings.size.area();
        let mut lines = vec![match (matches, self.method) {
            (true, Method::Pixels) if differing_pixels > 0 => {
                format!("The pictures match, but for edge pixels: {differing_pixels} of {total}.")
            }
            (true, _) => "The pictures match.".to_owned(),
            (false, _) => format!(
                "The pictures differ: {differing_pixels} of {total} pixels, \
                 by up to {largest_difference} levels."
            ),
        }];
        lines.extend(match self.method {
            Method::Pixels => None,
            Method::Lossy => Some("JPEG loses detail, so local averages were compared.".into()),
            Method::Noisy => Some("This view is noisy, so local averages were compared.".into()),
        });
        if !matches {
            lines.extend(self.reasons());
        }
        lines.join("\n")
    }

    fn reasons(&self) -> Vec<String> {
        let names = self.diagnosis.names();
        let Some(likeliest) = self.diagnosis.explanations.first() else {
            let unexplained = "None of the usual causes explains it.".to_owned();
            let worst = self.worst.iter().map(|worst| self.point_at(worst));
            return [unexplained].into_iter().chain(worst).collect();
        };
        let mut lines = vec![format!("Cause: {}", names[0])];
        for cause in likeliest {
            lines.push(format!("  {}", cause.advice()));
            lines.push(format!("  See book/src/{}", cause.section(&self.lesson)));
        }
        if names.len() > 1 {
            lines.push(format!("These give the same picture: {}", names[1..].join(", ")));
        }
        lines
    }

    fn point_at(&self, worst: &Worst) -> String {
        let Worst { region, pixel, expected, actual } = worst;
        let place = |pixel: IVec2| format!("{},{}", pixel.x, pixel.y);
        format!(
            "It is worst from {} to {}. Pixel {pixel} should be {expected:?} and is {actual:?}.\n\
             To see how that pixel is worked out:\n  {} --probe {pixel}",
            place(region.min),
            place(region.max - 1),
            self.settings.command_line(&self.lesson),
            pixel = place(*pixel),
        )
    }
}

impl Worst {
    fn of(expected: &RgbaImage, actual: &RgbaImage) -> Option<Self> {
        let error = |pixel| {
            let levels = super::difference(at(expected, pixel), at(actual, pixel));
            if levels > ROUNDING { u64::from(levels) } else { 0 }
        };
        let shared = bounds(expected).intersection(bounds(actual));
        let region = blocks(shared, REGION).max_by_key(|it| it.pixels().map(error).sum::<u64>())?;
        let pixel = region.pixels().max_by_key(|&pixel| error(pixel))?;
        let color = |image| {
            let [r, g, b, _] = at(image, pixel);
            [r, g, b]
        };
        Some(Self { region, pixel, expected: color(expected), actual: color(actual) })
    }
}
