//! A few very large pixels, and what each of them covers of the floor.

use common::{Canvas, Color, Figure, Frame, Picture, Rect, Result, Size, View, Viewpoint};
use common::{pixel_center, rgb};
use glam::{IVec2, Vec2, vec2, vec3};
use lesson01::plane::Plane;
use lesson02::line;
use lesson08::own_picture::OwnPicture;

use super::avenue::Avenue;
use super::mosaic::{self, mosaic};
use super::pass::{Pass, Sampling};
use super::reading::{Filter, Reading};
use crate::footprint::Footprint;
use crate::mipmap::Mipmap;

common::knobs! {
    struct Knobs {
        /// How many rows of large pixels there are.
        rows: u32 = 12, 4..=40;
        /// How much of the floor the right panel shows, from bottom to top.
        reach: f32 = 8.0, 1.0..=50.0;
        /// The camera.
        camera: Viewpoint = Viewpoint::new(vec3(0.0, 1.5, 0.0), vec3(0.0, 0.0, -2.0), 52.0);
    }
}

/// The pixels that are picked out, each by where it is as a share of the picture's width and height.
const PICKED: [(Vec2, Color); 4] = [
    (vec2(0.54, 0.79), rgb(0.05, 0.85, 0.20)),
    (vec2(0.12, 0.37), rgb(0.15, 0.45, 1.0)),
    (vec2(0.87, 0.12), rgb(1.0, 0.65, 0.03)),
    (vec2(0.46, 0.04), rgb(1.0, 0.10, 0.06)),
];
/// The floor is dimmed, so that the outlines stand out.
const DIMMING: f32 = 0.1;

pub fn view() -> View {
    let about = "A few very large pixels, and what each of them covers of the floor.";
    View::with_scene("footprints", about, prepare, draw)
        .figure(Figure::new("footprints").size(624, 312))
}

struct Scene {
    avenue: Avenue,
    mipmap: Mipmap,
    tile: Vec2,
}

fn prepare(picture: &OwnPicture) -> Result<Scene> {
    let mipmap = Mipmap::new(picture.or(|| mosaic(mosaic::SIDE))?);
    Ok(Scene {
        avenue: Avenue::new(0),
        tile: 2.0 * vec2(1.0, 1.0 / mipmap.size().aspect()),
        mipmap,
    })
}

fn draw(canvas: &mut Canvas, scene: &Scene, knobs: &Knobs, _: &Frame) {
    canvas.in_panels(2, 1, |number, panel| {
        let columns = (knobs.rows as f32 * panel.size().aspect()).round().clamp(1.0, 200.0);
        let grid = Size::new(columns as u32, knobs.rows);
        let picked = PICKED.map(|(share, color)| ((share * grid.as_vec2()).as_ivec2(), color));
        if number == 0 {
            through_the_camera(panel, scene, knobs, grid, &picked);
            panel.caption("in the picture");
        } else {
            from_above(panel, scene, knobs, grid, &picked);
            panel.caption("on the floor, from above");
        }
    });
}

type Picked = [(IVec2, Color)];

fn through_the_camera(
    panel: &mut Canvas,
    scene: &Scene,
    knobs: &Knobs,
    grid: Size,
    picked: &Picked,
) {
    let pass = Pass::new(&scene.avenue.mesh, knobs.camera, panel.size(), Sampling::Single);
    let reading = Reading::new(&scene.mipmap, Filter::Anisotropic);
    panel.in_bands(|band| {
        pass.draw(band, band.bounds(), &|fragment| {
            reading.albedo(fragment, scene.avenue.uvs(fragment.triangle, scene.tile)) * DIMMING
        });
    });
    let (size, thin) = (panel.size().as_vec2(), panel.size().height as f32 / 336.0);
    let cell = size / grid.as_vec2();
    for number in 1..grid.width.max(grid.height) {
        let at = cell * number as f32;
        line::draw(panel, vec2(at.x, 0.0), vec2(at.x, size.y), thin, Color::grey(0.3));
        line::draw(panel, vec2(0.0, at.y), vec2(size.x, at.y), thin, Color::grey(0.3));
    }
    for &(pixel, color) in picked {
        outline(panel, pixel_center(pixel) * cell, [cell.with_y(0.0), cell.with_x(0.0)], color);
    }
}

fn from_above(panel: &mut Canvas, scene: &Scene, knobs: &Knobs, grid: Size, picked: &Picked) {
    let plane = Plane::new(panel.size(), knobs.reach);
    let eye = vec2(knobs.camera.eye.x, -knobs.camera.eye.z);
    let middle = eye + vec2(0.0, 0.48 * knobs.reach);
    let step = (scene.tile * plane.pixels_per_unit()).recip();
    panel.fill_with(|pixel| {
        let uv = (middle + plane.plane_from_picture(pixel_center(pixel))) / scene.tile;
        let footprint = Footprint { uv, steps: [step.with_y(0.0), step.with_x(0.0)] };
        scene.mipmap.trilinear(&footprint) * DIMMING
    });

    let in_panel = |uv: Vec2| plane.picture_from_plane(uv * scene.tile - middle);
    let width = panel.size().height as f32 / 130.0;
    for (pixel, Footprint { uv, steps }) in footprints(scene, knobs.camera, grid) {
        let center = in_panel(uv);
        line::draw(panel, center, center, width, Color::WHITE);
        for &(_, color) in picked.iter().filter(|(it, _)| *it == pixel) {
            outline(panel, center, steps.map(|step| in_panel(uv + step) - center), color);
        }
    }
}

/// The footprint of each pixel that sees the floor, in a picture of `size`.
fn footprints(scene: &Scene, camera: Viewpoint, size: Size) -> Vec<(IVec2, Footprint)> {
    let found = std::cell::RefCell::new(Vec::new());
    let pass = Pass::new(&scene.avenue.mesh, camera, size, Sampling::Single);
    Picture::draw(size, |canvas| {
        pass.draw(canvas, Rect::of_size(size), &|fragment| {
            let uvs = scene.avenue.uvs(fragment.triangle, scene.tile);
            found.borrow_mut().push((fragment.pixel, Footprint::of(fragment, uvs)));
            Color::BLACK
        });
    });
    found.into_inner()
}

/// Outlines the parallelogram that has these two sides, around `center`.
fn outline(canvas: &mut Canvas, center: Vec2, [a, b]: [Vec2; 2], color: Color) {
    let corners = [a + b, a - b, -a - b, b - a].map(|diagonal| center + diagonal / 2.0);
    let width = canvas.size().height as f32 / 130.0;
    for side in 0..4 {
        line::draw(canvas, corners[side], corners[(side + 1) % 4], width, color);
    }
}
