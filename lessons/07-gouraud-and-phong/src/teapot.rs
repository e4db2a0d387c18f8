//! Martin Newell's teapot, from his control points.
//!
//! It stands on y = 0 and is 3.15 high, with its spout towards +x. It is not closed: there is a
//! gap round the lid, and the handle and the spout are open tubes pushed into the body.

use glam::{Vec3, vec3};
use lesson06::mesh::Mesh;

use crate::bezier::Patch;
use crate::model::Model;
use crate::weld::{TOLERANCE, weld};

// ANCHOR: parts
/// The patches of the body, the lid, the handle and the spout, with y up. There are 32 in all.
pub fn parts() -> [Vec<Patch>; 4] {
    let patches = published_patches();
    let part = |stored: &[Patch], copies: fn(Patch) -> Vec<Patch>| {
        let stand_up = |patch: Patch| patch.map(|point| vec3(point.x, point.z, -point.y));
        stored.iter().flat_map(|&patch| copies(patch)).map(stand_up).collect()
    };
    [
        part(&patches[0..4], four_quarters),
        part(&patches[4..6], four_quarters),
        part(&patches[6..8], two_halves),
        part(&patches[8..10], two_halves),
    ]
}

fn four_quarters(patch: Patch) -> Vec<Patch> {
    let turn = |patch: Patch| patch.map(|point| vec3(point.y, -point.x, point.z));
    vec![patch, turn(patch), turn(turn(patch)), turn(turn(turn(patch)))]
}

fn two_halves(patch: Patch) -> Vec<Patch> {
    // A mirror turns counter-clockwise into clockwise. Reversing the rows turns it back.
    vec![patch, patch.map(|point| vec3(point.x, -point.y, point.z)).reversed()]
}
// ANCHOR_END: parts

// ANCHOR: teapot
/// One mesh of all these patches, each cut into `detail` by `detail` cells. It is not welded.
pub fn tessellate(patches: &[Patch], detail: u32) -> Mesh {
    let mut mesh = Mesh::default();
    for patch in patches {
        mesh.append(&Mesh::grid(detail, detail, |uv| patch.point_at(uv)));
    }
    mesh
}

/// The teapot, welded and smooth. It has 64 detail² - 8 detail triangles, if `detail` is above 1.
pub fn teapot(detail: u32) -> Model {
    let mut teapot = Model::default();
    // Part by part, because the handle has a vertex in the very same place as one of the body's.
    for part in parts() {
        teapot.append(&Model::smooth(weld(&tessellate(&part, detail), TOLERANCE)));
    }
    teapot
}
// ANCHOR_END: teapot

/// The ten patches that the others are copies of, with z up.
fn published_patches() -> Vec<Patch> {
    let lines = include_str!("teapot.txt").lines().filter(|line| !line.starts_with('#'));
    let numbers: Vec<f32> = lines
        .flat_map(str::split_whitespace)
        .map(|word| word.parse().expect("teapot.txt holds only numbers and comments"))
        .collect();
    let points: Vec<Vec3> = numbers.as_chunks().0.iter().copied().map(Vec3::from).collect();
    let rows: &[[Vec3; 4]] = points.as_chunks().0;
    rows.as_chunks().0.iter().copied().map(Patch).collect()
}

#[cfg(test)]
mod tests;
