//! Ray-traced spheres, drawn one at a time.

use common::{Canvas, Color, Rect, Size, pixel_center, probe};
use glam::{IVec2, ivec2};
use lesson01::camera::Camera;
use lesson05::ray::Ray;
use lesson05::sphere::{Hit, Sphere};

use crate::depth::DepthBuffer;
use crate::projection::Projection;

// ANCHOR: for_each_hit
/// Calls `visit` for each pixel of the canvas whose ray meets the sphere.
#[inline]
pub fn for_each_hit(
    canvas: &mut Canvas,
    camera: &Camera,
    sphere: &Sphere,
    mut visit: impl FnMut(&mut Canvas, IVec2, Hit),
) {
    let screen = Camera::screen(canvas.size());
    let bounds = box_around(sphere, camera, canvas.size()).intersection(canvas.bounds());
    let mut rays = Vec::new();
    for y in bounds.rows() {
        // As in lesson 05, a whole row's rays are made before any is followed.
        let pixels = bounds.columns().map(|x| ivec2(x, y));
        let on_screen = pixels.clone().map(|pixel| screen.plane_from_picture(pixel_center(pixel)));
        rays.extend(on_screen.map(|point| Ray::through(camera, point)));
        for (pixel, ray) in pixels.zip(rays.drain(..)) {
            if let Some(hit) = sphere.hit(&ray) {
                probe!(sphere = *sphere, distance = hit.distance);
                visit(canvas, pixel, hit);
            }
        }
    }
}
// ANCHOR_END: for_each_hit

/// A rectangle that holds every pixel of a sphere: the one round the cube that it fits in.
fn box_around(sphere: &Sphere, camera: &Camera, size: Size) -> Rect {
    let center = camera.view_from_world(sphere.center);
    let (front, back) = (-center.z - sphere.radius, -center.z + sphere.radius);
    if front <= 0.0 {
        return Rect::of_size(size);
    }
    let (low, high) = (center.truncate() - sphere.radius, center.truncate() + sphere.radius);
    let [a, b] = [(low / front).min(low / back), (high / front).max(high / back)]
        .map(|corner| Camera::screen(size).picture_from_plane(corner * camera.focus));
    Rect::around(a.min(b), a.max(b))
}

// ANCHOR: draw_sphere
/// Draws the parts of a sphere that are nearer than what `depths` holds.
pub fn draw_sphere(
    canvas: &mut Canvas,
    depths: &mut DepthBuffer,
    camera: &Camera,
    sphere: &Sphere,
    depth_of: impl Fn(&Hit) -> f32,
    shade: impl Fn(&Hit) -> Color,
) {
    for_each_hit(canvas, camera, sphere, |canvas, pixel, hit| {
        let depth = depth_of(&hit);
        if depths.test(pixel, depth) {
            depths.write(pixel, depth);
            canvas.put(pixel, shade(&hit));
        }
    });
}
// ANCHOR_END: draw_sphere

// ANCHOR: projected_depth
/// The depth that a triangle would have at this hit. Short of the near plane, it fails any test.
#[inline]
pub fn projected_depth(hit: &Hit, projection: &Projection) -> f32 {
    projection.project(hit.point).map_or(f32::INFINITY, |projected| projected.depth)
}
// ANCHOR_END: projected_depth

#[cfg(test)]
mod tests {
    use common::Picture;
    use lesson01::random::Random;

    use super::*;
    use crate::testing::{SIZE, any_camera, any_point};

    /// Some of the spheres are beside the camera, behind it or around it.
    #[test]
    fn one_sphere_at_a_time_gives_the_nearest_hit_of_each_ray() {
        let mut random = Random::new(7);
        for reach in [1.5, 6.0].repeat(20) {
            let camera = any_camera(&mut random);
            let spheres = [(); 8].map(|()| Sphere {
                center: any_point(&mut random, reach),
                radius: random.between(0.2, 2.0),
            });
            let shade = |hit: &Hit| Color::from(hit.normal);
            let by_sphere = Picture::draw(SIZE, |canvas| {
                let mut depths = DepthBuffer::new(canvas.bounds());
                for sphere in &spheres {
                    draw_sphere(
                        canvas,
                        &mut depths,
                        &camera,
                        sphere,
                        |it| it.distance / 32.0,
                        shade,
                    );
                }
            });
            let nearest = |pixel| {
                let on_screen = Camera::screen(SIZE).plane_from_picture(pixel_center(pixel));
                let hits =
                    spheres.iter().filter_map(|it| it.hit(&Ray::through(&camera, on_screen)));
                hits.min_by(|a, b| a.distance.total_cmp(&b.distance))
                    .map_or(Color::BLACK, |it| shade(&it))
            };
            assert!(by_sphere == Picture::draw(SIZE, |canvas| canvas.fill_with(nearest)));
        }
    }

    #[test]
    fn a_hit_short_of_the_near_plane_is_not_drawn() {
        let camera = any_camera(&mut Random::new(8));
        let point = camera.position + camera.forward * 0.5;
        let hit = Hit { distance: 0.5, point, normal: -camera.forward };
        assert!(projected_depth(&hit, &Projection::new(&camera, SIZE, 1.0, 9.0)) >= 1.0);
    }

    #[test]
    fn the_box_round_a_sphere_is_no_larger_than_its_cube_looks() {
        let camera = Camera::new(common::Viewpoint::new(glam::Vec3::ZERO, glam::Vec3::NEG_Z, 90.0));
        let sphere = Sphere { center: glam::vec3(3.1, -3.1, -5.0), radius: 1.0 };
        // The cube's sides are seen at slopes from 2.1 / 6 to 4.1 / 4, and a slope of 1 is 31 pixels.
        let expected = Rect { min: ivec2(41, 41), max: ivec2(63, 63) };
        assert_eq!(box_around(&sphere, &camera, Size::new(62, 62)), expected);
    }
}
