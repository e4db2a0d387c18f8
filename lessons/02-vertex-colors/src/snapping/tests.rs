use glam::{i64vec2, ivec2, vec2};

use super::*;

#[test]
fn points_go_to_the_nearest_256th() {
    assert_eq!(snap(vec2(0.1, 0.2)), i64vec2(26, 51));
    assert_eq!(snap(vec2(-0.1, -0.2)), i64vec2(-26, -51));
    assert_eq!(snap(vec2(REACH, -REACH)), i64vec2(1 << 28, -(1 << 28)));
}

#[test]
fn halves_go_up_on_both_sides_of_zero() {
    assert_eq!(snap(vec2(1.0, -1.0) / 512.0), i64vec2(1, 0));
    assert_eq!(snap(vec2(5.0, -3.0) / 512.0), i64vec2(3, -1));
}

#[test]
fn a_pixel_is_sampled_at_its_center() {
    assert_eq!(snapped_center(ivec2(0, -2)), i64vec2(128, -384));
}

#[test]
fn a_wild_point_is_brought_in_to_twice_the_reach() {
    assert_eq!(snap_anywhere(vec2(1e30, f32::NEG_INFINITY)), i64vec2(1 << 29, -(1 << 29)));
}
