//! The progress bar of a long read. indicatif draws it only on a terminal.

use std::sync::Arc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use tokio::task::JoinHandle;
use truedrift_alert::source::Input;
use truedrift_sources::Document;

/// A check that ends sooner shows no bar at all.
const PATIENCE: Duration = Duration::from_millis(500);

pub struct Bar {
    bar: ProgressBar,
    reveal: JoinHandle<()>,
}

impl Bar {
    pub fn start(inputs: &[Input]) -> Self {
        let to_read: usize = inputs.iter().flat_map(|input| &input.document).map(Document::unread).sum();
        let style =
            ProgressStyle::with_template("Reading AWS {bar:30} {pos}/{len} {elapsed}").expect("the template is valid");
        let bar = ProgressBar::hidden().with_style(style).with_finish(ProgressFinish::AndClear);
        bar.set_length(to_read as u64);
        let hidden = bar.clone();
        let reveal = tokio::spawn(async move {
            tokio::time::sleep(PATIENCE).await;
            if to_read > 0 {
                hidden.set_draw_target(ProgressDrawTarget::stderr());
                hidden.enable_steady_tick(PATIENCE);
            }
        });
        Self { bar, reveal }
    }

    pub fn advance(&self) -> Arc<dyn Fn(usize) + Send + Sync> {
        let bar = self.bar.clone();
        Arc::new(move |done| {
            bar.inc(done as u64);
            // New drift is read a second time.
            bar.set_length(bar.length().unwrap_or_default().max(bar.position()));
        })
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.reveal.abort();
        self.bar.finish_and_clear();
    }
}
