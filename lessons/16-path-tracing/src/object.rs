//! Worlds of balls, panels and planes: one, a plain list, or a hierarchy.

use glam::Vec3;
use lesson05::ray::Ray;
use lesson05::sphere::Sphere;
use lesson15::boxes::{BoundingBox, around_sphere};
use lesson15::contact::Contact;
use lesson15::hierarchy::Hierarchy;
use lesson15::plane::Plane;
use lesson15::world::World;

use crate::material::Material;
use crate::panel::Panel;
use crate::spot::Spot;

/// A shape that is made of something.
#[derive(Clone, Copy, Debug)]
pub struct Object {
    /// Its place and size.
    pub shape: Shape,
    /// What it is made of.
    pub paint: Paint,
}

/// The shapes that an object can have.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// A ball.
    Ball(Sphere),
    /// A rectangle.
    Panel(Panel),
    /// A plane. No box can hold it, so it cannot go in a hierarchy.
    Plane(Plane),
}

/// Says what each point of an object is made of.
#[derive(Clone, Copy, Debug)]
pub enum Paint {
    /// The same all over.
    Plain(Material),
    /// Whatever this function says of the point.
    Solid(fn(Vec3) -> Material),
}

impl From<Material> for Paint {
    fn from(material: Material) -> Self {
        Self::Plain(material)
    }
}

impl Object {
    /// A ball.
    pub fn ball(center: Vec3, radius: f32, paint: impl Into<Paint>) -> Self {
        Self { shape: Shape::Ball(Sphere { center, radius }), paint: paint.into() }
    }

    /// A rectangle.
    pub fn panel(panel: Panel, paint: impl Into<Paint>) -> Self {
        Self { shape: Shape::Panel(panel), paint: paint.into() }
    }

    /// Level ground at this height.
    pub fn ground(level: f32, paint: impl Into<Paint>) -> Self {
        let plane = Plane { point: Vec3::Y * level, normal: Vec3::Y };
        Self { shape: Shape::Plane(plane), paint: paint.into() }
    }

    /// The box around it.
    pub fn bounds(&self) -> BoundingBox {
        match &self.shape {
            Shape::Ball(sphere) => around_sphere(sphere),
            Shape::Panel(panel) => panel.bounds(),
            Shape::Plane(_) => BoundingBox { min: Vec3::NEG_INFINITY, max: Vec3::INFINITY },
        }
    }

    /// How far the ray goes before it meets the object.
    #[inline(always)]
    pub fn distance(&self, ray: &Ray) -> Option<f32> {
        match &self.shape {
            Shape::Ball(sphere) => Some(sphere.hit(ray)?.distance),
            Shape::Panel(panel) => panel.distance(ray),
            Shape::Plane(plane) => plane.distance(ray),
        }
    }

    /// The spot where a ray lands, if it is known to meet the object after `distance`.
    #[inline(always)]
    pub fn spot(&self, ray: &Ray, distance: f32) -> Spot {
        let contact = match &self.shape {
            Shape::Ball(sphere) => Contact::on_sphere(sphere, ray.at(distance)),
            Shape::Panel(panel) => panel.contact(ray.at(distance)),
            Shape::Plane(plane) => Contact::on_plane(plane, ray.at(distance)),
        };
        let material = match self.paint {
            Paint::Plain(material) => material,
            Paint::Solid(material_at) => material_at(contact.point),
        };
        Spot::new(distance, contact, material)
    }
}

impl World<Spot> for Object {
    #[inline]
    fn nearest(&self, ray: &Ray, limit: f32) -> Option<Spot> {
        Some(self.spot(ray, self.distance(ray).filter(|&it| it < limit)?))
    }

    #[inline(always)]
    fn blocks(&self, ray: &Ray, limit: f32) -> bool {
        self.distance(ray).unwrap_or(f32::INFINITY) < limit
    }
}

impl World<Spot> for Vec<Object> {
    fn nearest(&self, ray: &Ray, limit: f32) -> Option<Spot> {
        let mut nearest = (None, limit);
        for object in self {
            if let Some(distance) = object.distance(ray).filter(|&it| it < nearest.1) {
                nearest = (Some(object), distance);
            }
        }
        Some(nearest.0?.spot(ray, nearest.1))
    }

    fn blocks(&self, ray: &Ray, limit: f32) -> bool {
        self.iter().any(|object| object.blocks(ray, limit))
    }
}

impl World<Spot> for Hierarchy<Object> {
    fn nearest(&self, ray: &Ray, limit: f32) -> Option<Spot> {
        let nearest = Hierarchy::nearest(self, ray, limit, |object| object.distance(ray))?;
        Some(nearest.item.spot(ray, nearest.distance))
    }

    fn blocks(&self, ray: &Ray, limit: f32) -> bool {
        self.any(ray, limit, |object| object.distance(ray))
    }
}
