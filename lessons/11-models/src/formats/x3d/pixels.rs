//! `PixelTexture`: a picture that is written out in the file.

use anyhow::Context;
use common::{Result, Size, ensure};
use lesson08::texel::Srgb;
use lesson08::texture::Texture;
use lesson08::wrap::Wrap;

use super::fields::{Element, Fields};
use crate::material::{Map, map};
use crate::reading::quoted;

/// `image` is a width, a height, the bytes in a pixel, and a number for each pixel from the bottom
/// row up.
pub fn pixel_texture(node: Element, [s, t]: [Wrap; 2]) -> Result<Option<(Map, Option<Map<u8>>)>> {
    let numbers = node.list("image", |word| {
        let number = match word.strip_prefix("0x").or(word.strip_prefix("0X")) {
            Some(digits) => u32::from_str_radix(digits, 16).ok(),
            None => word.parse::<i64>().ok().map(|it| it as u32),
        };
        number.with_context(|| format!("{} is not a whole number", quoted(word)))
    })?;
    let &[width @ (1..), height @ (1..), bytes, ref pixels @ ..] = &numbers[..] else {
        return Ok(None);
    };
    let size = Size::new(width, height).checked()?;
    ensure!(pixels.len() == size.area(), "an image of {size} has {} pixels", pixels.len());
    ensure!((1..=4).contains(&bytes), "a pixel cannot have {bytes} components");
    let (colors, alphas): (Vec<_>, Vec<_>) = pixels
        .rchunks(width as usize)
        .flatten()
        .map(|pixel| match (bytes, pixel.to_be_bytes()) {
            (1, [.., grey]) => (Srgb([grey; 3]), 255),
            (2, [.., grey, alpha]) => (Srgb([grey; 3]), alpha),
            (3, [_, r, g, b]) => (Srgb([r, g, b]), 255),
            (_, [r, g, b, alpha]) => (Srgb([r, g, b]), alpha),
        })
        .unzip();
    let has_alpha = alphas.iter().any(|&alpha| alpha < 255);
    let alpha = has_alpha.then(|| map(Texture::new(size, alphas).wrapped(s, t)));
    Ok(Some((map(Texture::new(size, colors).wrapped(s, t)), alpha)))
}
