//! Skies from equirectangular pictures.

use std::path::Path;

use common::{Color, Result, Size, ensure, files};
use glam::{Vec2, Vec3, vec3};
use lesson08::load::from_image;
use lesson08::sphere_map::uv_from_direction;
use lesson08::texel::{Srgb, Texel};
use lesson08::texture::Texture;
use lesson08::wrap::Wrap;
use lesson10::halve::halve;

use crate::cube::Cube;

/// The extensions of the files that `--sky` takes.
pub const SKY_EXTENSIONS: &[&str] = &["hdr", "png", "jpg", "jpeg", "tga", "bmp", "ppm"];
/// The most cells across a face. Six such faces take 75 MB.
const MOST_CELLS: u32 = 1024;
/// Far brighter than the sun, and dim enough that adding up a whole sky cannot overflow.
const MOST_LIGHT: f32 = 1e9;

// ANCHOR: from_panorama
/// Where a panorama shows `direction`. Its middle is straight ahead, along -z.
#[inline]
pub fn panorama_uv(direction: Vec3) -> Vec2 {
    // Chapter 8's sphere was seen from outside. From inside, it would be back to front.
    uv_from_direction(direction * vec3(1.0, 1.0, -1.0))
}

/// A cube with about as much detail as the panorama, if that is not too much.
pub fn from_panorama<T: Texel<Value = Color> + Sync>(panorama: Texture<T>) -> Cube {
    let mut panorama = panorama.wrapped(Wrap::Repeat, Wrap::Clamp);
    while panorama.size().width > 4 * MOST_CELLS {
        panorama = halve(&panorama);
    }
    let cells = (panorama.size().width / 3).next_power_of_two().clamp(32, MOST_CELLS);
    Cube::paint(cells, |point| panorama.bilinear(panorama_uv(point)))
}
// ANCHOR_END: from_panorama

/// Reads a panorama. A Radiance HDR file holds amounts of light, and any other holds sRGB.
pub fn load(path: &Path) -> Result<Cube> {
    let file = files::read_picture(path)?;
    let size = Size::new(file.image.width(), file.image.height());
    ensure!(
        // Allow for a picture that has lost a row or two in being resized.
        (size.aspect() - 2.0).abs() <= 0.02,
        "cannot use {} as a sky: it is {size}, and a sky must be an equirectangular panorama, \
         twice as wide as it is high",
        path.display()
    );
    let Some(floats) = file.image.as_rgb32f() else {
        return Ok(from_panorama(from_image(&file.into_srgb(), |[r, g, b, _]| Srgb([r, g, b]))));
    };
    let light = |&channels| Color::from(Vec3::from_array(channels)).map(|it| it.min(MOST_LIGHT));
    let texels = floats.as_chunks().0.iter().map(light).collect();
    drop(file);
    Ok(from_panorama(Texture::<Color>::new(size, texels)))
}
