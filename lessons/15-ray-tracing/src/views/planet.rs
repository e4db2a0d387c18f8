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
    struct WorldKnobs {
        /// The planet.
        planet: SceneKnobs = SceneKnobs::default();
        /// A mistake to make on purpose.
        mistake: Mistake = Mistake::None, &[Mistake::Acne, Mistake::LastFound];
    }
}

common::knobs! {
    struct Knobs {
        /// How fast the planet turns, in degrees a second.
        spin: f32 = 4.0, -60.0..=60.0;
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

pub fn list_and_tree(knobs: &SceneKnobs) -> Result<(Vec<Ball>, Hierarchy<Ball>)> {
    let tree = whole_hierarchy(knobs)?;
    Ok((tree.items().to_vec(), tree))
}

struct Scene {
    world: Box<dyn World + Send>,
    spheres: u32,
}

fn prepare(WorldKnobs { planet: knobs, mistake }: &WorldKnobs) -> Result<Scene> {
    let world: Box<dyn World + Send> = match *mistake {
        Mistake::None => Box::new(SeaAndRest::new(planet(knobs.spheres))),
        Mistake::LastFound => Box::new(LastFound(whole_hierarchy(knobs)?)),
        mistake => Box::new(Mistaken(SeaAndRest::new(planet(knobs.spheres)), mistake)),
    };
    Ok(Scene { world, spheres: knobs.spheres })
}

fn draw(canvas: &mut Canvas, scene: &Scene, knobs: &Knobs, frame: &Frame) {
    draw_turned(canvas, &*scene.world, &knobs.photo, knobs.spin * frame.time());
    frame.report("spheres", scene.spheres);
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
