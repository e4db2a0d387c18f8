//! Writes pictures to files.

use std::fs::{self, OpenOptions};
use std::io::{Cursor, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use image::codecs::gif::GifEncoder;
use image::codecs::jpeg::JpegEncoder;
use image::codecs::pnm::{PnmEncoder, PnmSubtype, SampleEncoding};
use image::{ImageFormat, RgbImage, RgbaImage};

use common_core::{Lesson, Settings};

/// Where the files go that the program names itself. Git ignores it.
const RENDERS: &str = "renders";
const JPEG_QUALITY: u8 = 92;
/// A GIF's colours are chosen by looking at one pixel in this many.
pub const PALETTE_SAMPLING: i32 = 20;

/// Saves `image` in the format that the path's extension names.
pub fn save(image: &RgbaImage, path: &Path) -> Result<()> {
    let format = format_of(path)?;
    let colors = without_alpha(image);
    let mut bytes = Cursor::new(Vec::new());
    match format {
        ImageFormat::Jpeg => {
            colors.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY))?;
        }
        // Left to itself the encoder writes PAM, which few programs open.
        ImageFormat::Pnm => colors.write_with_encoder(
            PnmEncoder::new(&mut bytes).with_subtype(PnmSubtype::Pixmap(SampleEncoding::Binary)),
        )?,
        ImageFormat::Gif => {
            colors.write_with_encoder(GifEncoder::new_with_speed(&mut bytes, PALETTE_SAMPLING))?;
        }
        _ => colors.write_to(&mut bytes, format)?,
    }
    make_renders_folder(path)
        .and_then(|()| fs::write(path, bytes.into_inner()))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Red, green and blue alone.
pub fn without_alpha(image: &RgbaImage) -> RgbImage {
    let colors: Vec<[u8; 3]> = image.as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect();
    RgbImage::from_raw(image.width(), image.height(), colors.into_flattened())
        .expect("there are three bytes for each pixel")
}

/// Fails now if [`save`] would fail after a long render. Leaves any file at `path` as it is.
pub fn ensure_writable(path: &Path) -> Result<()> {
    format_of(path)?;
    let is_new = path.symlink_metadata().is_err();
    let opened = make_renders_folder(path)
        .and_then(|()| OpenOptions::new().append(true).create(true).open(path));
    match opened.map(drop) {
        Ok(()) if is_new => Ok(fs::remove_file(path)?),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            bail!("cannot write {}: there is no such folder to write in", path.display())
        }
        result => result.with_context(|| format!("cannot write {}", path.display())),
    }
}

/// A path under `renders/`.
pub fn render_path(name: &str) -> PathBuf {
    Path::new(RENDERS).join(format!("{name}.png"))
}

/// A path under `renders/` for a picture of this view, where no file is yet.
pub fn unused_path(lesson: &Lesson, settings: &Settings) -> PathBuf {
    let name = format!("{}-{}", lesson.package(), settings.view().name);
    (1..)
        .map(|number| render_path(&format!("{name}-{number:03}")))
        .find(|path| path.symlink_metadata().is_err())
        .expect("the numbers do not run out")
}

fn format_of(path: &Path) -> Result<ImageFormat> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    ImageFormat::from_extension(&extension)
        .filter(|_| ["png", "jpg", "jpeg", "bmp", "tga", "ppm", "gif"].contains(&&*extension))
        .with_context(|| {
            format!(
                "cannot write {}: end it in .png, .jpg, .bmp, .tga, .ppm or .gif",
                path.display()
            )
        })
}

/// Only this folder is made on demand. Any other that is missing is likely a typing slip.
fn make_renders_folder(path: &Path) -> std::io::Result<()> {
    match path.parent() {
        Some(folder) if folder == Path::new(RENDERS) => fs::create_dir_all(folder),
        _ => Ok(()),
    }
}
