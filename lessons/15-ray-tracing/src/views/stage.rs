//! The floor, sky and paints that the small scenes share.

use common::{Color, rgb};
use glam::{Vec3, Vec3Swizzles, vec3};
use lesson05::ray::Ray;

use crate::finish::Finish;
use crate::flats::Floor;
use crate::light::{Light, Sky};
use crate::plane::Plane;
use crate::world::World;

pub const CORAL: Color = rgb(0.9, 0.13, 0.08);
pub const AMBER: Color = rgb(0.95, 0.52, 0.05);
pub const TEAL: Color = rgb(0.03, 0.48, 0.5);
pub const COBALT: Color = rgb(0.05, 0.17, 0.75);
pub const IVORY: Color = rgb(0.85, 0.8, 0.7);
pub const SILVER: Color = rgb(0.86, 0.88, 0.9);
pub const COPPER: Color = rgb(0.98, 0.55, 0.36);
pub const GOLD: Color = rgb(0.98, 0.7, 0.26);

pub const GROUND: Plane = Plane { point: Vec3::ZERO, normal: Vec3::Y };

/// A sky that blends from the horizon up.
pub struct Gradient {
    pub horizon: Color,
    pub zenith: Color,
    /// The ambient light on a surface that faces down, and on one that faces up.
    pub ambient: [Color; 2],
}

impl Sky for Gradient {
    fn seen_along(&self, ray: &Ray) -> Color {
        self.zenith.lerp(self.horizon, (1.0 - ray.direction.y.abs()).powi(5))
    }

    fn ambient(&self, normal: Vec3) -> Color {
        self.ambient[0].lerp(self.ambient[1], 0.5 + 0.5 * normal.y)
    }
}

pub const DAY: Gradient = Gradient {
    horizon: rgb(0.95, 0.86, 0.76),
    zenith: rgb(0.2, 0.34, 0.66),
    ambient: [rgb(0.2, 0.17, 0.14), rgb(0.2, 0.27, 0.42)],
};

pub fn sun() -> [Light; 1] {
    [Light::sun(vec3(-0.62, 0.66, 0.42), rgb(1.2, 1.05, 0.82))]
}

/// Squares of two paints. Far off, where they would shimmer, they fade to the mean.
#[inline]
pub fn checks(point: Vec3, side: f32, [even, odd]: [Color; 2]) -> Color {
    // Shifted, so that no line lies right under the middle of the picture.
    let cell = (point.xz() / side + 0.5).floor().as_ivec2();
    let paint = if (cell.x ^ cell.y) & 1 == 0 { even } else { odd };
    let far = point.xz().length_squared() / (18.0 * side).powi(2);
    even.lerp(odd, 0.5).lerp(paint, 1.0 / (1.0 + far * far))
}

pub fn tiled_floor() -> impl World {
    let paint = |point| Finish::matte(checks(point, 1.0, [IVORY, rgb(0.2, 0.24, 0.3)]));
    Floor { plane: GROUND, paint }
}

pub fn plain_floor() -> impl World {
    Floor { plane: GROUND, paint: |_| Finish::matte(rgb(0.72, 0.68, 0.62)) }
}

/// The unit vector round the y axis at this angle, from +x towards +z. It uses `libm`, so that
/// scenes are the same to the last bit everywhere, as a picture of rounding errors needs.
pub fn round_y(angle: f32) -> Vec3 {
    let (sin, cos) = libm::sincosf(angle);
    vec3(cos, 0.0, sin)
}
