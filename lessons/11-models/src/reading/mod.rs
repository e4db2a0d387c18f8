//! What the readers of all formats share.

mod side_files;
mod skipped;
mod textures;

use std::borrow::Cow;
use std::path::Path;

use common::{Result, ensure};

pub use side_files::SideFiles;
pub use skipped::Skipped;
pub use textures::{Channel, PictureSource, REPEAT, Textures};

/// All the bytes of a regular file.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    // Opening a pipe or a device could wait for ever.
    ensure!(path.metadata()?.is_file(), "it is not a file");
    Ok(std::fs::read(path)?)
}

/// Bytes as text: UTF-8, or UTF-16 if a byte order mark says so. A stray byte becomes U+FFFD.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// A word of the file, made short enough and safe enough to print.
pub fn quoted(word: &str) -> String {
    let shown = word.chars().take(40).map(|letter| if letter.is_control() { '?' } else { letter });
    format!("`{}`", String::from_iter(shown))
}
