//! How many pixels a picture has.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use glam::{Vec2, vec2};

/// A picture's width and height in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// Pixels across.
    pub width: u32,
    /// Pixels down.
    pub height: u32,
}

impl Size {
    /// The size of a picture when nothing says otherwise.
    pub const DEFAULT: Self = Self::new(640, 480);
    /// The most pixels that either side of a rendered picture may have.
    pub const LONGEST_SIDE: u32 = 8192;

    /// A size, unchecked.
    #[inline]
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// This size, if a picture may have it.
    pub fn checked(self) -> Result<Self> {
        let sides = 1..=Self::LONGEST_SIDE;
        ensure!(
            sides.contains(&self.width) && sides.contains(&self.height),
            "the size {self} is out of range: each side must be from 1 to {} pixels",
            Self::LONGEST_SIDE
        );
        Ok(self)
    }

    /// The number of pixels.
    #[inline]
    pub fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Width over height.
    #[inline]
    pub fn aspect(self) -> f32 {
        self.width as f32 / self.height as f32
    }

    /// Width and height as x and y.
    #[inline]
    pub fn as_vec2(self) -> Vec2 {
        // Signed numbers convert in one instruction.
        vec2(self.width as i32 as f32, self.height as i32 as f32)
    }
}

impl From<(u32, u32)> for Size {
    fn from((width, height): (u32, u32)) -> Self {
        Self::new(width, height)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let side = |side: &str| side.trim().parse().ok();
        text.split_once(['x', 'X', '×'])
            .and_then(|(width, height)| Some(Self::new(side(width)?, side(height)?)))
            .with_context(|| {
                let longest = Self::LONGEST_SIDE;
                format!("write a size as WIDTHxHEIGHT, such as 640x480, each from 1 to {longest}")
            })?
            .checked()
    }
}
