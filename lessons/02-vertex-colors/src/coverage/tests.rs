use common::pixel_center;
use glam::vec2;
use lesson01::random::Random;

use super::*;
use crate::snapping::REACH;
use crate::testing::{area, random_point, sketch};

fn pixels(corners: [Vec2; 3], within: Rect) -> Vec<IVec2> {
    let mut pixels = Vec::new();
    if let Some(triangle) = ScreenTriangle::new(corners) {
        triangle.for_each_pixel(within, |pixel, _| pixels.push(pixel));
    }
    pixels
}

/// Triangles from far smaller than a pixel to far larger than the picture. Half of them have
/// their corners on half pixels, so that their edges pass through many centres.
fn assorted() -> impl Iterator<Item = ([Vec2; 3], ScreenTriangle)> {
    let mut random = Random::new(1);
    (0..3000).filter_map(move |number| {
        let reach = [0.7, 2.0, 6.0, 20.0, 1e5][number % 5];
        let middle = random_point(&mut random, -4.0, 16.0);
        let corners = [(); 3].map(|()| middle + random_point(&mut random, -reach, reach));
        let corners = corners.map(|it| if number % 2 == 0 { (it * 2.0).round() / 2.0 } else { it });
        Some((corners, ScreenTriangle::new(corners)?))
    })
}

#[test]
fn top_and_left_edges_keep_their_pixels() {
    let [a, b, c, d] = [vec2(0.5, 0.5), vec2(4.5, 0.5), vec2(4.5, 4.5), vec2(0.5, 4.5)];
    let drawn = |corners| sketch(area(5, 5), &pixels(corners, area(5, 5)));
    assert_eq!(drawn([a, b, c]), ["####.", ".###.", "..##.", "...#.", "....."]);
    assert_eq!(drawn([a, c, d]), [".....", "#....", "##...", "###..", "....."]);
}

#[test]
fn counter_clockwise_is_as_you_look_at_the_picture() {
    let [top, left, right] = [vec2(2.0, 0.0), vec2(0.0, 4.0), vec2(4.0, 4.0)];
    assert!(ScreenTriangle::new([top, left, right]).unwrap().counter_clockwise);
    assert!(!ScreenTriangle::new([top, right, left]).unwrap().counter_clockwise);
}

#[test]
fn the_order_of_the_corners_does_not_change_the_pixels() {
    for ([a, b, c], _) in assorted() {
        let expected = pixels([a, b, c], area(12, 12));
        assert_eq!(pixels([b, c, a], area(12, 12)), expected);
        assert_eq!(pixels([a, c, b], area(12, 12)), expected);
    }
}

#[test]
fn both_loops_visit_just_the_covered_pixels() {
    let within = Rect { min: ivec2(-3, -2), max: ivec2(14, 11) };
    for (corners, triangle) in assorted() {
        let covered = within.pixels().filter(|&pixel| triangle.covers(pixel_center(pixel)));
        let expected: Vec<_> =
            covered.map(|pixel| (pixel, triangle.weights_at(pixel_center(pixel)))).collect();
        let (mut by_spans, mut by_testing) = (Vec::new(), Vec::new());
        triangle.for_each_pixel(within, |pixel, weights| by_spans.push((pixel, weights)));
        triangle.test_each_pixel(within, |pixel, weights| by_testing.push((pixel, weights)));
        assert_eq!(by_spans, expected, "{corners:?}");
        assert_eq!(by_testing, expected, "{corners:?}");
    }
}

#[test]
fn a_mesh_covers_each_pixel_exactly_once() {
    let mut random = Random::new(2);
    let within = area(20, 20);
    for round in 0..200 {
        let mut vertex = |cell: IVec2| {
            let point = cell.as_vec2() * 5.0 - 4.5 + random_point(&mut random, -1.0, 1.0);
            if round % 2 == 0 { (point * 2.0).round() / 2.0 } else { point }
        };
        let vertices: Vec<Vec2> = area(7, 7).pixels().map(&mut vertex).collect();
        let painted: Vec<IVec2> = (area(6, 6).pixels())
            .map(|cell| [0, 1, 7, 8].map(|step| vertices[(cell.y * 7 + cell.x + step) as usize]))
            .flat_map(|[a, b, c, d]| [[a, b, c], [b, c, d]])
            .flat_map(|corners| pixels(corners, within))
            .collect();
        assert_eq!(sketch(within, &painted), vec!["#".repeat(20); 20]);
    }
}

#[test]
fn weights_rebuild_the_point_inside_and_out() {
    let [a, b, c] = [vec2(1.0, 2.0), vec2(9.5, 4.0), vec2(3.0, 11.25)];
    let mut random = Random::new(3);
    for corners in [[a, b, c], [a, c, b]] {
        let triangle = ScreenTriangle::new(corners).unwrap();
        for _ in 0..200 {
            let point = random_point(&mut random, -5.0, 15.0);
            let weights = triangle.weights_at(point);
            assert!(weights.mix(corners).abs_diff_eq(point, 0.002));
            assert!((weights.0.iter().sum::<f32>() - 1.0).abs() < 1e-5);
        }
    }
}

#[test]
fn the_bounds_hold_the_centers_in_the_box_and_no_more() {
    let bounds = |corners| ScreenTriangle::new(corners).unwrap().bounds;
    let on_centers = bounds([vec2(-1.5, 0.5), vec2(3.5, 1.0), vec2(0.0, 2.5)]);
    assert_eq!(on_centers, Rect { min: ivec2(-2, 0), max: ivec2(4, 3) });
    let just_short = bounds([vec2(-1.496, 0.504), vec2(3.496, 1.0), vec2(0.0, 2.496)]);
    assert_eq!(just_short, Rect { min: ivec2(-1, 1), max: ivec2(3, 2) });
}

#[test]
fn flat_and_unreachable_triangles_are_refused() {
    let [a, b] = [vec2(0.0, 0.0), vec2(4.0, 2.0)];
    let far = [vec2(f32::NAN, 0.0), vec2(0.0, f32::INFINITY), vec2(-1.01 * REACH, 0.0)];
    for c in [a, vec2(8.0, 4.0)].into_iter().chain(far) {
        for corners in [[a, b, c], [b, c, a], [c, a, b]] {
            assert!(ScreenTriangle::new(corners).is_none(), "{corners:?}");
        }
    }
}

#[test]
fn nothing_overflows_at_the_limit_of_reach() {
    let corners = [vec2(-REACH, -REACH), vec2(REACH, -REACH), vec2(0.0, REACH)];
    assert_eq!(pixels(corners, area(8, 8)).len(), 64);
    let triangle = ScreenTriangle::new(corners).unwrap();
    for point in [Vec2::NAN, Vec2::INFINITY, Vec2::MIN, vec2(0.0, -1e30)] {
        assert!(!triangle.covers(point));
        assert!(triangle.weights_at(point).0.iter().any(|&weight| weight < 0.0));
    }
}

#[test]
fn the_weights_steps_are_their_differences_from_pixel_to_pixel() {
    let triangle = ScreenTriangle::new([vec2(1.0, 2.0), vec2(9.5, 4.0), vec2(3.0, 11.0)]).unwrap();
    let weights_at = |point| Vec3::from(triangle.weights_at(point).0);
    for (step, moved) in triangle.weight_steps().into_iter().zip([Vec2::X, Vec2::Y]) {
        assert!(step.abs_diff_eq(weights_at(moved) - weights_at(Vec2::ZERO), 1e-6));
    }
}
