//! Whole frames, against lesson 11's.

use std::sync::Mutex;

use common::{Canvas, Color, EncodedCanvas, Rect, Size};
use glam::{IVec2, ivec2};
use lesson02::weights::Weights;
use lesson06::draw::Cull;
use lesson11::draw::SceneInView;
use lesson11::studio::Studio;

use super::FastModel;
use crate::switches::Switches;
use crate::testing::{soup, studio};
use crate::tiles::TILE;
use crate::wide::InstructionSet;

/// The triangle that a pixel sees, whether that is its front, and its depth and weights there.
type Sighting = Option<(usize, bool, f32, Weights)>;

/// A part of a picture that lesson 11 has drawn.
struct Reference<'a> {
    fast: &'a FastModel,
    studio: Studio,
    size: Size,
    bounds: Rect,
    sightings: Vec<Sighting>,
    colors: Vec<Color>,
}

fn index(bounds: Rect, pixel: IVec2) -> usize {
    (pixel - bounds.min).dot(ivec2(1, bounds.columns().len() as i32)) as usize
}

impl<'a> Reference<'a> {
    fn whole(fast: &'a FastModel, studio: Studio, size: Size) -> Self {
        Self::new(fast, studio, size, Rect::of_size(size))
    }

    fn new(fast: &'a FastModel, studio: Studio, size: Size, bounds: Rect) -> Self {
        let (scene, area) = (&fast.model.scene, bounds.size().area());
        let in_view = SceneInView::new(scene, &scene.projection(&studio.camera, size), studio.cull);
        let (mut sightings, mut colors) = (vec![None; area], vec![studio.background; area]);
        let mut canvas = Canvas::new(size, bounds, &mut colors);
        in_view.for_each_nearest(
            bounds,
            |_| true,
            |seen| {
                let (piece, weights) = (seen.piece, seen.screen_weights);
                sightings[index(bounds, seen.pixel)] =
                    Some((piece.triangle, piece.is_front(), seen.depth(), weights));
                canvas.put(seen.pixel, studio.color(seen));
            },
        );
        Self { fast, studio, size, bounds, sightings, colors }
    }

    fn covered(&self) -> usize {
        self.sightings.iter().flatten().count()
    }

    fn draw(&self, switches: Switches) -> (Vec<Sighting>, Vec<[u8; 4]>) {
        let Self { size, bounds, .. } = *self;
        let sightings = Mutex::new(vec![None; self.colors.len()]);
        let mut bytes = vec![[1, 2, 3, 4]; self.colors.len()];
        let mut canvas = EncodedCanvas { size, bounds, pixels: &mut bytes };
        self.fast.draw_with(&mut canvas, &self.studio, switches, &|frame, tile, space| {
            let pixels = tile.bounds;
            space.seen.clear();
            frame.draw_tile(tile, space);
            let mut sightings = sightings.lock().unwrap();
            for pixel in pixels.pixels() {
                sightings[index(bounds, pixel)] = (space.seen.at(pixel))
                    .map(|(id, depth, weights)| (id.triangle(), !id.is_back(), depth, weights));
            }
        });
        (sightings.into_inner().unwrap(), bytes)
    }

    /// Every pixel must see the very same point, and be within a level of the same colour.
    fn check(&self, switches: Switches) {
        let (sightings, bytes) = self.draw(switches);
        for (index, pixel) in self.bounds.pixels().enumerate() {
            let size = self.size;
            assert_eq!(
                sightings[index], self.sightings[index],
                "at {pixel} of {size}, {switches:?}"
            );
            let (ours, theirs) = (bytes[index], self.colors[index].to_srgb());
            let is_close = ours[3] == 255 && (0..3).all(|it| ours[it].abs_diff(theirs[it]) <= 1);
            assert!(is_close, "{ours:?} is not {theirs:?} at {pixel} of {size}, {switches:?}");
        }
    }

    fn check_every_instruction_set(&self) {
        for simd in InstructionSet::ALL {
            self.check(Switches { simd, ..Switches::default() });
        }
    }
}

