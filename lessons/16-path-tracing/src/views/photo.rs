//! How the views here turn a tracer into one sample of a picture.

use common::{Canvas, Frame, Viewpoint};
use glam::Vec3;
use lesson01::camera::Camera;
use lesson15::world::World;

use crate::lamp::Lamp;
use crate::lens::{Lens, fill_with_samples};
use crate::room::{Room, night};
use crate::sampler::Spread;
use crate::spot::Spot;
use crate::strategy::Strategy;
use crate::tracer::{Sky, Tracer};

common::knobs! {
    #[derive(Copy)]
    pub struct Photo {
        /// How lamps are found.
        strategy: Strategy = Strategy::Both;
        /// The most times that light may bounce.
        bounces: u32 = 64, 0..=256;
        /// How many bounces a path is allowed before it has to play Russian roulette.
        safe_bounces: u32 = 1, 0..=64;
        /// How one pixel's samples are related to each other.
        spread: Spread = Spread::Even;
        /// The camera.
        camera: Viewpoint = Viewpoint::default();
    }
}

impl From<Viewpoint> for Photo {
    fn from(camera: Viewpoint) -> Self {
        Self { camera, ..Self::default() }
    }
}

impl Photo {
    pub fn new(eye: Vec3, target: Vec3, fov: f32) -> Self {
        Viewpoint::new(eye, target, fov).into()
    }

    pub fn pinhole(&self) -> Lens {
        Camera::new(self.camera).into()
    }

    /// All worlds share one compiled copy of this tracer.
    pub fn tracer<'a>(
        &self,
        world: &'a (dyn World<Spot> + 'a),
        lamps: &'a [Lamp],
        sky: &'a Sky,
    ) -> Tracer<'a, dyn World<Spot> + 'a> {
        self.tracer_for(world, lamps, sky)
    }

    /// This one is compiled for the room alone, which makes it quicker.
    pub fn room_tracer<'a>(&self, room: &'a Room) -> Tracer<'a, Room> {
        self.tracer_for(room, &room.lamps, &night)
    }

    fn tracer_for<'a, W: ?Sized>(
        &self,
        world: &'a W,
        lamps: &'a [Lamp],
        sky: &'a Sky,
    ) -> Tracer<'a, W> {
        let Self { strategy, bounces, safe_bounces, .. } = *self;
        Tracer { world, lamps, sky, fog: None, strategy, bounces, safe_bounces }
    }

    pub fn take(
        &self,
        canvas: &mut Canvas,
        frame: &Frame,
        tracer: &Tracer<impl World<Spot> + ?Sized>,
    ) {
        self.take_with(&self.pinhole(), canvas, frame.sample(), tracer);
    }

    pub fn take_with(
        &self,
        lens: &Lens,
        canvas: &mut Canvas,
        sample: u32,
        tracer: &Tracer<impl World<Spot> + ?Sized>,
    ) {
        let sample = (sample, self.spread);
        fill_with_samples(canvas, lens, sample, |ray, sampler| tracer.trace(ray, sampler));
    }
}
