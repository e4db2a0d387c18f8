//! A floor that runs to the horizon: on the left as lesson 09 would draw it, and on the right cured.

use std::sync::Mutex;

use common::{Canvas, Color, Figure, Frame, Rect, Result, View, Viewpoint};
use glam::{Vec2, Vec3, vec2, vec3};
use lesson08::own_picture::OwnPicture;
use lesson09::draw::Fragment;

use super::avenue::{Avenue, GATES};
use super::key::{draw_key, hue, tinted};
use super::mosaic::{self, mosaic};
use super::pass::{Cost, Pass, Sampling};
use super::reading::{Filter, Reading};
use crate::anisotropic::Taps;
use crate::mipmap::Mipmap;
use crate::mistakes::{Mistake, mipmap_of_bytes};

common::choices! {
    /// What the floor shows.
    enum Show {
        /// Its texture.
        Texture = "texture",
        /// Which levels are read.
        Levels = "levels",
        /// How many taps the anisotropic filter takes.
        Taps = "taps",
    }
}

common::knobs! {
    struct SceneKnobs {
        /// Your own picture.
        picture: OwnPicture = OwnPicture::default();
        /// How many gates there are.
        gates: u32 = GATES, 0..=20;
        /// What the floor shows.
        show: Show = Show::Texture;
        /// A mistake to make on purpose.
        mistake: Mistake = Mistake::None,
            &[Mistake::SrgbAverage, Mistake::LevelPerTriangle, Mistake::WrappedFirst];
    }
}

common::knobs! {
    struct Knobs {
        /// How much of the picture, from the left, has one sample a pixel and no mipmap.
        split: f32 = 0.5, 0.0..=1.0;
        /// How the rest reads the texture.
        filter: Filter = Filter::Anisotropic;
        /// The most taps that the anisotropic filter may take.
        most_taps: u32 = 4, 1..=16;
        /// How the rest samples each pixel.
        sampling: Sampling = Sampling::Multi4;
        /// How wide one copy of the texture is on the floor.
        tile: f32 = 1.25, 0.1..=20.0;
        /// How far the camera drifts forwards and back.
        drift: f32 = 1.0, 0.0..=5.0;
        /// The camera.
        camera: Viewpoint = Viewpoint::new(vec3(0.0, 1.5, 8.0), vec3(0.0, 1.5, 0.0), 40.0);
    }
}

/// Radians a second: slow enough that the eye can follow one tile.
const DRIFT_RATE: f32 = 0.15;

pub fn view() -> View {
    let bare = |figure: Figure, filter| {
        let figure = figure.set("split", "0").set("gates", "0").set("sampling", "single");
        figure.set("filter", filter).set("target", "1.6,0.4,0").set("fov", "22")
    };
    let wide = |name, filter| bare(Figure::new(name), filter).size(540, 210);
    let keyed = |name, filter| wide(name, filter).set("target", "1.6,-1.4,0").set("fov", "56");
    let small = |figure| {
        bare(figure, "trilinear")
            .set("eye", "0,1.5,2")
            .set("target", "1.6,-0.5,-6")
            .set("fov", "36")
    };
    let per_triangle = Figure::new("triangle-levels").set("mistake", "level-per-triangle");
    let per_triangle = per_triangle.size(320, 240);
    let about = "A floor that runs to the horizon: aliased on the left, and filtered on the right.";
    View::with_scene("floor", about, prepare, draw)
        .figure(Figure::new("floor"))
        .figure(wide("bilinear", "bilinear"))
        .figure(wide("sixteen-samples", "bilinear").set("sampling", "super-16"))
        .figure(wide("trilinear", "trilinear"))
        .figure(wide("anisotropic", "anisotropic").set("most_taps", "16"))
        .figure(keyed("nearest-levels", "nearest-level").set("show", "levels"))
        .figure(keyed("blended-levels", "trilinear").set("show", "levels"))
        .figure(keyed("taps", "anisotropic").set("most_taps", "16").set("show", "taps"))
        .figure(small(Figure::new("floor-small").size(320, 240)))
        .figure(small(Figure::mistake("srgb-average")))
        .figure(small(Figure::mistake("level-per-triangle")))
        .figure(small(per_triangle).set("show", "levels"))
        .figure(small(Figure::mistake("wrapped-first")))
}

