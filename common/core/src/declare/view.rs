//! One picture that a lesson can draw.

use std::any::Any;
use std::sync::Arc;

use anyhow::Result;

use super::{Explanation, Figure, Frame, Kind, Knob, KnobType, Values, unknown};
use crate::{Canvas, EncodedCanvas};

/// Whatever a view's `prepare` step made.
pub(crate) type Scene = dyn Any + Send + Sync;

type Prepare = dyn Fn(Arc<Scene>, &Values) -> Result<Arc<Scene>> + Send + Sync;
type Fit = dyn Fn(&Scene) -> Vec<Knob> + Send + Sync;
type DrawLight = dyn Fn(&mut Canvas, &Scene, &Values, &Frame) + Send + Sync;
type DrawBytes = dyn Fn(&mut EncodedCanvas, &Scene, &Values, &Frame) + Send + Sync;
type Develop = dyn Fn(&mut Canvas, &Values) + Send + Sync;

/// One step in making a scene. It is given what the step before it made.
pub(crate) struct Stage {
    /// The knobs that it reads.
    pub knobs: Vec<&'static str>,
    pub run: Box<Prepare>,
}

pub(crate) enum Draw {
    Light(Box<DrawLight>),
    Bytes(Box<DrawBytes>),
}

/// One picture that a lesson can draw, with the knobs that change it.
pub struct View {
    /// What `--view` calls it.
    pub name: &'static str,
    /// What it shows, in a sentence.
    pub about: &'static str,
    /// What the reader can change.
    pub knobs: Vec<Knob>,
    /// Its pictures in the book.
    pub figures: Vec<Figure>,
    /// If the view is progressive, how many samples it averages unless told otherwise.
    pub samples: Option<u32>,
    /// The knobs whose defaults come from the scene.
    pub fitted_knobs: &'static [&'static str],
    pub(crate) stages: Vec<Stage>,
    pub(crate) fit: Box<Fit>,
    pub(crate) draw: Draw,
    pub(crate) develop: Option<Box<Develop>>,
    /// The knobs that only `develop` reads.
    pub(crate) develop_knobs: Vec<&'static str>,
}

/// A struct that [`knobs!`](crate::knobs!) declared.
pub trait KnobSet: KnobType<Limits = ()> + Default + 'static {}

impl<K: KnobType<Limits = ()> + Default + 'static> KnobSet for K {}

crate::knobs! {
    /// For a step that is always done in the same way.
    pub struct NoKnobs {}
}

impl View {
    /// A view that needs nothing but its knobs. The canvas starts black.
    pub fn new<K: KnobSet>(
        name: &'static str,
        about: &'static str,
        draw: fn(&mut Canvas, &K, &Frame),
    ) -> Self {
        let draw = move |canvas: &mut Canvas, _: &(), knobs: &K, frame: &Frame| {
            draw(canvas, knobs, frame);
        };
        Self::with_scene(name, about, |_: &NoKnobs| Ok(()), draw)
    }

