//! A lamp that shines equally in every direction.

use common::{Color, probe};
use glam::Vec3;

// ANCHOR: point_light
/// A lamp that shines equally in every direction.
#[derive(Clone, Copy, Debug)]
pub struct PointLight {
    /// Where it is.
    pub position: Vec3,
    /// Its light, right at the lamp.
    pub color: Color,
    /// The distance at which half of that is left.
    pub reach: f32,
}

impl PointLight {
    /// The light that arrives at `point`.
    #[inline]
    pub fn light_at(&self, point: Vec3) -> Color {
        self.color * falloff(self.reach, self.position.distance(point))
    }
}
// ANCHOR_END: point_light

// ANCHOR: falloff
/// The share of a lamp's light that is left after `distance`: all at 0, and half at `reach`.
#[inline]
pub fn falloff(reach: f32, distance: f32) -> f32 {
    reach / (reach + distance)
}
// ANCHOR_END: falloff

// ANCHOR: light_map
/// All the light that arrives at `point`. It may well be more than 1.
#[inline]
pub fn light_map(lights: &[PointLight], point: Vec3) -> Color {
    let arrivals = lights.iter().map(move |light| light.light_at(point));
    probe!(for (light, arriving) in lights.iter().zip(arrivals.clone()) =>
        distance = light.position.distance(point), arriving);
    arrivals.sum()
}
// ANCHOR_END: light_map

#[cfg(test)]
mod tests {
    use common::rgb;
    use glam::vec3;

    use super::*;

    /// 7 units from (3, 5, 7), along the diagonal of a 2 by 3 by 6 box.
    const LAMP: PointLight =
        PointLight { position: vec3(1.0, 2.0, 1.0), color: rgb(4.0, 2.0, 1.0), reach: 7.0 };

    #[test]
    fn each_further_reach_leaves_a_half_a_third_a_quarter() {
        let shares = [0.0, 30.0, 60.0, 90.0].map(|distance| falloff(30.0, distance));
        assert_eq!(shares, [1.0, 0.5, 1.0 / 3.0, 0.25]);
    }

    #[test]
    fn distance_is_measured_in_all_three_dimensions() {
        assert_eq!(LAMP.light_at(LAMP.position), LAMP.color);
        assert_eq!(LAMP.light_at(vec3(3.0, 5.0, 7.0)), rgb(2.0, 1.0, 0.5));
    }

    #[test]
    fn lights_add_and_are_not_clamped() {
        let point = vec3(3.0, 5.0, 7.0);
        let blue = PointLight { position: point, color: Color::BLUE, reach: 1.0 };
        assert_eq!(light_map(&[], point), Color::BLACK);
        assert_eq!(light_map(&[LAMP, blue, LAMP], point), rgb(4.0, 2.0, 2.0));
    }
}
