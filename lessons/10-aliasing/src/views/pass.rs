//! Drawing a mesh under the sky with any of the ways to treat its edges, and counting the work.

use std::ops::AddAssign;

use common::{Canvas, Color, Frame, Rect, Size, Viewpoint, pixel_center, probe};
use glam::ivec2;
use lesson01::camera::Camera;
use lesson06::depth::DepthBuffer;
use lesson06::draw::Cull;
use lesson06::mesh::Mesh;
use lesson06::projection::Projection;
use lesson09::clipped_mesh::ClippedMesh;
use lesson09::draw::{Fragment, draw_clipped};

use super::avenue::{HORIZON, sky};
use crate::multisample::{Multisampled, OFFSETS, Sample};
use crate::supersample::{enlarged, supersample};

const NEAR: f32 = 0.1;
const FAR: f32 = 5000.0;
/// Samples are kept for only this many rows at once, so that a large picture needs little memory.
const STRIP_HEIGHT: i32 = 16;

common::choices! {
    /// How many points of a pixel are looked at.
    pub enum Sampling {
        /// Its centre.
        Single = "single",
        /// Two by two, each one shaded.
        Super4 = "super-4",
        /// Four by four, each one shaded.
        Super16 = "super-16",
        /// Four, shaded once for each triangle.
        Multi4 = "multi-4",
    }
}

impl Sampling {
    /// How many times wider than the picture the canvas is that gets drawn on.
    pub fn factor(self) -> u32 {
        match self {
            Self::Single | Self::Multi4 => 1,
            Self::Super4 => 2,
            Self::Super16 => 4,
        }
    }
}

/// The work that drawing took.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub shades: usize,
    pub depth_tests: usize,
    /// Each of these has a colour and a depth.
    pub samples: usize,
}

impl Cost {
    pub fn report(self, frame: &Frame) {
        frame.report("shades", self.shades);
        frame.report("depth_tests", self.depth_tests);
        frame.report("bytes", self.samples as u64 * size_of::<Sample>() as u64);
    }
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        self.shades += other.shades;
        self.depth_tests += other.depth_tests;
        self.samples += other.samples;
    }
}

/// A mesh that is ready to be drawn, for one camera and one way of sampling.
pub struct Pass<'a> {
    mesh: ClippedMesh<'a>,
    camera: Camera,
    sampling: Sampling,
}

type Shade<'a> = &'a dyn Fn(&Fragment) -> Color;

impl<'a> Pass<'a> {
    pub fn new(mesh: &'a Mesh, viewpoint: Viewpoint, size: Size, sampling: Sampling) -> Self {
        let camera = Camera::new(viewpoint);
        let projection = Projection::new(&camera, enlarged(size, sampling.factor()), NEAR, FAR);
        Self { mesh: ClippedMesh::new(mesh, &projection), camera, sampling }
    }

    /// Draws the part of `canvas` that is within `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, shade: Shade) -> Cost {
        let (area, mut cost) = (area.intersection(canvas.bounds()), Cost::default());
        for top in area.rows().step_by(STRIP_HEIGHT as usize) {
            let rows = Rect { min: area.min.with_y(top), max: area.max.with_y(top + STRIP_HEIGHT) };
            canvas.within(rows.intersection(area), |strip| cost += self.draw_strip(strip, shade));
        }
        cost
    }

    fn draw_strip(&self, strip: &mut Canvas, shade: Shade) -> Cost {
        match self.sampling {
            Sampling::Single => self.draw_single(strip, shade),
            Sampling::Multi4 => self.draw_multisampled(strip, shade),
            Sampling::Super4 | Sampling::Super16 => {
                let mut cost = Cost::default();
                // Sixteen stories would be too many to read, so the probe hears only their ends.
                supersample(strip, self.sampling.factor(), |fine| {
                    cost = probe::muted(|| self.draw_single(fine, shade));
                });
                cost
            }
        }
    }

    fn draw_single(&self, canvas: &mut Canvas, shade: Shade) -> Cost {
        let bounds = canvas.bounds();
        let mut cost = Cost { samples: bounds.size().area(), ..Cost::default() };
        self.fill_sky(canvas);
        draw_clipped(canvas, &mut DepthBuffer::new(bounds), &self.mesh, Cull::Back, |fragment| {
            cost.shades += 1;
            shade(&fragment)
        });
        // That loop tests the depth of every pixel that a front face covers.
        for piece in self.mesh.pieces_in(bounds).filter(|piece| piece.is_front()) {
            piece.on_screen.for_each_pixel(bounds, |_, _| cost.depth_tests += 1);
        }
        cost
    }

    fn draw_multisampled(&self, canvas: &mut Canvas, shade: Shade) -> Cost {
        let mut shades = 0;
        self.fill_sky(canvas);
        let mut buffer = Multisampled::over(canvas);
        buffer.draw(&self.mesh, Cull::Back, |fragment| {
            shades += 1;
            shade(&fragment)
        });
        buffer.resolve(canvas);
        let samples = canvas.bounds().size().area() * OFFSETS.len();
        Cost { shades, depth_tests: buffer.depth_tests, samples }
    }

    fn fill_sky(&self, canvas: &mut Canvas) {
        let (screen, bounds) = (Camera::screen(canvas.size()), canvas.bounds());
        let Camera { forward, up, focus, .. } = self.camera;
        // The camera never rolls, so the way along a row is level.
        let squares =
            bounds.columns().map(|x| screen.plane_from_picture(pixel_center(ivec2(x, 0))));
        let squares: Vec<f32> = squares.map(|on_screen| on_screen.x * on_screen.x).collect();
        for y in bounds.rows() {
            let on_screen = screen.plane_from_picture(pixel_center(ivec2(0, y)));
            let middle = forward * focus + up * on_screen.y;
            let row = Rect { min: bounds.min.with_y(y), max: bounds.max.with_y(y + 1) };
            canvas.within(row, |row| match middle.y <= 0.0 {
                true => row.fill(HORIZON),
                false => row.fill_with(|pixel| {
                    let across = squares[(pixel.x - bounds.min.x) as usize];
                    sky(middle.y / (middle.length_squared() + across).sqrt())
                }),
            });
        }
    }
}
