//! Deciding what becomes of each triangle: dropped, cut, or put in its bins.

use std::ops::Range;

use common::Rect;
use lesson06::draw::Cull;
use lesson06::mesh::Mesh;
use lesson09::clip::{Clipper, fan};
use lesson09::piece::Piece;
use lesson09::planes::{CUTTING_PLANES, Fate, Outcodes};

use super::Sight;
use super::bins::Bins;
use super::edges::signed_area;
use super::pieces::{Part, PieceId};
use super::vertices::{CUT, Vertex, bounds_of};
use crate::tiles::{TILE, pixels_of_tiles, squares_under};
use crate::wide::each;

/// Sorts one batch of triangles into one set of bins.
pub struct Sorter<'a> {
    mesh: &'a Mesh,
    vertices: &'a [Vertex],
    sight: &'a Sight,
    bins: &'a mut Bins,
}

impl<'a> Sorter<'a> {
    /// Starts by emptying the bins.
    pub fn new(
        mesh: &'a Mesh,
        vertices: &'a [Vertex],
        sight: &'a Sight,
        bins: &'a mut Bins,
    ) -> Self {
        bins.reset(sight.bounds);
        Self { mesh, vertices, sight, bins }
    }

    // ANCHOR: sort
    pub fn sort(&mut self, triangles: Range<usize>) {
        let mut clipper = Clipper::default();
        for (triangle, &numbers) in triangles.clone().zip(&self.mesh.triangles[triangles]) {
            let corners @ [a, b, c] = each!(number in numbers => self.vertices[number as usize]);
            if a.point.x.min(b.point.x).min(c.point.x) != CUT {
                self.add(triangle, 0, &corners);
            } else if a.outcode() & b.outcode() & c.outcode() == 0 {
                self.cut(triangle, &mut clipper);
            }
        }
    }

    /// Bins a piece and returns its id, unless it cannot show.
    #[inline(always)]
    fn add(&mut self, triangle: usize, part: usize, corners: &[Vertex; 3]) -> Option<PieceId> {
        let pixels = bounds_of(corners).intersection(self.sight.bounds);
        let area = signed_area(corners);
        let culled = if area < 0 { Cull::Back } else { Cull::Front };
        if pixels.is_empty() || area == 0 || self.sight.cull == culled {
            return None;
        }
        let id = PieceId::new(triangle, part, area < 0);
        self.bins.add(id, corners, pixels);
        Some(id)
    }
    // ANCHOR_END: sort

    /// Few triangles need this, so lesson 09's clipper is quick enough.
    #[cold]
    fn cut(&mut self, triangle: usize, clipper: &mut Clipper) {
        let projection = &self.sight.projection;
        let positions = self.mesh.corners(triangle, &self.mesh.positions);
        let clip = positions.map(|position| projection.clip_from_world * position.extend(1.0));
        if Fate::of(clip.map(Outcodes::of)) != Fate::Clipped {
            return;
        }
        let left = fan(clipper.clip(clip, &CUTTING_PLANES));
        let pieces = left.flat_map(|corners| Piece::part(triangle, corners, &projection.viewport));
        for (part, Piece { corners, in_original, .. }) in (1..=PieceId::MOST_PARTS).zip(pieces) {
            let corners = corners.map(Vertex::snapped);
            if let Some(id) = self.add(triangle, part, &corners) {
                self.bins.parts.push(Part { id, corners, in_original });
            }
        }
    }
}

/// Gives each tile the same pieces the slow way, by going through all the triangles for each.
pub fn search_for_each_tile(
    mesh: &Mesh,
    vertices: &[Vertex],
    sight: &Sight,
    bins: &mut Bins,
    triangles: Range<usize>,
) {
    bins.reset(sight.bounds);
    let mut found = Bins::default();
    for place in squares_under(sight.bounds, TILE).pixels() {
        let bounds = pixels_of_tiles(Rect::of_pixel(place)).intersection(sight.bounds);
        Sorter::new(mesh, vertices, &Sight { bounds, ..*sight }, &mut found)
            .sort(triangles.clone());
        std::mem::swap(bins.at_mut(place), found.at_mut(place));
        bins.parts.append(&mut found.parts);
    }
    bins.parts.sort_by_key(|part| part.id);
    bins.parts.dedup_by_key(|part| part.id);
}
