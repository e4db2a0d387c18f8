//! The ball's maps, as pictures: flat, and on the ball.

use common::{Canvas, Color, Figure, Frame, Result, View, Viewpoint, pixel_center, probe};
use glam::{Vec2, Vec3, vec2, vec3};
use lesson01::plane::Plane;
use lesson09::draw::Fragment;
use lesson10::footprint::Footprint;
use lesson10::mipmap::Mipmap;

use super::ball::turned;
use super::court::lighting;
use super::stage::{BACKGROUND, as_stored, draw_alone, projection, widened};
use crate::basketball::{Basketball, Recipe};
use crate::cube_sphere::frame_at;
use crate::normal_map::Packed;
use crate::object_space::bake_object_space;
use crate::profile::Profile;

common::choices! {
    /// One of the ball's maps.
    enum Map {
        Heights = "heights",
        TangentSpace = "tangent-space",
        ObjectSpace = "object-space",
        Mask = "mask",
        Gloss = "gloss",
        Tint = "tint",
    }
}

common::knobs! {
    /// Pebbles that are large enough to be seen in a small picture.
    pub struct Coarse {
        /// How the maps are made.
        recipe: Recipe = Recipe { texels: 192, pebble_size: 0.085, profile: Profile::Round };
    }
}

common::knobs! {
    struct FlatKnobs {
        /// Which map to show.
        map: Map = Map::TangentSpace;
    }
}

common::knobs! {
    pub struct Pose {
        /// How the ball is turned, in degrees about x, y and z.
        turn: Vec3 = vec3(6.0, 22.0, -106.0), -180.0..=180.0;
        /// The camera.
        camera: Viewpoint = Viewpoint::new(vec3(0.0, 0.9, 5.6), vec3(0.0, -0.14, 0.0), 24.5);
    }
}

common::knobs! {
    struct BallKnobs {
        /// Show the three attributes, in place of the heights and normals.
        attributes: bool = false;
        /// The ball and the camera.
        pose: Pose = Pose::default();
    }
}

pub struct Maps {
    pub ball: Basketball,
    pub object_space: Mipmap<Packed>,
    heights: Mipmap<f32>,
}

pub fn flat_view() -> View {
    View::with_scene("maps", "One of the ball's maps, laid out flat.", prepare, draw_flat)
        .figure(Figure::new("map-heights").set("map", "heights").size(300, 200))
}

pub fn progression_view() -> View {
    let about = "From heights to normals to light, each shown on the ball.";
    View::with_scene("progression", about, prepare, draw_on_balls)
        .figure(Figure::new("progression").size(680, 196))
        .figure(Figure::new("attributes").set("attributes", "on").size(450, 174))
}

pub fn prepare(knobs: &Coarse) -> Result<Maps> {
    let ball = Basketball::new(&knobs.recipe);
    let object_space = Mipmap::new(bake_object_space(&ball.normals.levels()[0], frame_at));
    Ok(Maps { heights: Mipmap::new(ball.heights.clone()), object_space, ball })
}

impl Maps {
    fn color(&self, map: Map, footprint: &Footprint) -> Color {
        let attributes = || self.ball.attributes.trilinear(footprint);
        let stored = match map {
            Map::Heights => Vec3::splat(0.5 + 40.0 * self.heights.trilinear(footprint)),
            Map::TangentSpace => self.ball.normals.trilinear(footprint),
            Map::ObjectSpace => self.object_space.trilinear(footprint),
            // Even the seams mirror little of the light, so the mask is too dark to see as it is.
            Map::Mask => Vec3::splat(3.0 * attributes().x),
            Map::Gloss => Vec3::splat(attributes().y),
            Map::Tint => Vec3::splat(attributes().z),
        };
        probe!(stored);
        as_stored(stored)
    }
}

fn draw_flat(canvas: &mut Canvas, maps: &Maps, knobs: &FlatKnobs, _: &Frame) {
    let plane = Plane::new(canvas.size(), (3.0 / canvas.size().aspect()).max(2.0));
    let step = 1.0 / (vec2(3.0, 2.0) * plane.pixels_per_unit());
    canvas.fill_with(|pixel| {
        let uv = plane.plane_from_picture(pixel_center(pixel)) / vec2(3.0, 2.0) + 0.5;
        match uv == uv.clamp(Vec2::ZERO, Vec2::ONE) {
            true => maps.color(knobs.map, &Footprint { uv, steps: Vec2::AXES.map(|it| it * step) }),
            false => BACKGROUND,
        }
    });
}

fn draw_on_balls(canvas: &mut Canvas, maps: &Maps, knobs: &BallKnobs, _: &Frame) {
    // `None` stands for the lit ball.
    let shown: &[_] = match knobs.attributes {
        false => &[
            (Some(Map::Heights), "heights"),
            (Some(Map::TangentSpace), "tangent space"),
            (Some(Map::ObjectSpace), "object space"),
            (None, "lit"),
        ],
        true => &[
            (Some(Map::Mask), "mask, times 3"),
            (Some(Map::Gloss), "gloss"),
            (Some(Map::Tint), "tint"),
        ],
    };
    let (turn, camera) = (turned(knobs.pose.turn), knobs.pose.camera);
    canvas.in_panels(shown.len() as u32, 1, |number, panel| {
        let (map, name) = shown[number];
        let shade = |fragment: Fragment| match map {
            Some(map) => maps.color(map, &maps.ball.locate(&fragment).2),
            None => {
                let seen = maps.ball.seen_at(&fragment, &turn);
                lighting(seen.surface.normal).shade(&seen.material, seen.surface, camera.eye)
            }
        };
        let projection = projection(widened(camera, panel.size(), 0.88), panel.size(), turn);
        draw_alone(panel, &maps.ball.shape.mesh, &projection, shade);
        panel.caption(name);
    });
}
