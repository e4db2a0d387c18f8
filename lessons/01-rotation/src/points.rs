//! Patterns of points, none farther than 1 from the origin.

use std::f32::consts::TAU;

use glam::{Vec3, vec3};

use crate::random::Random;
use crate::vector::{length, normalize};

/// The turn from one seed of a sunflower to the next, in radians: about 137.5 degrees. Later
/// lessons spread things evenly with it.
pub const GOLDEN_ANGLE: f32 = 2.399_963;

// ANCHOR: on_sphere
/// A random point of the cube that reaches from -1 to 1 along each axis.
pub fn in_cube(random: &mut Random) -> Vec3 {
    vec3(random.between(-1.0, 1.0), random.between(-1.0, 1.0), random.between(-1.0, 1.0))
}

/// A random point on the unit sphere. No direction is more likely than another.
pub fn on_sphere(random: &mut Random) -> Vec3 {
    loop {
        let point = in_cube(random);
        // The very middle has no direction, and the corners have too many points.
        if 0.0 < length(point) && length(point) <= 1.0 {
            return normalize(point);
        }
    }
}
// ANCHOR_END: on_sphere

/// Points scattered over the unit sphere. The same seed gives the same points.
pub fn sphere(count: u32, seed: u32) -> Vec<Vec3> {
    let mut random = Random::new(seed);
    (0..count).map(|_| on_sphere(&mut random)).collect()
}

// ANCHOR: ring
/// Points evenly spaced round the unit circle of the xy plane.
pub fn ring(count: u32) -> Vec<Vec3> {
    let angles = (0..count).map(|i| TAU * i as f32 / count as f32);
    angles.map(|angle| vec3(angle.cos(), angle.sin(), 0.0)).collect()
}

/// Points that wind three times round the y axis as they climb it.
pub fn helix(count: u32) -> Vec<Vec3> {
    let point = |along: f32| {
        let angle = 3.0 * TAU * along;
        vec3(0.6 * angle.sin(), 1.6 * along - 0.8, 0.6 * angle.cos())
    };
    (0..count).map(|i| point(i as f32 / count as f32)).collect()
}
// ANCHOR_END: ring

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_near;

    /// Archimedes: a cap of height h holds h / 2 of a unit sphere's area, wherever it is.
    #[test]
    fn equal_caps_hold_equal_shares_of_the_sphere() {
        let points = sphere(40_000, 1);
        assert!(points.iter().all(|point| point.is_normalized()));
        for pole in [Vec3::X, Vec3::NEG_Y, Vec3::Z, Vec3::ONE.normalize(), -Vec3::ONE.normalize()] {
            let in_cap = points.iter().filter(|point| point.dot(pole) > 0.9).count();
            assert!((1850..2150).contains(&in_cap), "{in_cap} points round {pole}");
        }
    }

    #[test]
    fn a_ring_of_four_is_the_points_of_the_compass() {
        let compass = [Vec3::X, Vec3::Y, Vec3::NEG_X, Vec3::NEG_Y];
        assert_eq!(ring(4).len(), 4);
        ring(4).into_iter().zip(compass).for_each(|(point, way)| assert_near(point, way));
    }

    #[test]
    fn the_helix_climbs_a_third_of_its_height_in_each_turn() {
        let points = helix(12);
        assert_near(points[0], vec3(0.0, -0.8, 0.6));
        assert_near(points[4], vec3(0.0, -0.8 + 1.6 / 3.0, 0.6));
        assert_near(points[9], vec3(0.6, 0.4, 0.0));
    }
}
