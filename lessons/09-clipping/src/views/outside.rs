//! The level with its roof off, and the frustum of a camera that walks through it.

use common::{Canvas, Color, Figure, Frame, Rect, Size, View, Viewpoint, probe, rgb};
use glam::{Vec3, ivec2, vec3};
use lesson01::camera::Camera;
use lesson02::line;
use lesson06::depth::DepthBuffer;
use lesson06::draw::Cull;
use lesson06::projection::Projection;

use super::ground::BACKGROUND;
use super::prepare_level;
use super::shot::{Shot, ShotKnobs};
use crate::bounding_box::BoundingBox;
use crate::clip::{Clipper, Corner};
use crate::clipped_mesh::ClippedMesh;
use crate::draw::draw_clipped;
use crate::frustum::Frustum;
use crate::level::{Level, tour};
use crate::mistakes::Mistake;
use crate::planes::CUTTING_PLANES;

const CULLED: Color = rgb(0.14, 0.22, 0.45);
const KEPT: Color = rgb(0.75, 0.28, 0.03);

common::knobs! {
    struct Knobs {
        /// How many seconds into its walk the camera starts.
        start: f32 = 0.0, 0.0..=42.0;
        /// The walking camera's field of view, in degrees.
        walker_fov: f32 = 40.0, 10.0..=120.0;
        /// How far ahead of it its far plane is.
        far: f32 = 16.0, 2.0..=40.0;
        /// Outline the box of each object that is kept.
        boxes: bool = false;
        /// Show what the walking camera sees, in a corner.
        inset: bool = true;
        /// The camera that looks on.
        camera: Viewpoint = Viewpoint::new(vec3(-13.1, 48.0, -5.0), vec3(4.2, 0.0, -5.5), 38.0);
    }
}

pub fn view() -> View {
    let about = "The level from above, and the frustum of a camera that walks through it.";
    let boxes = Figure::new("boxes").set("boxes", "on").set("inset", "off").set("far", "10");
    let boxes = boxes.set("eye", "-9,21,7").set("target", "0,1,-1");
    View::with_scene("outside", about, prepare_level, draw)
        .figure(Figure::new("outside"))
        .figure(boxes.size(480, 360))
}

fn draw(canvas: &mut Canvas, level: &Level, knobs: &Knobs, frame: &Frame) {
    let size = canvas.size();
    let small = Size::new(size.width.div_ceil(4), size.height.div_ceil(4));
    let viewpoint = tour(knobs.start + frame.time(), knobs.walker_fov);
    let shot_knobs = ShotKnobs { far: knobs.far, ..ShotKnobs::default() };
    let walker = Shot::new(level, viewpoint, small, &shot_knobs, Mistake::None);
    walker.report(frame);
    let frustum = Frustum::new(walker.projection.clip_from_world);

    let onlooker = Projection::new(&Camera::new(knobs.camera), size, 1.0, 400.0);
    draw_level(canvas, level, &frustum, &onlooker);
    let width = size.height as f32 / 320.0;
    if knobs.boxes {
        let shown = level.iter().filter(|object| !object.look.is_overhead());
        for object in shown.filter(|object| frustum.may_see(&object.bounds)) {
            draw_edges(canvas, &onlooker, object.bounds.corners(), width / 2.0, rgb(0.2, 0.9, 0.4));
        }
    }
    // In device coordinates the frustum is a box, so the inverse matrix finds its corners.
    let world_from_clip = walker.projection.clip_from_world.inverse();
    let device = BoundingBox { min: vec3(-1.0, -1.0, 0.0), max: Vec3::ONE };
    let corners = device.corners().map(|corner| world_from_clip.project_point3(corner));
    draw_edges(canvas, &onlooker, corners, width, Color::WHITE);

    if knobs.inset {
        let max = Rect::of_size(size).max;
        let area = Rect { min: max - ivec2(small.width as i32, small.height as i32), max };
        canvas.in_area(area, |inset| walker.draw(inset, |look, mesh, it| look.shade(mesh, it)));
    }
}

/// What is in the frustum keeps its colours. The rest of a kept object is amber, and an object
/// that is culled is blue.
fn draw_level(canvas: &mut Canvas, level: Level, frustum: &Frustum, onlooker: &Projection) {
    let seen: Vec<_> = (level.iter().filter(|object| !object.look.is_overhead()))
        .map(|it| (it, frustum.may_see(&it.bounds), ClippedMesh::new(&it.mesh, onlooker)))
        .collect();
    canvas.in_bands(|band| {
        band.fill(BACKGROUND);
        let mut depths = DepthBuffer::new(band.bounds());
        for &(object, is_kept, ref clipped) in &seen {
            draw_clipped(band, &mut depths, clipped, Cull::Back, |fragment| {
                let color = object.look.shade(&object.mesh, fragment);
                let corners = object.mesh.corners(fragment.triangle, &object.mesh.positions);
                let is_in_frustum = is_kept && frustum.contains(fragment.weights.mix(corners));
                probe!(is_kept, is_in_frustum);
                match (is_in_frustum, is_kept) {
                    (true, _) => color * 2.0,
                    (false, true) => KEPT * color.g.sqrt(),
                    (false, false) => CULLED * color.g.sqrt(),
                }
            });
        }
    });
}

/// Joins eight corners, numbered as [`BoundingBox::corners`] numbers them.
fn draw_edges(
    canvas: &mut Canvas,
    projection: &Projection,
    corners: [Vec3; 8],
    width: f32,
    color: Color,
) {
    let corners = corners.map(|corner| projection.clip_from_world * corner.extend(1.0));
    let mut clipper = Clipper::default();
    for (from, axis) in (0..8).flat_map(|from| [1, 2, 4].map(|axis| (from, axis))) {
        if from & axis != 0 {
            continue;
        }
        // A line is a triangle with no width. Its ends are the corners with the least and the
        // most of the first.
        let to = corners[from | axis];
        let left = clipper.clip([corners[from], to, to], &CUTTING_PLANES).iter();
        let by_weight = |a: &&Corner, b: &&Corner| a.in_original.x.total_cmp(&b.in_original.x);
        if let (Some(a), Some(b)) = (left.clone().min_by(by_weight), left.max_by(by_weight)) {
            let [a, b] = [a, b].map(|end| projection.viewport.divide(end.clip).in_picture);
            line::draw(canvas, a, b, width, color);
        }
    }
}
