//! The poster's balls of shape and light, each drawn by the lesson that it stands for.

use common::{Canvas, Color, rgb};
use glam::{Mat4, Vec3, vec3};
use lesson01::camera::Camera;
use lesson02::line::draw_outline;
use lesson02::weights::Weights;
use lesson03::light::PointLight;
use lesson03::spreading::inverse_square;
use lesson04::normal_color::normal_color;
use lesson05::combine::subtraction;
use lesson05::distance::{sphere, torus};
use lesson05::gradient::hit_at;
use lesson05::ray::fill_with_rays;
use lesson05::tracing::{Limits, sphere_trace};
use lesson06::depth::DepthBuffer;
use lesson06::draw::{Cull, draw_mesh};
use lesson06::mesh::Mesh;
use lesson06::projected_mesh::ProjectedMesh;
use lesson06::projection::Projection;
use lesson07::material::{Lighting, Material};
use lesson07::model::{Model, Surface};
use lesson07::shading;
use lesson07::weld::{TOLERANCE, weld};
use lesson09::clipped_mesh::ClippedMesh;

use super::{CAMERA, Props};
use crate::views::stage::{BACKGROUND, draw_alone, projection};

const LIGHTING: Lighting = Lighting {
    lights: &[
        PointLight { position: vec3(-4.4, 5.0, 4.6), color: rgb(2.0, 1.9, 1.8), reach: 10.0 },
        PointLight { position: vec3(7.0, -1.0, -1.5), color: rgb(0.6, 0.9, 1.6), reach: 10.0 },
    ],
    ambient: rgb(0.07, 0.075, 0.1),
};
const ORANGE: Color = rgb(0.66, 0.17, 0.025);
const TEAL: Color = rgb(0.03, 0.42, 0.36);
const IVORY: Color = rgb(0.72, 0.68, 0.58);

pub fn lit(material: &Material, surface: Surface) -> Color {
    LIGHTING.shade(material, surface, CAMERA.eye)
}

fn glossy(albedo: Color, surface: Surface) -> Color {
    lit(&Material { albedo, specular: Color::grey(0.7), exponent: 70.0 }, surface)
}

fn coarse_ball() -> Model {
    let tilt = Mat4::from_rotation_z(-0.3) * Mat4::from_rotation_x(0.35);
    Model::smooth(weld(&Mesh::sphere(16, 10), TOLERANCE).transformed(tilt))
}

fn seen_from_camera(canvas: &Canvas) -> Projection {
    projection(&Camera::new(CAMERA), canvas.size(), Mat4::IDENTITY)
}

fn fill(canvas: &mut Canvas, mesh: &Mesh, shade: impl Fn(usize, Weights) -> Color) {
    let seen = ProjectedMesh::new(mesh, &seen_from_camera(canvas));
    draw_mesh(canvas, &mut DepthBuffer::new(canvas.bounds()), &seen, Cull::Back, shade);
}

pub fn wireframe(canvas: &mut Canvas, _: &Props) {
    let (ball, width) = (coarse_ball(), canvas.size().height as f32 / 150.0);
    let seen = ClippedMesh::new(&ball.mesh, &seen_from_camera(canvas));
    for (is_front, color) in [(false, rgb(0.03, 0.045, 0.08)), (true, rgb(0.75, 0.82, 0.95))] {
        let whole = common::Rect::of_size(canvas.size());
        for piece in seen.pieces_in(whole).filter(|piece| piece.is_front() == is_front) {
            draw_outline(canvas, piece.corners.map(|it| it.in_picture), width, color);
        }
    }
}

pub fn vertex_colors(canvas: &mut Canvas, _: &Props) {
    const PALETTE: [Color; 5] =
        [ORANGE, TEAL, rgb(0.9, 0.6, 0.04), rgb(0.04, 0.12, 0.7), rgb(0.7, 0.03, 0.2)];
    let mesh = coarse_ball().mesh;
    let colors: Vec<_> = (0..mesh.positions.len()).map(|it| PALETTE[(it + it / 16) % 5]).collect();
    fill(canvas, &mesh, |triangle, weights| weights.mix(mesh.corners(triangle, &colors)));
}

