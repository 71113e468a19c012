//! A controller that approves the paused steps of Rollouts that opt in, once a check has passed.
//!
//! ```sh
//! kubectl label rollouts.rollouts.kruise.io web example.com/auto-approve=true
//! cargo run -p examples --bin approve-rollouts -- timeout 300 ./smoke-test
//! ```
//!
//! The Rollouts controller can overwrite an approval that the server has accepted, so this follows
//! each one until the step has moved, and sends it again if it was lost.
//!
//! It needs `list` and `watch` on `rollouts`, and `patch` on `rollouts/status`.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use clap::Parser;
use futures::StreamExt;
use kruise_rollouts::steps::{Outcome, StepRequest};
use kruise_rollouts::v1beta1::Rollout;
use kruise_rollouts::{ActionError, Verdict};
use kube::api::PatchParams;
use kube::runtime::controller::{Action, Controller};
use kube::runtime::watcher;
use kube::{Api, Client, ResourceExt};
use tokio::process::Command;

const OPT_IN: &str = "example.com/auto-approve=true";
const RETRY: Duration = Duration::from_secs(30);

/// Approves the paused steps of Rollouts labelled example.com/auto-approve=true
#[derive(Parser)]
struct Args {
    /// A command that must succeed before each approval. It gets ROLLOUT_NAMESPACE, ROLLOUT_NAME
    /// and ROLLOUT_STEP. Without one, each step is approved at once
    #[arg(trailing_var_arg = true)]
    check: Vec<String>,
}

struct Context {
    client: Client,
    check: Vec<String>,
    /// The approvals that have yet to take effect, by `namespace/name`.
    sent: Mutex<HashMap<String, StepRequest>>,
}

impl Context {
    fn sent(&self) -> MutexGuard<'_, HashMap<String, StepRequest>> {
        self.sent.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("cannot run the check: {0}")]
    Check(#[from] io::Error),
    #[error(transparent)]
    Action(#[from] ActionError),
    #[error(transparent)]
    Kube(#[from] kube::Error),
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let Args { check } = Args::parse();
    let client = Client::try_default().await?;
    let rollouts: Api<Rollout> = Api::all(client.clone());
    let retry = |_, _: &Error, _| Action::requeue(RETRY);
    let sent = Mutex::default();
    Controller::new(rollouts, watcher::Config::default().labels(OPT_IN))
        .shutdown_on_signal()
        .run(
            reconcile,
            retry,
            Arc::new(Context {
                client,
                check,
                sent,
            }),
        )
        .for_each(|result| async {
            if let Err(error) = result {
                eprintln!("{error}");
            }
        })
        .await;
    Ok(())
}

async fn reconcile(rollout: Arc<Rollout>, context: Arc<Context>) -> Result<Action, Error> {
    let (namespace, name) = (rollout.namespace().unwrap_or_default(), rollout.name_any());
    let key = format!("{namespace}/{name}");
    let progress = rollout.progress();
    eprintln!("{key}: {progress}");
    let was_overwritten = follow_approval(&rollout, &key, &context) == Some(Outcome::Overwritten);
    // A stale status may speak of steps that have been edited since.
    let step = match rollout.current_step() {
        Some(step) if step.awaits_approval && progress.verdict != Verdict::Stale => step.number,
        _ => return Ok(Action::await_change()),
    };

    if was_overwritten {
        eprintln!("{key}: the approval of step {step} was overwritten");
    } else if let Some((program, arguments)) = context.check.split_first() {
        let status = Command::new(program)
            .args(arguments)
            .env("ROLLOUT_NAMESPACE", &namespace)
            .env("ROLLOUT_NAME", &name)
            .env("ROLLOUT_STEP", step.to_string())
            .kill_on_drop(true)
            .status()
            .await?;
        if !status.success() {
            eprintln!("{key}: step {step} failed its check ({status})");
            return Ok(Action::requeue(RETRY));
        }
    }

    // The patch holds only for the Rollout as it was before the check, so it cannot approve a step
    // that was not checked. After a conflict, the watch brings the newer Rollout.
    let request = rollout.request_approval()?;
    let api: Api<Rollout> = Api::namespaced(context.client.clone(), &namespace);
    let params = PatchParams::default();
    match api.patch_status(&name, &params, request.patch()).await {
        Ok(_) => {
            eprintln!("{key}: approved step {step}");
            context.sent().insert(key, request);
        }
        Err(kube::Error::Api(status)) if status.is_conflict() => {
            eprintln!("{key}: conflict, as it changed before step {step} was approved");
        }
        Err(error) => return Err(error.into()),
    }
    Ok(Action::await_change())
}

/// What has become of the last approval of this Rollout. One that is settled is forgotten.
fn follow_approval(rollout: &Rollout, key: &str, context: &Context) -> Option<Outcome> {
    let mut sent = context.sent();
    let request = sent.get(key)?;
    let outcome = rollout.outcome_of(request);
    if outcome == Outcome::TookEffect {
        eprintln!("{key}: moved on from step {}", request.step());
    }
    if !matches!(outcome, Outcome::Pending | Outcome::Overwritten) {
        sent.remove(key);
    }
    Some(outcome)
}
