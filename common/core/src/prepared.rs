//! A scene, kept for as long as the knobs that made it stand still.

use std::sync::Arc;

use anyhow::Result;

use crate::Settings;
use crate::declare::{Knob, Scene};

pub(crate) struct Prepared {
    made_for: Settings,
    scene: Box<Scene>,
    /// The defaults that the scene chose.
    fitted: Vec<Knob>,
}

impl Prepared {
    /// The scene for `settings`, from `kept` if that will do, and the settings as it fits them.
    pub fn for_settings<'a>(
        kept: &'a mut Option<Self>,
        settings: &Settings,
    ) -> Result<(&'a Scene, Settings)> {
        // A stale scene goes before the new one is made, so that two are never in memory at once.
        let still_good = kept.take().filter(|old| old.serves(settings));
        let current = kept.insert(still_good.map_or_else(|| Self::new(settings), Ok)?);
        let mut fitted = settings.clone();
        fitted.fill_in(current.fitted.iter().map(|knob| (knob.name, &knob.default)));
        Ok((&*current.scene, fitted))
    }

    fn new(settings: &Settings) -> Result<Self> {
        let scene = (settings.view().prepare)(settings.values())?;
        Ok(Self { made_for: settings.clone(), fitted: (settings.view().fit)(&*scene), scene })
    }

    fn serves(&self, settings: &Settings) -> bool {
        let is_same = |knob| self.made_for.values()[knob] == settings.values()[knob];
        Arc::ptr_eq(self.made_for.view(), settings.view())
            && settings.view().scene_knobs.iter().all(is_same)
    }
}
