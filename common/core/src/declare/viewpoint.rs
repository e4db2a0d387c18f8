//! The knobs that the mouse and the keys move.

use glam::Vec3;

crate::knobs! {
    /// The three knobs that place a camera. A view that has them can be orbited and flown through.
    #[derive(Copy, PartialEq)]
    pub struct Viewpoint {
        /// Where the camera is.
        eye: Vec3 = Vec3::new(0.0, 0.0, 3.2), -Viewpoint::FARTHEST..=Viewpoint::FARTHEST;
        /// The point that the camera looks at.
        target: Vec3 = Vec3::ZERO, -Viewpoint::FARTHEST..=Viewpoint::FARTHEST;
        /// The angle from the bottom of the picture to the top, in degrees.
        fov: f32 = 45.0, 1.0..=170.0;
    }
}

impl Viewpoint {
    /// Far enough for any model, and near enough that a squared distance still fits in an `f32`.
    pub const FARTHEST: f32 = 1e15;

    /// A camera at `eye` that looks at `target` and sees `fov` degrees from bottom to top.
    pub const fn new(eye: Vec3, target: Vec3, fov: f32) -> Self {
        Self { eye, target, fov }
    }
}
