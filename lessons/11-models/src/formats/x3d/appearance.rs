//! X3D's materials and textures.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Context;
use common::{Color, Result};
use glam::{Affine2, DVec2, DVec3, Vec2};
use lesson08::texel::Srgb;
use lesson08::wrap::Wrap;
use roxmltree::NodeId;

use super::fields::{Element, Fields, File};
use super::pixels::pixel_texture;
use crate::material::{AlphaMode, Map, Material};
use crate::reading::quoted;
use crate::reading::{Channel, PictureSource, SideFiles, Skipped, Textures};

const MATERIALS: &[&str] = &["Material", "TwoSidedMaterial", "PhysicalMaterial", "UnlitMaterial"];
const PICTURES: &[&str] = &["ImageTexture", "PixelTexture"];
/// How the kinds end of other nodes that would change a shape's looks.
const UNREAD: &[&str] = &["Texture", "Texture3D", "Shader", "ProtoInstance"];

/// What an `Appearance` comes to.
#[derive(Clone, Default)]
pub struct Look {
    /// Its material.
    pub material: Material,
    /// What is done to texture coordinates, if it has a texture.
    pub uv_transform: Option<Affine2>,
    /// Whether its texture takes the place of all other colours, in place of multiplying them.
    pub hides_colors: bool,
}

/// A texture node's maps.
#[derive(Clone)]
struct Maps {
    color: Map,
    alpha: Option<Map<u8>>,
    is_grey: bool,
}

/// Reads appearances, and makes the maps of each texture once.
pub struct Appearances {
    textures: Textures,
    files: SideFiles,
    maps: HashMap<NodeId, Option<Maps>>,
}

impl Appearances {
    /// For the model at `path`.
    pub fn beside(path: &Path) -> Self {
        Self {
            textures: Textures::beside(path),
            files: SideFiles::beside(path),
            maps: HashMap::new(),
        }
    }

    /// Reads an `Appearance`.
    pub fn look<'a>(
        &mut self,
        appearance: Element<'a>,
        file: &File<'a>,
        skipped: &mut Skipped,
    ) -> Result<Look> {
        let node = file.child(appearance, MATERIALS);
        let mut material = node.map_or(Ok(Material::default()), read_material)?;
        let picture = picture_of(appearance, node, file, skipped);
        let maps = picture.map(|it| self.maps_of(it).with_context(|| it.describe())).transpose()?;
        let Some(Maps { color, alpha, is_grey }) = maps.flatten() else {
            return Ok(Look { material, ..Look::default() });
        };
        let hides_colors = !is_grey && !file.is_version_4;
        if hides_colors || node.is_none() {
            material.color = Color::WHITE;
        }
        if alpha.is_some() {
            material.alpha_mode = AlphaMode::Blend;
        }
        let transform = file.child(appearance, &["TextureTransform"]);
        let transform = transform.map_or(Ok(Affine2::IDENTITY), |it| uv_transform(it, file))?;
        let material = Material { color_map: Some(color), alpha_map: alpha, ..material };
        Ok(Look { material, uv_transform: Some(transform), hides_colors })
    }

    fn maps_of(&mut self, node: Element) -> Result<Option<Maps>> {
        if let Some(maps) = self.maps.get(&node.id()) {
            return Ok(maps.clone());
        }
        let wrap =
            |name| node.flag(name, true).map(|it| if it { Wrap::Repeat } else { Wrap::Clamp });
        let wrap = [wrap("repeatS")?, wrap("repeatT")?];
        let maps = match node.kind() {
            "PixelTexture" => pixel_texture(node, wrap)?,
            _ => self.image_texture(node, wrap),
        };
        let maps = maps.map(|(color, alpha)| {
            let is_grey =
                color.levels()[0].texels().iter().all(|&Srgb([r, g, b])| r == g && g == b);
            Maps { color, alpha, is_grey }
        });
        self.maps.insert(node.id(), maps.clone());
        Ok(maps)
    }

    /// `url` lists places to try, each in quotes. The first that is a file here is taken.
    fn image_texture(&mut self, node: Element, wrap: [Wrap; 2]) -> Option<(Map, Option<Map<u8>>)> {
        let url = node.attribute("url").unwrap_or_default().trim();
        let written = match url.contains('"') {
            true => Vec::from_iter(url.split('"').skip(1).step_by(2)),
            false => vec![url],
        };
        let decoded = |name| percent_encoding::percent_decode_str(name).decode_utf8_lossy();
        let names =
            written.iter().filter(|it| !it.is_empty()).flat_map(|&it| [it.into(), decoded(it)]);
        let names = Vec::from_iter(names);
        let name = names.iter().find(|name| self.files.find(name).is_ok()).or(names.first())?;
        let picture = PictureSource::File(name);
        let color = self.textures.colors(picture, wrap)?;
        Some((color, self.textures.channel(picture, Channel::Alpha, wrap)))
    }
}

