//! One room, drawn with a ray per column and with a ray per pixel.

use common::{Canvas, Color, Figure, Frame, Rect, View, Viewpoint, pixel_center, probe, rgb};
use glam::{Vec3, ivec2, vec2, vec3};
use lesson01::camera::Camera;
use lesson03::light::PointLight;
use lesson04::lambert::diffuse;

use super::studio::{CORAL, IVORY, TEAL};
use crate::column::cast_column;
use crate::combine::union;
use crate::distance::{cuboid, sphere};
use crate::gradient::hit_at;
use crate::ray::{Ray, fill_with_rays};
use crate::sphere::Hit;
use crate::tracing::{Limits, sphere_trace};

common::knobs! {
    struct Knobs {
        /// The camera.
        camera: Viewpoint = Viewpoint::new(vec3(0.35, 0.0, 3.2), Vec3::ZERO, 66.0);
    }
}

const FLOOR: Color = rgb(0.3, 0.22, 0.16);
const CEILING: Color = rgb(0.2, 0.22, 0.28);
const LIGHTS: [PointLight; 2] = [
    PointLight { position: vec3(-0.7, 0.2, 2.0), color: rgb(1.7, 1.45, 1.15), reach: 2.5 },
    PointLight { position: vec3(2.4, 0.0, -0.3), color: rgb(0.3, 0.42, 0.7), reach: 2.5 },
];

pub fn view() -> View {
    View::new("columns", "One room, drawn with a ray per column and with a ray per pixel.", draw)
        .figure(Figure::new("columns").size(750, 320))
}

fn draw(canvas: &mut Canvas, knobs: &Knobs, _: &Frame) {
    canvas.in_panels(2, 1, |number, panel| {
        if number == 0 {
            draw_columns(panel, knobs.camera);
        } else {
            fill_with_rays(panel, &Camera::new(knobs.camera), |ray| {
                first_hit(ray).map_or(Color::BLACK, |hit| shade(&hit))
            });
        }
        panel.caption(["a ray per column", "a ray per pixel"][number]);
    });
    let size = canvas.size().as_vec2();
    let (middle, margin) = (size.x / 2.0, size.y / 100.0);
    let divider = Rect::around(vec2(middle - margin, 0.0), vec2(middle + margin, size.y));
    canvas.in_area(divider, |divider| divider.fill(Color::BLACK));
}

fn draw_columns(canvas: &mut Canvas, Viewpoint { eye, target, fov }: Viewpoint) {
    let level = Camera::new(Viewpoint::new(eye.with_y(0.0), target.with_y(0.0), fov));
    let screen = Camera::screen(canvas.size());
    let on_screen = |x, y| screen.plane_from_picture(pixel_center(ivec2(x, y)));
    for x in canvas.bounds().columns() {
        let column = cast_column(&level, on_screen(x, 0).x, first_hit);
        probe!(column);
        let (half_height, wall) =
            column.map_or((0.0, Color::BLACK), |column| (column.half_height, shade(&column.hit)));
        for y in canvas.bounds().rows() {
            let color = match on_screen(x, y).y {
                height if height > half_height => CEILING * 0.2,
                height if height < -half_height => FLOOR * 0.4,
                _ => wall,
            };
            canvas.put(ivec2(x, y), color);
        }
    }
}

fn to_ball(point: Vec3) -> f32 {
    sphere(point, 0.6)
}

/// Mirroring x and z makes four pillars from one.
fn to_pillars(point: Vec3) -> f32 {
    cuboid(point.abs() - vec3(1.45, 0.0, 0.9), vec3(0.22, 2.0, 0.22))
}

fn room(point: Vec3) -> f32 {
    let walls = -cuboid(point, vec3(3.4, 1.0, 3.4));
    union(walls, union(to_ball(point), to_pillars(point)))
}

fn first_hit(ray: &Ray) -> Option<Hit> {
    let distance = sphere_trace(ray, Limits::default(), room).distance?;
    Some(hit_at(ray, distance, room))
}

fn shade(hit: &Hit) -> Color {
    let color = match hit.point {
        point if to_ball(point) < 0.01 => CORAL,
        point if to_pillars(point) < 0.01 => TEAL,
        point if point.y < -0.99 => FLOOR,
        point if point.y > 0.99 => CEILING,
        _ => IVORY,
    };
    color * diffuse(&LIGHTS, hit.point, hit.normal)
}
