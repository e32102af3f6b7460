//! Standard output and standard error, either of which may be a pipe whose reader has left.

use std::io::{self, IsTerminal, Write};

use tracing::Level;
use tracing_subscriber::EnvFilter;
use truedrift_check::describe::printable;

/// One line on standard error. `eprintln!` would panic if it cannot be written.
pub fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

/// Only truedrift's own logs can be turned up: the SDK's would print requests and replies.
pub fn start_logging() {
    let level = truedrift_alert::runtime::logs::level_or(Level::WARN);
    tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::new(format!("truedrift={level}")))
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .without_time()
        .with_target(false)
        // It would report a failed write with `eprintln!`.
        .log_internal_errors(false)
        .init();
}

/// Once the reader of a pipe has left, the rest of the output is dropped and the exit status still tells the result.
pub struct UntilClosed<W>(pub W);

impl<W: Write> Write for UntilClosed<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush())
    }
}

fn unless_closed(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}
