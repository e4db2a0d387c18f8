//! X3D's sets of faces. They differ only in how they say which points make each face.

use std::ops::Range;

use common::{Result, ensure, srgb};
use glam::{DVec2, DVec3, DVec4, Vec4};
use lesson09::clip::fan;
use rustc_hash::FxHashMap;

use super::attributes::{Arrays, Attribute, COLORS, NORMALS, POINTS, UVS};
use super::elevation::elevation_grid;
use super::fields::{Element, Fields, File};
use crate::formats::room::collect;
use crate::formats::strips::strip;
use crate::limits::push;
use crate::reading::Skipped;
use crate::shape::{INHERITED, Shape};

/// How a run of corners makes faces.
#[derive(Clone, Copy, PartialEq)]
enum Run {
    Polygon,
    /// Faces of this many corners each.
    Every(usize),
    Strip,
    Fan,
}

/// The shape of an element, if it is a set of faces.
pub fn face_set<'a>(
    element: Element<'a>,
    file: &File<'a>,
    arrays: &mut Arrays,
    skipped: &mut Skipped,
) -> Result<Option<Shape>> {
    let kind = element.kind();
    let run = match kind.strip_prefix("Indexed").unwrap_or(kind) {
        "FaceSet" => Run::Polygon,
        "TriangleSet" => Run::Every(3),
        "QuadSet" | "ElevationGrid" => Run::Every(4),
        "TriangleStripSet" => Run::Strip,
        "TriangleFanSet" => Run::Fan,
        _ => return Ok(None),
    };
    let mut attribute = |names| Attribute::read(element, names, file, arrays);
    let (mut points, normals) = (attribute(POINTS)?, attribute(NORMALS)?);
    let (mut uvs, colors) = (attribute(UVS)?, attribute(COLORS)?);
    let indices = match kind {
        "ElevationGrid" => elevation_grid(element, &mut points, &mut uvs)?,
        "IndexedFaceSet" => element.integers("coordIndex")?,
        _ if kind.starts_with("Indexed") => element.integers("index")?,
        _ => in_order(element, run, points.count())?,
    };
    let is_flat = normals.values.is_empty() && !normals.is_per_vertex;
    let mut builder = Builder {
        shape: Shape::default(),
        attributes: [points, normals, uvs, colors],
        indices: &indices,
        is_reversed: !element.flag("ccw", true)?,
        vertices: FxHashMap::default(),
        corners: Vec::new(),
    };
    builder.add_faces(run, skipped)?;

    let [crease] = element.numbers("creaseAngle", [f64::NAN])?;
    let crease = (!crease.is_nan()).then(|| (crease * file.radians).to_degrees() as f32);
    Ok(Some(Shape { crease_angle: if is_flat { Some(0.0) } else { crease }, ..builder.shape }))
}

/// The indices that a set without any implies: every point in turn, with -1 after each run.
fn in_order(element: Element, run: Run, points: usize) -> Result<Vec<i32>> {
    let name = match run {
        Run::Strip => "stripCount",
        Run::Fan => "fanCount",
        _ => return collect(0..points as i32),
    };
    let (mut indices, mut unused) = (Vec::new(), 0..points as i32);
    for count in element.integers(name)? {
        let fits = usize::try_from(count).is_ok_and(|it| it <= unused.len());
        ensure!(fits, "`{name}` asks for more than its {points} points");
        for index in unused.by_ref().take(count as usize).chain([-1]) {
            push(&mut indices, index)?;
        }
    }
    Ok(indices)
}

struct Builder<'a> {
    shape: Shape,
    /// Points, normals, texture coordinates and colours.
    attributes: [Attribute; 4],
    /// The point at each corner, with -1 after each run.
    indices: &'a [i32],
    is_reversed: bool,
    /// The vertex that has been made for each choice of values.
    vertices: FxHashMap<[u32; 4], u32>,
    corners: Vec<u32>,
}

impl Builder<'_> {
    fn add_faces(&mut self, run: Run, skipped: &mut Skipped) -> Result<()> {
        let indices = self.indices;
        if self.attributes[0].values.is_empty() {
            skipped.note_many("sets of faces with no `Coordinate`", (!indices.is_empty()).into());
            return Ok(());
        }
        // A value for each face may mean one for each strip or fan, or one for each triangle.
        let triangles = runs(indices).map(|it| it.len().saturating_sub(2)).sum();
        let is_short = |it: &Attribute| !it.is_per_vertex && (1..triangles).contains(&it.count());
        let is_by_run = self.attributes.iter().any(is_short);
        let mut face = 0;
        for (number, places) in runs(indices).enumerate() {
            let places = collect(places)?;
            let mut add = |places: &[usize]| {
                let is_shared = is_by_run && matches!(run, Run::Strip | Run::Fan);
                face += 1;
                match places.len() {
                    3.. => self.add_face(if is_shared { number } else { face - 1 }, places)?,
                    _ => skipped.note("faces with fewer than 3 corners"),
                }
                Ok::<_, common::Error>(())
            };
            match run {
                Run::Every(corners) => places.chunks(corners).try_for_each(add)?,
                Run::Strip if places.len() >= 3 => strip(&places).try_for_each(|it| add(&it))?,
                Run::Fan if places.len() >= 3 => fan(&places).try_for_each(|it| add(&it))?,
                _ => add(&places)?,
            }
        }
        Ok(())
    }

    fn add_face(&mut self, face: usize, places: &[usize]) -> Result<()> {
        self.corners.clear();
        for &place in places {
            let mut choices = [0; 4];
            for (choice, attribute) in choices.iter_mut().zip(&self.attributes) {
                if !attribute.values.is_empty() {
                    *choice = attribute.choose(face, place, self.indices[place])?;
                }
            }
            let vertex = self.vertex(choices)?;
            push(&mut self.corners, vertex)?;
        }
        if self.is_reversed {
            self.corners[1..].reverse();
        }
        self.shape.add_polygon(&self.corners, INHERITED)
    }

    #[inline]
    fn vertex(&mut self, choices: [u32; 4]) -> Result<u32> {
        let Shape { positions, normals, uvs, colors, .. } = &mut self.shape;
        self.vertices.try_reserve(1)?;
        let vertex = *self.vertices.entry(choices).or_insert(positions.len() as u32);
        if vertex as usize == positions.len() {
            let [point, normal, uv, color] =
                [0, 1, 2, 3].map(|it| self.attributes[it].get(choices[it]));
            push(positions, point.map_or(DVec3::ZERO, DVec4::truncate))?;
            normal.map_or(Ok(()), |it| push(normals, it.truncate().as_vec3()))?;
            uv.map_or(Ok(()), |it| push(uvs, DVec2::new(it.x, it.y).as_vec2()))?;
            color.map_or(Ok(()), |it| push(colors, linear(it)))?;
        }
        Ok(vertex)
    }
}

/// The colours of vertices are taken to be sRGB, like those of an OBJ or PLY file.
fn linear(color: DVec4) -> Vec4 {
    let color = color.as_vec4().saturate();
    color.truncate().map(srgb::decode).extend(color.w)
}

/// The places of each run of indices between one -1 and the next.
fn runs(indices: &[i32]) -> impl Iterator<Item = Range<usize>> {
    let mut next = 0;
    let places = indices.split(|&index| index == -1).map(move |run| {
        let start = next;
        next += run.len() + 1;
        start..start + run.len()
    });
    places.filter(|places| !places.is_empty())
}