#[test]
fn every_instruction_set_sees_what_lesson_11_sees() {
    for seed in 0..12 {
        let fast = soup(seed, 400);
        let cull = [Cull::None, Cull::Back, Cull::None, Cull::Front][seed as usize % 4];
        let size = Size::new(150 + 23 * seed, 260 - 11 * seed);
        let reference = Reference::whole(&fast, Studio { cull, ..studio(&fast, seed / 2) }, size);
        assert!(reference.covered() > 500, "the scene {seed} is nearly empty");
        reference.check_every_instruction_set();
    }
}

#[test]
fn so_does_every_setting_of_the_switches() {
    let fast = soup(1, 300);
    let reference = Reference::whole(&fast, studio(&fast, 3), Size::new(131, 70));
    for bits in 0..1 << 8 {
        let [
            binning,
            threads,
            wide_edges,
            skip_outside,
            skip_hidden,
            shade_once,
            wide_shading,
            packed_textures,
        ] = std::array::from_fn(|bit| bits >> bit & 1 == 1);
        let simd = InstructionSet::Best;
        reference.check(Switches {
            binning,
            threads,
            wide_edges,
            skip_outside,
            skip_hidden,
            shade_once,
            wide_shading,
            packed_textures,
            simd,
        });
    }
}

#[test]
fn so_does_any_number_of_threads() {
    let fast = soup(2, 12_000);
    let reference = Reference::whole(&fast, studio(&fast, 0), Size::new(200, 150));
    let alone = reference.draw(Switches { threads: false, ..Switches::default() });
    for threads in [1, 2, 3, 7, 40] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| reference.check(Switches::default()));
        assert!(pool.install(|| reference.draw(Switches::default())) == alone);
    }
}

#[test]
fn so_do_the_smallest_and_the_thinnest_pictures() {
    let fast = soup(3, 400);
    for (width, height) in [(1, 1), (3, 2), (63, 65), (64, 64), (8192, 3), (1, 8192), (67, 4097)] {
        for camera in [0, 1] {
            let size = Size::new(width, height);
            Reference::whole(&fast, studio(&fast, camera), size).check_every_instruction_set();
        }
    }
}

/// Areas are at their largest here. Lesson 11 would take too long over all of the picture.
#[test]
fn so_do_the_corners_and_the_middle_of_the_largest_picture() {
    let (size, mut covered) = (Size::new(8192, 8192), 0);
    for seed in 0..4 {
        let fast = soup(seed, 600);
        for place in [ivec2(0, 0), ivec2(126, 0), ivec2(63, 63), ivec2(0, 126), ivec2(126, 126)] {
            let bounds = Rect { min: place * TILE, max: (place + 2) * TILE };
            let reference = Reference::new(&fast, studio(&fast, seed), size, bounds);
            reference.check_every_instruction_set();
            covered += reference.covered();
        }
    }
    assert!(covered > 100_000);
}

#[test]
fn hidden_blocks_are_really_skipped() {
    let fast = soup(4, 2000);
    let (studio, size) = (studio(&fast, 1), Size::new(256, 256));
    let tests = |skip_outside, skip_hidden| {
        let switches = Switches { skip_outside, skip_hidden, ..Switches::default() };
        let (sum, pixels) = (Mutex::new(0), &mut vec![[0; 4]; size.area()]);
        let mut canvas = EncodedCanvas { size, bounds: Rect::of_size(size), pixels };
        fast.draw_with(&mut canvas, &studio, switches, &|frame, tile, space| {
            frame.rasterize(tile.tile, &mut space.seen, None);
            *sum.lock().unwrap() += space.seen.tests.as_flattened().iter().sum::<u32>();
        });
        sum.into_inner().unwrap()
    };
    let [in_boxes, in_edges, in_sight] =
        [tests(false, false), tests(true, false), tests(true, true)];
    assert!(
        3 * in_edges < 2 * in_boxes && 3 * in_sight < 2 * in_edges,
        "{in_boxes} {in_edges} {in_sight}"
    );
}
