//! Cutting a polygon into triangles that stay inside it.

use common::{Result, ensure};
use glam::{DVec2, DVec3, dvec2};
use lesson09::clip::fan;

use crate::limits::MOST_CONCAVE_CORNERS;

/// Above this many corners, trying every corner against every ear takes too long.
const FEW_CORNERS: usize = 16;

/// Adds a polygon's triangles to `triangles`. They face the way that it does, and there are always
/// two fewer than it has `corners`, which are numbers of `positions`. It needs at least three.
#[inline]
pub fn triangulate(
    corners: &[u32],
    positions: &[DVec3],
    triangles: &mut Vec<[u32; 3]>,
) -> Result<()> {
    let point = |corner: usize| positions[corners[corner] as usize];
    let is_a_fan = match corners.len() {
        3 => true,
        4 if halves_agree([point(0), point(1), point(2), point(3)]) => true,
        count => is_convex(count, point),
    };
    if is_a_fan {
        triangles.extend(fan(corners));
        return Ok(());
    }
    ensure!(
        corners.len() <= MOST_CONCAVE_CORNERS,
        "a concave face has {} corners, and the limit is {MOST_CONCAVE_CORNERS}: export it as \
         triangles",
        corners.len()
    );
    let outline = lay_flat(corners.len(), point);
    let by_hand = if corners.len() <= FEW_CORNERS { clip_ears(&outline) } else { None };
    let ears = by_hand.unwrap_or_else(|| clip_many_ears(&outline));
    triangles.extend(ears.into_iter().map(|ear| ear.map(|corner| corners[corner])));
    Ok(())
}

// ANCHOR: lay_flat
/// A vector that points out of a polygon's front. Its length is twice the polygon's area.
#[inline]
fn area_normal(count: usize, point: impl Fn(usize) -> DVec3) -> DVec3 {
    // Where the fan strays outside, it comes back over the same ground the other way round.
    (2..count).map(|corner| (point(corner - 1) - point(0)).cross(point(corner) - point(0))).sum()
}

/// A polygon's corners as seen from its front, from where they run counter-clockwise.
fn lay_flat(count: usize, point: impl Fn(usize) -> DVec3) -> Vec<DVec2> {
    let normal = area_normal(count, &point);
    // Look along the axis that is nearest to the normal, by leaving that coordinate out.
    let axis = normal.abs().max_position();
    let (right, up) = ((axis + 1) % 3, (axis + 2) % 3);
    let flat = |offset: DVec3| dvec2(offset[right] * normal[axis].signum(), offset[up]);
    (0..count).map(|corner| flat(point(corner) - point(0))).collect()
}
// ANCHOR_END: lay_flat

/// Whether the two triangles of a quadrilateral's fan face the same way: the quick, usual case.
#[inline]
fn halves_agree([a, b, c, d]: [DVec3; 4]) -> bool {
    (b - a).cross(c - a).dot((c - a).cross(d - a)) > 0.0
}

/// Whether it turns the same way at every corner, and its fan never doubles back.
#[inline]
fn is_convex(count: usize, point: impl Fn(usize) -> DVec3) -> bool {
    let normal = area_normal(count, &point);
    let turns_left = |a: DVec3, b: DVec3, c: DVec3| (b - a).cross(c - a).dot(normal) >= 0.0;
    let (mut a, mut b) = (point(count - 2), point(count - 1));
    (0..count).all(|corner| {
        let c = point(corner);
        let is_sound = turns_left(a, b, c) && turns_left(point(0), b, c);
        (a, b) = (b, c);
        is_sound
    })
}

// ANCHOR: is_ear
/// Whether the corner `b` of a counter-clockwise outline can be cut off along the line from `a`
/// to `c`: it sticks out, and none of the `others` lies in or on the piece. One in the same place
/// as `a`, `b` or `c` does not count.
pub fn is_ear([a, b, c]: [DVec2; 3], others: &[DVec2]) -> bool {
    let side = |from: DVec2, to: DVec2, point: DVec2| (to - from).perp_dot(point - from);
    let is_inside = |point| side(a, b, point).min(side(b, c, point)).min(side(c, a, point)) >= 0.0;
    let is_in_the_way = |&point: &DVec2| ![a, b, c].contains(&point) && is_inside(point);
    side(a, b, c) > 0.0 && !others.iter().any(is_in_the_way)
}
// ANCHOR_END: is_ear

// ANCHOR: clip_ears
/// Cuts ears off a counter-clockwise outline until nothing is left. `None` if it runs out of
/// ears, as an outline that crosses itself may.
pub fn clip_ears(outline: &[DVec2]) -> Option<Vec<[usize; 3]>> {
    let (mut left, mut numbers) = (outline.to_vec(), Vec::from_iter(0..outline.len()));
    let mut triangles = Vec::new();
    while left.len() >= 3 {
        let count = left.len();
        let around = |tip| [(tip + count - 1) % count, tip, (tip + 1) % count];
        let tip = (0..count).find(|&tip| is_ear(around(tip).map(|it| left[it]), &left))?;
        triangles.push(around(tip).map(|it| numbers[it]));
        left.remove(tip);
        numbers.remove(tip);
    }
    Some(triangles)
}
// ANCHOR_END: clip_ears

/// The same idea, from a library that is quick on long outlines and does its best with bad ones.
fn clip_many_ears(outline: &[DVec2]) -> Vec<[usize; 3]> {
    let mut corners = Vec::<usize>::new();
    earcut::Earcut::new().earcut(outline.iter().map(DVec2::to_array), &[], &mut corners);
    let mut triangles = corners.as_chunks().0.to_vec();
    // It drops corners that lie on a straight line. Triangles of no area keep the count right.
    triangles.resize(outline.len() - 2, [0; 3]);
    triangles
}

#[cfg(test)]
mod tests;