pub fn sphere_traced(canvas: &mut Canvas, _: &Props) {
    let turn = glam::Quat::from_euler(glam::EulerRot::XYZ, 0.4, 0.55, 0.2);
    let distance_to = |point: Vec3| {
        let Vec3 { x, y, z } = turn * point;
        let rings = [vec3(x, y, z), vec3(y, z, x), vec3(z, x, y)].map(|it| torus(it, 1.0, 0.14));
        rings.into_iter().fold(sphere(point, 1.0), subtraction)
    };
    fill_with_rays(canvas, &Camera::new(CAMERA), |ray| {
        let Some(distance) = sphere_trace(ray, Limits::default(), distance_to).distance else {
            return BACKGROUND;
        };
        let hit = hit_at(ray, distance, distance_to);
        let albedo = if hit.point.length() > 0.99 { TEAL } else { IVORY };
        glossy(albedo, Surface { point: hit.point, normal: hit.normal })
    });
}

pub fn z_buffer(canvas: &mut Canvas, _: &Props) {
    let mut depths = DepthBuffer::new(canvas.bounds());
    let centers = [vec3(-0.3, -0.2, 0.0), vec3(0.32, -0.17, 0.05), vec3(0.0, 0.35, -0.05)];
    for (center, albedo) in centers.into_iter().zip([TEAL, ORANGE, IVORY]) {
        let mesh = Mesh::sphere(40, 20)
            .transformed(Mat4::from_translation(center) * Mat4::from_scale(Vec3::splat(0.65)));
        let seen = ProjectedMesh::new(&mesh, &seen_from_camera(canvas));
        draw_mesh(canvas, &mut depths, &seen, Cull::Back, |triangle, weights| {
            let point = weights.mix(mesh.corners(triangle, &mesh.positions));
            glossy(albedo, Surface { point, normal: (point - center).normalize() })
        });
    }
}

/// The near plane cuts the front off the ball, and shows its inside.
pub fn clipped(canvas: &mut Canvas, _: &Props) {
    let (mesh, camera) = (coarse_ball().mesh, Camera::new(CAMERA));
    let projection = Projection::new(&camera, canvas.size(), CAMERA.eye.length() - 0.72, 10.0);
    draw_alone(canvas, &mesh, &projection, &|fragment| {
        let corners = mesh.corners(fragment.triangle, &mesh.positions);
        let (point, normal) = (fragment.weights.mix(corners), lesson06::mesh::face_normal(corners));
        match fragment.piece.is_front() {
            true => lit(&Material::matte(TEAL), Surface { point, normal }),
            false => lit(&Material::matte(ORANGE * 0.8), Surface { point, normal: -normal }),
        }
    });
}

pub fn model(canvas: &mut Canvas, props: &Props) {
    let scene = &props.beach.loaded.scene;
    let scale = Mat4::from_scale(Vec3::splat(2.45 / (scene.max.x - scene.min.x)));
    let turn = Mat4::from_rotation_x(0.3) * Mat4::from_rotation_y(-0.65);
    let model = Model { mesh: scene.mesh.clone(), normals: scene.normals.clone() };
    let model = model.transformed(Mat4::from_translation(Vec3::X * -0.06) * turn * scale);
    fill(canvas, &model.mesh, shading::phong(&model, |surface| glossy(IVORY, surface)));
}

pub fn lights(canvas: &mut Canvas, _: &Props) {
    let lamps = [
        (vec3(-0.55, 0.55, 1.0), rgb(1.2, 0.1, 0.03)),
        (vec3(0.72, 0.3, 1.02), rgb(0.03, 0.25, 1.4)),
        (vec3(-0.12, -0.55, 1.15), rgb(0.05, 0.9, 0.12)),
    ];
    let light_at = |Surface { point, .. }| {
        lamps.iter().map(|&(at, color)| color * inverse_square(0.3, at.distance(point))).sum()
    };
    let ball = coarse_ball();
    fill(canvas, &ball.mesh, shading::phong(&ball, light_at));
}

pub fn normals(canvas: &mut Canvas, _: &Props) {
    let ball = coarse_ball();
    fill(canvas, &ball.mesh, shading::flat(&ball, |surface| normal_color(surface.normal)));
}

pub fn flat(canvas: &mut Canvas, _: &Props) {
    let ball = coarse_ball();
    fill(canvas, &ball.mesh, shading::flat(&ball, |surface| glossy(ORANGE, surface)));
}

pub fn gouraud(canvas: &mut Canvas, _: &Props) {
    let ball = coarse_ball();
    fill(canvas, &ball.mesh, shading::gouraud(&ball, |surface| glossy(ORANGE, surface)));
}

pub fn phong(canvas: &mut Canvas, _: &Props) {
    let ball = coarse_ball();
    fill(canvas, &ball.mesh, shading::phong(&ball, |surface| glossy(ORANGE, surface)));
}
