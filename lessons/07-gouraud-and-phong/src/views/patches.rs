//! The teapot's 32 patches, pulled apart.

use common::{Canvas, Color, Figure, Frame, Result, View, Viewpoint, probe, rgb};
use glam::{Vec2, vec3};

use super::lamps::Lamps;
use super::shot::Shot;
use crate::material::Material;
use crate::model::{Model, Surface};
use crate::teapot::{parts, tessellate};

const DETAIL: u32 = 12;
const TRIANGLES_PER_PATCH: usize = (2 * DETAIL * DETAIL) as usize;
/// For the body, the lid, the handle and the spout. Every other patch is paler.
const COLORS: [Color; 4] =
    [rgb(0.015, 0.07, 0.32), rgb(0.42, 0.2, 0.01), rgb(0.4, 0.03, 0.04), rgb(0.01, 0.22, 0.12)];

common::knobs! {
    struct Shape {
        /// How far each patch is pulled out, as a share of its distance from the middle.
        apart: f32 = 0.25, 0.0..=1.0;
    }
}

common::knobs! {
    struct Knobs {
        /// The camera.
        shot: Shot = Shot {
            camera: Viewpoint::new(vec3(2.5, 6.0, 11.5), vec3(0.3, 1.7, 0.0), 25.0),
            floor: 0.0,
            oversample: 1,
        };
        /// The lamps.
        lamps: Lamps = Lamps::default();
    }
}

#[derive(Default)]
struct Scene {
    model: Model,
    /// One for each patch.
    albedos: Vec<Color>,
}

pub fn view() -> View {
    View::with_scene("patches", "The teapot's 32 patches, pulled apart.", prepare, draw)
        .figure(Figure::new("patches").size(640, 400).set("oversample", "3"))
}

fn prepare(shape: &Shape) -> Result<Scene> {
    let mut scene = Scene::default();
    for (part, color) in parts().into_iter().zip(COLORS) {
        for (number, patch) in part.into_iter().enumerate() {
            let outwards = patch.point_at(Vec2::splat(0.5)) - vec3(0.0, 1.2, 0.0);
            let moved = patch.map(|point| point + outwards * shape.apart);
            scene.model.append(&Model::smooth(tessellate(&[moved], DETAIL)));
            scene.albedos.push(color.lerp(Color::WHITE, 0.07 * (number % 2) as f32));
        }
    }
    Ok(scene)
}

fn draw(canvas: &mut Canvas, Scene { model, albedos }: &Scene, knobs: &Knobs, _: &Frame) {
    canvas.in_row(1, 1.6, |_, strip| {
        knobs.shot.paint(strip, model, &|eye| {
            Box::new(move |triangle, weights| {
                let patch = triangle / TRIANGLES_PER_PATCH;
                probe!(patch);
                let material =
                    Material { albedo: albedos[patch], specular: Color::grey(0.4), exponent: 80.0 };
                knobs.lamps.on(material)(Surface::between(model.corners(triangle), weights), eye)
            })
        })
    });
}