struct Scene {
    avenue: Avenue,
    mipmap: Mipmap,
    show: Show,
    mistake: Mistake,
}

fn prepare(knobs: &SceneKnobs) -> Result<Scene> {
    let texture = knobs.picture.or(|| mosaic(mosaic::SIDE))?;
    let mipmap = match knobs.mistake {
        Mistake::SrgbAverage => mipmap_of_bytes(&texture),
        _ => Mipmap::new(texture),
    };
    let mipmap = if knobs.show == Show::Levels { tinted(&mipmap) } else { mipmap };
    Ok(Scene { avenue: Avenue::new(knobs.gates), mipmap, show: knobs.show, mistake: knobs.mistake })
}

fn draw(canvas: &mut Canvas, scene: &Scene, knobs: &Knobs, frame: &Frame) {
    let mut camera = knobs.camera;
    if knobs.drift > 0.0 {
        let moved = Vec3::NEG_Z * knobs.drift * (DRIFT_RATE * frame.time()).sin();
        (camera.eye, camera.target) = (camera.eye + moved, camera.target + moved);
    }
    let (size, whole) = (canvas.size(), Rect::of_size(canvas.size()));
    let border = (knobs.split * size.width as f32).round() as i32;
    let sides = [
        (Rect { max: whole.max.with_x(border), ..whole }, Filter::Bilinear, Sampling::Single),
        (Rect { min: whole.min.with_x(border), ..whole }, knobs.filter, knobs.sampling),
    ]
    .map(|(area, filter, sampling)| {
        let (most_taps, mistake) = (knobs.most_taps, scene.mistake);
        let reading = Reading { mipmap: &scene.mipmap, filter, most_taps, mistake };
        (area, reading, Pass::new(&scene.avenue.mesh, camera, size, sampling))
    });
    // The reader's picture keeps its proportions.
    let tile = vec2(knobs.tile, knobs.tile / scene.mipmap.size().aspect());

    let total = Mutex::new(Cost::default());
    canvas.in_bands(|band| {
        for (area, reading, pass) in &sides {
            let cost = pass.draw(band, *area, &|fragment| {
                scene.avenue.shade(fragment, camera.eye, || scene.albedo(reading, fragment, tile))
            });
            *total.lock().expect("no band has panicked") += cost;
        }
    });
    total.into_inner().expect("no band has panicked").report(frame);

    match scene.show {
        Show::Texture => {}
        Show::Levels => draw_key(canvas, (0..=scene.mipmap.coarsest()).map(|it| (it, hue(it)))),
        Show::Taps => draw_key(canvas, (1..=knobs.most_taps).map(|it| (it as usize, heat(it)))),
    }
}

impl Scene {
    #[inline]
    fn albedo(&self, reading: &Reading, fragment: &Fragment, tile: Vec2) -> Color {
        let uvs = self.avenue.uvs(fragment.triangle, tile);
        match (self.show, reading.filter) {
            (Show::Taps, Filter::Anisotropic) => {
                let footprint = reading.footprint(fragment, uvs);
                heat(Taps::covering(&footprint, self.mipmap.size(), reading.most_taps).count)
            }
            (Show::Taps, _) => heat(1),
            _ => reading.albedo(fragment, uvs),
        }
    }
}

/// From blue for one tap to red for sixteen.
fn heat(taps: u32) -> Color {
    let (whole, thirds) = (1 + (taps as usize - 1) / 3, (taps - 1) % 3);
    hue(whole).lerp(hue(whole + 1), thirds as f32 / 3.0)
}
