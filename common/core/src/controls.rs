//! What dragging, scrolling and flying do to the knobs, in the window and in the book alike.

use glam::{Quat, Vec2, Vec3};

use crate::declare::{Kind, KnobType, Value};
use crate::{Handle, Settings, Viewpoint};

/// How far the camera turns for a drag as long as the picture is high, in radians.
const TURN_PER_HEIGHT: f32 = 3.0;
/// The camera stops this close to straight up or down, where left and right would swap.
const STEEPEST_PITCH: f32 = 1.55;
/// What one notch of the wheel multiplies the distance to the target by.
const ZOOM_PER_NOTCH: f32 = 0.9;
/// A handle is grabbed from this far away, in picture heights.
const GRAB_DISTANCE: f32 = 0.08;
/// A dragged handle moves in steps of this much of a cell, so it can land on a pixel's centre.
const HANDLE_STEP: f32 = 0.25;

impl Settings {
    /// The camera, if the view has one.
    pub fn viewpoint(&self) -> Option<Viewpoint> {
        let has_camera = ["eye", "target", "fov"].iter().all(|it| self.values().contains_key(it));
        has_camera.then(|| Viewpoint::read("", self.values()))
    }

    /// Swings the eye around the target, as if the scene were dragged by `pixels`.
    pub fn orbit(&mut self, pixels: Vec2) {
        let turn = pixels / self.size.height as f32 * TURN_PER_HEIGHT;
        self.move_camera(|eye, target| (target + turned(eye - target, turn), target));
    }

    /// Swings the target around the eye, as if turning one's head.
    pub fn look_around(&mut self, pixels: Vec2) {
        let turn = pixels / self.size.height as f32 * TURN_PER_HEIGHT / 2.0;
        self.move_camera(|eye, target| (eye, eye - turned(eye - target, turn)));
    }

    /// Moves the eye towards the target, or away from it for a negative number of notches.
    pub fn zoom(&mut self, notches: f32) {
        self.move_camera(|eye, target| (target.lerp(eye, ZOOM_PER_NOTCH.powf(notches)), target));
    }

    /// Moves eye and target together: x to the right, y up and z forward. One unit is the distance
    /// between them, so the speed suits a scene of any size.
    pub fn fly(&mut self, by: Vec3) {
        self.move_camera(|eye, target| {
            let forward = (target - eye).normalize_or(Vec3::NEG_Z);
            let right = forward.cross(Vec3::Y).normalize_or(Vec3::X);
            let step = (right * by.x + Vec3::Y * by.y + forward * by.z) * eye.distance(target);
            (eye + step, target + step)
        });
    }

    /// The nearest handle within reach of a point of the picture.
    pub fn handle_near(&self, point: Vec2) -> Option<&'static str> {
        let handles = self.view().knobs.iter().filter_map(|knob| {
            let Kind::Handle(grid) = knob.kind else { return None };
            let handle = Handle::read(knob.name, self.values());
            Some((knob.name, handle.in_picture(grid, self.size).distance(point)))
        });
        let (name, distance) = handles.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (distance <= GRAB_DISTANCE * self.size.height as f32).then_some(name)
    }

    /// Moves the handle called `name` as near to a point of the picture as its grid allows.
    pub fn drag_handle(&mut self, name: &str, point: Vec2) {
        let Ok(&Kind::Handle(grid)) = self.view().knob(name).map(|knob| &knob.kind) else { return };
        let Handle(exact) = Handle::at(point, grid, self.size);
        let stepped = (exact / HANDLE_STEP).round() * HANDLE_STEP;
        let _ = self.set_value(name, Value::Pair(stepped.clamp(Vec2::ZERO, grid.as_vec2())));
    }

    /// A move that would leave the knobs' range, or put the eye on the target, is not made.
    fn move_camera(&mut self, change: impl FnOnce(Vec3, Vec3) -> (Vec3, Vec3)) {
        let Some(Viewpoint { eye, target, .. }) = self.viewpoint() else { return };
        let (eye, target) = change(eye, target);
        let mut moved = self.clone();
        let knobs = [("eye", eye), ("target", target)];
        if eye != target
            && knobs.iter().all(|it| moved.set_value(it.0, Value::Triple(it.1)).is_ok())
        {
            *self = moved;
        }
    }
}

/// `offset` turned about the vertical by `turn.x`, and raised by `turn.y`.
fn turned(offset: Vec3, turn: Vec2) -> Vec3 {
    let pitch = offset.y.atan2(offset.x.hypot(offset.z));
    let pitch = (pitch + turn.y).clamp(-STEEPEST_PITCH, STEEPEST_PITCH);
    let yaw = offset.x.atan2(offset.z) - turn.x;
    Quat::from_rotation_y(yaw) * Quat::from_rotation_x(-pitch) * Vec3::Z * offset.length()
}
