//! The inputs that this lesson's exercises are tried on.

use std::array::from_fn;

use common::case;
use common::exercise::Cases;
use glam::{Vec2, Vec3, Vec3A, vec2, vec3, vec3a};
use lesson15::boxes::AlignedBox;
use lesson15::boxes::BoundingBox;
use lesson17::wide::*;

use crate::build::bins::Group;
use crate::crossing::{WideVec2, areas};
use crate::frustum::{Wall, between};
use crate::keys::sort_keys;
use crate::ready_ray::Slab;
use crate::tree::{Child, Node, Row};
use crate::walk::Entries;

/// Tries each exercise's function.
pub fn cases(cases: &mut Cases) {
    costs(cases);
    dispatch!(Level::new(), simd => {
        spans(simd, cases);
        keys(simd, cases);
        triangles(simd, cases);
        walls(simd, cases);
        strips(simd, cases);
    });
}

/// Sixteen numbers, evenly spaced.
fn row(first: f32, step: f32) -> Row {
    from_fn(|lane| first + step * lane as f32)
}

fn costs(cases: &mut Cases) {
    for size in [Vec3A::ONE, vec3a(4.0, 0.0, 2.5)] {
        for count in [1, 15, 16, 17, 32, 100] {
            let group = Group { bounds: AlignedBox { min: Vec3A::ONE, max: 1.0 + size }, count };
            case!(cases, "cost", (group) => group.cost());
        }
    }
}

fn spans<S: Simd>(simd: S, cases: &mut Cases) {
    let sides = [row(-4.0, 0.5), row(-3.0, 1.0)];
    for (origin, pace) in [(0.0, 1.0), (2.0, 4.0), (1.5, -2.0)] {
        let to_zero = [-origin * pace - 0.25, -origin * pace + 0.25];
        let slab = Slab { descends: pace < 0.0, pace, to_zero };
        case!(cases, "span", (slab, sides) => slab.span(simd, &sides).map(|it| *it));
    }
}

fn keys<S: Simd>(simd: S, cases: &mut Cases) {
    for (distances, met) in
        [(row(0.0, 0.0), 0xffff), (row(8.0, -0.5), 0x5a5a), (row(0.1, 0.3), 0x8001)]
    {
        let is_met: [bool; LANES] = from_fn(|lane| met >> lane & 1 == 1);
        let entries = Entries {
            is_met: mask32x16::from_bitmask(simd, met),
            distances: distances.simd_into(simd),
        };
        // As bytes, because a key must be right to its last bit.
        case!(cases, "sort_keys", (distances, is_met) => (*sort_keys(simd, entries)).map(i32::to_be_bytes));
    }
}

fn triangles<S: Simd>(simd: S, cases: &mut Cases) {
    let [a, b, c] = [vec2(-1.0, -1.0), vec2(3.0, -0.5), vec2(0.5, 2.0)];
    for first_lane in [[a, b, c], [a, c, b]] {
        // Each lane's triangle is a little to the left of the last.
        let rows = first_lane.map(|Vec2 { x, y }| [row(x, -0.25), row(y, 0.0)]);
        let corners = rows.map(|[x, y]| WideVec2 { x: x.simd_into(simd), y: y.simd_into(simd) });
        case!(cases, "areas", (rows) => areas(corners).map(|it| *it));
    }
}

fn walls<S: Simd>(simd: S, cases: &mut Cases) {
    let mut node = Node::EMPTY;
    for lane in 0..LANES {
        let min = vec3(-4.0, 1.0, 0.0) + vec3(0.5, -0.25, 1.0) * lane as f32;
        node.set(lane, &BoundingBox { min, max: min + vec3(1.0, 2.0, 4.0) }, Child::leaf(lane));
    }
    let sides = node.sides;
    for normal in [Vec3::X, Vec3::NEG_Y, vec3(0.5, -1.0, 2.0), vec3(-1.0, 0.25, -0.5)] {
        let wall = Wall { normal, offset: 1.5 };
        case!(cases, "greatest_heights", (wall, sides) => *wall.greatest_heights(simd, &node));
    }
}

fn strips<S: Simd>(simd: S, cases: &mut Cases) {
    let aside = [row(-4.1, 0.5), row(-3.1, 0.5), row(-3.6, 0.5)];
    for depths in [[2.0, 2.0, 2.0], [1.0, 4.0, 3.0], [3.0, 2.0, -1.0]] {
        let ahead = depths.map(|depth| row(depth, 0.0));
        for slopes in [[-0.25, 0.25], [0.5, 0.625]] {
            let wide = |rows: [Row; 3]| rows.map(|row| row.simd_into(simd));
            case!(cases, "between", (aside, depths, slopes) => {
                set_bits(between(wide(aside), wide(ahead), slopes).into()).collect::<Vec<_>>()
            });
        }
    }
}
