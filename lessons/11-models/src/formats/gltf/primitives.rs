//! A glTF primitive: some triangles with one material.

use anyhow::Context;
use common::{Result, bail, ensure};
use glam::{DMat4, DVec4, Vec4Swizzles};
use gltf_json::mesh::{Mode, Primitive, Semantic};
use gltf_json::validation::Checked::{Invalid, Valid};
use lesson09::clip::fan;

use super::accessors::Values;
use super::buffers::Buffers;
use super::document::Document;
use super::mapping::Mapping;
use super::skins::Influences;
use crate::formats::room::collect;
use crate::formats::strips::strip;
use crate::reading::Skipped;
use crate::shape::Shape;

/// How many triangles a primitive says that it has, without reading any of them.
pub fn declared_triangles(primitive: &Primitive, document: &Document) -> u64 {
    let positions = primitive.attributes.get(&Valid(Semantic::Positions)).copied();
    let accessor = primitive.indices.or(positions).and_then(|it| document.root.get(it));
    let count = accessor.map_or(0, |it| it.count.0);
    match primitive.mode {
        Valid(Mode::Triangles) => count / 3,
        Valid(Mode::TriangleStrip | Mode::TriangleFan) => count.saturating_sub(2),
        _ => 0,
    }
}

/// A primitive's triangles, if it is made of triangles. `joints` are those of its skin.
pub fn read_shape(
    primitive: &Primitive,
    mapping: Mapping,
    joints: Option<&[DMat4]>,
    buffers: &Buffers,
    skipped: &mut Skipped,
) -> Result<Option<Shape>> {
    let Some((mode, vertices)) = mode_and_vertices(primitive, buffers, skipped)? else {
        return Ok(None);
    };
    skipped.note_many("morph targets", primitive.targets.as_ref().map_or(0, Vec::len) as u64);
    let mut indices = read_indices(primitive, vertices, buffers)?;
    let used = keep_used(&mut indices, vertices)?;
    let mut shape = Vertices { primitive, buffers, count: vertices, used: &used }.read(mapping)?;
    shape.triangles = triangles_of(&indices, mode, skipped)?;
    if let Some(joints) = joints {
        Influences::of(primitive, vertices, buffers)?.bend(&mut shape, &used, joints)?;
    }
    Ok(Some(shape))
}

/// How it makes triangles, and of how many vertices. `None` if it makes none.
fn mode_and_vertices(
    primitive: &Primitive,
    buffers: &Buffers,
    skipped: &mut Skipped,
) -> Result<Option<(Mode, usize)>> {
    let left_out = match (primitive.mode, primitive.attributes.get(&Valid(Semantic::Positions))) {
        (Invalid, _) => bail!("its `mode` is not known"),
        (_, None) => "primitives with no positions",
        (Valid(Mode::Points), _) => "sets of points",
        (Valid(Mode::Lines | Mode::LineLoop | Mode::LineStrip), _) => "sets of lines",
        (Valid(mode), Some(&it)) => return Ok(Some((mode, buffers.values(it, &[3])?.count))),
    };
    skipped.note(left_out);
    Ok(None)
}

fn read_indices(primitive: &Primitive, vertices: usize, buffers: &Buffers) -> Result<Vec<u32>> {
    let Some(accessor) = primitive.indices else { return collect(0..vertices as u32) };
    let values = buffers.values(accessor, &[1])?;
    let mut indices = collect(0..values.count as u32)?;
    for index in &mut indices {
        let vertex = values.get(*index).x;
        let is_known = (0.0..vertices as f64).contains(&vertex);
        ensure!(is_known, "a face uses vertex {vertex}, and there are only {vertices}");
        *index = vertex as u32;
    }
    Ok(indices)
}

/// The vertices to read, with `indices` renumbered to suit. Thousands of small primitives may
/// share one long list of vertices, and each must not get a copy of it all.
fn keep_used(indices: &mut [u32], vertices: usize) -> Result<Vec<u32>> {
    if indices.len() >= vertices {
        return collect(0..vertices as u32);
    }
    let mut used = collect(indices.iter().copied())?;
    used.sort_unstable();
    used.dedup();
    for index in indices {
        *index = used.partition_point(|vertex| vertex < index) as u32;
    }
    Ok(used)
}

fn triangles_of(indices: &[u32], mode: Mode, skipped: &mut Skipped) -> Result<Vec<[u32; 3]>> {
    match mode {
        Mode::TriangleStrip => collect(strip(indices)),
        Mode::TriangleFan => collect(fan(indices)),
        _ => {
            let (triangles, spare) = indices.as_chunks();
            skipped.note_many("corners that make no triangle", spare.len() as u64);
            collect(triangles.iter().copied())
        }
    }
}

/// The vertices that a primitive uses, out of the `count` that it has.
struct Vertices<'a> {
    primitive: &'a Primitive,
    buffers: &'a Buffers<'a>,
    count: usize,
    used: &'a [u32],
}

impl Vertices<'_> {
    fn read(&self, mapping: Mapping) -> Result<Shape> {
        let uv = |it: DVec4| mapping.uv(it.xy().as_vec2());
        Ok(Shape {
            positions: self.pick(Semantic::Positions, &[3], DVec4::truncate)?,
            normals: self.pick(Semantic::Normals, &[3], |it| it.xyz().as_vec3())?,
            uvs: self.pick(Semantic::TexCoords(mapping.set), &[2], uv)?,
            colors: self.pick(Semantic::Colors(0), &[3, 4], |it| it.as_vec4().saturate())?,
            ..Shape::default()
        })
    }

    /// An attribute's value at each of them, or nothing if the primitive lacks it.
    fn pick<T>(
        &self,
        name: Semantic,
        widths: &[usize],
        convert: impl Fn(DVec4) -> T,
    ) -> Result<Vec<T>> {
        let Some(&accessor) = self.primitive.attributes.get(&Valid(name.clone())) else {
            return Ok(Vec::new());
        };
        let is_whole = |values: &Values| values.count >= self.count;
        let values = Some(self.buffers.values(accessor, widths)?).filter(is_whole);
        let values = values.with_context(|| format!("`{}` is too short", name.to_string()))?;
        collect(self.used.iter().map(|&vertex| convert(values.get(vertex))))
    }
}
