//! The room, with paths that are cut short and with paths that play roulette.

use common::{Canvas, Figure, Frame, View, Viewpoint};

use super::photo::Photo;
use crate::film::develop;
use crate::room::{Room, VIEWPOINT};

common::knobs! {
    struct Knobs {
        /// The camera.
        camera: Viewpoint = VIEWPOINT;
    }
}

pub fn view() -> View {
    View::new("bounces", "The room, with paths that are cut short and that play roulette.", draw)
        .progressive(128)
        .developed(develop)
        .figure(Figure::new("bounces").size(570, 145))
}

fn draw(canvas: &mut Canvas, knobs: &Knobs, frame: &Frame) {
    let (room, photo) = (Room::matte(0.8), Photo::from(knobs.camera));
    canvas.in_row(3, 1.3, |number, panel| {
        let (bounces, name) = [(1, "1 bounce"), (2, "2 bounces"), (256, "roulette")][number];
        let photo = Photo { bounces, ..photo };
        photo.take(panel, frame, &photo.room_tracer(&room));
        panel.caption(name);
    });
}
