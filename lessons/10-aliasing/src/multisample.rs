//! Testing four points in each pixel, and shading one.

mod sample_tests;

use common::{Canvas, Color, Rect, pixel_center, probe};
use glam::{I64Vec2, IVec2, Vec2, i64vec2, ivec2};
use lesson02::coverage::ScreenTriangle;
use lesson02::snapping::{SUBPIXELS, snapped_center};
use lesson02::weights::Weights;
use lesson06::draw::Cull;
use lesson09::clipped_mesh::ClippedMesh;
use lesson09::draw::Fragment;
use lesson09::piece::Piece;
pub use sample_tests::SampleTests;

// ANCHOR: samples
/// Where a pixel's samples are, in 256ths of a pixel from its centre. No two share a row or column.
pub const OFFSETS: [I64Vec2; 4] =
    [i64vec2(-32, -96), i64vec2(96, -32), i64vec2(-96, 32), i64vec2(32, 96)];

/// The nearest thing that has been drawn at one point of the picture.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    /// Its colour.
    pub color: Color,
    /// Its depth.
    pub depth: f32,
}

/// A picture and a depth buffer in one, with four samples for each pixel.
#[derive(Clone, Debug)]
pub struct Multisampled {
    bounds: Rect,
    pixels: Vec<[Sample; 4]>,
    /// How many samples have been put to the depth test.
    pub depth_tests: usize,
}
// ANCHOR_END: samples

impl Multisampled {
    /// Samples that have the colours of `canvas`, and are as far away as can be.
    pub fn over(canvas: &Canvas) -> Self {
        let bounds = canvas.bounds();
        let mut pixels = Vec::with_capacity(bounds.size().area());
        for y in bounds.rows() {
            let cleared = |x| [Sample { color: canvas.get(ivec2(x, y)), depth: 1.0 }; 4];
            pixels.extend(bounds.columns().map(cleared));
        }
        Self { bounds, pixels, depth_tests: 0 }
    }

    /// Draws the parts of a mesh that are nearer than what the samples hold. `shade` says what
    /// colour each fragment is.
    pub fn draw(
        &mut self,
        mesh: &ClippedMesh,
        cull: Cull,
        mut shade: impl FnMut(Fragment) -> Color,
    ) {
        for piece in mesh.pieces_in(self.bounds) {
            if !cull.drops(&piece.on_screen) {
                let tests = SampleTests::new(&piece);
                for_each_touched(&piece.on_screen, self.bounds, |pixel, areas| {
                    self.draw_pixel(&piece, &tests, pixel, areas, &mut shade);
                });
            }
        }
    }

    // ANCHOR: draw_pixel
    /// `areas` are the piece's edge functions at the pixel's centre.
    #[inline]
    fn draw_pixel(
        &mut self,
        piece: &Piece,
        tests: &SampleTests,
        pixel: IVec2,
        areas: [i64; 3],
        shade: &mut impl FnMut(Fragment) -> Color,
    ) {
        let index = self.bounds.index_of(pixel);
        let samples = &mut self.pixels[index];

        // Coverage and depth, four times.
        let (depths, mut won) = (tests.depths(areas), [false; 4]);
        for number in 0..4 {
            let is_covered = tests.covers(areas, number);
            self.depth_tests += usize::from(is_covered);
            won[number] = is_covered && depths[number] < samples[number].depth;
        }
        let Some(winner) = won.iter().position(|&won| won) else { return };

        // Shading, once: at the centre, or at a sample if the centre is past the horizon.
        let mut screen_weights = Weights::from_areas(areas, areas[0] + areas[1] + areas[2]);
        if !piece.is_before_horizon(screen_weights) {
            screen_weights = piece.on_screen.weights_at(sample_point(pixel, OFFSETS[winner]));
        }
        let fragment = Fragment::new(pixel, piece, screen_weights);
        probe!(triangle = piece.triangle, samples_won = won, surface_weights = fragment.weights);
        let color = shade(fragment);
        for number in 0..4 {
            if won[number] {
                samples[number] = Sample { color, depth: depths[number] };
            }
        }
    }
    // ANCHOR_END: draw_pixel

    // ANCHOR: resolve
    /// Gives each pixel of `canvas` the average of its samples.
    pub fn resolve(&self, canvas: &mut Canvas) {
        probe!(for samples in &self.pixels => samples = samples.map(|sample| sample.color));
        for y in self.bounds.rows() {
            for pixel in self.bounds.columns().map(|x| ivec2(x, y)) {
                let [a, b, c, d] = &self.pixels[self.bounds.index_of(pixel)];
                canvas.put(pixel, (a.color + b.color + c.color + d.color) * 0.25);
            }
        }
    }
    // ANCHOR_END: resolve
}

/// The point of the picture that is `offset` from a pixel's centre.
#[inline]
pub fn sample_point(pixel: IVec2, offset: I64Vec2) -> Vec2 {
    pixel_center(pixel) + offset.as_vec2() / SUBPIXELS as f32
}

/// Calls `visit` for each pixel of `within` that the triangle may cover any part of, with the
/// edge functions at its centre.
#[inline]
fn for_each_touched(
    triangle: &ScreenTriangle,
    within: Rect,
    mut visit: impl FnMut(IVec2, [i64; 3]),
) {
    let grown = Rect { min: triangle.bounds.min - 1, max: triangle.bounds.max + 1 };
    let bounds = grown.intersection(within);
    let steps = triangle.steps();
    for y in bounds.rows() {
        let first = triangle.areas_at(snapped_center(ivec2(bounds.min.x, y)));
        let mut span = 0..bounds.columns().len() as i64;
        for (edge, at_center) in triangle.edges.iter().zip(first) {
            // This is how much more the edge's function is at the pixel's most favoured corner.
            let slack = (edge.to - edge.from).abs().element_sum() * (SUBPIXELS / 2);
            span = edge.narrow(span, at_center + slack);
        }
        for n in span {
            let areas = std::array::from_fn(|side| first[side] + n * steps[side]);
            visit(ivec2(bounds.min.x + n as i32, y), areas);
        }
    }
}

#[cfg(test)]
mod tests;
