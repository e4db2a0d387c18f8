//! Cutting a triangle down to the part that the rasteriser can take.

use glam::{Vec3, Vec4};

use crate::planes::ClipPlane;

// ANCHOR: corner
/// A corner of what is left of a triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    /// Where it is in clip space.
    pub clip: Vec4,
    /// Where it is on the original triangle: its surface weights there.
    pub in_original: Vec3,
}

impl Corner {
    /// The corners of a triangle that has not been cut: each is all of itself.
    #[inline]
    pub fn of_triangle(clip: [Vec4; 3]) -> [Self; 3] {
        [0, 1, 2].map(|corner| Self { clip: clip[corner], in_original: Vec3::AXES[corner] })
    }
}
// ANCHOR_END: corner

// ANCHOR: crossing
/// Where the edge from a corner inside `plane` to one outside it meets the plane.
pub fn crossing(inside: Corner, outside: Corner, plane: ClipPlane) -> Corner {
    let (from, to) = (plane.distance(inside.clip), plane.distance(outside.clip));
    let t = from / (from - to);
    Corner {
        clip: inside.clip + (outside.clip - inside.clip) * t,
        in_original: inside.in_original + (outside.in_original - inside.in_original) * t,
    }
}
// ANCHOR_END: crossing

// ANCHOR: clip_polygon
/// Adds to `kept`, in order, the corners of the part of a convex polygon that is inside `plane`.
pub fn clip_polygon(polygon: &[Corner], plane: ClipPlane, kept: &mut Vec<Corner>) {
    let is_inside = |corner: Corner| plane.distance(corner.clip) >= 0.0;
    for (number, &this) in polygon.iter().enumerate() {
        let next = polygon[(number + 1) % polygon.len()];
        // The triangle next door walks this edge the other way. Both measure from its inside
        // end, so both get the same crossing, to the last bit.
        match (is_inside(this), is_inside(next)) {
            (true, true) => kept.push(this),
            (true, false) => kept.extend([this, crossing(this, next, plane)]),
            (false, true) => kept.push(crossing(next, this, plane)),
            (false, false) => {}
        }
    }
}
// ANCHOR_END: clip_polygon

// ANCHOR: clipper
/// Clips one triangle after another, in two lists that it uses again and again.
#[derive(Clone, Debug, Default)]
pub struct Clipper {
    polygon: Vec<Corner>,
    kept: Vec<Corner>,
}

impl Clipper {
    /// The polygon that is the part of a triangle inside all of `planes`. It may have no corners.
    pub fn clip(&mut self, triangle: [Vec4; 3], planes: &[ClipPlane]) -> &[Corner] {
        self.polygon.clear();
        self.polygon.extend(Corner::of_triangle(triangle));
        for &plane in planes {
            self.kept.clear();
            clip_polygon(&self.polygon, plane, &mut self.kept);
            std::mem::swap(&mut self.polygon, &mut self.kept);
        }
        &self.polygon
    }
}

// ANCHOR: fan
/// Triangles that fill a convex polygon, all from its first corner and all wound as it is.
#[inline]
pub fn fan<T: Copy>(polygon: &[T]) -> impl ExactSizeIterator<Item = [T; 3]> {
    (2..polygon.len()).map(|last| [polygon[0], polygon[last - 1], polygon[last]])
}
// ANCHOR_END: fan
// ANCHOR_END: clipper

#[cfg(test)]
mod tests;
