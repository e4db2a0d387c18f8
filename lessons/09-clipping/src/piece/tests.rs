use common::{Rect, Viewpoint};
use glam::{IVec2, vec2, vec3};
use lesson01::camera::Camera;
use lesson06::projection::Projection;

use super::*;
use crate::clipped_mesh::ClippedMesh;
use crate::draw::Fragment;
use crate::testing::{SIZE, one_triangle, trace};

/// On the ground, with its first corner behind a level camera.
const CORNERS: [Vec3; 3] = [vec3(0.2, 0.0, 3.0), vec3(2.0, 0.0, -4.0), vec3(-3.0, 0.0, -5.0)];

fn camera() -> Camera {
    Camera::new(Viewpoint::new(Vec3::Y, vec3(0.0, 1.0, -1.0), 90.0))
}

fn pieces() -> Vec<Piece> {
    let (mesh, projection) = (one_triangle(CORNERS), Projection::new(&camera(), SIZE, 0.5, 50.0));
    let pieces: Vec<_> =
        ClippedMesh::new(&mesh, &projection).pieces_in(Rect::of_size(SIZE)).collect();
    assert!(pieces.len() == 2 && pieces.iter().all(Piece::is_front));
    pieces
}

#[test]
fn any_piece_knows_the_whole_plane_of_its_triangle() {
    for piece in pieces() {
        for point in [vec2(32.0, 40.0), vec2(1.0, 27.0), vec2(63.5, 30.25), vec2(-20.0, 90.0)] {
            let (ahead, expected) = trace(&camera(), SIZE, point, CORNERS);
            let weights = Vec3::from(Fragment::at(IVec2::ZERO, &piece, point).unwrap().weights.0);
            assert!(weights.abs_diff_eq(expected, 2e-3), "{weights} and {expected} at {point}");
            assert!(
                (piece.depth(piece.on_screen.weights_at(point))
                    - 50.0 / 49.5 * (1.0 - 0.5 / ahead))
                    .abs()
                    < 1e-4
            );
        }
    }
}

#[test]
fn past_the_horizon_there_is_no_surface() {
    for piece in pieces() {
        let has_surface = |y| Fragment::at(IVec2::ZERO, &piece, vec2(10.0, y)).is_some();
        assert_eq!([0.0, 23.9, 24.1, 48.0].map(has_surface), [false, false, true, true]);
    }
}
