//! The usual reasons why a picture is wrong.

use glam::IVec2;

use crate::Lesson;
use crate::declare::Explanation;

/// One reason why a picture differs from the right one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// One of the view's own mistakes.
    Mistake(&'static str, Explanation),
    /// Top and bottom have changed places.
    FlippedVertically,
    /// Left and right have changed places.
    FlippedHorizontally,
    /// Red and blue have changed places.
    RedBlueSwapped,
    /// Linear light was written straight into the bytes.
    SrgbMissing,
    /// The sRGB curve was applied to numbers that already had it.
    SrgbTwice,
    /// Everything has moved by this many pixels, right and down.
    Shifted(IVec2),
    /// All the light has been multiplied by this.
    LightScaled(f32),
    /// All the bytes have been multiplied by this.
    BytesScaled(f32),
}

impl Cause {
    /// Its name in `--json`, and the id of its section in the book.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mistake(name, _) => name,
            Self::FlippedVertically => "flipped-vertically",
            Self::FlippedHorizontally => "flipped-horizontally",
            Self::RedBlueSwapped => "red-blue-swapped",
            Self::SrgbMissing => "srgb-missing",
            Self::SrgbTwice => "srgb-twice",
            Self::Shifted(_) => "shifted",
            Self::LightScaled(_) | Self::BytesScaled(_) => "brightness",
        }
    }

    /// The page and section of the book that deal with it, relative to `book/src`.
    pub fn section(self, lesson: &Lesson) -> String {
        match self {
            Self::Mistake(name, _) => format!("{}/review.md#{name}", lesson.folder),
            _ => format!("appendix/wrong-pictures.md#{}", self.name()),
        }
    }

    /// What is wrong, and where to look.
    pub fn advice(self) -> String {
        match self {
            Self::Mistake(_, mistake) => format!("{} {}", mistake.symptom, mistake.cause),
            Self::FlippedVertically => {
                "The picture is upside down. Row 0 is the top one, and y is flipped exactly once."
                    .into()
            }
            Self::FlippedHorizontally => {
                "The picture is mirrored. Check the sign of x, and that right is forward x up."
                    .into()
            }
            Self::RedBlueSwapped => {
                "Red and blue have changed places. BMP and TGA files hold blue first.".into()
            }
            Self::SrgbMissing => {
                "The picture is too dark: linear light went into the bytes without the sRGB curve."
                    .into()
            }
            Self::SrgbTwice => {
                "The picture is washed out: the sRGB curve was applied twice.".into()
            }
            Self::Shifted(IVec2 { x, y }) => format!(
                "The picture has moved by {x},{y} pixels (right, down). Look for an off-by-one."
            ),
            Self::LightScaled(factor) => {
                format!("Every pixel has {factor:.2} times the light that it should have.")
            }
            Self::BytesScaled(factor) => {
                format!("Every byte is {factor:.2} times what it should be.")
            }
        }
    }
}
