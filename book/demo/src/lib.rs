//! Runs any lesson in the book's pages, as WebAssembly.
//!
//! For each lesson the builder writes a crate of one line, which calls [`export!`]. The scripts in
//! web/ only pass the reader's actions to a [`Demo`] and show what it draws.

use common::{Lesson, Renderer, Settings, Size, probe};
use glam::{ivec2, vec2, vec3};
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::wasm_bindgen;

#[doc(hidden)]
pub use wasm_bindgen as bindgen;

/// Makes the crate that it is used in a module whose `open(figure)` gives a [`Demo`] of a lesson.
#[macro_export]
macro_rules! export {
    ($lesson:ident) => {
        #[$crate::bindgen::prelude::wasm_bindgen(wasm_bindgen = $crate::bindgen)]
        pub fn open(figure: &str) -> Result<$crate::Demo, String> {
            $crate::Demo::open($lesson::lesson(), figure)
        }
    };
}

/// An error reaches the script as a thrown string.
type Result<T> = std::result::Result<T, String>;

fn explain(error: common::Error) -> String {
    format!("{error:#}")
}

/// One figure, and what the reader has made of it. Points are in the picture's pixels.
#[wasm_bindgen]
pub struct Demo {
    lesson: Lesson,
    /// The figure's own settings.
    start: Settings,
    settings: Settings,
    /// The settings that the renderer's picture has. A draft's are of a smaller size.
    drawn: Settings,
    renderer: Renderer,
    /// The handle that is being dragged.
    held: Option<&'static str>,
}

impl Demo {
    /// Starts from the settings of the figure called `figure`.
    pub fn open(lesson: Lesson, figure: &str) -> Result<Self> {
        // Otherwise all that the page would hear of a panic is "unreachable".
        std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
        let mut renderer = Renderer::default();
        let start = lesson.figure(figure).and_then(|it| renderer.prepare(&it)).map_err(explain)?;
        let (settings, drawn) = (start.clone(), start.clone());
        Ok(Self { lesson, start, settings, drawn, renderer, held: None })
    }

    /// A scene may place the camera itself, and a move must start from there.
    fn camera(&mut self) -> Result<&mut Settings> {
        self.prepare()?;
        Ok(&mut self.settings)
    }
}

#[wasm_bindgen]
impl Demo {
    /// What does not change, as JSON: the view's declaration and the picture's size.
    pub fn describe(&self) -> String {
        let mut json = self.settings.view().to_json();
        json["width"] = self.settings.size.width.into();
        json["height"] = self.settings.size.height.into();
        json["isProgressive"] = self.settings.view().samples.is_some().into();
        json["samples"] = self.settings.sample_count().into();
        json["hasCamera"] = self.settings.viewpoint().is_some().into();
        json.to_string()
    }

    /// What does, as JSON.
    pub fn state(&self) -> String {
        let values = self.settings.values().iter().map(|(&name, value)| (name, value.to_json()));
        let stats = self.renderer.stats().iter().map(|(name, stat)| format!("{name} {stat}"));
        // A progressive view stands still, or it would never get past its first sample.
        let is_animated = self.renderer.is_animated() && self.settings.view().samples.is_none();
        let state = json!({
            "values": values.collect::<Json>(),
            "time": self.settings.time,
            "command": self.settings.command_line(&self.lesson),
            "stats": stats.collect::<Json>(),
            "samples": self.renderer.samples_drawn(),
            "drawnWidth": self.drawn.size.width,
            "isDraft": self.drawn.size != self.settings.size,
            "isAnimated": is_animated,
            "isFinished": self.renderer.is_finished(&self.drawn),
        });
        state.to_string()
    }

    /// Makes the scene, unless the last one still serves, and takes on the knobs that it chooses.
    /// Settings that give no scene are given up for those of the picture on show.
    pub fn prepare(&mut self) -> Result<()> {
        let fitted = self.renderer.prepare(&self.settings).map_err(explain);
        let shown = self.drawn.clone().at_size(self.settings.size);
        self.settings = fitted.clone().unwrap_or(shown);
        fitted.map(drop)
    }

