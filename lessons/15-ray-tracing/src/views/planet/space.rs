//! The planet's sun, its halo, and the stars behind it.

use common::{Color, rgb};
use glam::{Mat3, Vec3, vec3};
use lesson05::ray::Ray;

use crate::light::{Light, Sky};

const TO_SUN: Vec3 = vec3(-0.78, 0.35, 0.52);

/// The sky, as it lies once it has been turned about the planet.
pub struct Space {
    sky_from_world: Mat3,
    to_sun: Vec3,
}

impl Space {
    pub fn turned(world_from_sky: Mat3) -> Self {
        Self { sky_from_world: world_from_sky.transpose(), to_sun: world_from_sky * TO_SUN }
    }

    pub fn sun(&self) -> Light {
        Light::sun(self.to_sun, rgb(1.45, 1.3, 1.08))
    }

    /// Air, which glows the more the nearer a ray passes to the sea.
    #[inline]
    fn halo(&self, ray: &Ray) -> Color {
        let closest = ray.at((-ray.origin.dot(ray.direction)).max(0.0));
        let thinness = (closest.length_squared() - 1.0).max(0.0);
        let daylight = (0.6 + 0.5 * closest.dot(self.to_sun)).clamp(0.1, 1.2);
        rgb(0.12, 0.4, 1.0) * (daylight / (1.0 + 1.3 * thinness).powi(4))
    }
}

impl Sky for Space {
    fn seen_along(&self, ray: &Ray) -> Color {
        let direction = self.sky_from_world * ray.direction;
        let band = 1.0 / (1.0 + 22.0 * direction.dot(vec3(0.6, 0.8, 0.05)).powi(2));
        let dust = rgb(0.035, 0.012, 0.06) * band * band;
        let glare = rgb(2.0, 1.2, 0.6) * (0.5 + 0.5 * direction.dot(TO_SUN)).powi(32);
        // Behind the opening camera, where it gives the mirrors something to show.
        let behind = (0.6 + direction.z).max(0.0) / 1.6;
        let dusk = (rgb(0.05, 0.1, 0.26) + rgb(0.6, 0.25, 0.22) * band) * behind;
        rgb(0.002, 0.003, 0.012)
            + dust
            + glare
            + dusk
            + Color::grey(star(direction))
            + self.halo(ray)
    }

    fn ambient(&self, normal: Vec3) -> Color {
        rgb(0.04, 0.06, 0.2).lerp(rgb(0.12, 0.12, 0.16), 0.5 + 0.5 * normal.dot(self.to_sun))
    }
}

/// Space is cut into small cubes, and one in sixteen has a star at its middle.
#[inline]
fn star(direction: Vec3) -> f32 {
    // Made positive, so that casting rounds down.
    let position = (direction + 2.0) * 110.0;
    let cell = position.as_ivec3();
    let [x, y, z] = cell.as_uvec3().to_array();
    let mixed =
        x.wrapping_mul(73_856_093) ^ y.wrapping_mul(19_349_663) ^ z.wrapping_mul(83_492_791);
    let hash = mixed.wrapping_mul(2_654_435_761);
    if hash >> 28 != 0 {
        return 0.0;
    }
    let from_middle = (position - cell.as_vec3() - 0.5).length_squared();
    let brightness = (hash >> 20) as f32 / 256.0;
    2.0 * brightness * brightness * (1.0 - 14.0 * from_middle).max(0.0).powi(2)
}
