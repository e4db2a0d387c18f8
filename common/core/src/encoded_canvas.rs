//! What a lesson draws on when it has no time for a picture of floats.

use crate::{Rect, Size};

/// A picture, or the probe's one pixel of it, as the bytes that go to the screen.
///
/// Writing three floats for each pixel and reading them back to encode them can take longer than
/// drawing does. A view that uses this canvas does its own encoding, and shares out its own work.
pub struct EncodedCanvas<'a> {
    /// The size of the whole picture.
    pub size: Size,
    /// The pixels that this canvas holds.
    pub bounds: Rect,
    /// Those pixels in reading order: sRGB red, green and blue, and then 255. They start out as
    /// whatever was there before, so every one must be written.
    pub pixels: &'a mut [[u8; 4]],
}
