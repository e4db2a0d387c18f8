use super::*;

fn triangles(mesh: &Mesh) -> impl Iterator<Item = [Vec3; 3]> {
    (0..mesh.triangles.len()).map(|triangle| mesh.corners(triangle, &mesh.positions))
}

/// Positive only if the fronts of the triangles face outwards.
fn volume(mesh: &Mesh) -> f32 {
    triangles(mesh).map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum()
}

#[test]
fn a_grid_is_numbered_row_by_row() {
    // 3 4 5
    // 0 1 2
    let grid = Mesh::grid(2, 1, |uv| uv.extend(0.0));
    let points = [(0.0, 0.0), (0.5, 0.0), (1.0, 0.0), (0.0, 1.0), (0.5, 1.0), (1.0, 1.0)];
    assert_eq!(grid.positions, points.map(|(u, v)| vec3(u, v, 0.0)));
    assert_eq!(grid.triangles, [[0, 1, 4], [0, 4, 3], [1, 2, 5], [1, 5, 4]]);
    assert_eq!(grid.corners(3, &['a', 'b', 'c', 'd', 'e', 'f']), ['b', 'f', 'e']);
}

#[test]
fn a_face_normal_is_a_unit_vector_on_the_counter_clockwise_side() {
    let normal = face_normal([vec3(3.0, 0.0, 0.0), vec3(0.0, 3.0, 0.0), vec3(0.0, 0.0, 3.0)]);
    assert!(normal.abs_diff_eq(Vec3::splat(3_f32.sqrt().recip()), 1e-6));
    assert_eq!(face_normal([Vec3::X, Vec3::X, Vec3::Y]), Vec3::ZERO);
}

#[test]
fn shapes_face_outwards_and_hold_the_right_volume() {
    assert!((volume(&Mesh::cube()) - 8.0).abs() < 1e-5);
    assert!((volume(&Mesh::sphere(128, 64)) - 4.0 / 3.0 * PI).abs() < 0.01);
    let stretch = Mat4::from_translation(Vec3::ONE) * Mat4::from_scale(vec3(1.0, 2.0, 3.0));
    let stretched = Mesh::cube().transformed(stretch);
    assert!((volume(&stretched) - 48.0).abs() < 1e-4);
    assert!(stretched.positions.contains(&vec3(2.0, 3.0, 4.0)));
}

#[test]
fn every_side_of_a_triangle_is_exactly_a_side_of_another() {
    for mesh in [Mesh::cube(), Mesh::sphere(7, 5)] {
        let sides: Vec<_> =
            triangles(&mesh).flat_map(|[a, b, c]| [(a, b), (b, c), (c, a)]).collect();
        assert!(sides.iter().all(|&(from, to)| sides.contains(&(to, from))));
    }
}

#[test]
fn the_sphere_and_the_cube_are_laid_out_as_they_say() {
    let sphere = Mesh::sphere(4, 2).positions;
    let expected = [(0, -Vec3::Y), (5, -Vec3::Z), (6, -Vec3::X), (7, Vec3::Z), (14, Vec3::Y)];
    assert!(expected.iter().all(|&(vertex, position)| sphere[vertex].abs_diff_eq(position, 1e-6)));

    let normals: Vec<_> = triangles(&Mesh::cube()).step_by(2).map(face_normal).collect();
    assert_eq!(normals, [Vec3::X, -Vec3::X, Vec3::Y, -Vec3::Y, Vec3::Z, -Vec3::Z]);
}

#[test]
fn the_cube_reaches_from_minus_1_to_1_and_its_top_and_bottom_lie_as_a_net_would() {
    let positions = Mesh::cube().positions;
    assert!(positions.iter().all(|it| it.abs() == Vec3::ONE));
    let up_of = |face: usize| (positions[4 * face + 2] - positions[4 * face]) / 2.0;
    assert_eq!([up_of(2), up_of(3)], [-Vec3::Z, Vec3::Z]);
}
