//! A beach in the afternoon, painted as a function from a direction to a colour.

mod air;
mod clouds;
mod hills;
mod noise;
mod palms;
mod shore;

use std::f32::consts::TAU;
use std::sync::{Arc, OnceLock};

use common::Color;
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use lesson12::profile::ease;

pub(crate) use self::noise::Noise;
use crate::cube::Cube;
use crate::sky::Sky;

/// The unit vector towards the sun: 25° up, to the left and a little behind.
const TO_SUN: Vec3 = vec3(-0.8403, 0.4226, 0.3395);
/// How many cells the beach's cube has across a face.
const CELLS: u32 = 640;
/// Outlines are blended over this angle, which is that of a cell.
const SOFTNESS: f32 = 2.0 / CELLS as f32;

/// A unit vector whose y is less than this sees nothing else.
const ONLY_SAND: f32 = -0.3;

/// The beach. It is painted only once, for all who ask.
pub fn beach() -> Arc<Sky> {
    static BEACH: OnceLock<Arc<Sky>> = OnceLock::new();
    let paint = || {
        let noise = Noise::shared();
        Arc::new(Sky::new(Cube::paint(CELLS, |point| color_at(point.normalize(), noise))))
    };
    BEACH.get_or_init(paint).clone()
}

// ANCHOR: color_at
/// What lies along a unit vector. As on a stage, each layer is painted over those behind it.
fn color_at(direction: Vec3, noise: &Noise) -> Color {
    if direction.y < ONLY_SAND {
        return shore::sand_at(direction, noise);
    }
    let at = on_backcloth(direction);
    let above = || clouds::over(air::color_at(direction), direction, at, noise);
    let below = || shore::color_at(direction, at, noise);
    let color = match ease(-0.5 * SOFTNESS, 0.5 * SOFTNESS, at.y) {
        0.0 => below(),
        1.0 => above(),
        between => below().lerp(above(), between),
    };
    palms::over(hills::over(color, at, noise), at) + air::sun_at(direction)
}

/// Where a direction meets a cloth hung in a circle of radius 1: how far round to the right of
/// straight ahead, and how far above the horizon.
#[inline]
fn on_backcloth(direction: Vec3) -> Vec2 {
    vec2(direction.x.atan2(-direction.z), direction.y / direction.xz().length().max(1e-6))
}
// ANCHOR_END: color_at

/// How far to the right of `from` a place on the cloth is, by the shorter way round.
#[inline]
fn round_from(from: f32, at: Vec2) -> f32 {
    match at.x - from {
        turn if turn > TAU / 2.0 => turn - TAU,
        turn if turn < -TAU / 2.0 => turn + TAU,
        turn => turn,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_way_round_is_the_shorter_one() {
        let ways = [(1.0, 2.0, 1.0), (-3.0, 3.0, 6.0 - TAU), (3.0, -3.0, TAU - 6.0)];
        for (from, to, expected) in ways {
            assert_eq!(round_from(from, Vec2::X * to), expected);
        }
    }
}
