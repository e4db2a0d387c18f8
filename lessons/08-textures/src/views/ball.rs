//! A textured sphere, for the views that show one.

use common::{Canvas, Color, Result, Size, Viewpoint, probe, rgb};
use glam::{Mat4, Vec3, uvec2, vec3};
use lesson03::light::PointLight;
use lesson06::projected_mesh::ProjectedMesh;
use lesson07::material::{Lighting, Material};
use lesson07::model::Surface;

use super::stage::{Interpolation, outline, projection};
use crate::basketball::basketball;
use crate::own_picture::OwnPicture;
use crate::patterns::grid;
use crate::prewarp::prewarp;
use crate::sphere_map::uv_from_direction;
use crate::texture::Texture;
use crate::textured_mesh::TexturedMesh;
use crate::wrap::Wrap;

common::choices! {
    /// What is painted on the sphere.
    pub enum Pattern {
        /// A basketball's seams.
        Basketball = "basketball",
        /// Lines of longitude and latitude.
        Grid = "grid",
    }
}

common::choices! {
    /// How a point of the sphere finds its place in the texture.
    pub enum Mapping {
        /// By mixing its triangle's coordinates.
        PerVertex = "per-vertex",
        /// The same, in a texture that has been bent to suit the mesh.
        Prewarped = "prewarped",
        /// From its own direction.
        PerPixel = "per-pixel",
    }
}

const PREWARPED_SIZE: Size = Size::new(1024, 512);
const FINISH: Material =
    Material { albedo: Color::WHITE, specular: Color::grey(0.1), exponent: 30.0 };
const LIGHTING: Lighting = Lighting {
    lights: &[
        PointLight { position: vec3(-3.0, 5.0, 4.5), color: rgb(1.9, 1.8, 1.65), reach: 8.0 },
        PointLight { position: vec3(6.0, 0.5, -1.0), color: rgb(0.55, 0.75, 1.1), reach: 8.0 },
    ],
    ambient: rgb(0.09, 0.09, 0.11),
};

impl Pattern {
    /// The texture to wrap: the reader's picture if there is one, and otherwise this pattern.
    pub fn unless(self, picture: &OwnPicture) -> Result<Texture> {
        let texture = picture.or(|| match self {
            Self::Basketball => basketball(512),
            Self::Grid => grid(uvec2(24, 12)),
        })?;
        Ok(texture.wrapped(Wrap::Repeat, Wrap::Clamp))
    }
}

pub struct Ball {
    pub model: TexturedMesh,
    pub texture: Texture,
    mapping: Mapping,
}

impl Ball {
    /// A sphere with half as many rows as `columns`.
    pub fn new(columns: u32, mut texture: Texture, mapping: Mapping) -> Self {
        let model = TexturedMesh::sphere(columns, columns / 2);
        if mapping == Mapping::Prewarped {
            let wanted = |point| texture.bilinear(uv_from_direction(point));
            texture = prewarp(&model, PREWARPED_SIZE, wanted).wrapped(Wrap::Repeat, Wrap::Clamp);
        }
        Self { model, texture, mapping }
    }

    /// Draws it turned by `turn`, and outlines its triangles if `wireframe`.
    pub fn draw(&self, canvas: &mut Canvas, camera: Viewpoint, turn: Mat4, wireframe: bool) {
        let turned = self.model.mesh.clone().transformed(turn);
        let seen = ProjectedMesh::new(&turned, &projection(camera, canvas.size()));
        Interpolation::Correct.draw_alone(canvas, &seen, |triangle, weights| {
            // ANCHOR: shade
            // The point before the ball was turned, so that the texture turns with it.
            let on_model = self.model.point_at(triangle, weights);
            let uv = match self.mapping {
                Mapping::PerVertex | Mapping::Prewarped => self.model.uv_at(triangle, weights),
                Mapping::PerPixel => uv_from_direction(on_model),
            };
            probe!(uv);
            let material = FINISH.with_albedo(self.texture.bilinear(uv));
            // ANCHOR_END: shade
            let point = turn.transform_point3(on_model);
            let surface = Surface { point, normal: point.normalize_or(Vec3::Y) };
            probe!(albedo = material.albedo, surface);
            LIGHTING.shade(&material, surface, camera.eye)
        });
        if wireframe {
            outline(canvas, &seen, Color::WHITE);
        }
    }
}
