//! Lights that have a size, so that a ray can meet them.

use common::Color;
use glam::{Vec2, Vec3};
use lesson05::ray::Ray;
use lesson05::sphere::{Approach, Sphere};

use crate::directions::{around, cap_density, in_cap};
use crate::panel::Panel;

// ANCHOR: lamp
/// A shape that glows. It is no part of the world: it reflects nothing, and casts no shadow.
#[derive(Clone, Copy, Debug)]
pub struct Lamp {
    /// Its place and size.
    pub shape: LampShape,
    /// Its radiance, which is the same at each point and in each direction.
    pub radiance: Color,
}

/// The shapes that a lamp can have.
#[derive(Clone, Copy, Debug)]
pub enum LampShape {
    /// A rectangle, of which only the front glows.
    Panel(Panel),
    /// A ball.
    Globe(Sphere),
    /// A disc in the sky.
    Sun(Cap),
}

/// A way from some point to a lamp.
#[derive(Clone, Copy, Debug)]
pub struct Glimpse {
    /// The unit vector towards the lamp.
    pub direction: Vec3,
    /// How far off the lamp is, that way.
    pub distance: f32,
    /// The density with which [`Lamp::aim`] chooses that direction.
    pub density: f32,
}
// ANCHOR_END: lamp

/// All the directions within some angle of an axis.
#[derive(Clone, Copy, Debug)]
pub struct Cap {
    axis: Vec3,
    /// One minus the cosine of that angle.
    height: f32,
}

impl Lamp {
    /// A glowing rectangle.
    pub fn panel(panel: Panel, radiance: Color) -> Self {
        Self { shape: LampShape::Panel(panel), radiance }
    }

    /// A glowing ball.
    pub fn globe(center: Vec3, radius: f32, radiance: Color) -> Self {
        Self { shape: LampShape::Globe(Sphere { center, radius }), radiance }
    }

    /// A sun whose radius is `degrees`. White paint that faces it has the radiance `color`.
    pub fn sun(towards: Vec3, degrees: f32, color: Color) -> Self {
        let sine_squared = degrees.to_radians().sin().powi(2);
        let cap = Cap::new(towards.normalize_or(Vec3::Y), sine_squared);
        Self { shape: LampShape::Sun(cap), radiance: color / sine_squared }
    }

    // ANCHOR: aim
    /// Chooses a way from a point to the lamp. `None` if it does not shine on that point.
    #[inline(always)]
    pub fn aim(&self, from: Vec3, dice: Vec2) -> Option<Glimpse> {
        match &self.shape {
            LampShape::Panel(panel) => {
                let (direction, distance) =
                    (panel.point_at(dice - 0.5) - from).normalize_and_length();
                glimpse_of_panel(panel, direction, distance)
            }
            LampShape::Globe(globe) => {
                let cap = Cap::filled_by(globe, from)?;
                let direction = cap.choose(dice);
                Some(cap.glimpse(direction, distance_to(globe, &Ray { origin: from, direction })))
            }
            LampShape::Sun(cap) => Some(cap.glimpse(cap.choose(dice), f32::INFINITY)),
        }
    }
    // ANCHOR_END: aim

    /// The glimpse that a ray has of the lamp, if it happens to be heading for it.
    #[inline(always)]
    pub fn met_by(&self, ray: &Ray) -> Option<Glimpse> {
        let direction = ray.direction;
        match &self.shape {
            LampShape::Panel(panel) => glimpse_of_panel(panel, direction, panel.distance(ray)?),
            LampShape::Globe(globe) => {
                let cap = Cap::filled_by(globe, ray.origin)?;
                cap.holds(direction).then(|| cap.glimpse(direction, distance_to(globe, ray)))
            }
            LampShape::Sun(cap) => {
                cap.holds(direction).then(|| cap.glimpse(direction, f32::INFINITY))
            }
        }
    }
}

// ANCHOR: density
/// Points are chosen evenly over an `area`. This is the density of the direction to one of them,
/// from `distance` away. `cosine` is between that direction and the area's normal.
#[inline]
pub fn direction_density(area: f32, distance: f32, cosine: f32) -> f32 {
    distance * distance / (area * cosine)
}

#[inline(always)]
fn glimpse_of_panel(panel: &Panel, direction: Vec3, distance: f32) -> Option<Glimpse> {
    let density = direction_density(panel.area(), distance, -direction.dot(panel.normal()));
    // From behind it is negative, and from the panel's own plane infinite or NaN.
    (density > 0.0 && density.is_finite()).then_some(Glimpse { direction, distance, density })
}
// ANCHOR_END: density

/// For a ray that is known to meet the globe, even if rounding says that it just misses.
fn distance_to(globe: &Sphere, ray: &Ray) -> f32 {
    let Approach { closest, gap_squared } = globe.approach(ray);
    closest - (globe.radius * globe.radius - gap_squared).max(0.0).sqrt()
}

impl Cap {
    fn new(axis: Vec3, sine_squared: f32) -> Self {
        // The same as 1 - cosine, which for a small angle would be all rounding error.
        Self { axis, height: sine_squared / (1.0 + (1.0 - sine_squared).sqrt()) }
    }

    /// The directions in which a ball lies. `None` from inside it.
    fn filled_by(globe: &Sphere, from: Vec3) -> Option<Self> {
        let (axis, distance) = (globe.center - from).normalize_and_length();
        (distance > globe.radius).then(|| Self::new(axis, (globe.radius / distance).powi(2)))
    }

    fn choose(&self, dice: Vec2) -> Vec3 {
        around(self.axis) * in_cap(self.height, dice)
    }

    fn holds(&self, direction: Vec3) -> bool {
        direction.distance_squared(self.axis) < 2.0 * self.height
    }

    fn glimpse(&self, direction: Vec3, distance: f32) -> Glimpse {
        Glimpse { direction, distance, density: cap_density(self.height) }
    }
}

#[cfg(test)]
mod tests;