    /// Draws a new picture's first sample, unless the last picture still holds, and says whether
    /// it did. A `shrink` above 1 makes it a draft, with sides that many times shorter.
    pub fn redraw(&mut self, shrink: u32) -> Result<bool> {
        if self.drawn != self.settings && self.renderer.develop_again(&self.settings) {
            self.drawn = self.settings.clone();
            return Ok(true);
        }
        let Size { width, height } = self.settings.size;
        let size = Size::new(width.div_ceil(shrink), height.div_ceil(shrink));
        let wanted = self.settings.clone().at_size(size);
        if self.drawn != self.settings && self.drawn != wanted {
            self.drawn = wanted;
            self.renderer.restart();
        }
        if self.renderer.samples_drawn() == 0 { self.refine() } else { Ok(false) }
    }

    /// Draws one more sample, unless the picture has all of its own, and says whether it did.
    pub fn refine(&mut self) -> Result<bool> {
        if self.renderer.is_finished(&self.drawn) {
            return Ok(false);
        }
        self.renderer.add_sample(&self.drawn).map_err(explain)?;
        Ok(true)
    }

    /// The picture so far, as RGBA bytes.
    pub fn pixels(&mut self) -> Vec<u8> {
        self.renderer.image().to_vec()
    }

    /// Tells how a pixel got its value.
    pub fn probe(&mut self, x: i32, y: i32) -> Result<String> {
        let steps = self.renderer.probe(&self.settings, ivec2(x, y)).map_err(explain)?;
        Ok(probe::tell(&steps))
    }

    /// Sets a knob, as `--set` does.
    pub fn set(&mut self, knob: &str, text: &str) -> Result<()> {
        self.settings.set(knob, text).map_err(explain)
    }

    /// Goes to a moment. It is kept to the millisecond, so that the command line is short.
    pub fn seek(&mut self, seconds: f64) {
        self.settings.time = ((seconds * 1000.0).round() / 1000.0) as f32;
    }

    /// Moves the clock on.
    pub fn advance(&mut self, seconds: f64) {
        self.seek(f64::from(self.settings.time) + seconds);
    }

    /// Goes to a view's defaults, as `--view` and `--size` do. The benchmarks time each view so.
    pub fn show(&mut self, view: &str, size: &str) -> Result<()> {
        let size = size.parse().map_err(explain)?;
        self.settings = self.lesson.view(view).map_err(explain)?.at_size(size);
        Ok(())
    }

    /// Goes back to the figure's settings.
    pub fn reset(&mut self) {
        self.settings = self.start.clone();
    }

    /// Takes hold of the handle near a point, if there is one.
    pub fn grab(&mut self, x: f32, y: f32) {
        self.held = self.settings.handle_near(vec2(x, y));
    }

    /// The pointer has come to `x, y` by moving `dx, dy`. That moves the handle, or the camera.
    pub fn drag(&mut self, x: f32, y: f32, dx: f32, dy: f32) -> Result<()> {
        let Some(handle) = self.held else { return self.orbit(dx, dy) };
        self.settings.drag_handle(handle, vec2(x, y));
        Ok(())
    }

    /// Swings the camera around its target.
    pub fn orbit(&mut self, dx: f32, dy: f32) -> Result<()> {
        self.camera().map(|it| it.orbit(vec2(dx, dy)))
    }

    /// Turns the camera where it stands.
    pub fn look(&mut self, dx: f32, dy: f32) -> Result<()> {
        self.camera().map(|it| it.look_around(vec2(dx, dy)))
    }

    /// Moves the camera towards its target.
    pub fn zoom(&mut self, notches: f32) -> Result<()> {
        self.camera().map(|it| it.zoom(notches))
    }

    /// Moves the camera and its target together.
    pub fn fly(&mut self, right: f32, up: f32, forward: f32) -> Result<()> {
        self.camera().map(|it| it.fly(vec3(right, up, forward)))
    }
}
