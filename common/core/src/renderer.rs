//! Runs a view: prepares its scene, draws it, and averages its samples.

use anyhow::{Result, ensure};
use glam::IVec2;
use image::RgbaImage;

use crate::declare::{Draw, Stat};
use crate::prepared::Prepared;
use crate::probe::{self, Step};
use crate::{Canvas, Color, EncodedCanvas, Frame, Picture, Rect, Settings, Size};

/// Draws pictures one after another, keeping the prepared scene and its memory between them.
pub struct Renderer {
    prepared: Option<Prepared>,
    picture: Picture,
    image: RgbaImage,
    /// Whether the view drew into `image`. If not, it drew into `picture`.
    drew_bytes: bool,
    /// Where a progressive view's later samples are drawn before they join the average.
    sample: Picture,
    samples_drawn: u32,
    /// The settings that `picture` was drawn with, if their view develops it.
    to_develop: Option<Settings>,
    developed: Picture,
    stats: Vec<(&'static str, Stat)>,
    animated: bool,
}

impl Default for Renderer {
    fn default() -> Self {
        Self {
            prepared: None,
            picture: Picture::new(Size::new(1, 1)),
            image: RgbaImage::default(),
            drew_bytes: false,
            sample: Picture::new(Size::new(1, 1)),
            samples_drawn: 0,
            to_develop: None,
            developed: Picture::new(Size::new(1, 1)),
            stats: Vec::new(),
            animated: false,
        }
    }
}

impl Renderer {
    /// Runs the view's `prepare` step, unless the scene from last time still serves. Returns the
    /// settings with the defaults that the scene chooses filled in.
    pub fn prepare(&mut self, settings: &Settings) -> Result<Settings> {
        Ok(Prepared::for_settings(&mut self.prepared, settings)?.1)
    }

    /// Draws the finished picture.
    pub fn render(&mut self, settings: &Settings) -> Result<&Picture> {
        self.restart();
        while !self.is_finished(settings) {
            self.add_sample(settings)?;
        }
        Ok(self.picture())
    }

    /// Forgets the samples so far. Call it when the settings change.
    pub fn restart(&mut self) {
        (self.samples_drawn, self.to_develop) = (0, None);
    }

    /// Keeps the samples so far for new settings, if those only develop them in another way. Says
    /// whether it could.
    pub fn develop_again(&mut self, settings: &Settings) -> bool {
        let drawn = self.to_develop.as_mut().filter(|drawn| drawn.has_samples_of(settings));
        drawn.map(|drawn| drawn.clone_from(settings)).is_some()
    }

    /// Whether the picture has all the samples that `settings` ask for.
    pub fn is_finished(&self, settings: &Settings) -> bool {
        self.samples_drawn >= settings.sample_count()
    }

    /// Draws one more sample and averages it in. For most views the first is the whole picture.
    pub fn add_sample(&mut self, settings: &Settings) -> Result<()> {
        let (scene, settings) = Prepared::for_settings(&mut self.prepared, settings)?;
        let (size, values) = (settings.size, settings.values());
        let frame = Frame::new(settings.time, self.samples_drawn);
        self.samples_drawn += 1;
        self.drew_bytes = matches!(settings.view().draw, Draw::Bytes(_));

        match &settings.view().draw {
            Draw::Light(draw) if self.samples_drawn == 1 => {
                self.picture.reset(size);
                draw(&mut self.picture.canvas(), scene, values, &frame);
            }
            Draw::Light(draw) => {
                self.sample.reset(size);
                draw(&mut self.sample.canvas(), scene, values, &frame);
                let (sample, share) = (&self.sample, 1.0 / self.samples_drawn as f32);
                self.picture.canvas().update(|pixel, mean| mean.lerp(sample.get(pixel), share));
            }
            Draw::Bytes(draw) => {
                let (bounds, pixels) =
                    (Rect::of_size(size), resized(&mut self.image, size).as_chunks_mut().0);
                draw(&mut EncodedCanvas { size, bounds, pixels }, scene, values, &frame);
            }
        }
        (self.stats, self.animated) = frame.finish();
        self.to_develop = settings.view().develop.is_some().then_some(settings);
        Ok(())
    }

