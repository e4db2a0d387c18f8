//! `--texture FILE`, for this lesson and later ones.

use std::path::PathBuf;

use common::Result;

use crate::load::load;
use crate::texture::Texture;

common::knobs! {
    /// Which picture to use as a texture.
    pub struct OwnPicture {
        /// A picture of your own, to use as the texture.
        texture: Option<PathBuf> = None, common::files::PICTURE_EXTENSIONS;
    }
}

impl OwnPicture {
    /// The reader's picture, or else a generated one.
    pub fn or(&self, generate: impl FnOnce() -> Texture) -> Result<Texture> {
        self.texture.as_deref().map_or_else(|| Ok(generate()), load)
    }
}
