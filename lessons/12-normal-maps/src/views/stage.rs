//! What the lesson's 3D views share.

use common::{Canvas, Color, Size, Viewpoint, rgb};
use glam::{Mat4, Vec3};
use lesson01::camera::Camera;
use lesson06::depth::DepthBuffer;
use lesson06::draw::Cull;
use lesson06::mesh::Mesh;
use lesson06::projection::Projection;
use lesson09::clipped_mesh::ClippedMesh;
use lesson09::draw::{Fragment, draw_clipped, fill_bare};

pub const BACKGROUND: Color = rgb(0.012, 0.013, 0.018);

/// From a mesh's own coordinates to the picture.
pub fn projection(viewpoint: Viewpoint, size: Size, world_from_mesh: Mat4) -> Projection {
    let mut projection = Projection::new(&Camera::new(viewpoint), size, 0.05, 100.0);
    projection.clip_from_world *= world_from_mesh;
    projection
}

/// Draws a mesh on the background.
pub fn draw_alone(
    canvas: &mut Canvas,
    mesh: &Mesh,
    projection: &Projection,
    shade: impl Fn(Fragment) -> Color + Sync,
) {
    let seen = ClippedMesh::new(mesh, projection);
    canvas.in_bands(|band| {
        let mut depths = DepthBuffer::new(band.bounds());
        draw_clipped(band, &mut depths, &seen, Cull::Back, &shade);
        fill_bare(band, &depths, |_| BACKGROUND);
    });
}

/// The colour whose bytes are these fractions, as a paint program would show a map.
#[inline]
pub fn as_stored(fractions: Vec3) -> Color {
    Color::from(fractions).map(common::srgb::decode)
}

/// Widens the field of view until a panel shows as much across as one of this `aspect` would.
pub fn widened(viewpoint: Viewpoint, panel: Size, aspect: f32) -> Viewpoint {
    let slope = (viewpoint.fov / 2.0).to_radians().tan() * (aspect / panel.aspect()).max(1.0);
    Viewpoint { fov: 2.0 * slope.atan().to_degrees(), ..viewpoint }
}
