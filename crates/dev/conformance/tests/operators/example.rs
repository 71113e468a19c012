//! One of the examples, running against the test cluster.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::{env, thread};

/// Killed when dropped.
pub(crate) struct Example {
    program: Child,
    log: Arc<Mutex<Vec<String>>>,
}

impl Example {
    /// Returns once the program has logged a line that starts with `first_sign`.
    pub(crate) fn start(name: &str, first_sign: &str) -> Self {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["run", "--quiet", "--package=examples", "--bin", name]);
        // Build scripts watch what cargo has set for this test, and would run again.
        let is_of_this_test =
            |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
        for (name, _) in env::vars().filter(|(name, _)| is_of_this_test(name)) {
            cargo.env_remove(name);
        }
        let cargo = cargo.env("KUBECONFIG", testkit::kubeconfig());
        let mut example = Self {
            program: cargo.stderr(Stdio::piped()).spawn().unwrap(),
            log: Arc::default(),
        };
        let log = Arc::clone(&example.log);
        let lines = BufReader::new(example.program.stderr.take().unwrap()).lines();
        let mut lines = lines.map_while(Result::ok).inspect(move |line| {
            println!("{line}");
            log.lock().unwrap().push(line.clone());
        });
        assert!(
            lines.any(|it| it.starts_with(first_sign)),
            "{name} has ended"
        );
        thread::spawn(move || lines.count());
        example
    }

    /// The lines of its log so far that start with `text`.
    pub(crate) fn lines_starting(&self, text: &str) -> Vec<String> {
        let log = self.log.lock().unwrap();
        Vec::from_iter(log.iter().filter(|it| it.starts_with(text)).cloned())
    }
}

impl Drop for Example {
    fn drop(&mut self) {
        let _ = self.program.kill().and_then(|()| self.program.wait());
    }
}
