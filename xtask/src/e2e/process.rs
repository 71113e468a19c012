//! Child processes that end with their owner, also after Ctrl-C.

use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

/// How often a wait looks for an interrupt.
pub(super) const POLL: Duration = Duration::from_millis(250);

/// Killed when dropped.
pub(super) struct Process(pub Child);

impl Process {
    pub(super) fn spawn(command: &mut Command) -> Result<Self> {
        let child = command.stdin(Stdio::null()).spawn();
        let context = || format!("cannot run {}", command.get_program().display());
        Ok(Self(child.with_context(context)?))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only if the process has already ended.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Turns a signal into an error, so that the destructors run.
pub(super) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub(super) fn catch() -> Result<Self> {
        use signal_hook::consts;

        let flag = Arc::new(AtomicBool::new(false));
        for signal in [
            consts::SIGINT,
            consts::SIGTERM,
            #[cfg(unix)]
            consts::SIGHUP,
        ] {
            signal_hook::flag::register(signal, Arc::clone(&flag))?;
        }
        Ok(Self(flag))
    }

    pub(super) fn check(&self) -> Result<()> {
        ensure!(!self.0.load(Ordering::Relaxed), "interrupted");
        Ok(())
    }
}
