//! PLY: a header that declares tables of vertices and faces, and then the tables.
//!
//! `ply-rs-bw` is not used. It rejects `.5`, `nan`, blank lines, and names such as
//! `scalar_Density_(r=1)`, and counts through any number of empty records.

mod body;
mod colors;
mod faces;
mod header;

use std::path::Path;

use anyhow::Context;
use common::{Color, Result, ensure};
use glam::{DVec2, DVec3};

use self::body::Body;
use self::colors::ColorProperties;
use self::faces::Faces;
use self::header::{Element, Encoding, Header};
use super::words::Words;
use crate::graph::SceneGraph;
use crate::limits::push;
use crate::material::Material;
use crate::placement::Up;
use crate::reading::quoted;
use crate::reading::{PictureSource, REPEAT, Skipped, Textures, decode_text};
use crate::shape::Shape;

const UV_NAMES: [[&str; 2]; 4] =
    [["s", "t"], ["u", "v"], ["texture_u", "texture_v"], ["texture_s", "texture_t"]];

/// Reads a PLY file.
pub fn read(bytes: &[u8], path: &Path, skipped: &mut Skipped) -> Result<SceneGraph> {
    // A binary body must not be decoded as text, so only UTF-16 is decoded as a whole.
    let from_utf16 =
        matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]).then(|| decode_text(bytes));
    let bytes = from_utf16.as_ref().map_or(bytes, |text| text.as_bytes());
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let header = Header::read(bytes, skipped)?;
    let (mut shape, mut faces) = read_body(bytes, &header, skipped)?;

    let has_uvs = !shape.uvs.is_empty() || faces.has_uvs();
    let materials = if has_uvs { textured_materials(&header, path) } else { Vec::new() };
    if materials.iter().any(|it| it.color_map.is_some()) {
        // A scan that has both has the same colours twice, and their product would be too dark.
        (shape.colors, faces.colors) = (Vec::new(), Vec::new());
    }
    let shape = faces.add_to(shape, materials.len(), skipped)?;
    Ok(SceneGraph::of_shape(shape, materials, Up::Y))
}

fn read_body(bytes: &[u8], header: &Header, skipped: &mut Skipped) -> Result<(Shape, Faces)> {
    let (before, rest) = bytes.split_at(header.length);
    match header.encoding.context("its header needs a line such as `format ascii 1.0`")? {
        Encoding::Text => {
            let text = decode_text(bytes);
            let start = text.floor_char_boundary(decode_text(before).len());
            read_tables(header, Body::Text(Words::new(&text, start)), skipped)
        }
        binary => {
            let is_big_endian = binary == Encoding::BigEndian;
            read_tables(header, Body::Binary { rest, is_big_endian }, skipped)
        }
    }
}

fn read_tables(header: &Header, mut body: Body, skipped: &mut Skipped) -> Result<(Shape, Faces)> {
    let (mut shape, mut faces) = (Shape::default(), Faces::default());
    for element in header.elements.iter().filter(|it| it.count > 0) {
        match element.name.as_str() {
            "vertex" if shape.positions.is_empty() => {
                shape = read_vertices(element, &mut body, skipped)?;
            }
            "face" if faces.is_empty() => faces.read_polygons(element, &mut body, skipped)?,
            "tristrips" => faces.read_strips(element, &mut body, skipped)?,
            other => {
                body.for_each(element, skipped, |_, _| Ok(()))?;
                skipped.note_many(&format!("{} elements", quoted(other)), element.count);
            }
        }
    }
    if !body.is_finished() {
        skipped.note("data beyond what the header declares");
    }
    Ok((shape, faces))
}

fn read_vertices(element: &Element, body: &mut Body, skipped: &mut Skipped) -> Result<Shape> {
    let position = element.scalars(["x", "y", "z"]).context("its vertices have no x, y and z")?;
    let normal = element.scalars(["nx", "ny", "nz"]);
    let uv = UV_NAMES.into_iter().find_map(|names| element.scalars(names));
    let color = ColorProperties::of(element);
    let mut shape = Shape::default();
    body.for_each(element, skipped, |record, _| {
        let position = DVec3::from(position.map(|it| record.scalar(it)));
        ensure!(position.is_finite(), "a coordinate is not a finite number");
        if let Some(normal) = normal {
            push(&mut shape.normals, DVec3::from(normal.map(|it| record.scalar(it))).as_vec3())?;
        }
        if let Some(uv) = uv {
            push(&mut shape.uvs, DVec2::from(uv.map(|it| record.scalar(it))).as_vec2())?;
        }
        if let Some(color) = &color {
            push(&mut shape.colors, color.read(record))?;
        }
        push(&mut shape.positions, position)
    })?;
    color.inspect(|it| it.decode(&mut shape.colors));
    Ok(shape)
}

fn textured_materials(header: &Header, path: &Path) -> Vec<Material> {
    let mut textures = Textures::beside(path);
    let material = |name: &String| match textures.colors(PictureSource::File(name), REPEAT) {
        None => Material::default(),
        color_map => Material { color_map, ..Material::matte(Color::WHITE) },
    };
    header.textures.iter().map(material).collect()
}
