//! The surface in perspective, with its normals standing on it as arrows.

use common::{Canvas, Color, Figure, Frame, View, Viewpoint, probe, rgb};
use glam::{Vec2, Vec3, uvec2, vec2, vec3};
use lesson01::camera::Camera;
use lesson02::coverage::ScreenTriangle;
use lesson03::grid::Grid;

use super::arrow;
use super::scene::Surface;
use crate::directional::DirectionalLight;
use crate::height_field::HeightField;
use crate::normal::derivative;
use crate::normal_color::normal_color;

common::knobs! {
    struct Knobs {
        /// The surface.
        surface: Surface = Surface::default();
        /// How long the arrows are.
        length: f32 = 16.0, 0.0..=40.0;
        /// The camera. Its y is the surface's z, so that the surface lies flat.
        camera: Viewpoint = Viewpoint::new(vec3(21.0, 125.0, 230.0), vec3(-2.0, -4.0, 0.0), 34.0);
    }
}

const BACKGROUND: Color = rgb(0.004, 0.005, 0.01);
const SUN: DirectionalLight =
    DirectionalLight { to_light: vec3(-0.64, -0.48, 0.6), color: rgb(0.1, 0.12, 0.17) };
/// The side of the squares that the surface is cut into.
const CELL: f32 = 3.0;

/// Something to paint, at its place in the picture.
enum Piece {
    Triangle { on_screen: ScreenTriangle, over: [Vec2; 3] },
    Arrow { tail: Vec2, tip: Vec2, normal: Vec3 },
}

pub fn view() -> View {
    View::new("arrows", "The surface in perspective, with its normals as arrows.", draw)
        .figure(Figure::new("arrows").set("fov", "25").size(750, 400))
}

fn draw(canvas: &mut Canvas, knobs: &Knobs, frame: &Frame) {
    let surface = knobs.surface.at(frame.time());
    let (camera, screen) = (Camera::new(knobs.camera), Camera::screen(canvas.size()));
    let project = |point: Vec3| {
        let seen = camera.view_from_world(vec3(point.x, point.z, -point.y));
        let on_screen = lesson01::perspective::project(seen, camera.focus)?;
        (-seen.z > 1.0).then(|| (screen.picture_from_plane(on_screen), -seen.z))
    };
    let mut pieces = triangles(&*surface, &project);
    pieces.extend(arrows(&*surface, knobs.length, &project));
    pieces.sort_by(|a, b| b.0.total_cmp(&a.0));
    canvas.fill(BACKGROUND);
    canvas.in_bands(|band| pieces.iter().for_each(|(_, piece)| paint(band, &*surface, piece)));
}

/// Gives a point's place in the picture and its depth, unless it is behind the camera or too near.
type Project<'a> = &'a dyn Fn(Vec3) -> Option<(Vec2, f32)>;

/// The surface's triangles, each with its depth.
fn triangles(surface: &dyn HeightField, project: Project) -> Vec<(f32, Piece)> {
    let grid = Grid::new(uvec2(54, 36), CELL);
    let seen: Vec<_> = grid.vertices.iter().map(|&at| project(surface.point(at))).collect();
    let piece = |&[a, b, c]: &[usize; 3]| {
        let corners = [seen[a]?, seen[b]?, seen[c]?];
        let on_screen = ScreenTriangle::new(corners.map(|(place, _)| place))?;
        let depth = corners.iter().map(|(_, depth)| depth / 3.0).sum();
        Some((depth, Piece::Triangle { on_screen, over: [a, b, c].map(|it| grid.vertices[it]) }))
    };
    grid.triangles.iter().filter_map(piece).collect()
}

/// Rows of arrows, each with a depth that puts it in front of the triangles at its foot.
fn arrows(surface: &dyn HeightField, length: f32, project: Project) -> Vec<(f32, Piece)> {
    let piece = |at: Vec2| {
        let (point, normal) = (surface.point(at), derivative(surface, at).normal());
        let ((tail, tail_depth), (tip, tip_depth)) =
            (project(point)?, project(point + normal * length)?);
        Some((tail_depth.min(tip_depth) - 2.0 * CELL, Piece::Arrow { tail, tip, normal }))
    };
    let feet = Grid::new(uvec2(24, 1), 1.0).vertices;
    feet.into_iter().map(|foot| foot * vec2(6.0, 80.0)).filter_map(piece).collect()
}

fn paint(canvas: &mut Canvas, surface: &dyn HeightField, piece: &Piece) {
    match *piece {
        Piece::Triangle { ref on_screen, over } => {
            on_screen.for_each_pixel(canvas.bounds(), |pixel, weights| {
                let at = weights.mix(over);
                let normal = derivative(surface, at).normal();
                probe!(point = surface.point(at), normal);
                canvas.put(pixel, BACKGROUND * 3.0 + SUN.share(normal).caught());
            });
        }
        Piece::Arrow { tail, tip, normal } => {
            let width = canvas.size().height as f32 / 200.0;
            arrow::draw(canvas, tail, tip, width, normal_color(normal));
        }
    }
}
