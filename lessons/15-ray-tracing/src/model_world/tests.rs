use common::{Picture, Size, Viewpoint};
use glam::{Mat4, Vec3, vec3};
use lesson01::camera::Camera;
use lesson05::ray::fill_with_rays;
use lesson06::mesh::Mesh;
use lesson07::teapot::teapot;

use super::*;
use crate::light::Light;
use crate::mistakes::{Mistake, Mistaken};
use crate::tracer::Tracer;

const SCALES: [f32; 3] = [1.0, 1e-3, 1e3];
const WHITE: Material = Material::matte(Color::WHITE);

fn levels(scene: &Scene, eye: Vec3, target: Vec3, to_sun: Vec3, mistake: Mistake) -> Vec<f32> {
    let world = ModelWorld { scene, tree: &SceneTree::new(scene), spread: 0.0 };
    let (world, lights) = (&Mistaken(world, mistake), &[Light::sun(to_sun, Color::WHITE)]);
    let tracer = Tracer { world, lights, sky: &Color::BLACK, bounces: 3 };
    let camera = Camera::new(Viewpoint::new(eye, target, 90.0));
    let draw =
        |canvas: &mut common::Canvas| fill_with_rays(canvas, &camera, |ray| tracer.trace(ray));
    Picture::draw(Size::new(121, 121), draw).pixels().iter().map(|it| it.g).collect()
}

#[test]
fn a_teapot_and_its_shadow_look_the_same_at_any_scale() {
    let picture = |scale: f32, mistake| {
        let (mut scene, resize) = (Scene::default(), Mat4::from_scale(Vec3::splat(scale)));
        scene.add(teapot(6), resize, WHITE);
        let slab = Mat4::from_translation(-Vec3::Y) * Mat4::from_scale(vec3(9.0, 0.9, 9.0));
        scene.add(Mesh::cube(), resize * slab, WHITE);
        levels(&scene, vec3(1.0, 4.0, 4.0) * scale, Vec3::Y * scale, vec3(-1.0, 1.1, 0.4), mistake)
    };
    let right = picture(1.0, Mistake::None);
    let differing =
        |other: Vec<f32>| right.iter().zip(other).filter(|(a, b)| (*a - b).abs() > 0.01).count();
    assert_eq!([1e-3, 1e3].map(|scale| differing(picture(scale, Mistake::None))), [0, 0]);
    assert!(differing(picture(1.0, Mistake::Acne)) > 500, "acne would not have been noticed");
}

#[test]
fn a_cube_casts_no_shadow_on_its_own_lit_faces() {
    for scale in SCALES {
        let mut scene = Scene::default();
        let turn = Mat4::from_rotation_x(0.4) * Mat4::from_rotation_y(0.7);
        scene.add(Mesh::cube(), Mat4::from_scale(Vec3::splat(scale)) * turn, WHITE);
        let towards = turn.transform_vector3(Vec3::ONE);
        let seen = levels(&scene, towards * 1.1 * scale, Vec3::ZERO, towards, Mistake::None);
        // The middle of the picture is all cube, and each face is at the same angle to the sun.
        let middle = seen.chunks(121).skip(45).take(30).flat_map(|row| &row[45..75]);
        assert!(middle.into_iter().all(|level| (level - 3_f32.sqrt().recip()).abs() < 1e-4));
    }
}

/// The picture has an odd size, so its middle row, column and diagonals look right at the edges.
#[test]
fn no_sunlight_gets_into_a_closed_room() {
    for scale in SCALES {
        for room in [Mesh::cube(), Mesh::sphere(16, 14)] {
            let mut scene = Scene::default();
            scene.add(room, Mat4::from_scale(Vec3::splat(scale)), WHITE);
            for (target, to_sun) in [
                (Vec3::ONE, vec3(1.0, -1.0, 0.3)),
                (Vec3::X, Vec3::Y),
                (vec3(1.0, 0.0, 1.0), vec3(-1.0, 0.2, 1.0)),
            ] {
                let seen = levels(&scene, Vec3::ZERO, target, to_sun, Mistake::None);
                assert!(seen.iter().all(|&level| level == 0.0));
            }
        }
    }
}
