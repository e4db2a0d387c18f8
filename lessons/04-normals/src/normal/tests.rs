use glam::vec2;
use lesson01::random::Random;

use super::*;
use crate::ripples::Ripples;
use crate::waves::Waves;

const WAVES: Waves = Waves { amplitude: 10.0, phase: 0.0 };

type Neighbors = fn(&dyn HeightField, Vec2, f32) -> Tangents;

/// The plane 2x - 3y + 6z = 12, whose normal is (2, -3, 6) / 7.
struct Ramp;

impl HeightField for Ramp {
    fn height(&self, at: Vec2) -> f32 {
        2.0 + self.slope(at).dot(at)
    }

    fn slope(&self, _: Vec2) -> Vec2 {
        vec2(-1.0 / 3.0, 0.5)
    }
}

/// The furthest that a normal strays from the derivative's, in degrees, all over the picture.
fn worst_error(surface: &dyn HeightField, method: Neighbors, step: f32) -> f32 {
    let mut random = Random::new(4);
    let error = |_| {
        let at = vec2(random.between(-160.0, 160.0), random.between(-120.0, 120.0));
        method(surface, at, step).normal().distance(derivative(surface, at).normal()).to_degrees()
    };
    (0..5000).map(error).fold(0.0, f32::max)
}

#[test]
fn every_method_finds_the_normal_of_a_ramp() {
    let at = vec2(5.0, -2.0);
    let all =
        [two_neighbors(&Ramp, at, 3.0), four_neighbors(&Ramp, at, 0.5), derivative(&Ramp, at)];
    for tangents in all {
        assert!(tangents.normal().abs_diff_eq(vec3(2.0, -3.0, 6.0) / 7.0, 1e-6));
    }
}

#[test]
fn level_ground_faces_the_viewer_because_the_world_is_right_handed() {
    assert_eq!(Tangents { along_x: Vec3::X, along_y: Vec3::Y }.normal(), Vec3::Z);
}

#[test]
fn on_a_crest_two_neighbors_lean_and_four_do_not() {
    let two = two_neighbors(&WAVES, Vec2::ZERO, 12.0);
    assert!(two.along_x.abs_diff_eq(vec3(12.0, 0.0, -5.0), 1e-5));
    assert!(two.normal().abs_diff_eq(vec3(5.0, 0.0, 12.0) / 13.0, 1e-6));
    let four = four_neighbors(&WAVES, Vec2::ZERO, 12.0);
    assert_eq!([four.along_x, four.along_y], [Vec3::X * 24.0, Vec3::Y * 24.0]);
}

#[test]
fn each_surfaces_slope_agrees_with_its_heights() {
    assert!(worst_error(&Waves { amplitude: 7.0, phase: 40.0 }, four_neighbors, 0.1) < 0.02);
    // Unless a crest or a trough is there, the ripples come to a point in the middle.
    assert!(worst_error(&Ripples { amplitude: 5.0, phase: 180.0 }, four_neighbors, 0.05) < 0.05);
}

#[test]
fn half_the_step_halves_the_error_of_two_and_quarters_that_of_four() {
    let gain = |method| worst_error(&WAVES, method, 2.0) / worst_error(&WAVES, method, 1.0);
    assert!((gain(two_neighbors) - 2.0).abs() < 0.05);
    assert!((gain(four_neighbors) - 4.0).abs() < 0.05);
}

#[test]
fn too_small_a_step_is_worse_than_a_large_one() {
    for method in [two_neighbors, four_neighbors] {
        assert!(worst_error(&WAVES, method, 1e-4) > worst_error(&WAVES, method, 1.0));
    }
}

#[test]
fn a_step_that_is_rounded_away_gives_zero_and_not_nan() {
    assert_eq!(two_neighbors(&WAVES, vec2(100.0, 0.0), 3e-6).normal(), Vec3::ZERO);
}

#[test]
fn two_neighbors_are_one_step_along_each_axis() {
    let Tangents { along_x, along_y } = two_neighbors(&Ramp, vec2(3.0, -2.0), 3.0);
    assert!(along_x.abs_diff_eq(glam::vec3(3.0, 0.0, -1.0), 1e-5));
    assert!(along_y.abs_diff_eq(glam::vec3(0.0, 3.0, 1.5), 1e-5));
}
