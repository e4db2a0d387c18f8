//! Everything that decides a picture.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::Result;

use crate::declare::{Kind, Value, Values};
use crate::{Lesson, Picture, Renderer, Size, View};

/// What `--set` takes, and `--list` shows, for a knob that is left to the scene.
pub const AUTOMATIC: &str = "auto";

/// Everything that decides a picture. Equal settings give equal pictures.
#[derive(Clone)]
pub struct Settings {
    view: Arc<View>,
    values: Values,
    /// The fitted knobs that the reader has not set. The scene fills in their values.
    automatic: BTreeSet<&'static str>,
    /// The picture's size.
    pub size: Size,
    /// Seconds since the start.
    pub time: f32,
    /// How many samples to average, if the view is progressive.
    pub samples: u32,
}

impl Settings {
    /// A view's defaults.
    pub fn new(view: &Arc<View>) -> Self {
        Self {
            view: Arc::clone(view),
            values: view.knobs.iter().map(|knob| (knob.name, knob.default.clone())).collect(),
            automatic: view.fitted_knobs.iter().copied().collect(),
            size: Size::DEFAULT,
            time: 0.0,
            samples: view.samples.unwrap_or(1),
        }
    }

    /// The view.
    pub fn view(&self) -> &Arc<View> {
        &self.view
    }

    /// What each knob is set to.
    pub fn values(&self) -> &Values {
        &self.values
    }

    /// Sets a knob from text, as `--set` does.
    pub fn set(&mut self, name: &str, text: &str) -> Result<()> {
        let knob = self.view.knob(name)?;
        if text == AUTOMATIC && self.view.fitted_knobs.contains(&name) {
            self.automatic.insert(knob.name);
        } else {
            self.values.insert(knob.name, knob.parse(text)?);
            self.automatic.remove(name);
        }
        Ok(())
    }

    /// Leaves every fitted knob to the scene again.
    pub fn refit(&mut self) {
        self.automatic.extend(self.view.fitted_knobs);
    }

    /// Takes from `fitted` the values of the knobs that are left to the scene, so that controls
    /// can start from them. [`Renderer::prepare`] returns such settings.
    pub fn follow(&mut self, fitted: &Self) {
        if Arc::ptr_eq(&self.view, &fitted.view) {
            self.fill_in(fitted.automatic.iter().map(|&name| (name, &fitted.values[name])));
        }
    }

    pub(crate) fn fill_in<'a>(&mut self, values: impl Iterator<Item = (&'static str, &'a Value)>) {
        let wanted = values.filter(|(name, _)| self.automatic.contains(name));
        self.values.extend(wanted.map(|(name, value)| (name, value.clone())));
    }

    /// The knobs that are not left to the scene.
    fn chosen(&self) -> impl Iterator<Item = (&&'static str, &Value)> {
        self.values.iter().filter(|(name, _)| !self.automatic.contains(*name))
    }

    /// These settings with one knob changed.
    pub fn with(mut self, name: &str, text: &str) -> Result<Self> {
        self.set(name, text)?;
        Ok(self)
    }

    /// These settings at another size.
    pub fn at_size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// Sets a knob, if the value is one that it takes.
    pub fn set_value(&mut self, name: &str, value: Value) -> Result<()> {
        let knob = self.view.knob(name)?;
        // A path need not be valid text, so it cannot take the way through the parser.
        if let (Kind::File(_), Value::File(_)) = (&knob.kind, &value) {
            self.values.insert(knob.name, value);
            return Ok(());
        }
        self.set(name, &value.to_string())
    }

    /// How many samples make the finished picture: one, unless the view is progressive.
    pub fn sample_count(&self) -> u32 {
        if self.view.samples.is_some() { self.samples } else { 1 }
    }

    /// Whether these and `other` differ only in how their samples' average is developed.
    pub(crate) fn has_samples_of(&self, other: &Self) -> bool {
        self.equals_but_for(&self.view.develop_knobs, other)
    }

    fn equals_but_for(&self, knobs: &[&str], other: &Self) -> bool {
        let counts = |(name, _): &(&&str, &Value)| !knobs.contains(name);
        Arc::ptr_eq(&self.view, &other.view)
            && self.chosen().filter(counts).eq(other.chosen().filter(counts))
            && (self.size, self.time, self.samples) == (other.size, other.time, other.samples)
    }

    /// These settings with few enough samples to check a figure quickly. The comparison of
    /// progressive views makes room for the extra noise.
    pub fn for_checking(&self) -> Self {
        // A picture that needs so many has rare, bright samples, which a short average clips.
        let most = if self.samples > 512 { 32 } else { 16 };
        Self { samples: self.samples.min(most), ..self.clone() }
    }

    /// Draws the picture. To draw many, keep a [`Renderer`].
    pub fn render(&self) -> Result<Picture> {
        let mut renderer = Renderer::default();
        renderer.render(self)?;
        Ok(renderer.into_picture())
    }

    /// The arguments that give these settings. Whatever is at its default is left out.
    pub fn arguments(&self) -> Vec<String> {
        let mut arguments = Vec::new();
        let mut add = |flag: &str, value: String| arguments.extend([format!("--{flag}"), value]);
        add("view", self.view.name.into());
        for knob in &self.view.knobs {
            match &self.values[knob.name] {
                _ if self.automatic.contains(knob.name) => {}
                value if *value == knob.default && !self.view.fitted_knobs.contains(&knob.name) => {
                }
                value @ Value::File(_) => add(knob.name, value.to_string()),
                value => add("set", format!("{}={value}", knob.name)),
            }
        }
        if self.size != Size::DEFAULT {
            add("size", self.size.to_string());
        }
        if self.time != 0.0 {
            add("time", self.time.to_string());
        }
        if self.view.samples.is_some_and(|default| default != self.samples) {
            add("samples", self.samples.to_string());
        }
        arguments
    }

    /// The command that shows these settings.
    pub fn command_line(&self, lesson: &Lesson) -> String {
        let arguments: Vec<_> = self.arguments().iter().map(|word| quote(word)).collect();
        format!("cargo run -p {} -- {}", lesson.package(), arguments.join(" "))
    }
}

/// Keeps a word from meaning anything to the reader's shell.
fn quote(word: &str) -> String {
    // Quoting libraries also quote `=` and `,`, which would bury every `--set` in quotes.
    if word.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_=,./".contains(letter)) {
        word.to_owned()
    } else if cfg!(windows) {
        format!("'{}'", word.replace('\'', "''"))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.equals_but_for(&[], other)
    }
}
