//! The knobs that frame a model, and the way from them to a picture.

use common::{Canvas, Color, Rect, Size, Viewpoint, probe};
use glam::{Vec3, vec3};
use lesson03::tone::clamp;

use super::look::Shading;
use super::stage::{self, Painter};
use crate::model::{Model, Surface};

common::knobs! {
    /// By default it suits the teapot.
    pub struct Shot {
        /// The camera.
        camera: Viewpoint = Viewpoint::new(vec3(0.0, 5.0, 12.0), vec3(0.1, 1.3, 0.0), 26.0);
        /// How well the floor mirrors the model.
        floor: f32 = 0.8, 0.0..=1.0;
        /// Draws the picture this many times as wide and high, and shrinks it, to soften edges.
        oversample: u32 = 1, 1..=4;
    }
}

impl Shot {
    /// Draws a model. `light` is given a place on its surface, and where the eye is.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        model: &Model,
        shading: Shading,
        light: impl Fn(Surface, Vec3) -> Color + Sync,
    ) {
        let light = &light;
        self.paint(canvas, model, &|eye| shading.painter(model, move |at| light(at, eye)));
    }

    /// Draws a model in the colours that `painter_for` gives it for an eye.
    pub fn paint<'a>(
        &self,
        canvas: &mut Canvas,
        model: &Model,
        painter_for: &dyn Fn(Vec3) -> Painter<'a>,
    ) {
        oversampled(canvas, self.oversample, &|canvas| {
            stage::draw(canvas, self.camera, self.floor, &model.mesh, painter_for);
        });
    }
}

/// Has `draw` make a picture `factor` times as wide and high, and averages each block of it.
fn oversampled(canvas: &mut Canvas, factor: u32, draw: &dyn Fn(&mut Canvas)) {
    let Size { width, height } = canvas.size();
    let factor = factor.min(Size::LONGEST_SIDE / width.max(height));
    if factor <= 1 {
        return draw(canvas);
    }
    let (held, scale) = (canvas.bounds(), factor as i32);
    let bounds = Rect { min: held.min * scale, max: held.max * scale };
    let mut samples = vec![Color::BLACK; bounds.size().area()];
    let mut large = Canvas::new(Size::new(width * factor, height * factor), bounds, &mut samples);
    probe::muted(|| draw(&mut large));
    let block = Rect::of_size(Size::new(factor, factor));
    canvas.fill_with(|pixel| {
        let colors = block.pixels().map(|offset| large.get(pixel * scale + offset));
        probe!(for sample in colors.clone() => sample);
        colors.map(clamp).sum::<Color>() / block.size().area() as f32
    });
}
