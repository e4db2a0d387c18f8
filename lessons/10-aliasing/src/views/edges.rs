//! The same few pixels, enlarged, under each way of sampling.

use std::sync::atomic::{AtomicUsize, Ordering};

use common::{Canvas, Figure, Frame, Picture, Rect, Result, Size, View, Viewpoint, probe};
use glam::{Vec2, vec3};
use lesson08::own_picture::OwnPicture;

use super::BACKGROUND;
use super::avenue::{Avenue, GATES};
use super::key::{draw_key, hue};
use super::mosaic::{self, mosaic};
use super::pass::{Pass, Sampling};
use super::reading::{Filter, Reading};
use crate::mipmap::Mipmap;

common::knobs! {
    struct Knobs {
        /// How many times each pixel is enlarged.
        zoom: u32 = 3, 2..=16;
        /// How to read the floor's texture.
        filter: Filter = Filter::Anisotropic;
        /// Show how many times each pixel is shaded.
        count_shades: bool = false;
        /// The camera.
        camera: Viewpoint = Viewpoint::new(vec3(3.2, 1.5, 6.0), vec3(1.3, 1.95, 0.0), 44.0);
    }
}

const PANELS: [(Sampling, &str); 3] = [
    (Sampling::Single, "one sample"),
    (Sampling::Super4, "supersampled"),
    (Sampling::Multi4, "multisampled"),
];
/// Any more shades than this are shown as this many.
const MOST_SHADES: usize = 8;

pub fn view() -> View {
    let about = "The same few pixels, enlarged, under each way of sampling.";
    let figure = |name| Figure::new(name).size(720, 360);
    View::with_scene("edges", about, prepare, draw)
        .figure(figure("edges"))
        .figure(figure("shades").set("count_shades", "on"))
        .figure(figure("edges-unfiltered").set("filter", "bilinear"))
}

struct Scene {
    avenue: Avenue,
    mipmap: Mipmap,
}

fn prepare(picture: &OwnPicture) -> Result<Scene> {
    let mipmap = Mipmap::new(picture.or(|| mosaic(mosaic::SIDE))?);
    Ok(Scene { avenue: Avenue::new(GATES), mipmap })
}

fn draw(canvas: &mut Canvas, scene: &Scene, knobs: &Knobs, _: &Frame) {
    canvas.in_panels(3, 1, |number, panel| {
        let (sampling, caption) = PANELS[number];
        let Size { width, height } = panel.size();
        let size = Size::new(width.div_ceil(knobs.zoom), height.div_ceil(knobs.zoom));
        let (picture, shades) = draw_small(scene, knobs, size, sampling);
        panel.fill_with(|pixel| {
            let small = pixel / knobs.zoom as i32;
            let shades = shades[Rect::of_size(size).index_of(small)];
            probe!(small_pixel = small, shades);
            match (knobs.count_shades, shades) {
                _ if pixel.x < 2 && number > 0 => BACKGROUND,
                (false, _) => picture.get(small),
                (true, 0) => BACKGROUND,
                (true, _) => hue(shades.min(MOST_SHADES)),
            }
        });
        panel.caption(caption);
    });
    if knobs.count_shades {
        draw_key(canvas, (1..=MOST_SHADES).map(|shades| (shades, hue(shades))));
    }
}

/// The picture, and how many times each of its pixels was shaded.
fn draw_small(
    scene: &Scene,
    knobs: &Knobs,
    size: Size,
    sampling: Sampling,
) -> (Picture, Vec<usize>) {
    let pass = Pass::new(&scene.avenue.mesh, knobs.camera, size, sampling);
    let reading = Reading::new(&scene.mipmap, knobs.filter);
    let tile = 2.0 * Vec2::new(1.0, 1.0 / scene.mipmap.size().aspect());
    let shades: Vec<_> = (0..size.area()).map(|_| AtomicUsize::new(0)).collect();
    let picture = Picture::draw(size, |canvas| {
        canvas.in_bands(|band| {
            pass.draw(band, band.bounds(), &|fragment| {
                let pixel = fragment.pixel / sampling.factor() as i32;
                shades[Rect::of_size(size).index_of(pixel)].fetch_add(1, Ordering::Relaxed);
                let albedo = || reading.albedo(fragment, scene.avenue.uvs(fragment.triangle, tile));
                scene.avenue.shade(fragment, knobs.camera.eye, albedo)
            });
        });
    });
    (picture, shades.into_iter().map(AtomicUsize::into_inner).collect())
}
