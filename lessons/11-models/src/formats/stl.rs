//! STL: a list of triangles that share nothing, as text or in binary.
//!
//! No crate is used. `stl_io` stops after the first solid. `mesh-loader` takes a file that was cut
//! short for a whole one, and rejects a solid with no name or with an accent in it.

use std::path::Path;

use anyhow::Context;
use common::{Result, bail, ensure};
use glam::{DVec3, Vec3};

use super::room::collect;
use super::words::{Words, finite_number};
use crate::graph::SceneGraph;
use crate::limits::{check_triangles, push, reserve};
use crate::placement::Up;
use crate::reading::quoted;
use crate::reading::{Skipped, decode_text};
use crate::shape::{INHERITED, Shape};

/// Eighty bytes of anything, and the number of triangles.
const HEADER: usize = 84;
/// A normal, three corners, and two bytes to spare.
const FACET: usize = 50;

/// Reads an STL file. Its normals are not used: the order of the corners says the same.
pub fn read(bytes: &[u8], _: &Path, skipped: &mut Skipped) -> Result<SceneGraph> {
    let shape = match is_binary(bytes) {
        true => read_binary(bytes, skipped)?,
        false => {
            let text = decode_text(bytes);
            let mut words = Words::new(&text, 0);
            read_text(&mut words).with_context(|| words.describe())?
        }
    };
    Ok(SceneGraph::of_shape(shape, Vec::new(), Up::Z))
}

/// The number of triangles that a binary file declares, and the bytes that follow it.
fn split_header(bytes: &[u8]) -> Option<(u64, &[u8])> {
    let (&[.., a, b, c, d], body) = bytes.split_first_chunk::<HEADER>()?;
    Some((u32::from_le_bytes([a, b, c, d]).into(), body))
}

/// Text begins with `solid`, but so do many binary files. Only they hold a zero byte.
fn is_binary(bytes: &[u8]) -> bool {
    split_header(bytes).is_some_and(|(count, body)| count * FACET as u64 == body.len() as u64)
        || decode_text(&bytes[..bytes.len().min(512)]).contains('\0')
}

fn read_binary(bytes: &[u8], skipped: &mut Skipped) -> Result<Shape> {
    let (declared, body) = split_header(bytes).context("it is cut short, within its header")?;
    let facets = body.as_chunks::<FACET>().0;
    let present = facets.len() as u64;
    ensure!(declared <= present, "it is cut short: it has {present} of its {declared} triangles");
    // A program that writes as it goes may never come back to fill in the count.
    let facets = if declared == 0 { facets } else { &facets[..declared as usize] };
    check_triangles(facets.len() as u64)?;
    let spare = body[facets.len() * FACET..].trim_ascii();
    skipped.note_many("bytes after the last triangle", spare.len() as u64);
    skipped.note_many("colours of facets", count_colored(&bytes[..HEADER], facets));
    shape_of(facets)
}

/// Two rival customs keep a colour in a facet's spare bytes, and each marks it in its own way.
fn count_colored(header: &[u8], facets: &[[u8; FACET]]) -> u64 {
    let has_color_header = header.windows(6).any(|it| it == b"COLOR=");
    facets.iter().filter(|facet| has_color_header || facet[FACET - 1] >= 0x80).count() as u64
}

fn shape_of(facets: &[[u8; FACET]]) -> Result<Shape> {
    let mut positions = Vec::new();
    reserve(&mut positions, 3 * facets.len())?;
    for (number, facet) in (1..).zip(facets) {
        for corner in facet[12..48].as_chunks::<4>().0.as_chunks::<3>().0 {
            let position = Vec3::from(corner.map(f32::from_le_bytes));
            ensure!(
                position.is_finite(),
                "triangle {number} has a corner that is not a finite number"
            );
            positions.push(position.into());
        }
    }
    let triangles = collect((0..facets.len() as u32).map(|it| [3 * it, 3 * it + 1, 3 * it + 2]))?;
    Ok(Shape { positions, triangles, ..Shape::default() })
}

fn read_text(words: &mut Words) -> Result<Shape> {
    let (mut shape, mut corners) = (Shape::default(), Vec::new());
    while words.find_word() {
        expect(words, "solid")?;
        // Its name is the rest of the line.
        words.skip_line();
        loop {
            match next(words)? {
                word if is(word, "facet") => read_facet(words, &mut shape, &mut corners)?,
                word if word.get(..8).is_some_and(|it| is(it, "endsolid")) => break,
                word if is(word, "end") => break expect(words, "solid")?,
                word => bail!("expected `facet` or `endsolid`, and found {}", quoted(word)),
            }
        }
        words.skip_line();
    }
    Ok(shape)
}

fn read_facet(words: &mut Words, shape: &mut Shape, corners: &mut Vec<u32>) -> Result<()> {
    // `normal` and three numbers come first, but a facet of no area may have anything there.
    for passed in 0.. {
        match next(words)? {
            word if is(word, "outer") => break,
            word => ensure!(passed < 4, "expected `outer`, and found {}", quoted(word)),
        }
    }
    expect(words, "loop")?;
    corners.clear();
    loop {
        match next(words)? {
            word if is(word, "vertex") => {
                let mut coordinate = || finite_number(next(words)?);
                let position = DVec3::new(coordinate()?, coordinate()?, coordinate()?);
                push(corners, shape.positions.len() as u32)?;
                push(&mut shape.positions, position)?;
            }
            word if is(word, "endloop") => break,
            word => bail!("expected `vertex` or `endloop`, and found {}", quoted(word)),
        }
    }
    shape.add_polygon(corners, INHERITED)?;
    expect(words, "endfacet")
}

#[inline]
fn is(word: &str, keyword: &str) -> bool {
    word.eq_ignore_ascii_case(keyword)
}

#[inline]
fn next<'a>(words: &mut Words<'a>) -> Result<&'a str> {
    words.next_word().context("it is cut short, before `endsolid`")
}

#[inline]
fn expect(words: &mut Words, keyword: &str) -> Result<()> {
    let word = next(words)?;
    ensure!(is(word, keyword), "expected `{keyword}`, and found {}", quoted(word));
    Ok(())
}
