//! A small world made of spheres, turning in the sun.

mod bodies;
mod sea;
mod space;

pub use bodies::planet;
use common::{Canvas, Figure, Frame, Result, View};
use glam::{Mat3, vec3};
use lesson01::camera::Camera;

use self::sea::SeaAndRest;
use super::photo::Photo;
use crate::balls::Ball;
use crate::hierarchy::Hierarchy;
use crate::mistakes::{LastFound, Mistake, Mistaken};
use crate::world::World;

common::knobs! {
    pub struct SceneKnobs {
        /// How many spheres there are.
        spheres: u32 = 900, 50..=50_000;
    }
}

common::knobs! {
    struct Knobs {
        /// How fast the planet turns, in degrees a second.
        spin: f32 = 4.0, -60.0..=60.0;
        /// A mistake to make on purpose.
        mistake: Mistake = Mistake::None, &[Mistake::Acne, Mistake::LastFound];
        /// The camera and its rays.
        photo: Photo = photo();
    }
}

pub fn photo() -> Photo {
    Photo { bounces: 3, ..Photo::new(vec3(0.0, 0.0, 4.6), vec3(0.0, 0.08, 0.0), 40.0) }
}

pub fn view() -> View {
    let low = Figure::new("planet-low").set("eye", "0.3,-0.1,2").set("target", "-0.35,0.66,0.3");
    View::with_scene("planet", "A small world made of spheres, turning in the sun.", prepare, draw)
        .figure(Figure::new("planet"))
        .figure(low.set("spheres", "9000").set("fov", "55").size(380, 240).set("rays_across", "2"))
        .figure(Figure::new("planet-small").size(260, 195))
        .figure(Figure::mistake("acne").size(260, 195))
        .figure(Figure::mistake("last-found").size(260, 195))
}

pub fn whole_hierarchy(knobs: &SceneKnobs) -> Result<Hierarchy<Ball>> {
    Ok(Hierarchy::new(planet(knobs.spheres), Ball::bounds))
}

struct Scene {
    parted: SeaAndRest,
    whole: Hierarchy<Ball>,
}

fn prepare(knobs: &SceneKnobs) -> Result<Scene> {
    let mut rest = planet(knobs.spheres);
    let sea = rest.remove(0);
    let parted = SeaAndRest { sea, rest: Hierarchy::new(rest, Ball::bounds) };
    Ok(Scene { parted, whole: whole_hierarchy(knobs)? })
}

fn draw(canvas: &mut Canvas, Scene { parted, whole }: &Scene, knobs: &Knobs, frame: &Frame) {
    let world: &dyn World = match knobs.mistake {
        Mistake::None => parted,
        Mistake::LastFound => &LastFound(whole),
        mistake => &Mistaken(parted, mistake),
    };
    draw_turned(canvas, world, &knobs.photo, knobs.spin * frame.time());
    frame.report("spheres", whole.items().len());
}

/// The spheres never move, so that their hierarchy is built only once. The camera, the sun and the
/// stars all go round the other way.
pub fn draw_turned(canvas: &mut Canvas, world: &dyn World, photo: &Photo, degrees: f32) {
    let back = Mat3::from_axis_angle(bodies::tilt().y_axis, -degrees.to_radians());
    let still = photo.camera();
    let [position, right, up, forward] =
        [still.position, still.right, still.up, still.forward].map(|it| back * it);
    let space = space::Space::turned(back);
    photo.take_with(
        &Camera { position, right, up, forward, ..still },
        canvas,
        world,
        &[space.sun()],
        &space,
    );
}
