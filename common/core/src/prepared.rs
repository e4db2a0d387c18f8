//! A scene, kept for as long as the knobs that made it stand still.

use std::sync::Arc;

use anyhow::Result;

use crate::Settings;
use crate::declare::{Knob, Scene};

pub(crate) struct Prepared {
    made_for: Settings,
    /// What each of the view's stages made. The last is the scene.
    made: Vec<Arc<Scene>>,
    /// The defaults that the scene chose.
    fitted: Vec<Knob>,
}

impl Prepared {
    /// The scene for `settings`, from `kept` if that will do, and the settings as it fits them.
    pub fn for_settings<'a>(
        kept: &'a mut Option<Self>,
        settings: &Settings,
    ) -> Result<(&'a Scene, Settings)> {
        let current = match kept.take() {
            Some(old) if old.good_stages(settings) == old.made.len() => old,
            // What is stale goes first, so that two scenes are never in memory at once.
            old => Self::new(old.map(|it| it.into_good(settings)).unwrap_or_default(), settings)?,
        };
        let Self { made, fitted, .. } = kept.insert(current);
        let mut settings = settings.clone();
        settings.fill_in(fitted.iter().map(|knob| (knob.name, &knob.default)));
        Ok((&*made[made.len() - 1], settings))
    }

    /// Runs the stages that come after those whose results are in `made`.
    fn new(mut made: Vec<Arc<Scene>>, settings: &Settings) -> Result<Self> {
        let view = settings.view();
        for stage in &view.stages[made.len()..] {
            let before = made.last().cloned().unwrap_or_else(|| Arc::new(()));
            made.push((stage.run)(before, settings.values())?);
        }
        Ok(Self { made_for: settings.clone(), fitted: (view.fit)(&*made[made.len() - 1]), made })
    }

    /// How many stages, from the first, would make the same for `settings`.
    fn good_stages(&self, settings: &Settings) -> usize {
        if !Arc::ptr_eq(self.made_for.view(), settings.view()) {
            return 0;
        }
        let is_same = |knob| self.made_for.values()[knob] == settings.values()[knob];
        settings.view().stages.iter().take_while(|stage| stage.knobs.iter().all(is_same)).count()
    }

    fn into_good(mut self, settings: &Settings) -> Vec<Arc<Scene>> {
        self.made.truncate(self.good_stages(settings));
        self.made
    }
}
