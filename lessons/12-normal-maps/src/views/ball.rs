//! The ball on its floor, with any of its maps left out or changed.

use std::sync::Arc;

use common::{Canvas, Color, Size, Viewpoint, probe};
use glam::{EulerRot, IVec2, Mat4, Vec3, vec3};
use lesson01::camera::Camera;
use lesson06::depth::DepthBuffer;
use lesson07::material::Material;
use lesson07::model::Surface;
use lesson08::patterns::coverage;
use lesson08::texture::Texture;
use lesson08::textured_mesh::TexturedMesh;
use lesson09::clipped_mesh::ClippedMesh;
use lesson09::draw::{Fragment, draw_piece, fill_bare};
use lesson09::piece::Piece;
use lesson10::footprint::Footprint;
use lesson10::mipmap::Mipmap;
use lesson10::trilinear::level_for;

use super::court::{Court, lighting};
use super::stage::projection;
use crate::attribute_map::Attributes;
use crate::basketball::{Basketball, COLORS, Recipe};
use crate::mistakes::Mistake;
use crate::normal_map::normal_from_texel;
use crate::tangent_frame::{TangentFrame, uv_axes};

pub const CAMERA: Viewpoint = Viewpoint::new(vec3(0.0, 0.9, 5.6), vec3(0.14, -0.07, 0.0), 26.0);

common::choices! {
    /// Where the strength and the size of the highlights come from.
    pub enum Finish {
        /// The ball's own specular mask and exponent map.
        Maps = "maps",
        /// They are the same everywhere.
        Uniform = "uniform",
        /// A checkered exponent map.
        ExponentChecker = "exponent-checker",
        /// A checkered specular mask.
        MaskChecker = "mask-checker",
    }
}

const UNIFORM: Attributes = Attributes { mask: 0.3, gloss: 0.45, tint: 1.0 };

/// Enough for the loops that shade them to be long, and few enough to stay in the cache.
const PIECES_AT_ONCE: usize = 6;

pub struct BallOnCourt {
    ball: Arc<Basketball>,
    court: Court,
    checkers: Mipmap<u8>,
}

/// How to shade it.
#[derive(Clone, Copy)]
pub struct Look {
    pub depth: f32,
    pub finish: Finish,
    pub mistake: Mistake,
}

/// Turns the ball by so many degrees about z, then x, and then y.
pub fn turned(degrees: Vec3) -> Mat4 {
    let [x, y, z] = degrees.to_array().map(f32::to_radians);
    Mat4::from_euler(EulerRot::YXZ, y, x, z)
}

