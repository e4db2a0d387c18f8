//! X3D's box, cylinder, cone and sphere, with the texture coordinates that it prescribes.

use std::f64::consts::{PI, TAU};

use common::Result;
use glam::{DVec2, DVec3, Vec2, dvec2, dvec3};
use lesson09::clip::fan;

use super::fields::{Element, Fields};
use crate::shape::Shape;

/// The number of sides that stand for a circle. It is a multiple of 4, to reach every axis.
const SIDES: u32 = 48;

/// More memory than making any of them takes.
pub const BYTES_FOR_A_PRIMITIVE: u64 = 1 << 20;

/// The shape of an element, if it is one of the four.
pub fn primitive(element: Element) -> Result<Option<Shape>> {
    let mut shape = Shape::default();
    let length = |name, default| element.numbers(name, [default]).map(|[it]| it);
    let has = |part| element.flag(part, true);
    match element.kind() {
        "Box" => add_box(&mut shape, DVec3::from(element.numbers("size", [2.0; 3])?) / 2.0),
        "Sphere" => {
            let (radius, bands) = (length("radius", 1.0)?, SIDES / 2);
            let outline = (0..=bands).map(|band| {
                let (sin, cos) = (PI * f64::from(band) / f64::from(bands)).sin_cos();
                let normal = dvec2(if band == bands { 0.0 } else { sin }, -cos);
                (normal * radius, normal)
            });
            add_lathed(&mut shape, &Vec::from_iter(outline));
        }
        kind @ ("Cylinder" | "Cone") => {
            let bottom = length(if kind == "Cone" { "bottomRadius" } else { "radius" }, 1.0)?;
            let top = if kind == "Cone" { 0.0 } else { bottom };
            let y = length("height", 2.0)? / 2.0;
            if has("side")? {
                let normal = dvec2(2.0 * y, bottom - top).normalize_or_zero();
                add_lathed(&mut shape, &[(dvec2(bottom, -y), normal), (dvec2(top, y), normal)]);
            }
            if has("bottom")? {
                add_disc(&mut shape, bottom, y, -1.0);
            }
            if kind == "Cylinder" && has("top")? {
                add_disc(&mut shape, top, y, 1.0);
            }
        }
        _ => return Ok(None),
    }
    Ok(Some(shape))
}

fn add_vertex(shape: &mut Shape, position: DVec3, normal: DVec3, uv: Vec2) -> u32 {
    shape.positions.push(position);
    shape.normals.push(normal.as_vec3());
    shape.uvs.push(uv);
    shape.positions.len() as u32 - 1
}

/// A flat, convex face. Its `corners` are from -1 to 1 along `right` and `up`, as is its texture.
fn add_face(shape: &mut Shape, center: DVec3, [right, up]: [DVec3; 2], corners: &[DVec2]) {
    let normal = right.cross(up).normalize_or_zero();
    let corners = Vec::from_iter(corners.iter().map(|corner| {
        let position = center + right * corner.x + up * corner.y;
        add_vertex(shape, position, normal, corner.as_vec2() / 2.0 + 0.5)
    }));
    shape.triangles.extend(fan(&corners));
}

fn add_box(shape: &mut Shape, half: DVec3) {
    let [x, y, z] = DVec3::AXES;
    let square = [dvec2(-1.0, -1.0), dvec2(1.0, -1.0), dvec2(1.0, 1.0), dvec2(-1.0, 1.0)];
    for (right, up) in [(x, y), (-z, y), (-x, y), (z, y), (x, -z), (x, z)] {
        add_face(shape, right.cross(up) * half, [right * half, up * half], &square);
    }
}

/// A disc that faces up if `side` is 1, and down if it is -1.
fn add_disc(shape: &mut Shape, radius: f64, height: f64, side: f64) {
    let angle = |step| TAU * f64::from(step) / f64::from(SIDES);
    let circle = Vec::from_iter((0..SIDES).map(angle).map(DVec2::from_angle));
    let axes = [DVec3::X * radius, DVec3::Z * -side * radius];
    add_face(shape, DVec3::Y * side * height, axes, &circle);
}

/// Turns an outline about y. It is points and their normals, as radius and height, from the
/// bottom up. The texture's seam is at the back.
fn add_lathed(shape: &mut Shape, outline: &[(DVec2, DVec2)]) {
    for (row, &(point, normal)) in outline.iter().enumerate() {
        for side in 0..=SIDES {
            let uv =
                dvec2(f64::from(side) / f64::from(SIDES), row as f64 / (outline.len() - 1) as f64);
            let (sin, cos) = (TAU * f64::from(side % SIDES) / f64::from(SIDES)).sin_cos();
            let turned = |it: DVec2| dvec3(-sin * it.x, it.y, -cos * it.x);
            let here = add_vertex(shape, turned(point), turned(normal), uv.as_vec2());
            if row > 0 && side > 0 {
                // Where the outline meets the axis, one triangle of the two would have no area.
                let below = here - SIDES - 1;
                shape.triangles.extend((outline[row - 1].0.x != 0.0).then_some([
                    below - 1,
                    below,
                    here,
                ]));
                shape.triangles.extend((point.x != 0.0).then_some([below - 1, here, here - 1]));
            }
        }
    }
}
