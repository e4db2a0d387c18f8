//! Two tiles of random shapes, from which all the scenery's detail comes.

use std::sync::LazyLock;

use common::{Rect, Size};
use glam::{FloatExt, IVec2, Vec2, Vec3, ivec2, vec3};
use lesson01::random::Random;
use lesson08::texture::Texture;
use lesson12::profile::ease;

/// How many of the largest shapes fit across a tile.
const CELLS: u32 = 8;

pub struct Noise {
    smooth: Texture<f32>,
    rough: Texture<f32>,
    puffs: Texture<f32>,
}

impl Noise {
    pub fn shared() -> &'static Self {
        static NOISE: LazyLock<Noise> = LazyLock::new(Noise::new);
        &NOISE
    }

    fn new() -> Self {
        let mut random = Random::new(13);
        let lattice = Texture::<Vec3>::from_fn(Size::new(CELLS, CELLS), |_| {
            vec3(random.fraction(), random.fraction(), random.fraction())
        });
        let size = Size::new(256, 256);
        let smooth = Texture::paint(size, |uv| hillocks(&lattice, uv * CELLS as f32));
        let domes = Texture::paint(size, |uv| domes(&lattice, uv * CELLS as f32));
        Self { rough: layered(&smooth), puffs: layered(&domes), smooth }
    }

    /// Gentle rises and falls, from 0 to 1.
    #[inline]
    pub fn smooth(&self, uv: Vec2) -> f32 {
        self.smooth.bilinear(uv)
    }

    /// The same, with smaller ones on top. It keeps nearer to a half.
    #[inline]
    pub fn rough(&self, uv: Vec2) -> f32 {
        self.rough.bilinear(uv)
    }

    /// Domes upon domes, like a cauliflower.
    #[inline]
    pub fn puffs(&self, uv: Vec2) -> f32 {
        self.puffs.bilinear(uv)
    }
}

/// An eased blend of the heights at the four nearest points of the lattice.
fn hillocks(lattice: &Texture<Vec3>, point: Vec2) -> f32 {
    let (cell, share) = (point.as_ivec2(), point.fract().map(|it| ease(0.0, 1.0, it)));
    let height = |x, y| lattice.get(cell + ivec2(x, y)).z;
    let row = |y| height(0, y).lerp(height(1, y), share.x);
    row(0).lerp(row(1), share.y)
}

/// The height of the highest dome, when one stands somewhere in each cell.
fn domes(lattice: &Texture<Vec3>, point: Vec2) -> f32 {
    let around = Rect { min: point.as_ivec2() - 1, max: point.as_ivec2() + 2 };
    let center = |cell: IVec2| cell.as_vec2() + lattice.get(cell).truncate();
    let heights = around.pixels().map(|cell| 1.0 - 1.8 * point.distance_squared(center(cell)));
    heights.fold(0.0, f32::max)
}

/// Four copies of a tile added up, each about half the size and strength of the one before.
fn layered(tile: &Texture<f32>) -> Texture<f32> {
    const LAYERS: [(f32, f32); 4] = [(1.0, 0.52), (2.0, 0.27), (5.0, 0.14), (11.0, 0.07)];
    Texture::paint(Size::new(512, 512), |uv| {
        LAYERS.iter().map(|&(repeats, share)| share * tile.bilinear(uv * repeats + share)).sum()
    })
}
