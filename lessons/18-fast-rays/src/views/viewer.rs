//! Any model, with soft shadows and ambient occlusion, refining as the reader watches.

use common::{Canvas, Color, Figure, Frame, View, Viewpoint, probe, rgb};
use glam::{DVec2, IVec2, Quat, Vec2, Vec3};
use lesson01::camera::Camera;
use lesson07::highlight::blinn_phong;
use lesson08::surface::SurfaceWeights;
use lesson10::footprint::Footprint;
use lesson11::loaded::CAMERA_KNOBS;
use lesson11::scene::Scene;
use lesson11::surface_point::SurfacePoint;
use lesson15::model::footprint_at;
use lesson15::staging::floor_level;
use lesson17::wide::InstructionSet;

use super::traced::Traced;
use crate::daylight::{Daylight, Exposure};
use crate::lens::Lens;
use crate::tiling::tiles_over;

common::knobs! {
    struct Knobs {
        /// The camera.
        camera: Viewpoint = Viewpoint::default();
        /// How far round the sun is from where the camera starts, in degrees.
        sun_turn: f32 = -58.0, -180.0..=180.0;
        /// How high the sun is, in degrees.
        sun_height: f32 = 33.0, 0.0..=90.0;
        /// The sun's radius, in degrees. The larger it is, the softer the shadows.
        sun_radius: f32 = 4.0, 0.0..=30.0;
        /// Let things block the sun.
        shadows: bool = true;
        /// Let things block the sky.
        occlusion: bool = true;
        /// How near a thing must be to block the sky, as a share of the model's diagonal.
        reach: f32 = 0.25, 0.0..=2.0;
        /// Show only how much of the sky each point sees.
        sky_only: bool = false;
        /// Stand the model on a floor.
        floor: bool = true;
        /// The newest instructions to use.
        simd: InstructionSet = InstructionSet::Best;
    }
}

const SUN: Color = rgb(1.1, 0.9, 0.62);
const SKY: Color = rgb(0.42, 0.47, 0.58);
const FLOOR: Color = rgb(0.16, 0.21, 0.27);

pub fn view() -> View {
    let about = "Any model, with soft shadows and ambient occlusion, refining as you watch.";
    let small = |name| Figure::new(name).size(320, 240).samples(32);
    View::with_scene("viewer", about, Traced::load, draw)
        .fitting(CAMERA_KNOBS, Traced::fitted_camera)
        .progressive(64)
        .figure(Figure::new("viewer"))
        .figure(small("unblocked").set("shadows", "false").set("occlusion", "false"))
        .figure(small("shadows").set("occlusion", "false"))
        .figure(small("sky").set("sky_only", "true"))
        .figure(small("viewer-small"))
        .figure(small("first-sample").samples(1))
}

fn draw(canvas: &mut Canvas, traced: &Traced, knobs: &Knobs, frame: &Frame) {
    let camera = traced.model.camera(knobs.camera);
    let lens = Lens::new(camera, canvas.size(), within_pixel(frame.sample()));
    let (daylight, level) = (daylight(traced, knobs, lens, frame.sample()), knobs.simd.level());
    canvas.in_bands(|band| {
        let wanted = band.bounds();
        for mut tile in tiles_over(wanted) {
            let found = daylight.expose(level, &mut tile, wanted);
            for pixel in tile.bounds().intersection(wanted).pixels() {
                let [packet, lane] = tile.find(pixel);
                let (hit, exposure) = (tile.hit_at(pixel), found[packet].at(lane));
                probe!(tile = tile.corner, packet, lane);
                probe!(
                    depth_and_triangle = hit,
                    sees_sun = exposure.sees_sun,
                    sees_sky = exposure.sees_sky
                );
                let weights = SurfaceWeights(exposure.weights);
                let point = hit.map(|(_, triangle)| SurfacePoint { triangle, weights });
                band.put(
                    pixel,
                    shade(&traced.model.scene, &daylight, knobs, pixel, point, exposure),
                );
            }
        }
    });
    traced.report(frame);
}

/// Where in its pixel each camera ray goes. The first sample's go through the centre.
fn within_pixel(sample: u32) -> Vec2 {
    (DVec2::new(2.0_f64.sqrt(), 3.0_f64.sqrt()) * f64::from(sample) + 0.5).fract().as_vec2()
}

fn daylight<'a>(traced: &'a Traced, knobs: &Knobs, lens: Lens, sample: u32) -> Daylight<'a> {
    let scene = &traced.model.scene;
    let behind = -Camera::new(traced.model.framing).forward.with_y(0.0).normalize_or(Vec3::NEG_Z);
    let (rise, run) = knobs.sun_height.to_radians().sin_cos();
    let floor = floor_level(scene);
    Daylight {
        mesh: &scene.mesh,
        tree: &traced.tree,
        floor: (knobs.floor && lens.camera.position.y > floor).then_some(floor),
        to_sun: Quat::from_rotation_y(knobs.sun_turn.to_radians()) * behind * run + Vec3::Y * rise,
        sun_radius: knobs.sun_radius.to_radians(),
        reach: knobs.reach * scene.diagonal(),
        lens,
        sample,
    }
}

/// Where there is no model, there is a floor that goes on for ever.
#[inline]
fn shade(
    scene: &Scene,
    daylight: &Daylight,
    knobs: &Knobs,
    pixel: IVec2,
    point: Option<SurfacePoint>,
    exposure: Exposure,
) -> Color {
    let sun = SUN * f32::from(exposure.sees_sun | !knobs.shadows);
    let openness = f32::from(exposure.sees_sky | !knobs.occlusion);
    if knobs.sky_only {
        return Color::grey(openness);
    }
    let Some(point) = point else { return FLOOR * (sun * daylight.to_sun.y + SKY * openness) };

    let to_eye = -daylight.lens.ray(pixel).direction;
    let normal = scene.normal_at(point) * scene.face_normal(point.triangle).dot(to_eye).signum();
    let (material, albedo) =
        (scene.material(point.triangle), albedo(scene, point, &daylight.lens, pixel));
    let highlight =
        material.specular * blinn_phong(normal, daylight.to_sun, to_eye, material.exponent);
    let cosine = normal.dot(daylight.to_sun).max(0.0);
    // What faces down gets its share from the floor, which is dimmer than the sky.
    let ambient = SKY * (0.8 + 0.2 * normal.y) * (0.12 + 0.88 * openness);
    probe!(normal, albedo, cosine, ambient);
    // Unclamped, one sample of a highlight would whiten the whole of a pixel on an outline.
    (albedo * ambient + (albedo + highlight) * sun * cosine).map(|light| light.min(1.0))
}

#[inline]
fn albedo(scene: &Scene, point: SurfacePoint, lens: &Lens, pixel: IVec2) -> Color {
    let footprint = match scene.material(point.triangle).color_map {
        Some(_) => {
            footprint_at(scene, point, [IVec2::X, IVec2::Y].map(|step| lens.ray(pixel + step)))
        }
        None => Footprint::point(Vec2::ZERO),
    };
    scene.albedo_at(point, &footprint)
}
