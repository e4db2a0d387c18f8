//! The draw loop, for a whole scene.

use common::{Canvas, Color, Rect, probe};
use glam::{IVec2, Vec3};
use lesson02::weights::Weights;
use lesson06::depth::DepthBuffer;
use lesson06::draw::Cull;
use lesson06::projection::Projection;
use lesson09::clipped_mesh::ClippedMesh;
use lesson09::draw::Fragment;
use lesson09::piece::Piece;
use lesson10::footprint::Footprint;

use crate::scene::Scene;
use crate::surface_point::SurfacePoint;

/// What one pixel sees of one triangle of a scene. Each answer is worked out when it is asked for.
#[derive(Clone, Copy, Debug)]
pub struct Seen<'a> {
    /// The scene.
    pub scene: &'a Scene,
    /// The pixel.
    pub pixel: IVec2,
    /// The piece of the triangle that covers it.
    pub piece: &'a Piece,
    /// Where the pixel's centre is in that piece.
    pub screen_weights: Weights,
}

impl Seen<'_> {
    /// How deep it is.
    #[inline]
    pub fn depth(&self) -> f32 {
        self.piece.depth(self.screen_weights)
    }

    /// The point of the scene.
    #[inline]
    pub fn point(&self) -> SurfacePoint {
        let weights = self.piece.surface(self.screen_weights);
        SurfacePoint { triangle: self.piece.triangle, weights }
    }

    /// The patch of the triangle's textures that the pixel covers.
    #[inline(always)]
    pub fn footprint(&self) -> Footprint {
        let fragment = Fragment::new(self.pixel, self.piece, self.screen_weights);
        Footprint::of(&fragment, self.scene.mesh.corners(fragment.triangle, &self.scene.uvs))
    }

    /// The unit normal on the side of the triangle that is seen.
    #[inline(always)]
    pub fn normal(&self) -> Vec3 {
        let normal = self.scene.normal_at(self.point());
        if self.piece.is_front() { normal } else { -normal }
    }

    /// The surface's own colour.
    #[inline(always)]
    pub fn albedo(&self) -> Color {
        let (point, material) = (self.point(), self.scene.material(self.piece.triangle));
        let footprint = if material.color_map.is_some() {
            self.footprint()
        } else {
            Footprint::point(glam::Vec2::ZERO)
        };
        self.scene.albedo_at(point, &footprint)
    }
}

/// A scene as one camera sees it, or one light. Make it once for a frame, and let every band draw
/// from it.
#[derive(Clone, Debug)]
pub struct SceneInView<'a> {
    /// The scene.
    pub scene: &'a Scene,
    /// Its triangles, clipped and projected.
    pub clipped: ClippedMesh<'a>,
    /// Which of them to leave out.
    pub cull: Cull,
}

impl<'a> SceneInView<'a> {
    /// Clips and projects a scene.
    pub fn new(scene: &'a Scene, projection: &Projection, cull: Cull) -> Self {
        Self { scene, clipped: ClippedMesh::new(&scene.mesh, projection), cull }
    }

    /// Each piece that may show within `bounds` and is not culled, in the scene's order.
    #[inline]
    pub fn pieces_in(&self, bounds: Rect) -> impl Iterator<Item = Piece> {
        self.clipped.pieces_in(bounds).filter(|piece| !self.cull.drops(&piece.on_screen))
    }

    /// Calls `visit` for each pixel of `bounds` that a piece covers, hidden or not.
    #[inline]
    pub fn for_each_seen(&self, piece: &Piece, bounds: Rect, mut visit: impl FnMut(Seen)) {
        piece.on_screen.for_each_pixel(bounds, |pixel, screen_weights| {
            visit(Seen { scene: self.scene, pixel, piece, screen_weights });
        });
    }

    // ANCHOR: passes
    /// The first pass: the depth of the nearest surface at each pixel of `bounds`. A surface is
    /// there only where `is_solid` says so.
    pub fn depths(&self, bounds: Rect, is_solid: impl Fn(Seen) -> bool) -> DepthBuffer {
        let mut depths = DepthBuffer::new(bounds);
        for piece in self.pieces_in(bounds) {
            self.for_each_seen(&piece, bounds, |seen| {
                probe!(triangle = piece.triangle);
                if depths.test(seen.pixel, seen.depth()) && is_solid(seen) {
                    depths.write(seen.pixel, seen.depth());
                }
            });
        }
        depths
    }

    /// Both passes: calls `visit` once for each pixel of `bounds` that shows something, with the
    /// nearest surface there. Returns their depths.
    pub fn for_each_nearest(
        &self,
        bounds: Rect,
        is_solid: impl Fn(Seen) -> bool,
        mut visit: impl FnMut(Seen),
    ) -> DepthBuffer {
        let mut depths = self.depths(bounds, &is_solid);
        for piece in self.pieces_in(bounds) {
            self.for_each_seen(&piece, bounds, |seen| {
                // The same sums give the same depth, to the last bit.
                if seen.depth() == depths.get(seen.pixel) && is_solid(seen) {
                    // Of two surfaces that tie, the first is kept, as in one pass.
                    depths.write(seen.pixel, seen.depth().next_down());
                    probe!(nearest = seen.point(), is_front = piece.is_front());
                    visit(seen);
                }
            });
        }
        depths
    }
    // ANCHOR_END: passes

    // ANCHOR: draw
    /// Draws the scene with every surface solid. `shade` says what colour each pixel is.
    pub fn draw(&self, canvas: &mut Canvas, shade: impl Fn(Seen) -> Color + Sync) {
        canvas.in_bands(|band| {
            self.for_each_nearest(
                band.bounds(),
                |_| true,
                |seen| band.put(seen.pixel, shade(seen)),
            );
        });
    }
    // ANCHOR_END: draw
}

#[cfg(test)]
mod tests;
