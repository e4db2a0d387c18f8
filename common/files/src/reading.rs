//! Reads the reader's own pictures.

use std::fs::File;
use std::io::{BufRead, BufReader, Cursor, Read, Seek};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use image::buffer::ConvertBuffer;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage, imageops};

use common_core::{Size, srgb};

/// The extensions of the pictures that [`read_picture`] takes.
pub const PICTURE_EXTENSIONS: &[&str] = &["png", "jpg", "jpeg", "tga", "bmp", "ppm"];

const REMEDY: &str = "save it as PNG, JPEG, TGA, BMP or PPM";

/// A picture from a file, turned upright if the file says how.
pub struct PictureFile {
    /// Its pixels, as the file holds them.
    pub image: DynamicImage,
    /// The format that it was in.
    pub format: ImageFormat,
}

impl PictureFile {
    /// Its pixels as sRGB bytes and alpha, whatever the file held.
    pub fn into_srgb(self) -> RgbaImage {
        let mut image = match self.image {
            // Generic code is optimised with this crate, and `into_rgba8` is not.
            DynamicImage::ImageRgb8(image) => image.convert(),
            DynamicImage::ImageLuma8(image) => image.convert(),
            // Floats are amounts of light.
            DynamicImage::ImageRgb32F(image) => {
                RgbaImage::from_fn(image.width(), image.height(), |x, y| {
                    let [r, g, b] = image[(x, y)].0.map(srgb::to_byte);
                    [r, g, b, u8::MAX].into()
                })
            }
            other => other.into_rgba8(),
        };
        // Nobody saves an invisible picture, but many programs leave a fourth byte at 0.
        if image.pixels().all(|pixel| pixel[3] == 0) {
            image.pixels_mut().for_each(|pixel| pixel[3] = u8::MAX);
        }
        image
    }

    /// The same, with alpha ignored.
    pub fn into_opaque(self) -> RgbaImage {
        let mut image = self.into_srgb();
        image.pixels_mut().for_each(|pixel| pixel[3] = u8::MAX);
        image
    }
}

/// Reads a picture of at most [`Size::LONGEST_SIDE`] pixels a side. Its first bytes say what
/// format it is in. Only TGA, which has no signature, needs the right extension.
pub fn read_picture(path: &Path) -> Result<PictureFile> {
    let read = || {
        ensure!(
            !cfg!(target_arch = "wasm32"),
            "a page cannot open files: run the lesson with cargo"
        );
        // Opening a pipe or a device could wait for ever.
        ensure!(path.metadata()?.is_file(), "it is not a file");
        decode(&mut File::open(path)?, ImageFormat::from_path(path).ok())
    };
    read().with_context(|| format!("cannot read the picture {}", path.display()))
}

/// Like [`read_picture`], for a file that is already in memory, such as one inside a model.
pub fn decode_picture(bytes: &[u8]) -> Result<PictureFile> {
    decode(&mut Cursor::new(bytes), None)
}

/// The same, as sRGB bytes. For a PNG of our own, such as a snapshot.
pub fn decode_png(bytes: &[u8]) -> Result<RgbaImage> {
    Ok(decode_picture(bytes)?.into_srgb())
}

/// A file, or bytes in memory. With one type for both, each decoder is compiled only once.
trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

fn decode(source: &mut dyn Source, named: Option<ImageFormat>) -> Result<PictureFile> {
    let mut file = BufReader::new(source);
    ensure!(!file.fill_buf()?.is_empty(), "it is empty");
    let format = match image::guess_format(file.fill_buf()?).ok().or(named) {
        Some(format) if format.reading_enabled() => format,
        Some(format) => bail!("{} is not supported: {REMEDY}", name_of(format)),
        None => bail!("its format is not known: {REMEDY}"),
    };
    let damaged = || format!("it is damaged, or not really {}", name_of(format));
    if format == ImageFormat::Jpeg {
        find_end_of_jpeg(&mut file).with_context(damaged)?;
        file.rewind()?;
    }

    let mut reader = ImageReader::with_format(file, format);
    // The size check below is the limit, and it comes before any pixel is read.
    reader.no_limits();
    let mut decoder = reader.into_decoder().with_context(damaged)?;
    Size::from(decoder.dimensions()).checked()?;
    let orientation = decoder.orientation().with_context(damaged)?;
    let image = DynamicImage::from_decoder(decoder).with_context(damaged)?;
    Ok(PictureFile { image: upright(image, orientation), format })
}

fn name_of(format: ImageFormat) -> String {
    format!("{format:?}").to_uppercase()
}

/// Fails on a JPEG that has been cut short, which the decoder would quietly finish in grey.
fn find_end_of_jpeg(file: &mut (impl BufRead + Seek)) -> Result<()> {
    const END: u8 = 0xd9;
    let mut next_marker = || -> std::io::Result<u8> {
        let (mut marker, mut length) = ([0xff], [0; 2]);
        file.skip_until(0xff)?;
        while marker == [0xff] {
            file.read_exact(&mut marker)?;
        }
        // These begin a segment, which may hold a thumbnail with an end marker of its own.
        if matches!(marker, [0xc0..=0xcf | 0xda..=0xfe]) {
            file.read_exact(&mut length)?;
            file.seek_relative(i64::from(u16::from_be_bytes(length).saturating_sub(2)))?;
        }
        Ok(marker[0])
    };
    while next_marker().ok().context("the file ends before the picture does")? != END {}
    Ok(())
}

fn upright(image: DynamicImage, orientation: Orientation) -> DynamicImage {
    match (image, orientation) {
        // Photographs from a phone, turned by generic code for the sake of speed.
        (DynamicImage::ImageRgb8(image), Orientation::Rotate90) => {
            imageops::rotate90(&image).into()
        }
        (DynamicImage::ImageRgb8(image), Orientation::Rotate180) => {
            imageops::rotate180(&image).into()
        }
        (DynamicImage::ImageRgb8(image), Orientation::Rotate270) => {
            imageops::rotate270(&image).into()
        }
        (mut image, _) => {
            image.apply_orientation(orientation);
            image
        }
    }
}
