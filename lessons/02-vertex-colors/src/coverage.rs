//! Which pixels a triangle covers, and with what weights.

use std::array::from_fn;

use common::Rect;
use glam::{I64Vec2, IVec2, Vec2, Vec3, ivec2, vec3};

use crate::edge::Edge;
use crate::snapping::{SUBPIXELS, is_in_reach, snap, snap_anywhere, snapped_center};
use crate::weights::Weights;

// ANCHOR: triangle
/// A triangle in the picture, ready to be filled.
#[derive(Clone, Copy, Debug)]
pub struct ScreenTriangle {
    /// The edge opposite each corner, directed so that the inside is positive.
    pub edges: [Edge; 3],
    /// Whether the corners run counter-clockwise as you look at the picture.
    pub counter_clockwise: bool,
    /// The pixels whose centres lie in the triangle's bounding box.
    pub bounds: Rect,
    /// Twice the area, in the same units as the edges' areas.
    area: i64,
}
// ANCHOR_END: triangle

impl ScreenTriangle {
    // ANCHOR: new
    /// A triangle with these corners, in pixels. `None` if it has no area or is out of reach.
    #[inline]
    pub fn new([a, b, c]: [Vec2; 3]) -> Option<Self> {
        if !(is_in_reach(a) && is_in_reach(b) && is_in_reach(c)) {
            return None;
        }
        let [a, b, c] = [snap(a), snap(b), snap(c)];
        let area = Edge { from: a, to: b }.area_with(c);
        let counter_clockwise = area > 0;
        let edge = |from, to| match counter_clockwise {
            true => Edge { from, to },
            false => Edge { from: to, to: from },
        };
        let edges = [edge(b, c), edge(c, a), edge(a, b)];
        let bounds = centers_between(a.min(b).min(c), a.max(b).max(c));
        (area != 0).then_some(Self { edges, counter_clockwise, bounds, area: area.abs() })
    }
    // ANCHOR_END: new

    /// Whether a point of the picture is inside.
    #[inline]
    pub fn covers(&self, point: Vec2) -> bool {
        self.is_inside(self.areas_at(snap_anywhere(point)))
    }

    /// The weights of a point of the picture, inside the triangle or not.
    #[inline]
    pub fn weights_at(&self, point: Vec2) -> Weights {
        Weights::from_areas(self.areas_at(snap_anywhere(point)), self.area)
    }

    /// How much each edge's function grows for one pixel to the right.
    #[inline(always)]
    pub fn steps(&self) -> [i64; 3] {
        let [a, b, c] = &self.edges;
        [a.step(), b.step(), c.step()]
    }

    /// How much the weights grow for one pixel to the right, and for one pixel down.
    #[inline(always)]
    pub fn weight_steps(&self) -> [Vec3; 2] {
        let [a, b, c] = &self.edges;
        let along = |edge: &Edge| (edge.to - edge.from).as_vec2();
        let ([a, b, c], share) =
            ([along(a), along(b), along(c)], SUBPIXELS as f32 / self.area as f32);
        [vec3(a.y, b.y, c.y) * share, vec3(a.x, b.x, c.x) * -share]
    }

    // ANCHOR: test_each_pixel
    /// Calls `visit` for each pixel of `within` whose centre is inside, by testing them all.
    #[inline]
    pub fn test_each_pixel(&self, within: Rect, mut visit: impl FnMut(IVec2, Weights)) {
        let bounds = self.bounds.intersection(within);
        for y in bounds.rows() {
            for x in bounds.columns() {
                let areas = self.areas_at(snapped_center(ivec2(x, y)));
                if self.is_inside(areas) {
                    visit(ivec2(x, y), Weights::from_areas(areas, self.area));
                }
            }
        }
    }

    /// What each edge's function gives for a snapped point.
    #[inline(always)]
    pub fn areas_at(&self, point: I64Vec2) -> [i64; 3] {
        let [a, b, c] = &self.edges;
        [a.area_with(point), b.area_with(point), c.area_with(point)]
    }

    #[inline]
    fn is_inside(&self, areas: [i64; 3]) -> bool {
        let [a, b, c] = &self.edges;
        a.accepts(areas[0]) & b.accepts(areas[1]) & c.accepts(areas[2])
    }
    // ANCHOR_END: test_each_pixel

    // ANCHOR: for_each_pixel
    /// Calls `visit` for each pixel of `within` whose centre is inside, in reading order.
    #[inline]
    pub fn for_each_pixel(&self, within: Rect, mut visit: impl FnMut(IVec2, Weights)) {
        let bounds = self.bounds.intersection(within);
        let width = bounds.columns().len() as i64;
        // Testing so few pixels is quicker than dividing.
        let is_narrow = width <= 3;
        let steps = self.steps();
        for y in bounds.rows() {
            let first = self.areas_at(snapped_center(ivec2(bounds.min.x, y)));
            let mut span = 0..width;
            if !is_narrow {
                for (edge, area) in self.edges.iter().zip(first) {
                    span = edge.narrow(span, area);
                }
            }
            for n in span {
                let areas = from_fn(|side| first[side] + n * steps[side]);
                if !is_narrow || self.is_inside(areas) {
                    visit(ivec2(bounds.min.x + n as i32, y), Weights::from_areas(areas, self.area));
                }
            }
        }
    }
    // ANCHOR_END: for_each_pixel
}

/// The pixels whose centres lie from `min` to `max`, which are on the sub-pixel grid.
#[inline]
fn centers_between(min: I64Vec2, max: I64Vec2) -> Rect {
    let pixel_of = |point: I64Vec2| (point >> SUBPIXELS.ilog2()).as_ivec2();
    Rect { min: pixel_of(min + (SUBPIXELS / 2 - 1)), max: pixel_of(max + SUBPIXELS / 2) }
}

#[cfg(test)]
mod tests;
