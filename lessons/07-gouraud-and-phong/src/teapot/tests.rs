use super::*;
use crate::testing::{assert_near, open_edges};

#[test]
fn it_has_32_patches_and_loses_a_row_of_triangles_at_each_pole() {
    assert_eq!(parts().map(|part| part.len()), [16, 8, 4, 4]);
    for detail in [2, 3, 12, 40] {
        assert_eq!(teapot(detail).mesh.triangles.len() as u32, 64 * detail * detail - 8 * detail);
    }
}

#[test]
fn it_stands_upright_with_its_spout_towards_x() {
    let points = teapot(16).mesh.positions.into_iter();
    assert_near(points.clone().fold(Vec3::MAX, Vec3::min), vec3(-3.0, 0.0, -2.0));
    let max = points.fold(Vec3::MIN, Vec3::max);
    assert!(max.abs_diff_eq(vec3(3.434, 3.15, 2.0), 1e-3), "{max}");
}

#[test]
fn it_is_open_at_the_rim_round_the_lid_and_at_the_ends_of_its_tubes() {
    let open = parts().map(|part| open_edges(&weld(&tessellate(&part, 7), TOLERANCE)));
    assert_eq!(open, [4 * 7, 4 * 7, 2 * 2 * 7, 2 * 2 * 7]);
}

#[test]
fn every_part_faces_outwards() {
    let Model { mesh, normals } = teapot(8);
    let landmarks = [
        (vec3(0.0, 0.0, 0.0), Vec3::NEG_Y),
        (vec3(0.0, 0.9, 2.0), Vec3::Z),
        (vec3(0.0, 3.15, 0.0), Vec3::Y),
        (vec3(-3.0, 1.8, 0.0), Vec3::NEG_X),
        (vec3(3.0, 2.4, 0.1875), Vec3::Z),
    ];
    for (point, outwards) in landmarks {
        let vertex = mesh.positions.iter().position(|it| it.distance(point) < 1e-4).unwrap();
        assert!(normals[vertex].dot(outwards) > 0.9, "{} at {point}", normals[vertex]);
    }
}

#[test]
fn the_handle_is_not_welded_to_the_body() {
    let touching = |point: &&Vec3| point.distance(vec3(-2.0, 0.9, 0.0)) < TOLERANCE;
    assert_eq!(teapot(4).mesh.positions.iter().filter(touching).count(), 2);
}
