//! The book's own worker in Chromium, with no page around it.

#[path = "../../tests/browser/chromium.rs"]
mod chromium;
#[path = "../../tests/browser/site.rs"]
pub mod site;

use anyhow::{Context, Result, ensure};
use chromium::Chromium;
use common::Lesson;
use serde_json::{Value as Json, json};
use site::{DEMOS, Site};

/// Leaves `ask(request)` to give the worker's answer.
const START: &str = "(script) => {
    const worker = new Worker(script, { type: 'module' });
    window.ask = (request) => new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => (data.crash ? reject(data.crash) : resolve(data));
        worker.postMessage(request);
    });
}";

pub struct DemoWorker {
    site: Site,
    browser: Chromium,
}

impl DemoWorker {
    pub fn start() -> Result<Self> {
        Ok(Self { site: Site::start()?, browser: Chromium::start()? })
    }

    pub fn open(&mut self, lesson: &Lesson, figure: &str) -> Result<()> {
        // A page with no demo of its own to take turns on the processor.
        self.browser.open(&self.site.address("appendix/benchmarks.html"))?;
        let [script, module] = ["worker", &lesson.package()]
            .map(|name| self.site.address(&format!("{DEMOS}/{name}.js")));
        self.browser.evaluate(&format!("({START})({script:?})"))?;
        self.ask(&json!({ "open": { "module": module, "figure": figure } })).map(drop)
    }

    /// Calls one of the demo's methods, given as a list of its name and its arguments. Returns how
    /// long the new picture took to draw.
    pub fn milliseconds_after(&mut self, action: &Json) -> Result<f64> {
        self.ask(&json!({ "actions": [action] }))
    }

    fn ask(&mut self, request: &Json) -> Result<f64> {
        let answer = self.browser.evaluate(&format!("(await ask({request})).milliseconds"))?;
        let complaints = &self.browser.complaints;
        ensure!(complaints.is_empty(), "the console says {complaints:?}");
        answer.as_f64().context("no frame was drawn")
    }
}
