//! One picture that a lesson can draw.

use std::any::Any;

use anyhow::Result;

use super::{Explanation, Figure, Frame, Kind, Knob, KnobType, Values, unknown};
use crate::{Canvas, EncodedCanvas};

/// Whatever a view's `prepare` step made.
pub(crate) type Scene = dyn Any + Send + Sync;

type Prepare = dyn Fn(&Values) -> Result<Box<Scene>> + Send + Sync;
type Fit = dyn Fn(&Scene) -> Vec<Knob> + Send + Sync;
type DrawLight = dyn Fn(&mut Canvas, &Scene, &Values, &Frame) + Send + Sync;
type DrawBytes = dyn Fn(&mut EncodedCanvas, &Scene, &Values, &Frame) + Send + Sync;
type Develop = dyn Fn(&mut Canvas, &Values) + Send + Sync;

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
    /// The knobs that `prepare` reads.
    pub(crate) scene_knobs: Vec<&'static str>,
    pub(crate) prepare: Box<Prepare>,
    pub(crate) fit: Box<Fit>,
    pub(crate) draw: Draw,
    pub(crate) develop: Option<Box<Develop>>,
}

/// A struct that [`knobs!`](crate::knobs!) declared.
pub trait KnobSet: KnobType<Limits = ()> + Default + 'static {}

impl<K: KnobType<Limits = ()> + Default + 'static> KnobSet for K {}

crate::knobs! {
    struct NoKnobs {}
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
        let draw = Draw::Light(Box::new(move |canvas, scene, values, frame| {
            draw(canvas, own(scene), &K::read("", values), frame);
        }));
        Self::assemble(name, about, prepare, K::default().declare("", "", ()), draw)
    }

    /// Like [`with_scene`](Self::with_scene), for a view that writes sRGB bytes itself. Bytes
    /// cannot be averaged, so it cannot be progressive.
    pub fn encoded<P: KnobSet, S: Send + Sync + 'static, K: KnobSet>(
        name: &'static str,
        about: &'static str,
        prepare: fn(&P) -> Result<S>,
        draw: fn(&mut EncodedCanvas, &S, &K, &Frame),
    ) -> Self {
        let draw = Draw::Bytes(Box::new(move |canvas, scene, values, frame| {
            draw(canvas, own(scene), &K::read("", values), frame);
        }));
        Self::assemble(name, about, prepare, K::default().declare("", "", ()), draw)
    }

    fn assemble<P: KnobSet, S: Send + Sync + 'static>(
        name: &'static str,
        about: &'static str,
        prepare: fn(&P) -> Result<S>,
        draw_knobs: Vec<Knob>,
        draw: Draw,
    ) -> Self {
        let mut knobs = P::default().declare("", "", ());
        let scene_knobs: Vec<_> = knobs.iter().map(|knob| knob.name).collect();
        knobs.extend(draw_knobs.into_iter().filter(|knob| !scene_knobs.contains(&knob.name)));
        Self {
            name,
            about,
            knobs,
            figures: Vec::new(),
            samples: None,
            fitted_knobs: &[],
            scene_knobs,
            prepare: Box::new(move |values| Ok(Box::new(prepare(&P::read("", values))?))),
            fit: Box::new(|_| Vec::new()),
            draw,
            develop: None,
        }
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
        self.knobs.extend(K::default().declare("", "", ()));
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
