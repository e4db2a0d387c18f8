//! A material that changes from texel to texel.

use common::Color;
use glam::{Vec3, vec3};
use lesson07::material::Material;

// ANCHOR: exponent_from_gloss
/// The exponent that a gloss from 0 to 1 stands for: 2 at first, and doubling nine times to 1024.
#[inline]
pub fn exponent_from_gloss(gloss: f32) -> f32 {
    (1.0 + 9.0 * gloss).exp2()
}
// ANCHOR_END: exponent_from_gloss

// ANCHOR: attributes
/// Three fractions from 0 to 1, which share a texel as its red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attributes {
    /// The specular mask: how strong the highlights are.
    pub mask: f32,
    /// The exponent map: how small they are.
    pub gloss: f32,
    /// Where the surface's own colour lies between a dark one and a light one.
    pub tint: f32,
}

impl Attributes {
    /// The material that they describe, on a surface that has these two colours.
    #[inline]
    pub fn material(self, [dark, light]: [Color; 2]) -> Material {
        Material {
            albedo: dark.lerp(light, self.tint),
            specular: Color::grey(self.mask),
            exponent: exponent_from_gloss(self.gloss),
        }
    }
}
// ANCHOR_END: attributes

impl From<Vec3> for Attributes {
    #[inline]
    fn from(channels: Vec3) -> Self {
        Self { mask: channels.x, gloss: channels.y, tint: channels.z }
    }
}

impl From<Attributes> for Vec3 {
    #[inline]
    fn from(attributes: Attributes) -> Self {
        vec3(attributes.mask, attributes.gloss, attributes.tint)
    }
}

#[cfg(test)]
mod tests {
    use common::rgb;

    use super::*;

    #[test]
    fn each_third_of_the_gloss_multiplies_the_exponent_by_eight() {
        for (thirds, exponent) in [(0.0, 2.0), (1.0, 16.0), (2.0, 128.0), (3.0, 1024.0)] {
            assert!((exponent_from_gloss(thirds / 3.0) / exponent - 1.0).abs() < 1e-5);
        }
    }

    #[test]
    fn red_is_the_mask_green_the_gloss_and_blue_the_tint() {
        let material = Attributes::from(vec3(0.5, 1.0, 0.25)).material([Color::RED, Color::BLUE]);
        let albedo = rgb(0.75, 0.0, 0.25);
        assert_eq!(material, Material { albedo, specular: Color::grey(0.5), exponent: 1024.0 });
    }
}
