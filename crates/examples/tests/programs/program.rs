//! An example as a child process.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

/// It is killed when this is dropped.
pub(crate) struct Program {
    child: Child,
    lines: Receiver<String>,
    log: Vec<String>,
}

impl Program {
    /// Starts a program that talks to no cluster.
    pub(crate) fn start(path: &str, args: &[&str]) -> Self {
        Self::spawn(Command::new(path).args(args))
    }

    /// Starts a program that knows only the test cluster.
    pub(crate) fn start_in_cluster(path: &str, args: &[&str]) -> Self {
        Self::start_with(testkit::kubeconfig(), path, args)
    }

    /// Starts a program that knows only the server of this kubeconfig.
    pub(crate) fn start_with(kubeconfig: impl AsRef<OsStr>, path: &str, args: &[&str]) -> Self {
        // kube would otherwise follow a proxy's variables, or fall back to a pod's service account.
        let mut command = Command::new(path);
        command.env_clear().env("KUBECONFIG", kubeconfig);
        Self::spawn(command.args(args))
    }

    fn spawn(command: &mut Command) -> Self {
        let command = command.stdin(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let stderr = BufReader::new(child.stderr.take().unwrap());
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            let mut lines = stderr.lines().map_while(Result::ok);
            lines.try_for_each(|line| sender.send(line))
        });
        let log = Vec::new();
        Self { child, lines, log }
    }

    /// Waits until a line of its log, past or new, holds `text`. Returns the rest of that line.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, text: &str) -> String {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some((_, rest)) = self.log.iter().find_map(|it| it.split_once(text)) {
                return rest.to_owned();
            }
            assert!(
                self.read(deadline),
                "it ended before {text:?}: {:#?}",
                self.log
            );
        }
    }

    /// Writes a line to its standard input.
    pub(crate) fn send(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    /// Sends the signal with which a kubelet stops a container.
    pub(crate) fn terminate(&self) {
        let kill = format!("kill -TERM {}", self.child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
    }

    /// Waits for it to end. Returns its log, as an error if it failed.
    #[track_caller]
    pub(crate) fn finish(mut self) -> Result<String, String> {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) {}
        match self.child.wait().unwrap().success() {
            true => Ok(self.log.join("\n")),
            false => Err(self.log.join("\n")),
        }
    }

    /// Whether there was another line.
    #[track_caller]
    fn read(&mut self, deadline: Instant) -> bool {
        match self
            .lines
            .recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            Ok(line) => self.log.push(line),
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => panic!("gave up waiting: {:#?}", self.log),
        }
        true
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

#[track_caller]
pub(crate) fn assert_holds(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
