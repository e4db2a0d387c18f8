use glam::{Vec3, vec3};
use lesson01::random::Random;

use super::*;
use crate::boxes::BoundingBox;
use crate::testing::{point, ray_between};

const CUBE: BoundingBox = BoundingBox { min: Vec3::NEG_ONE, max: Vec3::ONE };

fn entry(origin: Vec3, direction: Vec3, limit: f32) -> Option<f32> {
    SlabRay::new(&Ray { origin, direction }, &CUBE.into()).entry(&CUBE.into(), limit)
}

#[test]
fn a_box_is_entered_only_ahead_and_before_the_limit() {
    let (origin, slant) = (vec3(-4.0, -4.0, 0.0), vec3(0.6, 0.8, 0.0));
    assert!((entry(origin, slant, 9.0).unwrap() - 5.0).abs() < 1e-4);
    assert_eq!(entry(origin, slant, 4.9), None);
    assert_eq!(entry(origin, -slant, 9.0), None);
    assert_eq!(entry(origin, vec3(0.28, 0.96, 0.0), 99.0), None);
    assert_eq!(entry(Vec3::ZERO, slant, 9.0), Some(0.0));
}

#[test]
fn a_ray_along_a_side_enters_and_one_beside_it_does_not() {
    for direction in [Vec3::Z, -Vec3::NEG_Z] {
        for x in [-1.0, 0.0, 1.0] {
            assert!(entry(vec3(x, 1.0, -3.0), direction, f32::INFINITY).is_some());
        }
        for x in [-1.001, 1.001] {
            assert_eq!(entry(vec3(x, 1.0, -3.0), direction, f32::INFINITY), None);
        }
    }
}

#[test]
fn a_box_that_is_only_a_point_is_entered_by_every_ray_aimed_at_it() {
    let mut random = Random::new(6);
    for _ in 0..50_000 {
        let [origin, target] =
            [(); 2].map(|()| point(&mut random) * 10_f32.powf(random.between(-3.0, 3.0)));
        let bounds = BoundingBox { min: target, max: target };
        let ray = SlabRay::new(&ray_between(origin, target), &bounds.into());
        assert!(ray.entry(&bounds.into(), f32::INFINITY).is_some());
    }
}
