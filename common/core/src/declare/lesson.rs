//! A lesson is a list of views.

use std::sync::Arc;

use anyhow::{Context, Result};

use super::{Figure, View, unknown};
use crate::Settings;

/// Everything that the window, the command line, the tests and the book know about a lesson.
#[derive(Clone)]
pub struct Lesson {
    /// The name of its folder, and of its chapter's: `05-sphere-tracing`.
    pub folder: &'static str,
    /// The chapter's title.
    pub title: &'static str,
    /// Its views. The first is the default.
    pub views: Vec<Arc<View>>,
}

impl Lesson {
    /// A lesson whose default view is the first of `views`.
    pub fn new(folder: &'static str, title: &'static str, views: Vec<View>) -> Self {
        Self { folder, title, views: views.into_iter().map(Arc::new).collect() }
    }

    /// Its number, in two digits.
    pub fn number(&self) -> &'static str {
        &self.folder[..2]
    }

    /// What `cargo run -p` calls it.
    pub fn package(&self) -> String {
        format!("lesson{}", self.number())
    }

    /// Every figure, with the view that draws it.
    pub fn figures(&self) -> impl Iterator<Item = (&Arc<View>, &Figure)> {
        self.views.iter().flat_map(|view| view.figures.iter().map(move |figure| (view, figure)))
    }

    /// The default view with its default settings.
    pub fn default_settings(&self) -> Settings {
        Settings::new(&self.views[0])
    }

    /// The default settings of the view called `name`.
    pub fn view(&self, name: &str) -> Result<Settings> {
        let view = self.views.iter().find(|view| view.name == name).ok_or_else(|| {
            let what = format!("a view of {}", self.package());
            unknown(&what, name, self.views.iter().map(|view| view.name))
        })?;
        Ok(Settings::new(view))
    }

    /// The settings of the figure called `name`.
    pub fn figure(&self, name: &str) -> Result<Settings> {
        let (view, figure) = self.figures().find(|(_, it)| it.name == name).ok_or_else(|| {
            let what = format!("a figure of {}", self.package());
            unknown(&what, name, self.figures().map(|(_, figure)| figure.name))
        })?;
        let mut settings = Settings::new(view);
        for (knob, value) in &figure.knobs {
            settings.set(knob, value).with_context(|| format!("in the figure `{name}`"))?;
        }
        settings.size = figure.size;
        settings.time = figure.time;
        settings.samples = figure.samples.unwrap_or(settings.samples);
        Ok(settings)
    }
}
