//! What a file says that a surface is made of.

use std::sync::Arc;

use common::Color;
use lesson08::texel::{Srgb, Texel};
use lesson08::texture::Texture;
use lesson10::mipmap::Mipmap;

// ANCHOR: material
/// A texture with its mipmap. Every material that uses it shares the one copy.
pub type Map<T = Srgb> = Arc<Mipmap<T>>;

/// What a surface is made of. Where a value has a map, the two are multiplied.
#[derive(Clone, Debug)]
pub struct Material {
    /// The share of each channel that it scatters in all directions: its own colour.
    pub color: Color,
    /// A picture to multiply `color` by.
    pub color_map: Option<Map>,
    /// The colour and strength of its highlights.
    pub specular: Color,
    /// The higher this is, the smaller they are.
    pub exponent: f32,
    // ANCHOR_END: material
    /// A picture to multiply `specular` by.
    pub specular_map: Option<Map>,
    /// Fractions to multiply `exponent` by.
    pub exponent_map: Option<Map<u8>>,
    /// Normals in tangent space, green up, as fractions: 0 stands for -1, and 1 for +1.
    pub normal_map: Option<Map<[u8; 3]>>,
    /// What the x and y of those normals are multiplied by.
    pub normal_scale: f32,
    /// How much it hides what is behind it, from 0 to 1.
    pub alpha: f32,
    /// Fractions to multiply `alpha` by.
    pub alpha_map: Option<Map<u8>>,
    /// What its alpha is used for.
    pub alpha_mode: AlphaMode,
    /// Whether the file means its back to be seen too.
    pub double_sided: bool,
    /// The light that it gives off by itself.
    pub emission: Color,
    /// A picture to multiply `emission` by.
    pub emission_map: Option<Map>,
    /// 1 for a metal, whose reflections are tinted by `color`, and 0 for anything else.
    pub metallic: f32,
    /// Fractions to multiply `metallic` by.
    pub metallic_map: Option<Map<u8>>,
    /// From 0 for a mirror finish to 1 for chalk, as glTF has it.
    pub roughness: f32,
    /// Fractions to multiply `roughness` by.
    pub roughness_map: Option<Map<u8>>,
}

/// What a material's alpha is used for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AlphaMode {
    /// Nothing.
    Opaque,
    /// The surface is not there where its alpha is below `cutoff`.
    Mask {
        /// The least alpha that is drawn.
        cutoff: f32,
    },
    /// The surface is mixed with what is behind it.
    Blend,
}

/// A map of one texture.
pub fn map<T: Texel>(texture: Texture<T>) -> Map<T> {
    Arc::new(Mipmap::new(texture))
}

/// What a surface is made of when its file does not say: light grey, with no highlights.
impl Default for Material {
    fn default() -> Self {
        Self::matte(Color::grey(0.8))
    }
}

impl Material {
    /// One colour, with no highlights.
    pub fn matte(color: Color) -> Self {
        Self {
            color,
            color_map: None,
            specular: Color::BLACK,
            exponent: 1.0,
            specular_map: None,
            exponent_map: None,
            normal_map: None,
            normal_scale: 1.0,
            alpha: 1.0,
            alpha_map: None,
            alpha_mode: AlphaMode::Opaque,
            double_sided: true,
            emission: Color::BLACK,
            emission_map: None,
            metallic: 0.0,
            metallic_map: None,
            roughness: 1.0,
            roughness_map: None,
        }
    }

    /// A material described by its highlight, with the roughness that comes nearest.
    pub fn glossy(color: Color, specular: Color, exponent: f32) -> Self {
        let has_highlight = specular.max_channel() > 0.0;
        // The two kinds of highlight are equally wide when exponent = 2 / roughness⁴ - 2.
        let roughness = if has_highlight { (2.0 / (exponent + 2.0)).sqrt().sqrt() } else { 1.0 };
        Self { specular, exponent, roughness, ..Self::matte(color) }
    }

    /// A material described as glTF does, with a highlight that looks about as shiny.
    pub fn metallic_roughness(color: Color, metallic: f32, roughness: f32) -> Self {
        let exponent = exponent_from_roughness(roughness).clamp(1.0, 1000.0);
        let specular = Color::grey(0.5).lerp(color, metallic) * (1.0 - roughness).powi(2);
        Self { specular, exponent, metallic, roughness, ..Self::matte(color) }
    }

    /// The same material, with a picture to multiply its colour by.
    pub fn textured(self, texture: Texture) -> Self {
        Self { color_map: Some(map(texture)), ..self }
    }
}

impl From<lesson07::material::Material> for Material {
    fn from(material: lesson07::material::Material) -> Self {
        Self::glossy(material.albedo, material.specular, material.exponent)
    }
}

/// The exponent of a highlight that is as wide as one of this roughness. It is never infinite.
#[inline]
pub fn exponent_from_roughness(roughness: f32) -> f32 {
    (2.0 / roughness.powi(4) - 2.0).min(f32::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn roughness_and_exponent_turn_into_each_other() {
        assert_eq!(Material::glossy(Color::RED, Color::WHITE, 30.0).roughness, 0.5);
        assert_eq!(Material::metallic_roughness(Color::RED, 0.0, 0.5).exponent, 30.0);
        assert_eq!(exponent_from_roughness(0.0) * 0.0, 0.0, "a map may multiply it by 0");
    }
}
