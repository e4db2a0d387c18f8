//! The spheres of the planet: sea, land, trees, clouds, ring and moons.

use common::{Color, rgb};
use glam::{Mat3, Vec3, vec3};
use lesson01::points::GOLDEN_ANGLE;
use lesson01::random::Random;
use lesson05::heat::ramp;
use lesson07::material::Material;
use libm::sinf;

use crate::balls::Ball;
use crate::finish::{Finish, Optics};
use crate::views::stage::{GOLD, SILVER, round_y};

const SEA: Finish = Finish {
    material: Material {
        albedo: rgb(0.005, 0.11, 0.34),
        specular: Color::grey(0.5),
        exponent: 150.0,
    },
    optics: Optics::Glaze(2.0),
};
/// From the shore to the peaks.
const LAND: [Color; 7] = [
    rgb(0.85, 0.66, 0.3),
    rgb(0.36, 0.55, 0.07),
    rgb(0.16, 0.46, 0.05),
    rgb(0.07, 0.33, 0.05),
    rgb(0.12, 0.26, 0.06),
    rgb(0.36, 0.25, 0.17),
    rgb(0.9, 0.9, 0.95),
];
/// What the continents are heaped around: a direction, a height and a steepness.
const HILLS: [(Vec3, f32, f32); 8] = [
    (vec3(-0.25, 0.85, 0.55), 1.0, 6.0),
    (vec3(-0.8, 0.3, 0.6), 0.6, 6.0),
    (vec3(0.45, 0.3, 0.85), 0.62, 13.0),
    (vec3(-0.15, -0.6, 0.8), 0.55, 9.0),
    (vec3(0.9, -0.3, -0.2), 0.9, 7.0),
    (vec3(0.2, 0.4, -0.9), 0.8, 7.0),
    (vec3(-0.7, -0.4, -0.6), 0.95, 8.0),
    (vec3(0.5, 0.8, 0.0), 0.55, 9.0),
];
const GILT: Finish = Finish {
    material: Material { albedo: rgb(0.4, 0.2, 0.03), specular: GOLD, exponent: 60.0 },
    optics: Optics::Mirror(rgb(0.6, 0.45, 0.18)),
};
const LEAVES: [Color; 3] = [rgb(0.02, 0.2, 0.06), rgb(0.9, 0.3, 0.03), rgb(0.8, 0.08, 0.05)];
const RING: [Color; 3] = [rgb(0.95, 0.75, 0.45), rgb(0.85, 0.36, 0.16), rgb(0.6, 0.4, 0.6)];

/// Turns the planet's own axes, with its pole along y, into the world's.
pub fn tilt() -> Mat3 {
    let pole = vec3(-0.3, 1.0, 0.3).normalize();
    let across = pole.cross(Vec3::Z).normalize();
    Mat3::from_cols(across, pole, across.cross(pole))
}

/// Exactly `count` spheres, with the sea first. The more there are, the smaller each is, so the
/// world keeps its shape.
pub fn planet(count: u32) -> Vec<Ball> {
    let (count, mut random) = (count as usize, Random::new(15));
    let grain = (900.0 / count as f32).sqrt();
    let (trees, clouds, beads) = (count / 25, count / 75, count / 4);
    let land = land(count - 3 - 2 * trees - 5 * clouds - beads, grain);

    let mut balls = vec![Ball::new(Vec3::ZERO, 1.0, SEA)];
    balls.extend(&land);
    // Two trees in one place must be alike, since either may be the one that a ray finds.
    let mut seasons = vec![None; land.len()];
    for _ in 0..trees {
        let site = (random.between(0.3, 0.8) * land.len() as f32) as usize;
        balls.extend(tree(&land[site], *seasons[site].get_or_insert(random.fraction())));
    }
    for number in 0..clouds {
        balls.extend(cloud(spiral(number, clouds), grain));
    }
    balls.extend((0..beads).map(|number| bead(number, beads, grain, &mut random)));
    balls.iter_mut().for_each(|ball| ball.sphere.center = tilt() * ball.sphere.center);

    balls.push(Ball::new(vec3(-1.5, 1.05, -0.15), 0.45, Finish::mirror(SILVER)));
    balls.push(Ball::new(vec3(1.4, -0.85, 0.7), 0.2, GILT));
    balls
}

/// One of `count` directions that are spread evenly, from pole to pole.
fn spiral(number: usize, count: usize) -> Vec3 {
    let y = 1.0 - (2 * number + 1) as f32 / count as f32;
    round_y(number as f32 * GOLDEN_ANGLE) * (1.0 - y * y).sqrt() + Vec3::Y * y
}

fn height(up: Vec3) -> f32 {
    let hill = |&(top, height, steepness): &(Vec3, f32, f32)| {
        height / (1.0 + steepness * up.distance_squared(top.normalize()))
    };
    let Vec3 { x, y, z } = up;
    let bays = sinf(7.0 * x + 2.0 * y + 1.0) * sinf(8.0 * y - 3.0 * z) + sinf(9.0 * z + 4.0 * x);
    HILLS.iter().map(hill).fold(0.0, f32::max) + 0.045 * bays
}

/// The highest two fifths of the globe, from the peaks down.
fn land(count: usize, grain: f32) -> Vec<Ball> {
    let all = count * 5 / 2;
    let mut places: Vec<_> =
        (0..all).map(|it| spiral(it, all)).map(|up| (height(up), up)).collect();
    places.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (peak, shore) = (places[0].0, places[count].0);
    let ball = |&(height, up): &(f32, Vec3)| {
        let rise = (height - shore) / (peak - shore);
        let radius = grain * (0.075 + 0.02 * rise);
        let center = up * (1.0 - 0.5 * radius + 0.06 * rise + 0.2 * rise * rise);
        Ball::new(center, radius, Finish::matte(ramp(&LAND, 1.08 * rise)))
    };
    places[..count].iter().map(ball).collect()
}

fn tree(ground: &Ball, season: f32) -> [Ball; 2] {
    let (foot, size) = (ground.sphere.center, ground.sphere.radius);
    let finish = Finish::matte(LEAVES[(season * 3.0) as usize]);
    [(1.3, 0.5), (1.9, 0.32)]
        .map(|(up, radius)| Ball::new(foot + foot.normalize() * up * size, radius * size, finish))
}

fn cloud(up: Vec3, grain: f32) -> [Ball; 5] {
    let east = up.cross(Vec3::Y).normalize();
    let north = east.cross(up);
    let puffs = [
        (0.0, 0.01, 0.075),
        (-0.085, -0.01, 0.058),
        (0.085, -0.01, 0.06),
        (-0.145, -0.015, 0.036),
        (0.15, -0.02, 0.04),
    ];
    puffs.map(|(along, across, radius)| {
        let center = up * 1.27 + (east * along + north * across) * grain;
        Ball::new(center, radius * grain, Finish::matte(Color::grey(0.92)))
    })
}

fn bead(number: usize, count: usize, grain: f32, random: &mut Random) -> Ball {
    let outwards = number as f32 / count as f32;
    let center = round_y(number as f32 * GOLDEN_ANGLE) * (1.58 + 0.27 * outwards);
    let radius = grain * random.between(0.018, 0.04);
    let finish = if number.is_multiple_of(5) { GILT } else { Finish::satin(ramp(&RING, outwards)) };
    Ball::new(center, radius, finish)
}
