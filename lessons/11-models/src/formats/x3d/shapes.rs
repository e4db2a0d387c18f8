//! `Shape`: some geometry, and its appearance.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Context;
use common::{Color, Result};
use roxmltree::NodeId;

use super::appearance::{Appearances, Look};
use super::attributes::Arrays;
use super::dressing::dress;
use super::faces::face_set;
use super::fields::{Element, Fields, File};
use super::primitives::{BYTES_FOR_A_PRIMITIVE, primitive};
use crate::graph::Node;
use crate::limits::{check_memory, check_triangles, push};
use crate::material::{AlphaMode, Material};
use crate::reading::Skipped;
use crate::reading::quoted;
use crate::shape::Shape;

/// What colours a shape's vertices have.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Tint {
    None,
    Opaque,
    Translucent,
}

impl Tint {
    fn of(shape: &Shape) -> Self {
        match &shape.colors[..] {
            [] => Self::None,
            colors if colors.iter().all(|it| it.w == 1.0) => Self::Opaque,
            _ => Self::Translucent,
        }
    }
}

/// A geometry, and its appearance too if a texture changes its vertices.
type ShapeKey = (NodeId, Option<NodeId>);

/// Makes each shape and material once, however often it is used.
pub struct Shapes<'a> {
    /// The shapes so far.
    pub shapes: Vec<Shape>,
    /// The materials so far.
    pub materials: Vec<Material>,
    file: &'a File<'a>,
    shape_numbers: HashMap<ShapeKey, Option<(usize, Tint)>>,
    material_numbers: HashMap<(Option<NodeId>, Tint), u32>,
    looks: HashMap<NodeId, Look>,
    named: HashMap<NodeId, Option<Shape>>,
    arrays: Arrays,
    appearances: Appearances,
    triangles: u64,
}

impl<'a> Shapes<'a> {
    /// For the file at `path`.
    pub fn new(file: &'a File<'a>, path: &Path) -> Self {
        let (shapes, materials, shape_numbers, material_numbers, looks, arrays) =
            Default::default();
        let appearances = Appearances::beside(path);
        Self {
            shapes,
            materials,
            file,
            shape_numbers,
            material_numbers,
            looks,
            named: HashMap::new(),
            arrays,
            appearances,
            triangles: 0,
        }
    }

    /// The node for a `Shape` element.
    pub fn read(&mut self, element: Element<'a>, skipped: &mut Skipped) -> Result<Node> {
        let appearance = self.file.child(element, &["Appearance"]);
        let look = appearance.map(|it| self.look(it, skipped)).transpose()?.unwrap_or_default();
        let (look_id, mut node) = (appearance.map(|it| it.id()), Node::default());
        let is_geometry = |it: &Element| {
            it.is_element() && it.kind() != "Appearance" && !it.kind().starts_with("Metadata")
        };
        for geometry in element.children().filter(is_geometry) {
            let geometry = self.file.original(geometry);
            let key = (geometry.id(), look.uv_transform.and(look_id));
            if !self.shape_numbers.contains_key(&key) {
                let shape =
                    self.add(geometry, &look, skipped).with_context(|| geometry.describe())?;
                self.shape_numbers.insert(key, shape);
            }
            if let Some((shape, tint)) = self.shape_numbers[&key] {
                node.shapes.push(shape);
                node.material = Some(self.material(look_id, &look, tint)?);
            }
        }
        Ok(node)
    }

    fn look(&mut self, appearance: Element<'a>, skipped: &mut Skipped) -> Result<Look> {
        if !self.looks.contains_key(&appearance.id()) {
            let look = self.appearances.look(appearance, self.file, skipped);
            self.looks.try_reserve(1)?;
            self.looks.insert(appearance.id(), look.with_context(|| appearance.describe())?);
        }
        Ok(self.looks[&appearance.id()].clone())
    }

    fn add(
        &mut self,
        geometry: Element<'a>,
        look: &Look,
        skipped: &mut Skipped,
    ) -> Result<Option<(usize, Tint)>> {
        let Some(mut shape) = self.bare(geometry, skipped)? else { return Ok(None) };
        // Nine bytes of text make a sphere, so the file's size is no limit.
        self.triangles += shape.triangles.len() as u64;
        check_triangles(self.triangles)?;
        dress(&mut shape, look)?;
        let tint = Tint::of(&shape);
        push(&mut self.shapes, shape)?;
        Ok(Some((self.shapes.len() - 1, tint)))
    }

    /// A shape as it is before any texture. One that has a name may be wanted with others.
    fn bare(&mut self, geometry: Element<'a>, skipped: &mut Skipped) -> Result<Option<Shape>> {
        if !geometry.has_attribute("DEF") {
            return self.build(geometry, skipped);
        }
        if !self.named.contains_key(&geometry.id()) {
            let shape = self.build(geometry, skipped)?;
            self.named.insert(geometry.id(), shape);
        }
        let shape = &self.named[&geometry.id()];
        check_memory(
            shape.as_ref().map_or(0, |it| it.positions.len() * 64 + it.triangles.len() * 16) as u64,
        )?;
        Ok(shape.clone())
    }

    fn build(&mut self, geometry: Element<'a>, skipped: &mut Skipped) -> Result<Option<Shape>> {
        check_memory(BYTES_FOR_A_PRIMITIVE)?;
        let shape = match primitive(geometry)? {
            None => face_set(geometry, self.file, &mut self.arrays, skipped)?,
            shape => shape,
        };
        skipped.note_many(&format!("{} nodes", quoted(geometry.kind())), shape.is_none().into());
        Ok(shape)
    }

    /// The colours of vertices take the place of the material's own.
    fn material(&mut self, look_id: Option<NodeId>, look: &Look, tint: Tint) -> Result<u32> {
        let next = self.materials.len() as u32;
        let number = *self.material_numbers.entry((look_id, tint)).or_insert(next);
        if number == next {
            let mut material = look.material.clone();
            if tint != Tint::None {
                material.color = Color::WHITE;
            }
            if tint == Tint::Translucent {
                material.alpha_mode = AlphaMode::Blend;
            }
            push(&mut self.materials, material)?;
        }
        Ok(number)
    }
}