    /// A view with slow work to do first, such as loading or tessellating. `prepare` has knobs of
    /// its own, and runs again only when one of those changes.
    pub fn with_scene<P: KnobSet, S: Send + Sync + 'static, K: KnobSet>(
        name: &'static str,
        about: &'static str,
        prepare: fn(&P) -> Result<S>,
        draw: impl Fn(&mut Canvas, &S, &K, &Frame) + Send + Sync + 'static,
    ) -> Self {
        Self::blank(name, about).then(move |_: Arc<()>, knobs| prepare(knobs)).drawn_by(draw)
    }

    /// Like [`with_scene`](Self::with_scene), with the slow work in two steps. What `load` made is
    /// kept while only the knobs of `prepare` change.
    pub fn with_two_stages<L, M, P, S, K>(
        name: &'static str,
        about: &'static str,
        load: fn(&L) -> Result<M>,
        prepare: fn(Arc<M>, &P) -> Result<S>,
        draw: fn(&mut Canvas, &S, &K, &Frame),
    ) -> Self
    where
        L: KnobSet,
        M: Send + Sync + 'static,
        P: KnobSet,
        S: Send + Sync + 'static,
        K: KnobSet,
    {
        let loading = Self::blank(name, about).then(move |_: Arc<()>, knobs| load(knobs));
        loading.then(prepare).drawn_by(draw)
    }

    /// Like [`with_scene`](Self::with_scene), for a view that writes sRGB bytes itself. Bytes
    /// cannot be averaged, so it cannot be progressive.
    pub fn encoded<P: KnobSet, S: Send + Sync + 'static, K: KnobSet>(
        name: &'static str,
        about: &'static str,
        prepare: fn(&P) -> Result<S>,
        draw: fn(&mut EncodedCanvas, &S, &K, &Frame),
    ) -> Self {
        let mut view = Self::blank(name, about).then(move |_: Arc<()>, knobs| prepare(knobs));
        view.add_knobs(K::default().declare("", "", ()));
        view.draw = Draw::Bytes(Box::new(move |canvas, scene, values, frame| {
            draw(canvas, own(scene), &K::read("", values), frame);
        }));
        view
    }

    fn blank(name: &'static str, about: &'static str) -> Self {
        Self {
            name,
            about,
            knobs: Vec::new(),
            figures: Vec::new(),
            samples: None,
            fitted_knobs: &[],
            stages: Vec::new(),
            fit: Box::new(|_| Vec::new()),
            draw: Draw::Light(Box::new(|_, _, _, _| {})),
            develop: None,
            develop_knobs: Vec::new(),
        }
    }

    fn then<M: Send + Sync + 'static, P: KnobSet, S: Send + Sync + 'static>(
        mut self,
        prepare: impl Fn(Arc<M>, &P) -> Result<S> + Send + Sync + 'static,
    ) -> Self {
        let declared = P::default().declare("", "", ());
        let run: Box<Prepare> = Box::new(move |made, values| {
            let made = made.downcast().expect("the stage before made what this one takes");
            Ok(Arc::new(prepare(made, &P::read("", values))?))
        });
        self.stages.push(Stage { knobs: declared.iter().map(|knob| knob.name).collect(), run });
        self.add_knobs(declared);
        self
    }

    fn drawn_by<S: 'static, K: KnobSet>(
        mut self,
        draw: impl Fn(&mut Canvas, &S, &K, &Frame) + Send + Sync + 'static,
    ) -> Self {
        self.add_knobs(K::default().declare("", "", ()));
        self.draw = Draw::Light(Box::new(move |canvas, scene, values, frame| {
            draw(canvas, own(scene), &K::read("", values), frame);
        }));
        self
    }

    /// Adds those that no earlier step has declared, and returns their names.
    fn add_knobs(&mut self, mut declared: Vec<Knob>) -> Vec<&'static str> {
        declared.retain(|knob| self.knobs.iter().all(|earlier| earlier.name != knob.name));
        let names = declared.iter().map(|knob| knob.name).collect();
        self.knobs.extend(declared);
        names
    }

    /// Lets the scene choose the defaults of the knobs with these `names`, as a model's size does
    /// for the camera. `fit` returns any set of knobs that has them.
    pub fn fitting<S: 'static, K: KnobSet>(
        self,
        names: &'static [&'static str],
        fit: fn(&S) -> K,
    ) -> Self {
        let fit = Box::new(move |scene: &Scene| fit(own(scene)).declare("", "", ()));
        Self { fitted_knobs: names, fit, ..self }
    }

    /// Makes the view progressive: it is drawn once per sample, and the pictures are averaged.
    pub fn progressive(self, samples: u32) -> Self {
        assert!(matches!(self.draw, Draw::Light(_)), "bytes cannot be averaged");
        Self { samples: Some(samples), ..self }
    }

    /// Gives a progressive view a last step, which changes a copy of the average before it is
    /// shown. Tone mapping belongs here: done to each sample, it would give a different average.
    pub fn developed<K: KnobSet>(mut self, develop: fn(&mut Canvas, &K)) -> Self {
        assert!(self.samples.is_some(), "only an average needs developing");
        self.develop_knobs = self.add_knobs(K::default().declare("", "", ()));
        self.develop = Some(Box::new(move |canvas, values| develop(canvas, &K::read("", values))));
        self
    }

    /// Adds a figure.
    pub fn figure(mut self, figure: Figure) -> Self {
        self.figures.push(figure);
        self
    }

    /// The knob called `name`.
    pub fn knob(&self, name: &str) -> Result<&Knob> {
        self.knobs.iter().find(|knob| knob.name == name).ok_or_else(|| {
            let what = format!("a knob of the view `{}`", self.name);
            unknown(&what, name, self.knobs.iter().map(|knob| knob.name))
        })
    }

    /// The mistakes that the view can make, by name.
    pub fn mistakes(&self) -> Vec<(&'static str, Explanation)> {
        let Ok(Knob { kind: Kind::Choice(choices), .. }) = self.knob("mistake") else {
            return Vec::new();
        };
        choices.iter().filter_map(|choice| Some((choice.name, choice.mistake?))).collect()
    }
}

fn own<S: 'static>(scene: &Scene) -> &S {
    scene.downcast_ref().expect("the scene is of the type that this view prepares")
}
