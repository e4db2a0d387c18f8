//! A row of gates, on a floor that runs out to the horizon.

use common::{Color, probe, rgb};
use glam::{Mat4, Vec2, Vec3, vec2, vec3};
use lesson04::lambert::lambert;
use lesson06::mesh::{Mesh, face_normal};
use lesson09::draw::Fragment;

use super::gate::gate;

/// How many gates there are, unless a knob says otherwise.
pub const GATES: u32 = 8;
const GATE_SPACING: f32 = 6.0;
/// The floor has this many cells each way from its middle, each four times as wide as the one before.
const FLOOR_CELLS: u32 = 5;

const TO_SUN: Vec3 = vec3(-0.48, 0.6, 0.64);
const SUN: Color = rgb(1.15, 0.95, 0.75);
const AMBIENT: Color = rgb(0.20, 0.25, 0.36);
/// The colour of the haze, and of the sky at the horizon and below it.
pub const HORIZON: Color = rgb(1.0, 0.70, 0.42);
const OVERHEAD: Color = rgb(0.0, 0.11, 0.30);
/// How far away a surface is when haze has replaced half of its colour.
const HAZE_REACH: f32 = 400.0;

/// The gates and the floor, in one mesh.
pub struct Avenue {
    /// The gates from near to far, and then the floor, so that little is shaded in vain.
    pub mesh: Mesh,
    /// The colour of each triangle of the gates, already lit.
    gate_colors: Vec<Color>,
}

impl Avenue {
    pub fn new(gates: u32) -> Self {
        let (mut mesh, mut gate_colors) = (Mesh::default(), Vec::new());
        for number in 0..gates {
            let place = Mat4::from_translation(Vec3::NEG_Z * GATE_SPACING * number as f32);
            for (part, albedo) in gate() {
                let normal = |triangle| face_normal(part.corners(triangle, &part.positions));
                gate_colors.extend((0..part.triangles.len()).map(|it| albedo * light(normal(it))));
                mesh.append(&part.transformed(place));
            }
        }
        mesh.append(&Mesh::grid(2 * FLOOR_CELLS, 2 * FLOOR_CELLS, |uv| {
            let line = ((2.0 * uv - 1.0) * FLOOR_CELLS as f32).round();
            let across =
                line.map(|it| it.signum() * (4_u32.pow(it.abs() as u32) - 1) as f32 * 4.0 / 3.0);
            vec3(across.x, 0.0, -across.y)
        }));
        Self { mesh, gate_colors }
    }

    /// The texture coordinates of a floor triangle's corners, for a texture that covers `tile`.
    #[inline]
    pub fn uvs(&self, triangle: usize, tile: Vec2) -> [Vec2; 3] {
        let [a, b, c] = self.mesh.corners(triangle, &self.mesh.positions);
        let repeats = tile.recip();
        [vec2(a.x, -a.z) * repeats, vec2(b.x, -b.z) * repeats, vec2(c.x, -c.z) * repeats]
    }

    /// A fragment's colour as seen from `eye`. `floor_albedo` is asked only about the floor.
    #[inline]
    pub fn shade(&self, fragment: &Fragment, eye: Vec3, floor_albedo: impl Fn() -> Color) -> Color {
        let lit = match self.gate_colors.get(fragment.triangle) {
            Some(&color) => color,
            None => floor_albedo() * light(Vec3::Y),
        };
        let corners = self.mesh.corners(fragment.triangle, &self.mesh.positions);
        let distance = fragment.weights.mix(corners).distance(eye);
        let haze = 1.0 - HAZE_REACH / (HAZE_REACH + distance);
        probe!(lit, haze);
        lit.lerp(HORIZON, haze)
    }
}

#[inline]
fn light(normal: Vec3) -> Color {
    AMBIENT + SUN * lambert(normal, TO_SUN)
}

/// The colour of the sky along a unit vector whose y is `height`, from 0 to 1.
#[inline]
pub fn sky(height: f32) -> Color {
    OVERHEAD.lerp(HORIZON, 1.0 / (1.0 + 4.0 * height + 60.0 * height * height))
}
