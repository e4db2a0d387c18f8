use glam::vec3;

use super::*;
use crate::testing::assert_near;

#[test]
fn a_panel_is_met_within_its_edges_from_either_side() {
    let panel = Panel::new(vec3(1.0, 0.0, -3.0), Vec3::X * 4.0, Vec3::Y * 2.0);
    let distance = |origin, direction| panel.distance(&Ray { origin, direction });
    assert_eq!((panel.normal(), panel.area()), (Vec3::Z, 8.0));
    assert_eq!(distance(vec3(2.9, 0.9, 0.0), Vec3::NEG_Z), Some(3.0));
    assert_eq!(distance(vec3(-0.9, -0.9, -5.0), Vec3::Z), Some(2.0));
    assert_eq!(distance(vec3(3.1, 0.0, 0.0), Vec3::NEG_Z), None);
    assert_eq!(distance(vec3(0.0, -1.1, 0.0), Vec3::NEG_Z), None);
    assert_eq!(distance(Vec3::ZERO, Vec3::Z), None);
    assert_eq!(distance(Vec3::ZERO, Vec3::X), None);
    assert_eq!(distance(vec3(0.0, 0.0, -3.0), Vec3::X), None);
}

#[test]
fn a_blocks_faces_look_outwards_and_no_ray_gets_between_them() {
    let placing = Affine3A::from_rotation_y(0.4) * Affine3A::from_scale(vec3(1.0, 2.0, 3.0));
    let faces = Panel::block(placing);
    assert_near(faces.iter().map(Panel::area).sum::<f32>(), 22.0, 1e-4);
    for face in faces {
        assert!(face.point_at(Vec2::ZERO).dot(face.normal()) > 0.0);
        for step in -500..=500 {
            let on_edge = face.point_at(vec2(0.5, step as f32 / 1000.0));
            let ray = Ray { origin: Vec3::ZERO, direction: on_edge.normalize() };
            assert!(faces.iter().any(|it| it.distance(&ray).is_some()));
        }
    }
}

#[test]
fn its_box_fits_it_closely() {
    let panel = Panel::new(vec3(1.0, 0.0, -3.0), vec3(-4.0, 0.0, 3.0), Vec3::Y * 2.0);
    let BoundingBox { min, max } = panel.bounds();
    assert!(min.abs_diff_eq(vec3(-1.0, -1.0, -4.5), 1e-3), "{min}");
    assert!(max.abs_diff_eq(vec3(3.0, 1.0, -1.5), 1e-3), "{max}");
}
