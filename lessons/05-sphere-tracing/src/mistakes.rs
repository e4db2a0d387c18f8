//! Wrong pictures that people really get, each from a copy of the smallest function that it breaks.

use common::{Canvas, Color, pixel_center, probe};
use glam::{Vec2, vec2};
use lesson01::camera::Camera;

use crate::ray::Ray;
use crate::sphere::{Hit, Sphere};

common::mistakes! {
    /// A way to get this lesson wrong.
    pub enum Mistake {
        DirectionNotNormalized = "direction-not-normalized" {
            symptom: "The sphere is too small, and more so the more of the view it should fill.",
            cause: "The ray's direction is not normalised, so distances along it are wrong.",
        },
        FarRoot = "far-root" {
            symptom: "The sphere is nearly black, with light only around its rim.",
            cause: "The farther crossing is used, so you see the inside of the back.",
        },
        BehindTheEye = "behind-the-eye" {
            symptom: "A sphere that is behind the camera shows in front of it.",
            cause: "A crossing at a negative distance is taken for a hit.",
        },
        AspectIgnored = "aspect-ignored" {
            symptom: "The sphere is stretched to the shape of the picture.",
            cause: "The screen's x runs from -1 to 1, like its y, however wide the picture is.",
        },
    }
}

/// [`crate::ray::fill_with_rays`], with [`Ray::through`] written out but for its `normalize`.
pub fn fill_with_long_rays(
    canvas: &mut Canvas,
    camera: &Camera,
    look_along: impl Fn(&Ray) -> Color + Sync,
) {
    let screen = Camera::screen(canvas.size());
    canvas.fill_with(|pixel| {
        let on_screen = screen.plane_from_picture(pixel_center(pixel));
        let slope = on_screen / camera.focus;
        let direction = camera.forward + camera.right * slope.x + camera.up * slope.y;
        let ray = Ray { origin: camera.position, direction };
        probe!(on_screen, ray);
        look_along(&ray)
    });
}

/// [`crate::ray::fill_with_rays`], with a square screen stretched over the picture.
pub fn fill_from_square_screen(
    canvas: &mut Canvas,
    camera: &Camera,
    look_along: impl Fn(&Ray) -> Color + Sync,
) {
    let size = canvas.size().as_vec2();
    canvas.fill_with(|pixel| {
        let on_screen = (pixel_center(pixel) / size * 2.0 - Vec2::ONE) * vec2(1.0, -1.0);
        let ray = Ray::through(camera, on_screen);
        probe!(on_screen, ray);
        look_along(&ray)
    });
}

/// [`Sphere::hit`], with the wrong one of the two crossings.
pub fn far_hit(sphere: &Sphere, ray: &Ray) -> Option<Hit> {
    let [_, distance] = sphere.crossings(ray)?;
    (distance > 0.0).then(|| sphere.hit_at(ray, distance))
}

/// [`Sphere::hit`], without asking whether the crossing is in front.
pub fn hit_either_way(sphere: &Sphere, ray: &Ray) -> Option<Hit> {
    let [distance, _] = sphere.crossings(ray)?;
    Some(sphere.hit_at(ray, distance))
}
