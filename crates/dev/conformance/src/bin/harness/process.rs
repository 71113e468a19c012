//! Child processes that end with their owner, also after Ctrl-C.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

/// How often a wait looks for an interrupt.
pub(crate) const POLL: Duration = Duration::from_millis(250);
const STARTUP_LIMIT: Duration = Duration::from_secs(300);
const LOG_LINES_SHOWN: usize = 15;

/// Killed when dropped.
pub(crate) struct Process(pub Child);

impl Process {
    pub(crate) fn spawn(command: &mut Command) -> Result<Self> {
        let child = command.spawn();
        let context = || format!("cannot run {}", command.get_program().display());
        Ok(Self(child.with_context(context)?))
    }

    pub(crate) fn wait(mut self, interrupt: &Interrupt) -> Result<ExitStatus> {
        loop {
            interrupt.check()?;
            if let Some(status) = self.0.try_wait()? {
                return Ok(status);
            }
            thread::sleep(POLL);
        }
    }

    /// Runs the command to its end. If it does not succeed, `failure` is the error.
    pub(crate) fn succeed(
        command: &mut Command,
        interrupt: &Interrupt,
        failure: &str,
    ) -> Result<()> {
        let status = Self::spawn(command)?.wait(interrupt)?;
        ensure!(status.success(), "{failure}");
        Ok(())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only if the process has already ended.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A process that is meant to keep running, and writes to a log.
pub(crate) struct Server {
    name: String,
    process: Process,
    log: PathBuf,
}

impl Server {
    /// The log is `NAME.log` in the folder `logs`.
    pub(crate) fn start(name: &str, command: &mut Command, logs: &Path) -> Result<Self> {
        let log = logs.join(format!("{name}.log"));
        let file = File::create(&log)?;
        let command = command.stdin(Stdio::null()).stdout(file.try_clone()?);
        let process = Process::spawn(command.stderr(file))?;
        let name = name.to_owned();
        Ok(Self { name, process, log })
    }

    pub(crate) fn ensure_running(&mut self) -> Result<()> {
        match self.process.0.try_wait()? {
            Some(status) => bail!("{} ended with {status}. {}", self.name, self.log_tail()),
            None => Ok(()),
        }
    }

    /// Waits until `is_ready`, and fails if the server ends first or takes too long.
    pub(crate) fn wait_until(
        &mut self,
        interrupt: &Interrupt,
        mut is_ready: impl FnMut() -> Result<bool>,
    ) -> Result<()> {
        let started = Instant::now();
        while started.elapsed() < STARTUP_LIMIT {
            thread::sleep(POLL);
            interrupt.check()?;
            self.ensure_running()?;
            if is_ready()? {
                return Ok(());
            }
        }
        let (name, log) = (&self.name, self.log_tail());
        bail!("{name} is not ready after {STARTUP_LIMIT:?}. {log}")
    }

    fn log_tail(&self) -> String {
        let log = fs::read_to_string(&self.log).unwrap_or_default();
        let skipped = log.lines().count().saturating_sub(LOG_LINES_SHOWN);
        let tail: Vec<&str> = log.lines().skip(skipped).collect();
        format!("Its log ends:\n{}", tail.join("\n"))
    }
}

/// Turns a signal into an error, so that the destructors run.
pub(crate) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub(crate) fn catch() -> Result<Self> {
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

    pub(crate) fn check(&self) -> Result<()> {
        ensure!(!self.0.load(Ordering::Relaxed), "interrupted");
        Ok(())
    }
}
