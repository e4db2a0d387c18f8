//! The thread that runs the lesson.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use glam::IVec2;
use image::RgbaImage;

use crate::declare::Stat;
use crate::{Renderer, Settings, probe};

/// A progressive view draws samples for this long between showings.
const REFINING_TIME: Duration = Duration::from_millis(50);

pub(super) enum Request {
    /// Draw this, and go on refining it until it is finished or something else is asked for.
    Draw(Settings),
    Probe(Settings, IVec2),
}

pub(super) enum News {
    Drawn(Drawn),
    Probed(String),
    Failed(String),
}

/// A picture, and how it came about.
pub(super) struct Drawn {
    pub settings: Settings,
    pub image: RgbaImage,
    pub stats: Vec<(&'static str, Stat)>,
    pub samples: u32,
    pub frame_time: Duration,
    pub is_animated: bool,
}

/// The thread stops when this is dropped.
pub(super) struct Worker(Sender<Request>);

impl Worker {
    pub fn start(renderer: Renderer, tell: impl Fn(News) + Send + 'static) -> Self {
        let (sender, requests) = channel();
        std::thread::spawn(move || serve(renderer, &requests, &tell));
        Self(sender)
    }

    pub fn ask(&self, request: Request) {
        // The thread catches the lesson's panics, so it outlives the sender.
        let _ = self.0.send(request);
    }
}

fn serve(mut renderer: Renderer, requests: &Receiver<Request>, tell: &dyn Fn(News)) {
    let mut unfinished: Option<Settings> = None;
    loop {
        let request = match unfinished {
            Some(_) => requests.try_recv().ok(),
            None => match requests.recv() {
                Ok(request) => Some(request),
                Err(_) => return,
            },
        };
        let work = AssertUnwindSafe(|| match request {
            Some(Request::Probe(settings, pixel)) => {
                let story = probe::tell(&renderer.probe(&settings, pixel)?);
                Ok(News::Probed(format!("Pixel {},{}\n{story}", pixel.x, pixel.y)))
            }
            Some(Request::Draw(settings)) => {
                if !renderer.develop_again(&settings) {
                    renderer.restart();
                }
                advance(&mut renderer, settings, &mut unfinished)
            }
            None => {
                let settings = unfinished.take().expect("only unfinished work goes unasked");
                advance(&mut renderer, settings, &mut unfinished)
            }
        });
        let news = catch_unwind(work).unwrap_or_else(|it| Err(anyhow!(crate::panic_message(&*it))));
        tell(news.unwrap_or_else(|error| News::Failed(format!("{error:#}"))));
    }
}

/// Draws the first sample, or some more. Leaves `settings` in `unfinished` if there are more yet.
fn advance(
    renderer: &mut Renderer,
    settings: Settings,
    unfinished: &mut Option<Settings>,
) -> Result<News> {
    *unfinished = None;
    let settings = renderer.prepare(&settings)?;
    let (start, samples_before) = (Instant::now(), renderer.samples_drawn());
    while !renderer.is_finished(&settings) {
        renderer.add_sample(&settings)?;
        if samples_before == 0 || start.elapsed() > REFINING_TIME {
            break;
        }
    }
    let image = renderer.image().clone();
    let samples = renderer.samples_drawn();
    *unfinished = (!renderer.is_finished(&settings)).then(|| settings.clone());
    Ok(News::Drawn(Drawn {
        settings,
        image,
        stats: renderer.stats().to_vec(),
        samples,
        frame_time: start.elapsed() / (samples - samples_before).max(1),
        is_animated: renderer.is_animated(),
    }))
}
