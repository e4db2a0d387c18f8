//! The part of `common` that draws, and so is built optimised. Lessons reach it through `common`.

mod canvas;
mod color;
mod controls;
mod encoded_canvas;
mod label;
mod picture;
mod prepared;
mod rect;
mod renderer;
mod settings;
mod size;
mod warnings;

pub mod compare;
pub mod declare;
pub mod probe;
pub mod srgb;

#[doc(hidden)]
pub mod printed;

pub use anyhow::{Error, Result, bail, ensure};
pub use canvas::{Canvas, pixel_center};
pub use color::{Color, rgb};
pub use declare::{Figure, Frame, Handle, Lesson, NoKnobs, View, Viewpoint};
pub use encoded_canvas::EncodedCanvas;
pub use picture::Picture;
pub use rect::Rect;
pub use renderer::Renderer;
pub use settings::{AUTOMATIC, Settings};
pub use size::Size;
pub use warnings::{echo_warnings, take_warnings, warn};

/// What a caught panic said.
pub fn panic_message(panic: &(dyn std::any::Any + Send)) -> String {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    owned.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic").to_owned()
}
