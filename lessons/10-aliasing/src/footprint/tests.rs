use common::{Color, Picture, Viewpoint, pixel_center};
use glam::{IVec2, Vec3, vec2, vec3};
use lesson01::camera::Camera;
use lesson01::random::Random;
use lesson05::ray::Ray;
use lesson06::depth::DepthBuffer;
use lesson06::draw::Cull;
use lesson06::mesh::Mesh;
use lesson09::clipped_mesh::ClippedMesh;
use lesson09::draw::draw_clipped;

use super::*;
use crate::testing::projection;

const SIZE: Size = Size::new(48, 36);

/// Each pixel's footprint on a square at y = 0, whose texture coordinates are its x and z.
fn on_floor(viewpoint: Viewpoint, reach: f32) -> Vec<(IVec2, Footprint)> {
    let floor = Mesh::grid(1, 1, |uv| vec3(2.0 * uv.x - 1.0, 0.0, 1.0 - 2.0 * uv.y) * reach);
    let (seen, mut found) = (ClippedMesh::new(&floor, &projection(viewpoint, SIZE)), Vec::new());
    Picture::draw(SIZE, |canvas| {
        let mut depths = DepthBuffer::new(canvas.bounds());
        draw_clipped(canvas, &mut depths, &seen, Cull::None, |fragment| {
            let uvs = floor.corners(fragment.triangle, &floor.positions).map(|it| vec2(it.x, it.z));
            found.push((fragment.pixel, Footprint::of(&fragment, uvs)));
            Color::BLACK
        });
    });
    assert!(!found.is_empty());
    found
}

#[test]
fn facing_the_camera_every_footprint_is_the_same_square() {
    // At 90 degrees from a height of 9, the 36 rows see 18 units.
    for (_, footprint) in on_floor(Viewpoint::new(Vec3::Y * 9.0, Vec3::ZERO, 90.0), 20.0) {
        let [right, down] = footprint.steps;
        assert!(right.abs_diff_eq(vec2(0.5, 0.0), 1e-3) && down.abs_diff_eq(vec2(0.0, 0.5), 1e-3));
    }
}

#[test]
fn steps_agree_with_rays_through_the_next_pixels_even_on_clipped_triangles() {
    let mut random = Random::new(10);
    for _ in 0..40 {
        let eye = vec3(random.between(-3.0, 3.0), random.between(1.0, 3.0), 4.0);
        let target = vec3(random.between(-9.0, 9.0), 0.0, random.between(-9.0, 9.0));
        let viewpoint = Viewpoint::new(eye, target, 60.0);
        let hit = |pixel| {
            let on_screen = Camera::screen(SIZE).plane_from_picture(pixel_center(pixel));
            let ray = Ray::through(&Camera::new(viewpoint), on_screen);
            let point = ray.at(-eye.y / ray.direction.y);
            vec2(point.x, point.z)
        };
        for (pixel, footprint) in on_floor(viewpoint, 10.0) {
            for (step, over) in footprint.steps.into_iter().zip(IVec2::AXES) {
                let expected = hit(pixel + over) - hit(pixel);
                assert!(step.distance(expected) < 0.02 * expected.length(), "at {pixel}");
            }
        }
    }
}

#[test]
fn only_the_row_next_to_a_ceilings_horizon_has_endless_steps() {
    let under = Viewpoint::new(Vec3::NEG_Y, vec3(0.0, -1.0, -1.0), 60.0);
    let found = on_floor(under, 1000.0);
    assert_eq!(found.len(), 48 * 18);
    for (pixel, footprint) in found {
        assert!(footprint.uv.is_finite());
        assert_eq!(footprint.steps == [Vec2::INFINITY; 2], pixel.y == 17, "at {pixel}");
    }
}

#[test]
fn tiling_scales_the_middle_and_the_steps_alike() {
    let neighbors = [vec2(1.5, 2.0), vec2(0.75, 3.0)];
    let repeats = vec2(4.0, 2.0);
    assert_eq!(
        Footprint::from_neighbors(vec2(1.0, 2.0), neighbors.map(Some)).tiled(repeats),
        Footprint { uv: vec2(4.0, 4.0), steps: [vec2(2.0, 0.0), vec2(-1.0, 2.0)] }
    );
}
