//! A named setting of a view.

use crate::Size;

/// A named setting of a view. Each figure is one snapshot, and that file is the book's picture.
#[derive(Clone, Debug)]
pub struct Figure {
    /// What `--figure` calls it. No other figure of the lesson has this name.
    pub name: &'static str,
    pub(crate) knobs: Vec<(&'static str, &'static str)>,
    pub(crate) size: Size,
    pub(crate) time: f32,
    pub(crate) samples: Option<u32>,
}

impl Figure {
    /// The view with its defaults, at 640x480 and time 0.
    pub fn new(name: &'static str) -> Self {
        Self { name, knobs: Vec::new(), size: Size::DEFAULT, time: 0.0, samples: None }
    }

    /// The figure for the mistake called `name`, which it is named after. It is 320x240.
    pub fn mistake(name: &'static str) -> Self {
        Self::new(name).set("mistake", name).size(320, 240)
    }

    /// Sets a knob, in the words of `--set`.
    pub fn set(mut self, knob: &'static str, value: &'static str) -> Self {
        self.knobs.push((knob, value));
        self
    }

    /// Sets the size in pixels.
    pub fn size(self, width: u32, height: u32) -> Self {
        Self { size: Size::new(width, height), ..self }
    }

    /// Sets the time in seconds.
    pub fn time(self, time: f32) -> Self {
        Self { time, ..self }
    }

    /// Sets how many samples of a progressive view are averaged.
    pub fn samples(self, samples: u32) -> Self {
        Self { samples: Some(samples), ..self }
    }
}
