//! Picks the reader for a file. The book's appendix "Model formats" says what each one reads.

mod dxf;
mod gltf;
mod ply;
mod room;
mod stl;
mod strips;
mod words;
mod x3d;

use std::path::Path;

use common::{Result, bail, ensure};

use crate::graph::SceneGraph;
use crate::loaded::MODEL_EXTENSIONS;
use crate::reading::{Skipped, read_bytes};

/// Makes a model of a file's bytes. The path leads to the files beside it.
type Reader = fn(&[u8], &Path, &mut Skipped) -> Result<SceneGraph>;

/// Reads a model in the format that its extension names. The caller adds the path to any error.
pub fn read(path: &Path) -> Result<SceneGraph> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let reader: Reader = match extension.as_str() {
        "obj" => |bytes, path, _| crate::obj::read(bytes, path),
        "gltf" | "glb" => gltf::read,
        "stl" => stl::read,
        "ply" => ply::read,
        "dxf" => dxf::read,
        "x3d" => x3d::read,
        _ => bail!("its name should end in one of {}", MODEL_EXTENSIONS.join(", ")),
    };
    let bytes = read_bytes(path)?;
    check_is_a_model(&bytes)?;
    let mut skipped = Skipped::default();
    let graph = reader(&bytes, path, &mut skipped)?;
    skipped.warn();
    Ok(graph)
}

/// Knows the things that a download most often turns out to be, in place of a model.
fn check_is_a_model(bytes: &[u8]) -> Result<()> {
    let start = bytes[..bytes.len().min(64)].trim_ascii_start().to_ascii_lowercase();
    let begins_with = |signatures: &[&[u8]]| signatures.iter().any(|it| start.starts_with(it));
    ensure!(!bytes.is_empty(), "it is empty");
    ensure!(!begins_with(&[b"\x1f\x8b\x08", b"pk\x03\x04"]), "it is compressed: unpack it first");
    ensure!(
        !begins_with(&[b"<!doctype html", b"<html", b"version https://git-lfs"]),
        "it is a web page or a link, and not the model: download the file itself"
    );
    Ok(())
}
