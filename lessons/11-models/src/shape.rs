//! A mesh as a file gives it.

use common::{Result, bail, ensure};
use glam::{DVec3, Vec2, Vec3, Vec4};
use lesson06::mesh::Mesh;
use lesson07::model::Model;
use lesson08::textured_mesh::TexturedMesh;

use crate::limits::{LARGEST_COORDINATE, check_triangles, reserve};
use crate::polygon::triangulate;

/// In place of a material's number: the material of the nearest node above that has one.
pub const INHERITED: u32 = u32::MAX;

// ANCHOR: shape
/// A mesh as a file gives it, in coordinates of its own. Normals, texture coordinates and colours
/// are each either left empty or given for every vertex.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shape {
    /// Where each vertex is.
    pub positions: Vec<DVec3>,
    /// Normals, of any length. Those that are zero or left out will be worked out.
    pub normals: Vec<Vec3>,
    /// Texture coordinates, with v growing upwards.
    pub uvs: Vec<Vec2>,
    /// Linear red, green and blue, and alpha, to multiply the material's by.
    pub colors: Vec<Vec4>,
    /// The numbers of each triangle's vertices, counter-clockwise as seen from its front.
    pub triangles: Vec<[u32; 3]>,
    /// The number of each triangle's material. If this is empty, all are [`INHERITED`].
    pub materials: Vec<u32>,
    /// The crease angle in degrees, if the file gives one.
    pub crease_angle: Option<f32>,
}
// ANCHOR_END: shape

impl Shape {
    /// Adds a polygon, convex or not, as two triangles fewer than it has corners. Its vertices
    /// must be among the positions already.
    #[inline]
    pub fn add_polygon(&mut self, corners: &[u32], material: u32) -> Result<()> {
        ensure!(corners.len() >= 3, "a face needs at least 3 corners, not {}", corners.len());
        self.check_vertices(corners)?;
        check_triangles((self.triangles.len() + corners.len() - 2) as u64)?;
        reserve(&mut self.triangles, corners.len() - 2)?;
        reserve(&mut self.materials, corners.len() - 2)?;
        self.materials.resize(self.triangles.len(), INHERITED);
        triangulate(corners, &self.positions, &mut self.triangles)?;
        self.materials.resize(self.triangles.len(), material);
        Ok(())
    }

    /// The same shape, smooth across edges that bend by less than this. 0 keeps every face flat.
    pub fn with_crease_angle(self, degrees: f32) -> Self {
        Self { crease_angle: Some(degrees), ..self }
    }

    /// Where the corners of a triangle are.
    #[cfg(test)]
    pub fn corners(&self, [a, b, c]: [u32; 3]) -> [DVec3; 3] {
        [self.positions[a as usize], self.positions[b as usize], self.positions[c as usize]]
    }

    /// Fails if anything in it would make drawing go wrong, in a model of so many `materials`.
    pub fn check(&self, materials: usize) -> Result<()> {
        let vertices = self.positions.len();
        for (what, count, needed) in [
            ("normals", self.normals.len(), vertices),
            ("texture coordinates", self.uvs.len(), vertices),
            ("vertex colours", self.colors.len(), vertices),
            ("material numbers", self.materials.len(), self.triangles.len()),
        ] {
            ensure!(count == 0 || count == needed, "it has {count} {what}, and needs {needed}");
        }
        self.check_vertices(self.triangles.as_flattened())?;
        let is_unknown =
            |&&material: &&u32| material != INHERITED && material as usize >= materials;
        if let Some(material) = self.materials.iter().find(is_unknown) {
            bail!("a face uses material {material}, and there are only {materials}");
        }
        if let Some(vertex) = self.positions.iter().position(|&it| !is_in_range(it)) {
            bail!(
                "vertex {vertex} is at {:?}, which is no place",
                self.positions[vertex].to_array()
            );
        }
        ensure!(self.uvs.iter().all(|it| it.is_finite()), "a texture coordinate is not a number");
        ensure!(self.colors.iter().all(|it| it.is_finite()), "a vertex colour is not a number");
        Ok(())
    }

    #[inline]
    fn check_vertices(&self, vertices: &[u32]) -> Result<()> {
        let count = self.positions.len();
        match vertices.iter().find(|&&vertex| vertex as usize >= count) {
            Some(vertex) => bail!("a face uses vertex {vertex}, and there are only {count}"),
            None => Ok(()),
        }
    }

    /// Replaces the vertices with copies of those numbered in `sources`. Triangles are untouched.
    pub(crate) fn pick_vertices(&mut self, sources: &[u32]) {
        fn pick<T: Copy>(values: &mut Vec<T>, sources: &[u32]) {
            if !values.is_empty() {
                *values = sources.iter().map(|&vertex| values[vertex as usize]).collect();
            }
        }
        pick(&mut self.positions, sources);
        pick(&mut self.normals, sources);
        pick(&mut self.uvs, sources);
        pick(&mut self.colors, sources);
    }

    /// Drops the vertices that no triangle uses.
    pub fn drop_unused_vertices(&mut self) {
        const UNUSED: u32 = u32::MAX;
        let (mut renumbered, mut sources) = (vec![UNUSED; self.positions.len()], Vec::new());
        self.triangles.as_flattened().iter().for_each(|&vertex| renumbered[vertex as usize] = 0);
        if !renumbered.contains(&UNUSED) {
            return;
        }
        for (vertex, number) in (0..).zip(&mut renumbered).filter(|(_, it)| **it != UNUSED) {
            *number = sources.len() as u32;
            sources.push(vertex);
        }
        for vertex in self.triangles.as_flattened_mut() {
            *vertex = renumbered[*vertex as usize];
        }
        self.pick_vertices(&sources);
    }
}

/// Whether a point's coordinates are numbers, and no larger than the limit.
#[inline]
pub(crate) fn is_in_range(point: DVec3) -> bool {
    point.abs().cmple(DVec3::splat(LARGEST_COORDINATE)).all()
}

impl From<Mesh> for Shape {
    fn from(Mesh { positions, triangles }: Mesh) -> Self {
        let positions = positions.into_iter().map(DVec3::from).collect();
        Self { positions, triangles, ..Self::default() }
    }
}

impl From<Model> for Shape {
    fn from(Model { mesh, normals }: Model) -> Self {
        Self { normals, ..mesh.into() }
    }
}

impl From<TexturedMesh> for Shape {
    fn from(TexturedMesh { mesh, uvs }: TexturedMesh) -> Self {
        Self { uvs, ..mesh.into() }
    }
}

/// A model, and the texture coordinates of its vertices.
impl From<(Model, Vec<Vec2>)> for Shape {
    fn from((model, uvs): (Model, Vec<Vec2>)) -> Self {
        Self { uvs, ..model.into() }
    }
}
