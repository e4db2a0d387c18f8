//! A sun that moves, so that the shadow map is drawn afresh for every frame.

use common::{Canvas, Color, Figure, Frame, NoKnobs, View, Viewpoint, rgb};
use glam::{Mat4, Vec3, vec3};
use lesson01::camera::Camera;
use lesson06::draw::Cull;
use lesson06::mesh::Mesh;
use lesson11::material::Material;
use lesson11::scene::Scene;

use super::photo::{Photo, Subject};
use super::props::{add_ground, block, glazed, standing, to_sun, turned};
use super::sunlight::{ShadowKnobs, Sunlight};
use crate::glass::Order;
use crate::mistakes::Mistake;
use crate::sun_view::SunView;

const DEGREES_A_SECOND: f32 = 10.0;

common::knobs! {
    struct Knobs {
        /// How many degrees the sun is above the horizon.
        sun_height: f32 = 30.0, 2.0..=90.0;
        /// How many texels wide and high the shadow map is.
        map_size: u32 = 256, 16..=1024;
        /// How the shadow map is read.
        shadow: ShadowKnobs = ShadowKnobs::default();
        /// The camera.
        camera: Viewpoint = Viewpoint::new(vec3(0.0, 3.6, 5.0), vec3(0.0, -0.05, 0.15), 29.0);
        /// A mistake to make on purpose.
        mistake: Mistake = Mistake::None, &[Mistake::MapFlipped, Mistake::DepthsAveraged];
    }
}

pub fn view() -> View {
    let small = |name| Figure::new(name).size(320, 240);
    let hard = |name, bias, offset| {
        small(name)
            .set("softness", "0")
            .set("bias", bias)
            .set("offset", offset)
            .set("map_size", "160")
    };
    let close = |figure: Figure, softness| {
        figure.set("softness", softness).set("target", "0.7,0,0.6").set("fov", "15")
    };
    let prepare = |_: &NoKnobs| Ok(Subject::new(sundial(), Cull::Back));
    View::with_scene("sundial", "A moving sun, and a coarse shadow map.", prepare, draw)
        .figure(hard("acne", "0", "0"))
        .figure(hard("small-bias", "0.6", "0"))
        .figure(hard("detached", "14", "0"))
        .figure(hard("normal-offset", "0.5", "1"))
        .figure(close(small("hard"), "0"))
        .figure(close(small("soft"), "1"))
        .figure(close(small("softer"), "4"))
        .figure(Figure::mistake("map-flipped"))
        .figure(close(Figure::mistake("depths-averaged"), "4"))
}

fn draw(canvas: &mut Canvas, subject: &Subject, knobs: &Knobs, frame: &Frame) {
    let to_sun = to_sun(knobs.sun_height, -105.0 - DEGREES_A_SECOND * frame.time());
    let view =
        SunView::around(&subject.scene.mesh.positions[GROUND_VERTICES..], to_sun, knobs.map_size);
    let Knobs { shadow, mistake, camera, .. } = *knobs;
    let sunlight = &Sunlight::new(&subject.scene, view, mistake);
    let camera = Camera::new(camera);
    let photo = Photo { subject, sunlight, camera, shadow, order: Order::Layers, mistake };
    photo.draw(canvas, |seen| photo.lit(&photo.point(seen), 0.7));
}

/// The lawn comes first. It casts no shadow, so the map need not take it in.
const GROUND_VERTICES: usize = 4;

fn sundial() -> Scene {
    let mut scene = Scene::default();
    let lawn = Mesh::grid(1, 1, |uv| vec3(40.0 * uv.x - 20.0, -0.2, 20.0 - 40.0 * uv.y));
    scene.add(lawn, Mat4::IDENTITY, Material::matte(rgb(0.1, 0.19, 0.13)));
    let stone = rgb(0.78, 0.74, 0.68);
    scene.add(turned(64, &[[2.0, -0.2], [2.0, 0.0]]), Mat4::IDENTITY, Material::matte(stone));
    add_ground(&mut scene, Vec3::ZERO, 2.0, stone);
    for hour in 0..12 {
        let post = block([-0.03, 0.0, 1.55], [0.03, 0.32, 1.75]);
        scene.add(
            post,
            standing(Vec3::ZERO, 1.0, 30.0 * hour as f32),
            Material::matte(rgb(0.04, 0.2, 0.5)),
        );
    }
    let mut blade = block([-0.03, 0.0, -0.9], [0.03, 0.9, 0.7]);
    blade.positions.iter_mut().filter(|it| it.z > 0.0).for_each(|it| it.y *= 0.02);
    scene.add(blade, standing(Vec3::ZERO, 1.0, -25.0), Material::matte(rgb(0.75, 0.42, 0.08)));
    let ball = standing(vec3(0.35, 0.26, 0.8), 0.26, 0.0);
    scene.add(Mesh::sphere(24, 16), ball, glazed(Color::RED.lerp(stone, 0.08) * 0.7));
    scene
}