impl BallOnCourt {
    pub fn new(recipe: &Recipe) -> Self {
        let checkers = Texture::from_fn(Size::new(768, 512), |texel| {
            ((texel.x % 256 + 7) / 15 + (texel.y % 256 + 7) / 15) as f32 % 2.0
        });
        Self {
            ball: Basketball::shared(recipe),
            court: Court::new(),
            checkers: Mipmap::new(checkers),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, viewpoint: Viewpoint, turn: Mat4, look: Look) {
        let (camera, screen) = (Camera::new(viewpoint), Camera::screen(canvas.size()));
        let eye = camera.position;
        let pixel_width = eye.length() / (camera.focus * screen.pixels_per_unit());
        let bounds = canvas.bounds();
        let rows: Vec<_> = bounds.rows().map(|y| self.court.row(&camera, &screen, y)).collect();
        let behind =
            |pixel: IVec2| self.court.seen_in(rows[(pixel.y - bounds.min.y) as usize], pixel.x);
        let projection = projection(viewpoint, canvas.size(), turn);
        let seen = ClippedMesh::new(&self.ball.shape.mesh, &projection);

        canvas.in_bands(|band| {
            let mut depths = DepthBuffer::new(band.bounds());
            let mut located = Vec::new();
            let pieces: Vec<_> = seen.pieces_in(band.bounds()).filter(Piece::is_front).collect();
            for batch in pieces.chunks(PIECES_AT_ONCE) {
                for piece in batch {
                    draw_piece(band, &mut depths, piece, &mut |fragment| {
                        located.push(self.locate(&fragment, look.mistake));
                        Color::BLACK
                    });
                }
                let (surfaces, materials) = self.read_maps(&located, &turn, look);
                let looks = surfaces.into_iter().zip(materials);
                for (Located { pixel, .. }, (surface, material)) in located.drain(..).zip(looks) {
                    let color = lighting(surface.normal).shade(&material, surface, eye);
                    let covered = share_covered(surface.point, eye, pixel_width);
                    band.put(pixel, covered.map_or(color, |it| behind(pixel).lerp(color, it)));
                }
            }
            fill_bare(band, &depths, behind);
        });
    }

    #[inline(always)]
    fn locate(&self, fragment: &Fragment, mistake: Mistake) -> Located {
        let (point, frame, footprint) = self.ball.locate(fragment);
        let frame = mistake.frame(frame, || {
            let (TexturedMesh { mesh, uvs }, triangle) = (&self.ball.shape, fragment.triangle);
            uv_axes(mesh.corners(triangle, &mesh.positions), mesh.corners(triangle, uvs))
        });
        Located { pixel: fragment.pixel, point, frame, footprint }
    }

    /// [`Basketball::seen_at`] for many pixels, with a choice at each step. Each step has a short
    /// loop of its own, because the processor can then overlap one pixel with the next.
    fn read_maps(
        &self,
        located: &[Located],
        turn: &Mat4,
        look: Look,
    ) -> (Vec<Surface>, Vec<Material>) {
        let Basketball { normals, attributes, .. } = &*self.ball;
        let place = |it: &Located| (it.footprint.uv, level_for(&it.footprint, normals.size()));
        let places: Vec<_> = located.iter().map(place).collect();
        probe!(for (_, level) in places.clone() => level);
        let [normals, attributes]: [Vec<Vec3>; 2] = [normals, attributes]
            .map(|map| places.iter().map(|&(uv, level)| map.at_level(uv, level)).collect());

        let surfaces = located.iter().zip(normals).map(|(it, fractions)| {
            let normal = normal_from_texel(look.mistake.misread(fractions), &it.frame, look.depth);
            let (point, normal) =
                (turn.transform_vector3(it.point), turn.transform_vector3(normal));
            Surface { point, normal }
        });
        let surfaces: Vec<_> = surfaces.collect();
        probe!(for surface in surfaces.clone() => surface);
        let attributes = located.iter().zip(&attributes);
        let attributes =
            attributes.map(|(it, &own)| self.finished(own.into(), &it.footprint, look.finish));
        probe!(for attributes in attributes.clone() =>
            attributes, material = attributes.material(COLORS));
        (surfaces, attributes.map(|it| it.material(COLORS)).collect())
    }

    #[inline(always)]
    fn finished(&self, own: Attributes, footprint: &Footprint, finish: Finish) -> Attributes {
        // With the dark between the pebbles taken out, so that all relief is the normal map's.
        let plain = Attributes { tint: (1.6 * own.tint).min(0.85), ..UNIFORM };
        let checker = || self.checkers.trilinear(footprint);
        match finish {
            Finish::Maps => own,
            Finish::Uniform => plain,
            Finish::ExponentChecker => Attributes { gloss: 0.28 + 0.3 * checker(), ..plain },
            Finish::MaskChecker => {
                Attributes { mask: UNIFORM.mask * checker(), gloss: 0.28, ..plain }
            }
        }
    }
}

/// How much of the pixel that sees `point` the ball covers, if not all. A sphere's outline is known
/// exactly, so it can be smoothed without more samples.
#[inline(always)]
fn share_covered(point: Vec3, eye: Vec3, pixel_width: f32) -> Option<f32> {
    let (across, along) = (eye.cross(point).length_squared(), eye.distance_squared(point));
    let solid_radius = 0.999 - 1.2 * pixel_width;
    (across > solid_radius * solid_radius.abs() * along)
        .then(|| coverage((across / along).sqrt() - 0.999 + 0.6 * pixel_width, 1.2 * pixel_width))
}

/// Where a pixel is on the ball, and in its maps.
struct Located {
    pixel: IVec2,
    point: Vec3,
    frame: TangentFrame,
    footprint: Footprint,
}
