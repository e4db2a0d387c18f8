//! What a normal map cannot do: the tile from the side, beside one that really has the bumps.

use common::{Canvas, Figure, Frame, NoKnobs, Result, View, Viewpoint};
use glam::{Mat4, Vec2, Vec3, vec3};
use lesson07::model::Surface;
use lesson08::textured_mesh::TexturedMesh;
use lesson09::draw::Fragment;
use lesson10::footprint::Footprint;
use lesson10::mipmap::Mipmap;

use super::relief::{height, lamp_at, maps};
use super::stage::{draw_alone, projection, widened};
use crate::normal_map::{Packed, unpack};

common::knobs! {
    struct Knobs {
        /// The camera.
        camera: Viewpoint = Viewpoint::new(vec3(-1.3, 2.1, 6.0), vec3(0.0, -0.15, 0.0), 13.5);
    }
}

struct Scene {
    tiles: [TexturedMesh; 2],
    normals: Mipmap<Packed>,
}

pub fn view() -> View {
    let about = "A flat tile with a normal map, beside one that really has the bumps.";
    View::with_scene("slant", about, prepare, draw).figure(Figure::new("slant").size(680, 170))
}

fn prepare(_: &NoKnobs) -> Result<Scene> {
    let at = |uv: Vec2| 2.0 * uv - 1.0;
    let flat = TexturedMesh::grid(1, 1, |uv| at(uv).extend(0.0));
    let displaced = TexturedMesh::grid(100, 100, |uv| at(uv).extend(height(at(uv))));
    Ok(Scene { tiles: [flat, displaced], normals: Mipmap::new(maps().1) })
}

fn draw(canvas: &mut Canvas, scene: &Scene, knobs: &Knobs, _: &Frame) {
    let laid_down = Mat4::from_rotation_x(-std::f32::consts::FRAC_PI_2);
    // The lighting is done in the tile's own space, where the map's normals are.
    let eye = laid_down.transpose().transform_point3(knobs.camera.eye);
    let light = lamp_at(-150.0);
    canvas.in_panels(2, 1, |number, panel| {
        let tile = &scene.tiles[number];
        let shade = |fragment: Fragment| {
            let uvs = tile.mesh.corners(fragment.triangle, &tile.uvs);
            let stored = scene.normals.anisotropic(&Footprint::of(&fragment, uvs), 4);
            let point = tile.point_at(fragment.triangle, fragment.weights);
            light(Surface { point, normal: unpack(stored).normalize_or(Vec3::Z) }, eye)
        };
        let projection =
            projection(widened(knobs.camera, panel.size(), 2.0), panel.size(), laid_down);
        draw_alone(panel, &tile.mesh, &projection, shade);
        panel.caption(&format!("{} triangles", tile.mesh.triangles.len()));
    });
}
