//! A model's pictures, made into maps that its materials share.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use common::{Result, files};
use image::RgbaImage;
use lesson08::load::from_image;
use lesson08::texel::{Srgb, Texel};
use lesson08::wrap::Wrap;

use super::SideFiles;
use crate::limits::check_memory;
use crate::material::{Map, map};

/// How most textures wrap.
pub const REPEAT: [Wrap; 2] = [Wrap::Repeat; 2];

/// Enough to decode the largest picture that is allowed, and to make a mipmap of it.
const BYTES_FOR_A_PICTURE: u64 = 768 << 20;

/// Where a picture is.
#[derive(Clone, Copy, Debug)]
pub enum PictureSource<'a> {
    /// In a file, which the model calls this.
    File(&'a str),
    /// In the model itself.
    Embedded {
        /// What a warning would call it. Each picture must have a different name.
        name: &'a str,
        /// The picture, as a file would hold it.
        bytes: &'a [u8],
    },
}

/// One byte of each pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Channel {
    /// The first.
    Red,
    /// The second.
    Green,
    /// The third.
    Blue,
    /// The fourth.
    Alpha,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Identity {
    File(PathBuf),
    Embedded(String),
}

type Made<T> = HashMap<(Identity, Option<Channel>, [&'static str; 2]), Option<Map<T>>>;

/// Makes each map once, however many materials ask for it. A picture that cannot be read gives
/// `None` and one warning. Only the latest picture is kept decoded, so ask for its maps together.
#[derive(Debug)]
pub struct Textures {
    pictures: Pictures,
    colors: Made<Srgb>,
    vectors: Made<[u8; 3]>,
    channels: Made<u8>,
}

impl Textures {
    /// For pictures that are named in the file at `path`.
    pub fn beside(path: &Path) -> Self {
        let files = SideFiles::beside(path);
        let pictures =
            Pictures { files, named_in: path.into(), latest: None, failed: HashSet::new() };
        Self { pictures, colors: Made::new(), vectors: Made::new(), channels: Made::new() }
    }

    /// From now on, names are those of the file at `path`.
    pub fn look_beside(&mut self, path: &Path) {
        (self.pictures.files, self.pictures.named_in) = (SideFiles::beside(path), path.into());
    }

    /// A picture's red, green and blue, as sRGB colours.
    pub fn colors(&mut self, source: PictureSource, wrap: [Wrap; 2]) -> Option<Map> {
        self.pictures.make(&mut self.colors, source, None, wrap, |[r, g, b, _]| Srgb([r, g, b]))
    }

    /// Its red, green and blue as plain fractions, as for a normal map.
    pub fn vectors(&mut self, source: PictureSource, wrap: [Wrap; 2]) -> Option<Map<[u8; 3]>> {
        self.pictures.make(&mut self.vectors, source, None, wrap, |[r, g, b, _]| [r, g, b])
    }

    /// One channel as plain fractions. `None`, too, if they are all 1 and so would change nothing.
    pub fn channel(
        &mut self,
        source: PictureSource,
        channel: Channel,
        wrap: [Wrap; 2],
    ) -> Option<Map<u8>> {
        let texel_from = |pixel: [u8; 4]| pixel[channel as usize];
        self.pictures.make(&mut self.channels, source, Some(channel), wrap, texel_from)
    }
}

#[derive(Debug)]
struct Pictures {
    files: SideFiles,
    /// The file that the names come from. The same name in another may be another picture.
    named_in: PathBuf,
    latest: Option<(Identity, RgbaImage)>,
    failed: HashSet<(PathBuf, String)>,
}

impl Pictures {
    fn make<T: Texel>(
        &mut self,
        made: &mut Made<T>,
        source: PictureSource,
        channel: Option<Channel>,
        wrap: [Wrap; 2],
        texel_from: impl Fn([u8; 4]) -> T,
    ) -> Option<Map<T>> {
        let (PictureSource::File(name) | PictureSource::Embedded { name, .. }) = source;
        let asked_for = (self.named_in.clone(), name.to_owned());
        if self.failed.contains(&asked_for) {
            return None;
        }
        let make = || -> Result<_> {
            let identity = match source {
                PictureSource::File(_) => Identity::File(self.files.find(name)?),
                PictureSource::Embedded { .. } => Identity::Embedded(name.into()),
            };
            let key = (identity, channel, wrap.map(Wrap::name));
            if let Some(map) = made.get(&key) {
                return Ok(map.clone());
            }
            let image = self.decode(&key.0, source)?;
            let is_full =
                |it| image.as_chunks::<4>().0.iter().all(|pixel| pixel[it as usize] == 255);
            let new = (!channel.is_some_and(is_full))
                .then(|| map(from_image(image, texel_from).wrapped(wrap[0], wrap[1])));
            made.insert(key, new.clone());
            Ok(new)
        };
        make().unwrap_or_else(|error| {
            common::warn(format!("the texture `{name}` is left out: {error:#}"));
            self.failed.insert(asked_for);
            None
        })
    }

    fn decode(&mut self, identity: &Identity, source: PictureSource) -> Result<&RgbaImage> {
        let image = match self.latest.take().filter(|(latest, _)| latest == identity) {
            Some((_, image)) => image,
            None => {
                check_memory(BYTES_FOR_A_PICTURE)?;
                let file = match source {
                    PictureSource::File(name) => files::read_picture(&self.files.find(name)?),
                    PictureSource::Embedded { bytes, .. } => files::decode_picture(bytes),
                };
                file?.into_srgb()
            }
        };
        Ok(&self.latest.insert((identity.clone(), image)).1)
    }
}
