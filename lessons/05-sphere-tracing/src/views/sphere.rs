//! A white sphere under three coloured lights.

use common::{Canvas, Color, Figure, Frame, View, Viewpoint, probe};
use glam::{Vec3, vec3};
use lesson01::camera::Camera;

use super::lighting::{Shading, lights_at};
use crate::mistakes::{self, Mistake};
use crate::ray::{Ray, fill_with_rays};
use crate::sphere::Sphere;

common::knobs! {
    struct Knobs {
        /// The sphere's radius.
        radius: f32 = 1.0, 0.1..=4.0;
        /// What colour a hit is given.
        shading: Shading = Shading::Lit;
        /// The camera.
        camera: Viewpoint = Viewpoint::new(vec3(0.0, 0.0, 3.2), Vec3::ZERO, 45.0);
        /// A mistake to make on purpose.
        mistake: Mistake = Mistake::None, &Mistake::ALL[1..];
    }
}

pub fn view() -> View {
    let small = |name| Figure::new(name).size(320, 240);
    let close_up = |figure: Figure| figure.set("eye", "0,0,1.4").set("fov", "100");
    let passing = |figure: Figure| {
        figure.set("eye", "0.9,0,0.9").set("target", "1.9,0,-0.1").set("fov", "120")
    };
    View::new("sphere", "A white sphere under three coloured lights.", draw)
        .figure(Figure::new("sphere"))
        .figure(small("lit"))
        .figure(small("without-normal").set("shading", "without-normal"))
        .figure(small("normal").set("shading", "normal"))
        .figure(close_up(small("close-up")))
        .figure(close_up(Figure::mistake("direction-not-normalized")))
        .figure(Figure::mistake("far-root"))
        .figure(passing(small("passing")))
        .figure(passing(Figure::mistake("behind-the-eye")))
        .figure(Figure::mistake("aspect-ignored"))
}

fn draw(canvas: &mut Canvas, knobs: &Knobs, frame: &Frame) {
    let camera = Camera::new(knobs.camera);
    let sphere = Sphere { center: Vec3::ZERO, radius: knobs.radius };
    let lights = lights_at(frame.time());
    if knobs.mistake == Mistake::None && !probe::is_listening() {
        // So cheap a pixel would notice even the check that a `probe!` line makes.
        return fill_with_rays(canvas, &camera, |ray| match sphere.hit(ray) {
            Some(hit) => knobs.shading.color(&hit, &lights),
            None => Color::BLACK,
        });
    }
    let look_along = |ray: &Ray| {
        let hit = match knobs.mistake {
            Mistake::FarRoot => mistakes::far_hit(&sphere, ray),
            Mistake::BehindTheEye => mistakes::hit_either_way(&sphere, ray),
            _ => sphere.hit(ray),
        };
        probe!(approach = sphere.approach(ray), crossings = sphere.crossings(ray), hit);
        hit.map_or(Color::BLACK, |hit| knobs.shading.color(&hit, &lights))
    };
    match knobs.mistake {
        Mistake::DirectionNotNormalized => {
            mistakes::fill_with_long_rays(canvas, &camera, look_along);
        }
        Mistake::AspectIgnored => mistakes::fill_from_square_screen(canvas, &camera, look_along),
        _ => fill_with_rays(canvas, &camera, look_along),
    }
}

#[cfg(test)]
mod tests {
    use common::{Picture, Size};
    use glam::ivec2;

    use super::*;

    fn render(width: u32, height: u32, radius: &str) -> Picture {
        let settings = crate::lesson().default_settings().with("radius", radius).unwrap();
        settings.at_size(Size::new(width, height)).render().unwrap()
    }

    fn assert_near(color: Color, expected: [u8; 3]) {
        let bytes = color.to_srgb();
        let is_near = bytes.iter().zip(expected).all(|(byte, other)| byte.abs_diff(other) <= 2);
        assert!(is_near, "{bytes:?} should be {expected:?}");
    }

    #[test]
    fn the_same_pixels_at_any_size_and_aspect() {
        for (width, height, scale) in [(640, 480, 1), (1000, 480, 1), (300, 480, 1), (900, 1440, 3)]
        {
            let picture = render(width, height, "1");
            let middle = ivec2(width as i32, height as i32) / 2;
            let at =
                |x, y| picture.get(middle + (ivec2(x, y) - ivec2(320, 240)) * scale + scale / 2);
            assert_near(at(320, 240), [121, 135, 122]);
            assert_near(at(200, 300), [158, 161, 0]);
            assert_near(picture.get(ivec2(0, 0)), [0, 0, 0]);
        }
    }

    #[test]
    fn the_outline_is_the_circle_where_rays_are_tangents() {
        for radius in [0.5_f32, 1.0] {
            let picture = render(640, 480, &radius.to_string());
            let covered = picture.pixels().iter().filter(|&&color| color != Color::BLACK).count();
            let pixels = 240.0 * (radius / 3.2).asin().tan() / 22.5_f32.to_radians().tan();
            assert!(
                (covered as f32 / (std::f32::consts::PI * pixels * pixels) - 1.0).abs() < 0.005
            );
        }
    }
}