    /// Draws one pixel again, and tells how it got its value. Of a progressive view's samples,
    /// the first is told and the rest only averaged.
    pub fn probe(&mut self, settings: &Settings, pixel: IVec2) -> Result<Vec<Step>> {
        let (size, whole) = (settings.size, Rect::of_size(settings.size));
        ensure!(
            whole.contains(pixel),
            "the pixel {},{} is outside the {size} picture: give one from 0,0 to {},{}",
            pixel.x,
            pixel.y,
            whole.max.x - 1,
            whole.max.y - 1
        );
        let (scene, settings) = Prepared::for_settings(&mut self.prepared, settings)?;
        let (bounds, values) = (Rect::of_pixel(pixel), settings.values());
        let draw_sample = |sample| {
            let frame = Frame::new(settings.time, sample);
            match &settings.view().draw {
                Draw::Light(draw) => {
                    let mut color = [Color::BLACK];
                    draw(&mut Canvas::new(size, bounds, &mut color), scene, values, &frame);
                    color[0]
                }
                Draw::Bytes(draw) => {
                    let pixels = &mut [[0; 4]];
                    draw(&mut EncodedCanvas { size, bounds, pixels }, scene, values, &frame);
                    Color::from_srgb(pixels[0][0], pixels[0][1], pixels[0][2])
                }
            }
        };
        Ok(probe::listen(|| {
            let samples = settings.sample_count();
            let first = draw_sample(0);
            let rest: Color = probe::muted(|| (1..samples).map(draw_sample).sum());
            if samples > 1 {
                crate::probe!(first_sample = first, samples);
            }
            let mut color = [(first + rest) / samples as f32];
            if let Some(develop) = &settings.view().develop {
                crate::probe!(average = color[0]);
                develop(&mut Canvas::new(size, bounds, &mut color), values);
            }
            let [linear] = color;
            crate::probe!(linear, encoded = linear.to_srgb());
        }))
    }

    /// The picture so far, as light.
    pub fn picture(&mut self) -> &Picture {
        if self.drew_bytes {
            self.picture = Picture::from_srgb(&self.image);
        }
        if self.develop() { &self.developed } else { &self.picture }
    }

    /// Brings `developed` up to date, if the view has such a step. Returns whether it has.
    fn develop(&mut self) -> bool {
        let Some(settings) = &self.to_develop else { return false };
        let Some(develop) = &settings.view().develop else { return false };
        self.developed.clone_from(&self.picture);
        develop(&mut self.developed.canvas(), settings.values());
        true
    }

    /// The picture so far, as sRGB bytes.
    pub fn image(&mut self) -> &RgbaImage {
        if !self.drew_bytes {
            let picture = if self.develop() { &self.developed } else { &self.picture };
            picture.encode_into(resized(&mut self.image, picture.size()));
        }
        &self.image
    }

    /// The picture that [`render`](Self::render) drew, to keep.
    pub(crate) fn into_picture(mut self) -> Picture {
        if self.develop() { self.developed } else { self.picture }
    }

    /// How many samples the picture so far is the average of.
    pub fn samples_drawn(&self) -> u32 {
        self.samples_drawn
    }

    /// What the view reported while it drew the last sample.
    pub fn stats(&self) -> &[(&'static str, Stat)] {
        &self.stats
    }

    /// The same, as a JSON object.
    pub fn stats_as_json(&self) -> serde_json::Value {
        self.stats.iter().map(|&(name, stat)| (name, stat.to_json())).collect()
    }

    /// Whether the last picture would differ at another time.
    pub fn is_animated(&self) -> bool {
        self.animated
    }
}

/// `image`, replaced by a new one only if it is not of this size.
fn resized(image: &mut RgbaImage, size: Size) -> &mut RgbaImage {
    if Size::from(image.dimensions()) != size {
        *image = RgbaImage::new(size.width, size.height);
    }
    image
}
