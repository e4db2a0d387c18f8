//! Three coloured lamps circling over a patterned floor.

use common::{Canvas, Color, Figure, Frame, View, probe};
use glam::Vec3;

use super::scene::{Lamps, floor, point_under};
use crate::light::{PointLight, light_map};
use crate::mistakes::{self, Mistake};
use crate::texture::albedo;
use crate::tone::Tone;

common::choices! {
    enum Layer {
        Product = "product",
        Texture = "texture",
        LightMap = "light-map",
    }
}

common::knobs! {
    struct Knobs {
        /// The texture, the light map, or the one times the other.
        show: Layer = Layer::Product;
        /// The lamps.
        lamps: Lamps = Lamps::default();
        /// What to do with light above 1.
        tone: Tone = Tone::Clamp;
        /// A mistake to make on purpose.
        mistake: Mistake = Mistake::None, &[Mistake::WrappedBytes, Mistake::LitInSrgb];
    }
}

pub fn view() -> View {
    let small = |name| Figure::new(name).size(320, 240);
    View::new("lights", "Three coloured lamps circling over a patterned floor.", draw)
        .figure(Figure::new("lights"))
        .figure(small("texture").set("show", "texture"))
        .figure(small("light-map").set("show", "light-map"))
        .figure(small("product"))
        .figure(small("overlit").set("brightness", "50"))
        .figure(small("overlit-tone-mapped").set("brightness", "50").set("tone", "tone-map"))
        .figure(Figure::mistake("wrapped-bytes").set("brightness", "50"))
        .figure(Figure::mistake("lit-in-srgb"))
}

fn draw(canvas: &mut Canvas, knobs: &Knobs, frame: &Frame) {
    let (floor, lights) = (floor(canvas.size()), knobs.lamps.at(frame.time()));
    canvas.fill_with(move |pixel| {
        let point = point_under(&floor, pixel);
        probe!(point);
        let color = match (knobs.show, knobs.mistake) {
            (Layer::Texture, _) => albedo(point.truncate()),
            (Layer::LightMap, _) => light_map(&lights, point),
            (Layer::Product, Mistake::LitInSrgb) => {
                mistakes::lit_in_srgb(albedo(point.truncate()), light_map(&lights, point))
            }
            (Layer::Product, _) => shade(&lights, point),
        };
        match knobs.mistake {
            Mistake::WrappedBytes => mistakes::wrapped(color),
            _ => knobs.tone.apply(color),
        }
    });
}

// ANCHOR: shade
/// The light that leaves a point of the floor.
#[inline]
fn shade(lights: &[PointLight], point: Vec3) -> Color {
    let light = light_map(lights, point);
    let albedo = albedo(point.truncate());
    probe!(light, albedo, product = albedo * light);
    albedo * light
}
// ANCHOR_END: shade

#[cfg(test)]
mod tests {
    use common::{Picture, Rect, Size};
    use glam::{Vec3, ivec2};

    fn render(show: &str, size: Size) -> Picture {
        let settings = crate::lesson().default_settings().at_size(size);
        settings.with("show", show).unwrap().render().unwrap()
    }

    #[test]
    fn the_picture_is_the_texture_times_the_light_map() {
        let size = Size::new(48, 36);
        let [product, texture, light] =
            ["product", "texture", "light-map"].map(|show| render(show, size));
        let unclamped = |pixel: &_| light.get(*pixel).max_channel() < 1.0;
        let pixels: Vec<_> = Rect::of_size(size).pixels().filter(unclamped).collect();
        assert!(pixels.len() > size.area() / 2);
        for pixel in pixels {
            assert_eq!(product.get(pixel), texture.get(pixel) * light.get(pixel));
        }
    }

    #[test]
    fn the_floor_is_240_units_high_with_y_up() {
        // Four units to a pixel, so this pixel's centre is at (18, 18).
        let color = render("texture", Size::new(100, 60)).get(ivec2(54, 25));
        assert!(Vec3::from(color).abs_diff_eq([0.75, 1.0, 0.5].into(), 1e-5));
    }
}
