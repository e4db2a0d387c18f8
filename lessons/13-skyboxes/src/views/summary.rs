//! The course so far as a tree: from a wireframe, along four branches, to the finished ball.

mod early;
mod pen;
mod textured;

use std::sync::Arc;

use common::{Canvas, Color, Figure, Frame, NoKnobs, Result, View, Viewpoint, probe, rgb};
use glam::{Vec2, Vec3, vec2, vec3};
use lesson01::camera::Camera;
use lesson10::supersample::supersample;

use self::pen::Pen;
use self::textured::Textures;
use super::beach;
use super::looks::Look;
use super::scene::Beach;
use super::setting::{BALL_CENTER, PLAIN};
use super::stage::{BACKGROUND, SkyKnobs, coarse_basketball};
use crate::shading::POLISHED;

/// Every ball has radius 1, and just fits this camera's picture.
const CAMERA: Viewpoint = Viewpoint::new(vec3(0.0, 0.7, 5.6), Vec3::ZERO, 21.0);
/// The poster is laid out in the pixels of its figure.
const PAGE: Vec2 = vec2(1600.0, 900.0);
const RADIUS: f32 = 76.0;
const ROOT: Vec2 = vec2(104.0, 436.0);
const FIRST: Vec2 = vec2(326.0, 112.0);
const STEP: Vec2 = vec2(196.0, 216.0);
/// The picture that the branches end in: its middle, and half its size.
const CROWN: [Vec2; 2] = [vec2(1422.0, 436.0), vec2(152.0, 280.0)];
const INK: Color = rgb(0.82, 0.84, 0.88);

pub struct Props {
    beach: Arc<Beach>,
    textures: Textures,
}

/// A lesson's number, what it teaches, and how to draw that.
type Node = (&'static str, &'static str, fn(&mut Canvas, &Props));

const BRANCHES: [(&str, Color, [Node; 5]); 4] = [
    (
        "shape",
        rgb(0.12, 0.62, 0.3),
        [
            ("02", "colours", early::vertex_colors),
            ("05", "distances", early::sphere_traced),
            ("06", "z-buffer", early::z_buffer),
            ("09", "clipping", early::clipped),
            ("11", "models", early::model),
        ],
    ),
    (
        "+ light",
        rgb(0.9, 0.55, 0.06),
        [
            ("03", "lights", early::lights),
            ("04", "normals", early::normals),
            ("07", "flat", early::flat),
            ("07", "Gouraud", early::gouraud),
            ("07", "Phong", early::phong),
        ],
    ),
    (
        "+ surface",
        rgb(0.95, 0.2, 0.14),
        [
            ("08", "texture", textured::grid),
            ("10", "mipmaps", textured::mipmaps),
            ("12", "height map", textured::height_map),
            ("12", "normal map", textured::normal_map),
            ("12", "attributes", textured::attributes),
        ],
    ),
    (
        "+ sky",
        rgb(0.14, 0.45, 1.0),
        [
            ("13", "reflection", |canvas, props| props.ball(canvas, Look::Chrome(POLISHED))),
            ("13", "with bumps", |canvas, props| props.ball(canvas, Look::Bumpy(0.45))),
            ("13", "tinted", |canvas, props| props.ball(canvas, Look::Gold)),
            ("13", "Fresnel", |canvas, props| props.ball(canvas, Look::Fresnel)),
            ("13", "rim light", |canvas, props| props.ball(canvas, Look::Rim(1.0, 3.0))),
        ],
    ),
];

pub fn view() -> View {
    View::with_scene("summary", "Every technique so far, on one ball.", prepare, draw)
        .figure(Figure::new("summary").size(PAGE.x as u32, PAGE.y as u32))
}

fn prepare(sky: &SkyKnobs) -> Result<Props> {
    // It is made when it is first asked for, which should not be in the middle of a frame.
    coarse_basketball();
    Ok(Props { beach: beach::load(sky, &Default::default())?, textures: Textures::new() })
}

impl Props {
    fn ball(&self, canvas: &mut Canvas, look: Look) {
        look.draw(canvas, CAMERA, &self.beach.setting.sky);
    }
}

fn draw(canvas: &mut Canvas, props: &Props, _: &NoKnobs, _: &Frame) {
    canvas.fill(BACKGROUND);
    let mut pen = Pen::new(canvas, PAGE);
    draw_node(&mut pen, props, ROOT, ("02", "wireframe", early::wireframe), INK * 0.5);
    draw_crown(&mut pen, props);
    for (row, (name, color, nodes)) in BRANCHES.into_iter().enumerate() {
        let place = |column: usize| FIRST + STEP * vec2(column as f32, row as f32);
        for (column, node) in nodes.into_iter().enumerate() {
            draw_node(&mut pen, props, place(column), node, color);
        }
        let (beside, fan) = (Vec2::X * (RADIUS + 5.0), row as f32 - 1.5);
        pen.arrow(ROOT + beside + Vec2::Y * fan * 9.0, place(0) - beside, color);
        (1..5).for_each(|to| pen.arrow(place(to - 1) + beside, place(to) - beside, color));
        pen.arrow(place(4) + beside, CROWN[0] + vec2(-CROWN[1].x - 5.0, fan * 110.0), color);
        pen.write(name, CROWN[0] + vec2(0.0, CROWN[1].y + 84.0 + 29.0 * fan), 29.0, color);
    }
}

fn draw_node(pen: &mut Pen, props: &Props, middle: Vec2, node: Node, color: Color) {
    let (lesson, name, draw) = node;
    pen.picture(middle, Vec2::splat(RADIUS), |panel| {
        supersample(panel, 2, |fine| {
            fine.fill(BACKGROUND);
            probe::muted(|| draw(fine, props));
        });
    });
    let (below, text) = (middle + Vec2::Y * (RADIUS + 23.0), format!("{lesson} {name}"));
    pen.write(&format!("{lesson:width$}", width = text.len()), below, 29.0, color);
    pen.write(&format!("{name:>width$}", width = text.len()), below, 29.0, INK);
}

fn draw_crown(pen: &mut Pen, props: &Props) {
    let [middle, half] = CROWN;
    let eye = BALL_CENTER + vec3(-0.98, 0.55, 4.35);
    let camera = Camera::new(Viewpoint::new(eye, BALL_CENTER + Vec3::Y * 0.5, 49.0));
    pen.picture(middle, half, |panel| props.beach.setting.draw(panel, &camera, PLAIN, None));
    pen.round_corners(middle, half, 18.0);
    pen.write("Every Pixel", middle - Vec2::Y * (half.y + 50.0), 52.0, Color::WHITE);
}
