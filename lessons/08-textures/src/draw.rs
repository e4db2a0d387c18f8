//! The draw loop, with perspective put right.

use common::{Canvas, Color, probe};
use lesson02::coverage::ScreenTriangle;
use lesson06::depth::DepthBuffer;
use lesson06::draw::Cull;
use lesson06::projected_mesh::ProjectedMesh;

use crate::surface::SurfaceWeights;

// ANCHOR: draw_surface
/// Draws the parts of a mesh that are nearer than what `depths` holds. `shade` is given a
/// triangle's number and the point of it that a pixel sees, and says what colour that pixel is.
pub fn draw_surface(
    canvas: &mut Canvas,
    depths: &mut DepthBuffer,
    mesh: &ProjectedMesh,
    cull: Cull,
    mut shade: impl FnMut(usize, SurfaceWeights) -> Color,
) {
    let bounds = canvas.bounds();
    for (triangle, [a, b, c]) in mesh.triangles_in(bounds) {
        let on_screen = ScreenTriangle::new([a.in_picture, b.in_picture, c.in_picture]);
        let Some(on_screen) = on_screen.filter(|it| !cull.drops(it)) else { continue };
        on_screen.for_each_pixel(bounds, |pixel, weights| {
            probe!(triangle, screen_weights = weights);
            let depth = weights.mix([a.depth, b.depth, c.depth]);
            if depths.test(pixel, depth) {
                depths.write(pixel, depth);
                // The new stage.
                let inverse_w = [a.inverse_w, b.inverse_w, c.inverse_w];
                let surface_weights = SurfaceWeights::from_screen(weights, inverse_w);
                probe!(w = inverse_w.map(f32::recip), surface_weights);
                canvas.put(pixel, shade(triangle, surface_weights));
            }
        });
    }
}
// ANCHOR_END: draw_surface

#[cfg(test)]
mod tests {
    use common::{Rect, Size, Viewpoint, pixel_center};
    use glam::{Vec3, vec3};
    use lesson01::camera::Camera;
    use lesson05::ray::Ray;
    use lesson06::mesh::Mesh;
    use lesson06::projection::Projection;

    use super::*;

    /// The weights must name the point of the floor that the pixel's ray meets.
    #[test]
    fn each_pixel_of_a_receding_floor_sees_what_its_ray_sees() {
        let floor = Mesh::grid(1, 1, |uv| vec3(2.0 * uv.x - 1.0, 0.0, -6.0 * uv.y));
        let camera = Camera::new(Viewpoint::new(vec3(0.0, 1.0, 2.0), Vec3::ZERO, 60.0));
        let size = Size::new(48, 36);
        let seen = ProjectedMesh::new(&floor, &Projection::new(&camera, size, 0.1, 20.0));
        let mut points = 0;
        for pixel in Rect::of_size(size).pixels() {
            let on_screen = Camera::screen(size).plane_from_picture(pixel_center(pixel));
            let ray = Ray::through(&camera, on_screen);
            let (bounds, mut color) = (Rect::of_pixel(pixel), [Color::BLACK]);
            let (mut canvas, mut depths) =
                (Canvas::new(size, bounds, &mut color), DepthBuffer::new(bounds));
            draw_surface(&mut canvas, &mut depths, &seen, Cull::Back, |triangle, weights| {
                let point = weights.mix(floor.corners(triangle, &floor.positions));
                assert!(point.abs_diff_eq(ray.at(-1.0 / ray.direction.y), 0.01), "at {pixel}");
                points += 1;
                Color::WHITE
            });
        }
        assert!(points > 100, "only {points} pixels were drawn");
    }
}
