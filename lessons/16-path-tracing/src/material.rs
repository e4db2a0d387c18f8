//! What a surface does with light: how much it passes from one direction to another, and which
//! direction is worth following.
//!
//! Directions are unit vectors that point away from the surface. Its normal is +z, and `to_eye`
//! is always above it.

use std::f32::consts::PI;

use common::Color;
use glam::{Vec2, Vec3, Vec3Swizzles};
use lesson15::optics::{reflect, reflectance, refract};

use crate::directions::{by_cosine, cap_density, cosine_density, in_cap};
use crate::ggx::Ggx;

// ANCHOR: material
/// What something is made of.
#[derive(Clone, Copy, Debug)]
pub enum Material {
    /// Matte paint with this albedo, which looks equally bright from everywhere.
    Diffuse(Color),
    /// Perfectly polished metal of this colour.
    Mirror(Color),
    /// Something clear, with this refractive index. Each crossing tints the light by this colour.
    Glass(f32, Color),
    /// Metal of this colour and roughness.
    Metal(Color, f32),
    /// Paint with this albedo, under a clear coat of this roughness.
    Coated(Color, f32),
    /// A droplet with this albedo, which scatters light equally in all directions.
    Droplet(Color),
}
// ANCHOR_END: material

// ANCHOR: response
/// What a material makes of the light from one direction.
#[derive(Clone, Copy, Debug, Default)]
pub struct Response {
    /// The BRDF times the cosine.
    pub value: Color,
    /// The density with which the material would choose that direction itself.
    pub density: f32,
}

/// The way that a path goes on.
#[derive(Clone, Copy, Debug)]
pub struct Bounce {
    /// Where to look for light.
    pub direction: Vec3,
    /// What to multiply that light by: the response's value over its density.
    pub weight: Color,
    /// The density. A sharp reflection or refraction has none.
    pub density: Option<f32>,
}
// ANCHOR_END: response

impl Material {
    /// Whether it takes light only from single directions, which no shadow ray will happen on.
    #[inline]
    pub fn is_sharp(&self) -> bool {
        matches!(self, Self::Mirror(_) | Self::Glass(..))
    }

    /// Whether light never passes through it.
    #[inline]
    pub fn is_opaque(&self) -> bool {
        !matches!(self, Self::Glass(..) | Self::Droplet(_))
    }

    /// What it makes of the light that comes from `to_light`, for an eye towards `to_eye`.
    #[inline(always)]
    pub fn response(&self, to_eye: Vec3, to_light: Vec3) -> Response {
        match *self {
            Self::Droplet(albedo) => {
                Response { value: albedo * cap_density(2.0), density: cap_density(2.0) }
            }
            _ if to_light.z <= 0.0 => Response::default(),
            Self::Mirror(_) | Self::Glass(..) => Response::default(),
            Self::Diffuse(albedo) => diffuse(albedo, to_light),
            Self::Metal(color, roughness) => rough(color, Ggx::new(roughness), to_eye, to_light),
            Self::Coated(albedo, roughness) => {
                coated(albedo, Ggx::new(roughness), to_eye, to_light)
            }
        }
    }

    // ANCHOR: scatter
    /// Chooses a direction to look for light in. `None` if the path ends here.
    #[inline(always)]
    pub fn scatter(&self, to_eye: Vec3, dice: Vec3) -> Option<Bounce> {
        let off_facet =
            |roughness| reflect(-to_eye, Ggx::new(roughness).visible_facet(to_eye, dice.xy()));
        let direction = match *self {
            Self::Mirror(color) => return Some(mirror(color, to_eye)),
            Self::Glass(index, tint) => return Some(glass(index, tint, to_eye, dice.z)),
            Self::Diffuse(albedo) => return Some(by_lambert(albedo, dice.xy())),
            Self::Metal(_, roughness) => off_facet(roughness),
            Self::Coated(_, roughness) if dice.z < coat_chance(to_eye) => off_facet(roughness),
            Self::Coated(..) => by_cosine(dice.xy()),
            Self::Droplet(_) => in_cap(2.0, dice.xy()),
        };
        let Response { value, density } = self.response(to_eye, direction);
        (density > 0.0).then(|| Bounce {
            direction,
            weight: value / density,
            density: Some(density),
        })
    }
    // ANCHOR_END: scatter
}

// ANCHOR: diffuse
#[inline]
fn diffuse(albedo: Color, to_light: Vec3) -> Response {
    Response { value: albedo * (to_light.z / PI), density: cosine_density(to_light) }
}
// ANCHOR_END: diffuse

// ANCHOR: by_lambert
#[inline(always)]
fn by_lambert(albedo: Color, dice: Vec2) -> Bounce {
    let direction = by_cosine(dice);
    Bounce { direction, weight: albedo, density: Some(cosine_density(direction)) }
}
// ANCHOR_END: by_lambert

// ANCHOR: mirror
/// Lesson 13's `schlick`, for a colour: any smooth surface turns white at a graze.
#[inline]
fn fresnel(head_on: Color, cosine: f32) -> Color {
    head_on.lerp(Color::WHITE, (1.0 - cosine).powi(5))
}

fn mirror(color: Color, to_eye: Vec3) -> Bounce {
    Bounce { direction: reflect(-to_eye, Vec3::Z), weight: fresnel(color, to_eye.z), density: None }
}
// ANCHOR_END: mirror

// ANCHOR: glass
fn glass(index: f32, tint: Color, to_eye: Vec3, die: f32) -> Bounce {
    let ratio = 1.0 / index;
    let (direction, weight) = match refract(-to_eye, Vec3::Z, ratio) {
        Some(through) if die >= reflectance(to_eye.z, ratio) => (through, tint),
        _ => (reflect(-to_eye, Vec3::Z), Color::WHITE),
    };
    Bounce { direction, weight, density: None }
}
// ANCHOR_END: glass

// ANCHOR: rough
fn rough(head_on: Color, ggx: Ggx, to_eye: Vec3, to_light: Vec3) -> Response {
    let facet = (to_eye + to_light).normalize_or(Vec3::Z);
    let density = ggx.density(to_eye, facet);
    let survives = fresnel(head_on, to_eye.dot(facet)) * ggx.unhidden(to_light);
    Response { value: survives * density, density }
}
// ANCHOR_END: rough

// ANCHOR: coated
/// What a coat with a refractive index of 1.5 reflects, head on.
const COAT: Color = Color::grey(0.04);

fn coated(albedo: Color, ggx: Ggx, to_eye: Vec3, to_light: Vec3) -> Response {
    let (coat, paint) = (rough(COAT, ggx, to_eye, to_light), diffuse(albedo, to_light));
    let passes = |direction: Vec3| Color::WHITE - fresnel(COAT, direction.z);
    let chance = coat_chance(to_eye);
    Response {
        value: coat.value + paint.value * passes(to_light) * passes(to_eye),
        density: chance * coat.density + (1.0 - chance) * paint.density,
    }
}

/// How often a path follows the coat. It is more than the coat's share, as highlights are bright.
#[inline]
fn coat_chance(to_eye: Vec3) -> f32 {
    0.2 + 0.7 * fresnel(COAT, to_eye.z).g
}
// ANCHOR_END: coated

#[cfg(test)]
mod tests;
