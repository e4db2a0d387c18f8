//! Wavefront OBJ files, and the MTL files that hold their materials.

pub mod faces;
pub mod lists;
pub mod maps;
pub mod mtl;
pub mod statement;
pub mod vertices;

use std::path::Path;

use common::{Result, warn};

use self::faces::Geometry;
use self::maps::stretch_uvs;
use self::mtl::Library;
use self::statement::without_comment;
use crate::graph::SceneGraph;
use crate::placement::Up;
use crate::reading::{SideFiles, decode_text, read_bytes};

/// Past this many, the material files that cannot be read are only counted.
const MOST_NAMED: usize = 20;

/// Reads the bytes of an OBJ file, and the materials and textures that are beside its `path`.
pub fn read(bytes: &[u8], path: &Path) -> Result<SceneGraph> {
    let geometry = Geometry::parse(&decode_text(bytes))?;
    let (mut files, mut library) = (SideFiles::beside(path), Library::default());
    let mut unread = 0;
    for names in &geometry.libraries {
        for name in file_names(names, &mut files) {
            match files.find(name).and_then(|path| Ok((read_bytes(&path)?, path))) {
                Ok((bytes, path)) => library.add(&decode_text(&bytes), &path),
                Err(error) => {
                    unread += 1;
                    if unread <= MOST_NAMED {
                        warn(format!("the materials in `{name}` are left out: {error:#}"));
                    }
                    library.is_incomplete = true;
                }
            }
        }
    }
    if unread > MOST_NAMED {
        warn(format!("{} more material files are left out too", unread - MOST_NAMED));
    }
    Ok(assemble(geometry, &library))
}

/// Reads an OBJ file and its one MTL file from their text.
pub fn from_text(obj: &str, mtl: &str) -> Result<SceneGraph> {
    let mut library = Library::default();
    library.add(mtl, Path::new("materials.mtl"));
    Ok(assemble(Geometry::parse(obj)?, &library))
}

fn assemble(geometry: Geometry, library: &Library) -> SceneGraph {
    let Geometry { mut shape, material_names, mut skipped, .. } = geometry;
    let (materials, stretches): (_, Vec<_>) =
        library.materials(&material_names, &mut skipped).into_iter().unzip();
    stretch_uvs(&mut shape, &stretches);
    skipped.warn();
    SceneGraph::of_shape(shape, materials, Up::Y)
}

/// The format has spaces between names, and programs write them within names too.
fn file_names<'a>(text: &'a str, files: &mut SideFiles) -> Vec<&'a str> {
    if files.find(text).is_ok() {
        return vec![text];
    }
    let mut rest = without_comment(text).trim();
    let mut names = Vec::new();
    let lowercase = rest.to_ascii_lowercase().replace('\t', " ");
    for piece in lowercase.split_inclusive(".mtl ") {
        let name;
        (name, rest) = rest.split_at(piece.len());
        names.push(name.trim());
    }
    names
}

#[cfg(test)]
mod tests;
