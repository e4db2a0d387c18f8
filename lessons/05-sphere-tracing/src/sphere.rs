//! A sphere, and where a ray meets it, by projection and Pythagoras.

use glam::Vec3;

use crate::ray::Ray;

// ANCHOR: sphere
/// All the points at one distance from a centre.
#[derive(Clone, Copy, Debug)]
pub struct Sphere {
    /// Its centre.
    pub center: Vec3,
    /// Its radius.
    pub radius: f32,
}
// ANCHOR_END: sphere

// ANCHOR: found
/// Where a ray met a surface.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// How far along the ray.
    pub distance: f32,
    /// The point of the surface.
    pub point: Vec3,
    /// The unit vector that points straight out of the surface there.
    pub normal: Vec3,
}
// ANCHOR_END: found

// ANCHOR: approach
/// How a ray's line passes a sphere's centre.
#[derive(Clone, Copy, Debug)]
pub struct Approach {
    /// How far along the ray it comes closest.
    pub closest: f32,
    /// The square of how far from the centre it is there.
    pub gap_squared: f32,
}
// ANCHOR_END: approach

impl Sphere {
    // ANCHOR: contains
    /// Whether a point is inside.
    #[inline]
    pub fn contains(&self, point: Vec3) -> bool {
        point.distance_squared(self.center) < self.radius * self.radius
    }
    // ANCHOR_END: contains

    // ANCHOR: normal
    /// The normal at a point of the surface: it points from the centre to that point.
    #[inline]
    pub fn normal_at(&self, point: Vec3) -> Vec3 {
        (point - self.center) / self.radius
    }
    // ANCHOR_END: normal

    // ANCHOR: crossings
    /// Where the ray's line comes closest to the centre.
    #[inline(always)]
    pub fn approach(&self, ray: &Ray) -> Approach {
        let closest = (self.center - ray.origin).dot(ray.direction);
        Approach { closest, gap_squared: ray.at(closest).distance_squared(self.center) }
    }

    /// How far along its line the ray goes in and comes out. `None` if the line passes by.
    #[inline(always)]
    pub fn crossings(&self, ray: &Ray) -> Option<[f32; 2]> {
        let Approach { closest, gap_squared } = self.approach(ray);
        let half_chord_squared = self.radius * self.radius - gap_squared;
        if half_chord_squared < 0.0 {
            return None;
        }
        let half_chord = half_chord_squared.sqrt();
        Some([closest - half_chord, closest + half_chord])
    }
    // ANCHOR_END: crossings

    // ANCHOR: hit
    /// The first place in front of the ray's origin where it meets the sphere.
    #[inline(always)]
    pub fn hit(&self, ray: &Ray) -> Option<Hit> {
        let distance = self.crossings(ray)?.into_iter().find(|&distance| distance > 0.0)?;
        Some(self.hit_at(ray, distance))
    }

    /// The hit for a ray that is known to meet the sphere after `distance`.
    #[inline]
    pub fn hit_at(&self, ray: &Ray, distance: f32) -> Hit {
        let point = ray.at(distance);
        Hit { distance, point, normal: self.normal_at(point) }
    }
    // ANCHOR_END: hit
}

#[cfg(test)]
mod tests;
