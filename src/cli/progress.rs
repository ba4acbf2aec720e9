//! A progress bar on standard error, for a run on a terminal that lasts long enough to need one.

use std::io::IsTerminal;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::pipeline::Request;

const DELAY: Duration = Duration::from_millis(700);
const TICK: Duration = Duration::from_millis(100);

/// Runs the work. The bar is cleared once everything was read, before anything is printed.
pub fn shown<T>(request: &Request, work: impl FnOnce(&dyn Fn()) -> T) -> T {
    if !std::io::stderr().is_terminal() {
        return work(&|| {});
    }
    let (stop, stopped) = mpsc::sync_channel::<()>(0);
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let is_running = |wait| stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if !is_running(DELAY) {
                return;
            }
            let total: Option<u64> = request.inputs.iter().map(|input| input.size()).sum();
            let (bar, template) = total.map_or((ProgressBar::no_length(), "reading {bytes}"), |total| {
                (ProgressBar::new(total), "reading {wide_bar} {bytes} of {total_bytes}")
            });
            bar.set_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()));
            while is_running(TICK) {
                bar.set_position(request.progress.load(Ordering::Relaxed));
            }
            bar.finish_and_clear();
        });
        // The second message is never taken, so sending it waits until the thread has cleared the bar and ended.
        let result = work(&|| _ = stop.send(()).and_then(|()| stop.send(())));
        drop(stop);
        result
    })
}