/// The first texture that gives colour. Version 4 may keep it inside the material, with others.
fn picture_of<'a>(
    appearance: Element<'a>,
    material: Option<Element<'a>>,
    file: &File<'a>,
    skipped: &mut Skipped,
) -> Option<Element<'a>> {
    let holders = [material, file.child(appearance, &["MultiTexture"]), Some(appearance)];
    let mut picture = None;
    for child in holders.into_iter().flatten().flat_map(|it| it.children()) {
        let (kind, job) = (child.kind(), child.attribute("containerField").unwrap_or("texture"));
        let is_color = matches!(job, "texture" | "diffuseTexture" | "baseTexture");
        if PICTURES.contains(&kind) && is_color && picture.is_none() {
            picture = Some(file.original(child));
        } else if kind != "MultiTexture" && UNREAD.iter().any(|it| kind.ends_with(it)) {
            skipped.note(&format!("{} nodes", quoted(kind)));
        }
    }
    picture
}

/// Colours are taken as they stand, like those of an MTL file.
fn read_material(node: Element) -> Result<Material> {
    let fraction =
        |name, default| node.numbers(name, [default]).map(|[it]| it.clamp(0.0, 1.0) as f32);
    let color = |name, default| -> Result<Color> {
        let channels = DVec3::from(node.numbers(name, [default; 3])?);
        Ok(channels.clamp(DVec3::ZERO, DVec3::ONE).as_vec3().into())
    };
    let mut material = match node.kind() {
        "UnlitMaterial" => Material::matte(color("emissiveColor", 1.0)?),
        "PhysicalMaterial" => Material::metallic_roughness(
            color("baseColor", 1.0)?,
            fraction("metallic", 1.0)?,
            fraction("roughness", 1.0)?,
        ),
        _ => Material::glossy(
            color("diffuseColor", 0.8)?,
            color("specularColor", 0.0)?,
            (128.0 * fraction("shininess", 0.2)?).max(1.0),
        ),
    };
    if node.kind() != "UnlitMaterial" {
        material.emission = color("emissiveColor", 0.0)?;
    }
    material.alpha = 1.0 - fraction("transparency", 0.0)?;
    if material.alpha < 1.0 {
        material.alpha_mode = AlphaMode::Blend;
    }
    Ok(material)
}

/// A `TextureTransform` is written as if it moved the picture's axes, so its steps run backwards.
fn uv_transform(node: Element, file: &File) -> Result<Affine2> {
    let vector = |name, default| -> Result<Vec2> {
        Ok(DVec2::from(node.numbers(name, [default; 2])?).as_vec2())
    };
    let (center, [angle]) = (vector("center", 0.0)?, node.numbers("rotation", [0.0])?);
    Ok(Affine2::from_translation(-center)
        * Affine2::from_scale(vector("scale", 1.0)?)
        * Affine2::from_angle((angle * file.radians) as f32)
        * Affine2::from_translation(center + vector("translation", 0.0)?))
}
