use common::{Picture, Size};
use glam::vec2;
use lesson01::random::Random;

use super::*;
use crate::testing::{area, random_point, sketch};

fn pixels(from: Vec2, to: Vec2, within: Rect) -> Vec<IVec2> {
    let mut pixels = Vec::new();
    for_each_pixel(from, to, within, |pixel, _| pixels.push(pixel));
    pixels
}

#[test]
fn a_shallow_line_has_one_pixel_in_each_column_whichever_way_it_runs() {
    let (a, b, within) = (vec2(0.8, 0.2), vec2(6.8, 2.9), area(8, 3));
    let expected = [".##.....", "...##...", ".....##."];
    assert_eq!(sketch(within, &pixels(a, b, within)), expected);
    assert_eq!(sketch(within, &pixels(b, a, within)), expected);
}

#[test]
fn a_steep_line_has_one_pixel_in_each_row() {
    let within = area(3, 5);
    let line = pixels(vec2(2.0, 0.0), vec2(0.0, 4.0), within);
    assert_eq!(sketch(within, &line), [".#.", ".#.", "#..", "#..", "..."]);
}

#[test]
fn along_runs_from_the_first_end_to_the_second() {
    let mut seen = Vec::new();
    for_each_pixel(vec2(1.5, 4.0), vec2(1.5, 0.0), area(3, 9), |_, along| seen.push(along));
    assert_eq!(seen, [0.875, 0.625, 0.375, 0.125]);
}

#[test]
fn clipping_only_leaves_pixels_out() {
    let mut random = Random::new(1);
    let everywhere = Rect { min: IVec2::splat(-50), max: IVec2::splat(50) };
    let window = Rect { min: ivec2(-3, 0), max: ivec2(9, 7) };
    for _ in 0..500 {
        let [from, to] = [(); 2].map(|()| random_point(&mut random, -20.0, 20.0));
        let mut expected = pixels(from, to, everywhere);
        expected.retain(|&pixel| window.contains(pixel));
        assert_eq!(pixels(from, to, window), expected);
    }
}

#[test]
fn wild_ends_are_harmless() {
    let within = area(4, 3);
    let long = pixels(vec2(-1e30, 1.5), vec2(1e30, 1.5), within);
    assert_eq!(sketch(within, &long), ["....", "####", "...."]);

    let wild = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -1e18, 3e9, 1.5];
    let points: Vec<Vec2> = wild.iter().flat_map(|&x| wild.map(|y| vec2(x, y))).collect();
    for (&from, &to) in points.iter().flat_map(|from| points.iter().map(move |to| (from, to))) {
        assert!(pixels(from, to, within).iter().all(|&pixel| within.contains(pixel)));
        for width in [2.0, f32::NAN, f32::INFINITY] {
            for_each_wide_pixel(from, to, width, within, |pixel, _, ink| {
                assert!(within.contains(pixel) && (0.0..=1.0).contains(&ink));
            });
        }
    }
}

#[test]
fn a_wide_line_has_as_much_ink_as_its_area() {
    let from = vec2(10.0, 10.0);
    let lines = [(vec2(50.0, 40.0), 6.0), (vec2(13.0, 54.0), 3.0), (vec2(55.0, 21.0), 0.5)];
    for (to, width) in lines.into_iter().chain([(from, 8.0)]) {
        let paint = |canvas: &mut Canvas| draw(canvas, from, to, width, Color::WHITE);
        let picture = Picture::draw(Size::new(64, 64), paint);
        let ink: f32 = picture.pixels().iter().map(|color| color.r).sum();
        let area = from.distance(to) * width + std::f32::consts::FRAC_PI_4 * width * width;
        assert!((ink / area - 1.0).abs() < 0.03, "{ink} of ink for an area of {area}");
    }
}

#[test]
fn a_wide_line_reaches_every_pixel_that_is_near_enough() {
    let mut random = Random::new(2);
    let within = area(24, 20);
    for _ in 0..200 {
        let [from, to] = [(); 2].map(|()| random_point(&mut random, -8.0, 30.0));
        let width = random.between(1.0, 7.0);
        let mut inked = Vec::new();
        for_each_wide_pixel(from, to, width, within, |pixel, _, _| inked.push(pixel));
        for pixel in within.pixels() {
            let points = (0..=200).map(|step| from.lerp(to, step as f32 / 200.0));
            let distance = points.map(|it| it.distance(pixel_center(pixel))).fold(99.0, f32::min);
            let beyond = distance - (width / 2.0 + 0.5);
            assert!(beyond.abs() < 0.02 || inked.contains(&pixel) == (beyond < 0.0));
        }
    }
}

#[test]
fn a_line_along_a_border_belongs_to_the_row_below() {
    let along = |y| sketch(area(2, 2), &pixels(vec2(0.0, y), vec2(2.0, y), area(2, 2)));
    assert_eq!([along(0.0), along(2.0)], [["##", ".."], ["..", ".."]]);
}

#[test]
fn a_very_wide_line_is_solid_and_one_of_no_width_is_not_there() {
    let inked = |width| {
        let mut count = 0;
        let (from, to) = (Vec2::splat(-50.0), Vec2::splat(50.0));
        for_each_wide_pixel(from, to, width, area(20, 20), |_, _, _| count += 1);
        count
    };
    assert_eq!([30.0, 0.0, -2.0].map(inked), [400, 0, 0]);
}

#[test]
fn an_outline_has_three_sides_and_no_middle() {
    let corners = [vec2(0.5, 0.5), vec2(8.5, 0.5), vec2(0.5, 8.5)];
    let picture = Picture::draw(Size::new(9, 9), |it| draw_outline(it, corners, 1.0, Color::WHITE));
    let inks = [(4, 0), (4, 4), (0, 4), (2, 2)].map(|(x, y)| picture.get(ivec2(x, y)).r);
    assert_eq!(inks, [1.0, 1.0, 1.0, 0.0]);
}
