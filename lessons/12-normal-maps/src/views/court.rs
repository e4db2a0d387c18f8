//! A wooden floor for the ball to rest on, traced as a plane, and the light on both.

use common::{Color, Size, pixel_center, probe, rgb};
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles, ivec2, vec2, vec3};
use lesson01::camera::Camera;
use lesson01::plane::Plane;
use lesson01::random::Random;
use lesson03::light::PointLight;
use lesson07::material::Lighting;
use lesson08::texture::Texture;
use lesson10::mipmap::Mipmap;

use crate::profile::ease;

const KEY: Vec3 = vec3(-4.4, 6.0, 4.0);
const LIGHTS: [PointLight; 2] = [
    PointLight { position: KEY, color: rgb(2.15, 2.05, 1.95), reach: 10.0 },
    PointLight { position: vec3(7.0, 3.0, -3.0), color: rgb(1.1, 1.45, 2.1), reach: 10.0 },
];
pub const DARKNESS: Color = rgb(0.006, 0.006, 0.008);

const BOARDS: u32 = 16;
/// How much floor one copy of the wood covers: across the boards, and along them.
const TILE: Vec2 = vec2(8.0, 16.0);
/// The cosine and sine of the angle that the boards are laid at.
const LAID: Vec2 = vec2(0.6, -0.8);
/// How far from the ball the pool of light reaches.
const POOL: f32 = 14.0;

/// The light on a part of the ball that faces along `normal`. The floor lights the lower half,
/// less so on the side of the shadow, and not at all where the two touch.
#[inline]
pub fn lighting(normal: Vec3) -> Lighting<'static> {
    let from_floor = ease(0.6, -0.5, normal.y) * (0.6 - 0.4 * normal.x);
    let ambient = rgb(0.05, 0.055, 0.07) + rgb(0.22, 0.14, 0.08) * from_floor;
    Lighting { lights: &LIGHTS, ambient: ambient * ease(-1.0, -0.45, normal.y) }
}

pub struct Court {
    wood: Mipmap<f32>,
    /// The ball turns but never moves, so its shadow can be baked.
    light: Texture<Color>,
}

/// The line across the floor that one row of pixels sees, and the level of the wood to read.
#[derive(Clone, Copy)]
pub struct Row {
    first: Vec2,
    step: Vec2,
    level: f32,
}

impl Court {
    pub fn new() -> Self {
        let light = Texture::paint(Size::new(256, 256), |uv| light_at((2.0 * uv - 1.0) * POOL));
        Self { wood: Mipmap::new(wood()), light }
    }

    /// What a row of the picture sees. The camera never rolls, so it is all equally far ahead.
    pub fn row(&self, camera: &Camera, screen: &Plane, y: i32) -> Option<Row> {
        let slope = screen.plane_from_picture(pixel_center(ivec2(0, y))) / camera.focus;
        let towards = camera.forward + camera.right * slope.x + camera.up * slope.y;
        let ahead = (camera.position.y + 1.0) / -towards.y;
        // A lens that is focused on the ball blurs what lies beyond it.
        let pixel_width = ahead / (camera.focus * screen.pixels_per_unit());
        let blur = 1.6 * pixel_width + 0.011 * (ahead - camera.position.length()).max(0.0);
        (ahead > 0.0 && ahead.is_finite()).then(|| Row {
            first: (camera.position + towards * ahead).xz(),
            step: camera.right.xz() * pixel_width,
            level: (blur * self.wood.size().width as f32 / TILE.x).log2(),
        })
    }

    /// What a pixel of that row shows, if the ball is not in the way.
    #[inline(always)]
    pub fn seen_in(&self, row: Option<Row>, x: i32) -> Color {
        let Some(Row { first, step, level }) = row else { return DARKNESS };
        let point = first + step * x as f32;
        if point.length_squared() >= POOL * POOL {
            return DARKNESS;
        }
        let pale = self.wood.at_level(LAID.rotate(point) * TILE.recip(), level);
        let albedo = rgb(0.16, 0.04, 0.0).lerp(rgb(0.78, 0.5, 0.22), pale);
        let light = self.light.bilinear(point * (0.5 / POOL) + 0.5);
        probe!(floor = point, albedo, light);
        albedo * light + DARKNESS * (point.length_squared() * 0.04).min(1.0)
    }
}

/// How pale the wood is. Each board is cut into three lengths that have a tone of their own.
fn wood() -> Texture<f32> {
    let mut random = Random::new(5);
    let noise = Texture::<f32>::from_fn(Size::new(64, 64), |_| random.fraction());
    let boards: Vec<_> = (0..BOARDS).map(|_| [(); 4].map(|()| random.fraction())).collect();
    Texture::paint(Size::new(1024, 128), |uv| {
        let across = uv.x * BOARDS as f32;
        let [start, tones @ ..] = boards[across as usize];
        let along = (uv.y + start).fract() * 3.0;
        let tone = tones[along as usize];
        let on_length = vec2(uv.x, along / 3.0);
        let wander = noise.bilinear(on_length * vec2(1.0, 0.5) + tone) * 0.012;
        let streaks = |scale| noise.bilinear((on_length + Vec2::X * wander) * scale + tone);
        let grain = 0.6 * streaks(vec2(3.0, 0.25)) + 0.4 * streaks(vec2(9.0, 1.0));
        let joint = if across.fract() < 0.02 { 0.35 } else { 1.0 };
        joint * (0.25 + 0.35 * tone + 0.4 * grain)
    })
}

/// The light on the floor. Only a sphere's shadow is this easy: the rest wait for lesson 14.
fn light_at(on_floor: Vec2) -> Color {
    let point = vec3(on_floor.x, -1.0, on_floor.y);
    // How closely the way to the lamp passes the ball's centre.
    let along = (-point.dot(KEY.normalize())).max(0.0);
    let miss = (point + KEY.normalize() * along).length();
    let softness = 0.03 + 0.15 * along;
    let direct = ease(1.0 - softness, 1.0 + softness, miss);
    // The share of the ceiling that the ball leaves in view.
    let open = 1.0 - point.length_recip().powi(3);
    let light = rgb(0.68, 0.64, 0.58) * (direct * 0.4.lerp(1.0, open))
        + rgb(0.15, 0.15, 0.18) * (open * open)
        + rgb(0.12, 0.03, 0.01) * (open * (1.0 - open));
    light * ease(POOL - 1.0, 0.0, on_floor.distance(vec2(-0.5, 0.8))).powi(2)
}
