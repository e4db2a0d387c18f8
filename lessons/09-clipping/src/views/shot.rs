//! One frame of the level, from a camera inside it.

use common::{Canvas, Color, Frame, Rect, Size, Viewpoint, pixel_center};
use lesson01::camera::Camera;
use lesson05::ray::Ray;
use lesson06::depth::DepthBuffer;
use lesson06::draw::Cull;
use lesson06::mesh::Mesh;
use lesson06::projection::Projection;

use crate::clipped_mesh::{ClippedMesh, Counts};
use crate::draw::{Fragment, draw_clipped, draw_piece, fill_bare};
use crate::frustum::Frustum;
use crate::level::{Level, Look, sky};
use crate::mistakes::Mistake;
use crate::object::in_view;

common::knobs! {
    pub struct ShotKnobs {
        /// How far ahead of the eye the near plane is.
        near: f32 = 0.1, 0.01..=8.0;
        /// How far ahead of the eye the far plane is.
        far: f32 = 60.0, 10.0..=200.0;
        /// Leave out the objects whose boxes are outside the frustum.
        culling: bool = true;
    }
}

/// The objects that a camera may see, clipped and projected.
pub struct Shot {
    pub camera: Camera,
    pub projection: Projection,
    level: Level,
    size: Size,
    seen: Vec<(&'static Look, ClippedMesh<'static>)>,
    mistake: Mistake,
}

impl Shot {
    pub fn new(
        level: Level,
        viewpoint: Viewpoint,
        size: Size,
        knobs: &ShotKnobs,
        mistake: Mistake,
    ) -> Self {
        let camera = Camera::new(viewpoint);
        let projection = Projection::new(&camera, size, knobs.near, knobs.far);
        let frustum = Frustum::new(projection.clip_from_world);
        let may_see = |bounds: &_| !knobs.culling || mistake.may_see(&frustum, bounds);
        let seen = in_view(level, may_see, camera.position, &projection);
        Self { camera, projection, level, size, seen, mistake }
    }

    /// Draws the objects with `shade`, and the sky wherever there is none.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        shade: impl Fn(&Look, &Mesh, Fragment) -> Color + Sync,
    ) {
        if self.mistake != Mistake::None {
            return self.draw_wrongly(canvas, &shade);
        }
        // ANCHOR: bands
        canvas.in_bands(|band| {
            let mut depths = DepthBuffer::new(band.bounds());
            for (look, clipped) in &self.seen {
                let shade = |fragment: Fragment| shade(look, clipped.mesh, fragment);
                draw_clipped(band, &mut depths, clipped, Cull::Back, shade);
            }
            self.fill_sky(band, &depths);
        });
        // ANCHOR_END: bands
    }

    fn draw_wrongly(
        &self,
        canvas: &mut Canvas,
        shade: &(dyn Fn(&Look, &Mesh, Fragment) -> Color + Sync),
    ) {
        let pieces_of = |mesh| self.mistake.pieces(mesh, &self.projection, self.size);
        let pieces: Vec<_> = self.seen.iter().map(|(_, clipped)| pieces_of(clipped.mesh)).collect();
        canvas.in_bands(|band| {
            let mut depths = DepthBuffer::new(band.bounds());
            for ((look, clipped), pieces) in self.seen.iter().zip(&pieces) {
                for piece in pieces.iter().filter(|piece| piece.is_front()) {
                    draw_piece(band, &mut depths, piece, &mut |it| shade(look, clipped.mesh, it));
                }
            }
            self.fill_sky(band, &depths);
        });
    }

    fn fill_sky(&self, band: &mut Canvas, depths: &DepthBuffer) {
        let screen = Camera::screen(self.size);
        fill_bare(band, depths, |pixel| {
            let ray = Ray::through(&self.camera, screen.plane_from_picture(pixel_center(pixel)));
            sky(ray.direction)
        });
    }

    /// Reports what became of the level's objects and triangles.
    pub fn report(&self, frame: &Frame) {
        frame.report("objects", self.level.len());
        frame.report("objects_culled", self.level.len() - self.seen.len());
        if self.mistake != Mistake::None {
            // A mistake makes pieces in its own way, so the clipper's counts would mislead.
            return;
        }
        let triangles: usize = self.level.iter().map(|object| object.mesh.triangles.len()).sum();
        let Counts { outside, whole, clipped } = self.seen.iter().map(|it| it.1.counts).sum();
        let (mut drawn, mut facing_away) = (0_usize, 0_usize);
        for (_, mesh) in &self.seen {
            for piece in mesh.pieces_in(Rect::of_size(self.size)) {
                *if piece.is_front() { &mut drawn } else { &mut facing_away } += 1;
            }
        }
        frame.report("triangles", triangles);
        frame.report("triangles_culled", triangles - outside - whole - clipped);
        frame.report("triangles_outside", outside);
        frame.report("triangles_whole", whole);
        frame.report("triangles_clipped", clipped);
        frame.report("pieces_facing_away", facing_away);
        frame.report("pieces_drawn", drawn);
    }
}
