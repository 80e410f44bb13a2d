//! Standard output, and a line on standard error that shows a long job is alive.

use std::io::{self, IsTerminal, StdoutLock, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

const TICKS_PER_SECOND: u64 = 4;
const TICK: Duration = Duration::from_millis(1000 / TICKS_PER_SECOND);

/// Locked during every write, so that the two streams never share a line of the terminal.
static STATUS: Mutex<Status> = Mutex::new(Status { shown: 0, quiet_ticks: 0, held: false });

struct Status {
    /// The length of the status line on the screen.
    shown: usize,
    /// Since an answer last reached the screen.
    quiet_ticks: u64,
    /// Whether the cursor's line is in use.
    held: bool,
}

fn status() -> MutexGuard<'static, Status> {
    STATUS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Status {
    fn show(&mut self, text: &str) {
        if self.shown + text.len() > 0 {
            // A status line that cannot be written is no reason to stop the job.
            let _ = write!(io::stderr(), "\r{text:0$}\r", self.shown);
        }
        self.shown = text.len();
    }
}

pub struct Output {
    stdout: StdoutLock<'static>,
    on_screen: bool,
}

impl Output {
    /// A command that waits for typing shows no status.
    pub fn new(reads_input: bool) -> Self {
        if io::stderr().is_terminal() && !(reads_input && io::stdin().is_terminal()) {
            let _ = thread::Builder::new().spawn(|| (1..u64::MAX).for_each(tick));
        }
        Self { stdout: io::stdout().lock(), on_screen: io::stdout().is_terminal() }
    }
}

/// Waits a tick, and shows the status if the screen has been still for a second.
fn tick(ticks: u64) {
    thread::sleep(TICK);
    let mut status = status();
    status.quiet_ticks += 1;
    if status.quiet_ticks >= TICKS_PER_SECOND && !status.held {
        status.show(&format!("working, {} s", ticks / TICKS_PER_SECOND));
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut status = status();
        status.show("");
        let len = self.stdout.write(bytes)?;
        if self.on_screen {
            (status.quiet_ticks, status.held) = (0, !bytes[..len].ends_with(b"\n"));
        }
        Ok(len)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        let mut status = status();
        status.show("");
        status.held = true;
    }
}
