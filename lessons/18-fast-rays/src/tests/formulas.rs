//! Each wide formula, held to the scalar one.

use std::array::from_fn;

use glam::{IVec2, ivec2, vec2};
use lesson08::surface::SurfaceWeights;
use lesson15::boxes::BoundingBox;
use lesson15::contact::Contact;
use lesson15::slabs::SlabRay;
use lesson15::triangle::{Triangle, weights_of_origin};
use lesson17::tiles::place_of;

use super::*;
use crate::crossing::{Crossing, WideVec2};
use crate::edges::Edges;
use crate::frustum::Wall;
use crate::keys::{DONE, any_within, lane_of, sort_keys, take_least};
use crate::landing::Landing;
use crate::ready_ray::ReadyRay;
use crate::scatter::scramble;
use crate::tree::{Child, Node};
use crate::walk::Entries;

/// A test that is run 200 times on each instruction set.
macro_rules! on_every_level {
    (fn $name:ident($simd:ident, $random:ident) $body:block) => {
        #[test]
        fn $name() {
            fn check<S: Simd>($simd: S, $random: &mut Random) $body
            let mut random = Random::new(18);
            for level in levels().repeat(200) {
                dispatch!(level, simd => check(simd, &mut random));
            }
        }
    };
}

fn random_node(random: &mut Random) -> (Node, [BoundingBox; LANES]) {
    let (mut node, boxes) =
        (Node::EMPTY, from_fn(|_| BoundingBox::around([point(random), point(random)])));
    boxes.iter().enumerate().for_each(|(lane, it)| node.set(lane, it, Child::leaf(lane)));
    (node, boxes)
}

on_every_level! {
    fn boxes_are_entered_where_lesson_15_says(simd, random) {
        let ((node, boxes), ray) = (random_node(random), ray_between(point(random), point(random)));
        let entries = ReadyRay::new(&ray, 0.0).entries(simd, &node);
        for (lane, bounds) in boxes.iter().enumerate() {
            let (pace, origin) = (ray.direction.recip().into(), ray.origin.into());
            let exact = SlabRay { pace, from_min: origin, from_max: origin };
            let entry = exact.entry(&(*bounds).into(), f32::INFINITY);
            assert_eq!(entries.is_met.test(lane), entry.is_some());
            assert!(entry.is_none_or(|it| (it - entries.distances[lane]).abs() < 1e-3));
        }
    }
}

on_every_level! {
    fn a_box_is_as_high_as_its_highest_corner(simd, random) {
        let ((node, boxes), wall) = (random_node(random), Wall { normal: point(random), offset: 0.3 });
        for (bounds, height) in boxes.iter().zip(*wall.greatest_heights(simd, &node)) {
            let heights = bounds.corners().map(|corner| corner.dot(wall.normal) + 0.3);
            assert!((heights.into_iter().fold(f32::MIN, f32::max) - height).abs() < 1e-6);
        }
    }
}

on_every_level! {
    fn keys_come_out_nearest_first_and_each_once(simd, random) {
        let distances: [f32; LANES] = from_fn(|_| random.between(0.0, 9.0).floor());
        let met = (random.fraction() * 65_536.0) as u64;
        let is_met = mask32x16::from_bitmask(simd, met);
        let mut keys = sort_keys(simd, Entries { is_met, distances: distances.simd_into(simd) });
        let mut lanes: Vec<usize> = set_bits(met).collect();
        lanes.sort_by(|&a, &b| distances[a].total_cmp(&distances[b]));
        assert_eq!(any_within(keys, 1.0), lanes.iter().any(|&it| distances[it] <= 1.0));
        assert!(lanes.into_iter().all(|lane| lane_of(take_least(&mut keys)) == lane));
        assert_eq!(take_least(&mut keys), DONE);
    }
}

on_every_level! {
    fn an_edge_through_the_ray_is_judged_exactly(simd, random) {
        // The second corner is opposite the first, as nearly as floats allow.
        let triangles: [[Vec3; 3]; LANES] = from_fn(|_| {
            let a = point(random);
            [a, a * -random.between(0.5, 2.0), point(random)]
        });
        let corners = from_fn(|corner| wide(simd, triangles.map(|it| it[corner])));
        let crossing = Crossing::new(corners, WideVec2::splat(simd, Vec2::ZERO));
        for (lane, triangle) in triangles.iter().enumerate() {
            let exact = weights_of_origin(triangle.map(|it| it.truncate().as_dvec2()));
            assert_eq!(crossing.is_inside.test(lane), exact.is_some());
        }
    }
}

on_every_level! {
    fn a_landing_is_lesson_15s_contact(simd, random) {
        let triangles: [[Vec3; 3]; LANES] = from_fn(|_| [(); 3].map(|()| point(random)));
        let weights: [Vec3; LANES] = from_fn(|_| point(random).max(Vec3::ZERO) + Vec3::X * 0.01);
        let (weights, eye) = (weights.map(|it| it / it.element_sum()), point(random) * 5.0);
        let corners = from_fn(|corner| wide(simd, triangles.map(|it| it[corner])));
        let landing = Landing::on_triangles(corners, wide(simd, weights), WideVec3::splat(simd, eye));
        for lane in 0..LANES {
            let contact = Contact::on_triangle(&Triangle(triangles[lane]), SurfaceWeights(weights[lane].into()));
            let start = contact.ray(eye - contact.point).origin;
            assert!(landing.start.lane(lane).distance(start) < 0.25 * contact.margin);
        }
    }
}

on_every_level! {
    fn a_packet_has_the_rays_of_lesson_05(simd, random) {
        let (size, corner) = (Size::new(50, 30), ivec2(36, 4));
        let lens = lens(point(random), point(random), random.between(10.0, 120.0), size);
        let directions = lens.directions(simd, corner).normalize_or_zero();
        for lane in 0..LANES {
            let pixel: IVec2 = corner + place_of(lane);
            let on_screen = Camera::screen(size).plane_from_picture(pixel.as_vec2() + vec2(0.5, 0.5));
            let direction = Ray::through(&lens.camera, on_screen).direction;
            assert!(directions.lane(lane).abs_diff_eq(direction, 1e-6));
            assert!(lens.ray(pixel).direction.abs_diff_eq(direction, 1e-6));
        }
    }
}

on_every_level! {
    fn edges_keep_every_triangle_that_a_packet_hits_and_drop_most_others(simd, random) {
        let triangles: [[Vec3; 3]; LANES] = from_fn(|_| [(); 3].map(|()| point(random)));
        let corners = from_fn(|corner| wide(simd, triangles.map(|it| it[corner])));
        let (middle, spread) = (point(random).truncate(), 0.01);
        let near = Edges::new(corners, spread, 1.01).near(middle);
        let mut hit = 0;
        for offset in [Vec2::ONE, Vec2::NEG_ONE, vec2(1.0, -1.0), vec2(-1.0, 1.0), Vec2::ZERO] {
            let slope = WideVec2::splat(simd, middle + offset * spread);
            hit |= Crossing::new(corners, slope).is_inside.to_bitmask();
        }
        assert_eq!(hit & !near, 0);
        assert!((near & !hit).count_ones() <= 2);
    }
}

on_every_level! {
    fn bits_are_scrambled_as_in_lesson_16(simd, random) {
        let bits: [u32; LANES] = from_fn(|_| random.between(-1.0, 1.0).to_bits());
        assert_eq!(*scramble(u32x16::load_array(simd, bits)), bits.map(lesson16::sampler::scramble));
    }
}
