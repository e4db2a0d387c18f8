//! Rows of balls that differ in one thing.

use std::sync::Arc;

use common::{Canvas, Figure, Frame, Result, View, Viewpoint};
use glam::vec3;

use super::looks::Look;
use super::stage::{BACKGROUND, SkyKnobs, basketball, coarse_basketball};
use crate::shading::POLISHED;
use crate::sky::Sky;

common::choices! {
    /// What the balls differ in.
    enum Row {
        Polish = "polish",
        Bumps = "bumps",
        Light = "light",
        Mixing = "mixing",
        Fresnel = "fresnel",
        Leather = "leather",
        Rim = "rim",
    }
}

common::knobs! {
    struct Knobs {
        /// What the balls differ in.
        row: Row = Row::Polish;
        /// The share of shine, in the rows that mix in a fixed amount.
        share: f32 = 0.5, 0.0..=1.0;
        /// How closely the rim light keeps to the outline.
        rim_power: f32 = 4.0, 0.5..=12.0;
        /// The camera.
        camera: Viewpoint = Viewpoint::new(vec3(0.0, 0.7, 5.6), vec3(0.0, -0.15, 0.0), 25.0);
    }
}

pub fn view() -> View {
    let row = |name, balls: u32| Figure::new(name).set("row", name).size(150 * balls, 172);
    View::with_scene("balls", "Rows of balls that differ in one thing.", prepare, draw)
        .figure(row("polish", 4))
        .figure(row("bumps", 3))
        .figure(row("light", 3))
        .figure(row("mixing", 4))
        .figure(row("fresnel", 4))
        .figure(row("leather", 2).set("eye", "5.5,0.2,0.9"))
        .figure(row("rim", 3))
}

fn prepare(knobs: &SkyKnobs) -> Result<Arc<Sky>> {
    // Each is made when it is first asked for, which should not be in the middle of a frame.
    basketball();
    coarse_basketball();
    knobs.load()
}

fn looks(&Knobs { row, share, rim_power, .. }: &Knobs) -> Vec<(Look, &'static str)> {
    use Look::*;
    match row {
        Row::Polish => vec![
            (Chrome(POLISHED), "16,000"),
            (Chrome(1000.0), "1,000"),
            (Chrome(120.0), "120"),
            (Chrome(16.0), "16"),
        ],
        Row::Bumps => vec![(Bumpy(0.0), "no map"), (Bumpy(0.25), "shallow"), (Bumpy(1.0), "full")],
        Row::Light => vec![(Ambient, "sky"), (Sunlit, "sun"), (Diffuse, "both")],
        Row::Mixing => vec![
            (Coated(0.0), "diffuse"),
            (Tinted(share), "tinted"),
            (Coated(share), "coated"),
            (Masked(share), "masked"),
        ],
        Row::Fresnel => vec![
            (Lacquer(0.04), "4% all over"),
            (Lacquer(share), "fixed share"),
            (FresnelMask, "Schlick's F"),
            (Fresnel, "share = F"),
        ],
        Row::Leather => vec![(Coated(0.0), "diffuse"), (Finished, "mask and F")],
        Row::Rim => vec![
            (Rim(0.0, 1.0), "no rim"),
            (Rim(1.0, rim_power), "rim light"),
            (Rim(1.0, rim_power / 2.0), "half the power"),
        ],
    }
}

fn draw(canvas: &mut Canvas, sky: &Arc<Sky>, knobs: &Knobs, _: &Frame) {
    let looks = looks(knobs);
    canvas.fill(BACKGROUND);
    canvas.in_row(looks.len() as u32, 0.87, |number, panel| {
        looks[number].0.draw(panel, knobs.camera, sky);
        panel.caption(looks[number].1);
    });
}
