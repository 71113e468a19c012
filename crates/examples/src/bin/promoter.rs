//! Lifts a CloneSet's partition once its canary is available.

use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kruise_apps::v1alpha1::CloneSet;
use kruise_apps::{ActionError, Progress, SetPartition, Verdict};
use kube::api::PatchParams;
use kube::core::DeserializeGuard;
use kube::runtime::controller::{Action, Controller};
use kube::runtime::watcher;
use kube::{Api, Client, ResourceExt};

// The guard keeps one object that does not decode from stopping the watch.
type Watched = DeserializeGuard<CloneSet>;

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
enum Error {
    Action(#[from] ActionError),
    Kube(#[from] kube::Error),
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let client = Client::try_default().await?;
    let opted_in = watcher::Config::default().labels("example.com/promote=true");
    let retry = |_, _: &Error, _| Action::requeue(Duration::from_secs(5));
    Controller::new(Api::<Watched>::all(client.clone()), opted_in)
        .shutdown_on_signal()
        .run(reconcile, retry, Arc::new(client))
        .for_each(|result| async {
            if let Err(error) = result {
                eprintln!("{:#}", anyhow::Error::from(error));
            }
        })
        .await;
    Ok(())
}

async fn reconcile(watched: Arc<Watched>, client: Arc<Client>) -> Result<Action, Error> {
    let name = watched.name_any();
    let set = match &watched.0 {
        Ok(set) => set,
        Err(error) => {
            eprintln!("{name}: skipped: {error}");
            return Ok(Action::await_change());
        }
    };

    eprintln!("{name}: {}", set.progress());
    if has_good_canary(set) {
        // A conflict if the CloneSet has changed since it was judged.
        let patch = set.set_partition(IntOrString::Int(0))?;
        let namespace = set.namespace().unwrap_or_default();
        let api: Api<CloneSet> = Api::namespaced(Client::clone(&client), &namespace);
        api.patch(&name, &PatchParams::default(), &patch).await?;
        eprintln!("{name}: promoted");
    }
    Ok(Action::await_change())
}

/// Whether a new revision runs on some pods, all of them available, and waits at the partition.
pub(crate) fn has_good_canary(set: &CloneSet) -> bool {
    let progress = set.progress();
    // After a revert the two are equal, and it is the withdrawn canary that the partition holds.
    let status = set.status.as_ref();
    let is_new = status.is_some_and(|it| it.update_revision != it.current_revision);
    is_new && progress.verdict == Verdict::AtPartition && progress.done > 0
}
