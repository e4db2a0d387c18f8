//! The normal of a surface that is known only by the distance to it.

use glam::Vec3;

use crate::ray::Ray;
use crate::sphere::Hit;

// ANCHOR: normal
/// The direction in which the distance grows fastest. At a surface, that is its normal.
#[inline]
pub fn normal_at(point: Vec3, distance_to: impl Fn(Vec3) -> f32) -> Vec3 {
    const NUDGE: f32 = 0.002;
    let growth = |axis: Vec3| distance_to(point + axis * NUDGE) - distance_to(point - axis * NUDGE);
    Vec3::new(growth(Vec3::X), growth(Vec3::Y), growth(Vec3::Z)).normalize_or_zero()
}
// ANCHOR_END: normal

/// The hit for a ray that is known to meet the scene after `distance`.
#[inline]
pub fn hit_at(ray: &Ray, distance: f32, distance_to: impl Fn(Vec3) -> f32) -> Hit {
    let point = ray.at(distance);
    Hit { distance, point, normal: normal_at(point, distance_to) }
}

#[cfg(test)]
mod tests {
    use glam::vec3;

    use super::*;
    use crate::distance;

    #[test]
    fn the_normal_of_a_sphere_points_away_from_its_centre() {
        let ray = Ray { origin: vec3(2.0, -3.0, 10.0), direction: Vec3::NEG_Z };
        let hit = hit_at(&ray, 4.0, |point| distance::sphere(point, 7.0));
        assert!(hit.normal.abs_diff_eq(vec3(2.0, -3.0, 6.0) / 7.0, 1e-3));
    }
}
