use super::*;
use crate::testing::{assert_near, open_edges, volume};

#[test]
fn only_the_two_ends_of_the_handle_are_open() {
    for detail in [2, 3, 12] {
        let mesh = jug(detail).mesh;
        assert_eq!(open_edges(&mesh), 2 * (2 * detail as usize + 2));
        assert!(volume(&mesh) > 0.0);
    }
}

#[test]
fn its_curves_meet_without_a_corner() {
    for pair in PROFILE.windows(2).chain(HANDLE.windows(2)) {
        let ([.., before, end], [start, after, ..]) = (pair[0], pair[1]);
        assert_eq!(end, start);
        assert!((end - before).angle_between(after - start) < 0.05, "at {end}");
    }
}

#[test]
fn the_lip_moves_only_the_front_of_the_neck() {
    let moved = |mut point: Vec3| {
        pull_lip(&mut point);
        point
    };
    assert_near(moved(at(0.8, 3.7)), at(1.25, 3.8));
    assert_near(moved(at(0.6, 3.25)), at(0.7125, 3.275));
    for still in [at(-0.8, 3.7), vec3(0.0, 3.7, 0.8), at(1.3, 1.3), Vec3::ZERO] {
        assert_eq!(moved(still), still);
    }
}

#[test]
fn the_handle_is_opposite_the_lip_and_detail_counts_in_both_directions() {
    assert!(HANDLE.as_flattened().iter().all(|point| point.x < 0.0));
    // Two triangles for each cell, less one for each cell that touches the axis at either end.
    assert_eq!(jug(3).mesh.triangles.len(), 2 * 18 * 24 - 2 * 18 + 2 * 8 * 12);
}
