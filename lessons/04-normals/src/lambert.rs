//! Lambert's cosine: a surface catches less of a light the further it is turned away.

use common::{Color, probe};
use glam::Vec3;
use lesson03::light::PointLight;

// ANCHOR: share
/// What one light gives to one point of a surface.
#[derive(Clone, Copy, Debug)]
pub struct LightShare {
    /// The unit vector from the point towards the light.
    pub to_light: Vec3,
    /// The light that gets as far as the point.
    pub arriving: Color,
    /// How squarely the surface faces the light, from 0 to 1.
    pub cosine: f32,
}

impl LightShare {
    /// The share of a point light.
    #[inline]
    pub fn of(light: &PointLight, point: Vec3, normal: Vec3) -> Self {
        let to_light = (light.position - point).normalize_or_zero();
        Self { to_light, arriving: light.light_at(point), cosine: lambert(normal, to_light) }
    }

    /// The light that the surface catches.
    #[inline]
    pub fn caught(&self) -> Color {
        self.arriving * self.cosine
    }
}
// ANCHOR_END: share

// ANCHOR: lambert
/// The cosine of the angle between two unit vectors, or 0 if the light is behind the surface.
#[inline]
pub fn lambert(normal: Vec3, to_light: Vec3) -> f32 {
    normal.dot(to_light).max(0.0)
}
// ANCHOR_END: lambert

// ANCHOR: diffuse
/// All the light that a point of a surface catches.
#[inline(always)]
pub fn diffuse(lights: &[PointLight], point: Vec3, normal: Vec3) -> Color {
    let shares = lights.iter().map(move |light| LightShare::of(light, point, normal));
    probe!(for share in shares.clone() => share);
    shares.map(|share| share.caught()).sum()
}
// ANCHOR_END: diffuse

#[cfg(test)]
mod tests {
    use common::rgb;
    use glam::vec3;
    use lesson01::random::Random;

    use super::*;

    #[test]
    fn it_is_one_facing_the_light_and_nothing_from_side_on_round_to_behind() {
        for (degrees, cosine) in [(0.0, 1.0), (60.0, 0.5), (90.0, 0.0), (120.0, 0.0), (180.0, 0.0)]
        {
            let to_light = Vec3::Z.rotate_y(f32::to_radians(degrees));
            assert!((lambert(Vec3::Z, to_light) - cosine).abs() < 1e-6, "at {degrees}");
        }
    }

    #[test]
    fn it_is_the_share_of_falling_rain_that_a_tilted_square_catches() {
        let tilt = |v: Vec3| v.rotate_x(0.9).rotate_y(-0.5);
        let [right, up, normal] = Vec3::AXES.map(tilt);
        let mut random = Random::new(4);
        let is_caught = |_: &u32| {
            let drop = vec3(random.between(-1.0, 1.0), random.between(-1.0, 1.0), 0.0);
            let landed = drop.with_z(-drop.dot(normal) / normal.z);
            landed.dot(right).abs() < 0.5 && landed.dot(up).abs() < 0.5
        };
        // Lying flat, the square would catch a quarter of the drops.
        let share = (0..400_000).filter(is_caught).count() as f32 / 100_000.0;
        assert!((share - lambert(normal, Vec3::Z)).abs() < 0.01);
    }

    #[test]
    fn lamps_add_and_one_behind_takes_nothing_away() {
        let point = vec3(1.0, 2.0, 3.0);
        let lamp = |offset, color| PointLight { position: point + offset, color, reach: 5.0 };
        let lights = [
            lamp(vec3(3.0, 0.0, 4.0), rgb(1.0, 0.5, 0.0)),
            lamp(vec3(0.0, 0.0, 15.0), Color::WHITE),
            lamp(vec3(0.0, 1.0, -1.0), Color::WHITE),
        ];
        let total = Vec3::from(diffuse(&lights, point, Vec3::Z));
        assert!(total.abs_diff_eq(vec3(0.65, 0.45, 0.25), 1e-6));
    }

    #[test]
    fn a_lamp_on_the_very_point_gives_black_and_not_nan() {
        let lamp = PointLight { position: Vec3::ONE, color: Color::WHITE, reach: 5.0 };
        assert_eq!(diffuse(&[lamp], Vec3::ONE, Vec3::Z), Color::BLACK);
    }
}
