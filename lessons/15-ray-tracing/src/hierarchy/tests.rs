use glam::{Vec3, vec3};
use lesson01::random::Random;
use lesson05::ray::Ray;
use lesson05::sphere::Sphere;

use super::split::{Group, Split, expected_cost};
use super::*;
use crate::boxes::BoundingBox;
use crate::boxes::{around_sphere, around_triangle};
use crate::testing::{direction, point, ray_between};
use crate::triangle::{Sight, Triangle};

fn to_sphere(sphere: &Sphere, ray: &Ray) -> Option<f32> {
    Some(sphere.hit(ray)?.distance)
}

fn to_triangle(triangle: &Triangle, ray: &Ray) -> Option<f32> {
    Some(triangle.hit(&Sight::along(ray))?.distance)
}

/// Tries rays that are aimed near the items, and some along the axes, on both kinds of tree.
fn agrees_with_brute_force<T: Clone>(
    items: &[T],
    bounds_of: fn(&T) -> BoundingBox,
    distance_to: fn(&T, &Ray) -> Option<f32>,
) {
    let mut random = Random::new(7);
    for split in Split::ALL {
        let tree = Hierarchy::split_by(split, items.to_vec(), bounds_of);
        assert_eq!(tree.items().len(), items.len());
        assert!(tree.levels().count() <= MAX_DEPTH + 1);
        let mut hits = 0;
        for (number, item) in items.iter().cycle().take(1000).enumerate() {
            let bounds = bounds_of(item);
            let size = (bounds.max - bounds.min).length();
            let back =
                if number % 4 == 0 { Vec3::AXES[number % 3] } else { direction(&mut random) };
            let target = bounds.center() + point(&mut random) * size * 0.2;
            let ray = ray_between(target + back * size * random.between(0.1, 9.0), target);
            let limit = if number % 2 == 0 { f32::INFINITY } else { size * 4.0 };

            let all = items.iter().filter_map(|it| distance_to(it, &ray));
            let expected = all.filter(|&distance| distance < limit).reduce(f32::min);
            let found = tree.nearest(&ray, limit, |it| distance_to(it, &ray));
            assert_eq!(found.as_ref().map(|it| it.distance), expected);
            assert_eq!(found.and_then(|it| distance_to(it.item, &ray)), expected);
            assert_eq!(tree.any(&ray, limit, |it| distance_to(it, &ray)), expected.is_some());
            hits += u32::from(expected.is_some());
        }
        assert!((100..1000).contains(&hits), "{hits} hits do not try both answers");
    }
}

fn cloud(count: usize, radius: f32) -> Vec<Sphere> {
    let mut random = Random::new(8);
    (0..count).map(|_| Sphere { center: point(&mut random), radius }).collect()
}

#[test]
fn spheres_are_found_as_brute_force_finds_them() {
    for count in [1, 2, 3, 17, 1000] {
        agrees_with_brute_force(&cloud(count, 0.05), around_sphere, to_sphere);
    }
}

#[test]
fn triangles_of_all_sizes_are_found_as_brute_force_finds_them() {
    let mut random = Random::new(9);
    for scale in [1e-3, 1.0, 1e3] {
        let triangle = |_| {
            let (center, size) = (point(&mut random), 10_f32.powf(random.between(-2.0, 0.0)));
            Triangle([(); 3].map(|()| (center + point(&mut random) * size) * scale))
        };
        let triangles: Vec<_> = (0..600).map(triangle).collect();
        agrees_with_brute_force(&triangles, around_triangle, to_triangle);
    }
}

#[test]
fn items_that_share_one_centre_are_still_divided() {
    let onion = |layer| Sphere { center: Vec3::ZERO, radius: 1.0 + layer as f32 / 1000.0 };
    let spheres: Vec<_> = (0..1000).map(onion).collect();
    agrees_with_brute_force(&spheres, around_sphere, to_sphere);
    assert!(Hierarchy::new(spheres, around_sphere).nodes.iter().all(|it| it.count <= 2));
}

/// Each sphere is so much larger than the last that dividing by area takes off a few at a time.
#[test]
fn a_tree_that_wants_to_be_a_chain_is_kept_within_the_stack() {
    let sphere = |step: i32| {
        let size = 1.5_f32.powi(step / 3);
        Sphere { center: Vec3::AXES[step.rem_euclid(3) as usize] * size, radius: 0.3 * size }
    };
    let spheres: Vec<_> = (-300..300).map(sphere).collect();
    let tree = Hierarchy::new(spheres.clone(), around_sphere);
    assert!(tree.levels().count() >= MAX_DEPTH - 1, "this input is not deep enough to tell");
    agrees_with_brute_force(&spheres, around_sphere, to_sphere);
}

#[test]
fn nothing_is_found_among_no_items_or_broken_ones() {
    let ray = Ray { origin: Vec3::ZERO, direction: Vec3::X };
    let broken = [f32::NAN, f32::INFINITY].map(|radius| Sphere { center: Vec3::X, radius });
    for items in [Vec::new(), broken.to_vec()] {
        let tree = Hierarchy::new(items, around_sphere);
        assert!(tree.nearest(&ray, 9.0, |_| Some(1.0)).is_none());
        assert!(!tree.any(&ray, 9.0, |_| Some(1.0)));
    }
}

#[test]
fn ten_times_the_spheres_cost_a_ray_under_twice_the_tests() {
    let tests = |count: usize| {
        let spheres = cloud(count, 0.5 / (count as f32).cbrt());
        let (tree, mut random) = (Hierarchy::new(spheres, around_sphere), Random::new(10));
        let rays = (0..2000).map(|_| ray_between(direction(&mut random) * 3.0, point(&mut random)));
        let work = rays.map(|ray| tree.work(&ray, |it| to_sphere(it, &ray)));
        work.map(|it| it.boxes + it.items).sum::<u32>()
    };
    let [few, more, most] = [500, 5000, 50_000].map(tests);
    assert!(more < 2 * few && most < 2 * more, "{few}, {more}, {most}");
}

#[test]
fn the_expected_cost_weighs_each_side_by_its_area() {
    let bar = |from, to| BoundingBox { min: vec3(from, 0.0, 0.0), max: vec3(to, 1.0, 1.0) };
    let left = Group { bounds: bar(0.0, 2.0), count: 7 };
    let right = Group { bounds: bar(11.0, 12.0), count: 1 };
    assert!((expected_cost(&bar(0.0, 12.0), &left, &right) - (1.0 + 76.0 / 50.0)).abs() < 1e-6);
}
