//! A ray for each pixel.

use common::{Canvas, Color, pixel_center, probe};
use glam::{Vec2, Vec3};
use lesson01::camera::Camera;

// ANCHOR: ray
/// Half of a line: it starts somewhere and goes on for ever.
#[derive(Clone, Copy, Debug)]
pub struct Ray {
    /// Where it starts.
    pub origin: Vec3,
    /// Which way it goes: a unit vector.
    pub direction: Vec3,
}

impl Ray {
    /// The ray from the eye through a point of the camera's screen.
    #[inline]
    pub fn through(camera: &Camera, on_screen: Vec2) -> Self {
        let slope = on_screen / camera.focus;
        let towards = camera.forward + camera.right * slope.x + camera.up * slope.y;
        Self { origin: camera.position, direction: towards.normalize() }
    }

    /// The point `distance` along the ray.
    #[inline]
    pub fn at(&self, distance: f32) -> Vec3 {
        self.origin + self.direction * distance
    }
}
// ANCHOR_END: ray

// ANCHOR: fill
/// Gives each pixel the colour that `look_along` finds along its ray.
pub fn fill_with_rays(
    canvas: &mut Canvas,
    camera: &Camera,
    look_along: impl Fn(&Ray) -> Color + Sync,
) {
    let screen = Camera::screen(canvas.size());
    let on_screen = |pixel| screen.plane_from_picture(pixel_center(pixel));
    let ray_through = |pixel| Ray::through(camera, on_screen(pixel));
    probe!(for pixel in canvas.bounds().pixels() =>
        on_screen = on_screen(pixel), ray = ray_through(pixel));
    canvas.fill_in_two_steps(ray_through, look_along);
}
// ANCHOR_END: fill

#[cfg(test)]
mod tests {
    use common::{Picture, Size, Viewpoint};
    use glam::{ivec2, vec2, vec3};
    use lesson01::random::Random;

    use super::*;

    #[test]
    fn a_ray_is_measured_from_its_origin() {
        let ray = Ray { origin: vec3(1.0, 2.0, 3.0), direction: vec3(0.6, 0.0, -0.8) };
        assert!(ray.at(5.0).abs_diff_eq(vec3(4.0, 2.0, -1.0), 1e-6));
    }

    #[test]
    fn the_top_of_the_screen_is_half_the_field_of_view_up() {
        let camera = Camera::new(Viewpoint::new(Vec3::Z, Vec3::ZERO, 60.0));
        let ray = Ray::through(&camera, vec2(0.0, 1.0));
        assert_eq!(ray.origin, Vec3::Z);
        assert!(ray.direction.abs_diff_eq(vec3(0.0, 0.5, -(0.75_f32.sqrt())), 1e-6));
    }

    #[test]
    fn every_point_of_a_ray_projects_back_to_where_it_crossed_the_screen() {
        let mut random = Random::new(5);
        for _ in 0..200 {
            let mut number = || random.between(-2.0, 2.0);
            let eye = vec3(number(), number(), number());
            let camera = Camera::new(Viewpoint::new(eye, Vec3::X, 70.0 + 20.0 * number()));
            let on_screen = vec2(number(), number());
            let seen = camera.view_from_world(Ray::through(&camera, on_screen).at(3.0));
            assert!((seen.length() - 3.0).abs() < 1e-4 && seen.z < 0.0);
            assert!((seen.truncate() * camera.focus / -seen.z).abs_diff_eq(on_screen, 1e-4));
        }
    }

    #[test]
    fn rays_go_through_the_centres_of_square_pixels() {
        let camera = Camera::new(Viewpoint::new(Vec3::Z, Vec3::ZERO, 90.0));
        let picture = Picture::draw(Size::new(4, 2), |canvas| {
            fill_with_rays(canvas, &camera, |ray| Color::from(ray.direction / -ray.direction.z));
        });
        let slope = |x, y| Vec3::from(picture.get(ivec2(x, y))).truncate();
        assert!(slope(0, 0).abs_diff_eq(vec2(-1.5, 0.5), 1e-5));
        assert!(slope(2, 1).abs_diff_eq(vec2(0.5, -0.5), 1e-5));
    }
}
