//! Lifts a CloneSet's partition once its canary is available.

use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use kruise_apps::build::pods;
use kruise_apps::v1alpha1::CloneSet;
use kruise_apps::{ActionError, Progress, SetPartition, Verdict};
use kube::api::{Patch, PatchParams};
use kube::runtime::controller::{Action, Controller};
use kube::runtime::watcher;
use kube::{Api, Client, ResourceExt};
use serde_json::Value;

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
    Controller::new(Api::<CloneSet>::all(client.clone()), opted_in)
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

async fn reconcile(set: Arc<CloneSet>, client: Arc<Client>) -> Result<Action, Error> {
    let name = set.name_any();
    eprintln!("{name}: {}", set.progress());
    if let Some(patch) = promotion(&set)? {
        let namespace = set.namespace().unwrap_or_default();
        let api: Api<CloneSet> = Api::namespaced(Client::clone(&client), &namespace);
        api.patch(&name, &PatchParams::default(), &patch).await?;
        eprintln!("{name}: promoted");
    }
    Ok(Action::await_change())
}

/// The patch that lifts the partition, once a new revision waits there with all its pods available.
pub(crate) fn promotion(set: &CloneSet) -> Result<Option<Patch<Value>>, ActionError> {
    let progress = set.progress();
    // After a revert the two are equal, and it is the withdrawn canary that the partition holds.
    let status = set.status.as_ref();
    let is_new = status.is_some_and(|it| it.update_revision != it.current_revision);
    let is_good = is_new && progress.verdict == Verdict::AtPartition && progress.done > 0;
    is_good.then(|| set.set_partition(pods(0))).transpose()
}

#[cfg(test)]
mod tests {
    use kruise_apps::SetImage;
    use kruise_apps::build::{Build, container};
    use kruise_apps::testing::{PatchError, Patched, Pretend};

    use super::*;

    /// Four pods, of which the partition holds this many back.
    fn web(held: i32) -> CloneSet {
        CloneSet::running("web", &[("app", "web")], container("web", "web:2"))
            .with(|it| it.update_strategy.get_or_insert_default().partition = Some(pods(held)))
            .with_pods(4)
    }

    #[test]
    fn a_good_canary_is_promoted() {
        let set = web(3).at_partition();
        let promoted = set.patched(&promotion(&set).unwrap().unwrap()).unwrap();
        assert_eq!(promoted.at_partition().progress().done, 4);
    }

    #[test]
    fn an_unready_or_failed_canary_stays_held() {
        assert_eq!(promotion(&web(3).updating(0)), Ok(None));
        assert_eq!(promotion(&web(3).failed()), Ok(None));
    }

    #[test]
    fn an_outdated_status_promotes_nothing() {
        assert_eq!(promotion(&web(3).at_partition().stale()), Ok(None));
    }

    #[test]
    fn a_late_promotion_does_not_reach_the_next_image() {
        let set = web(3).at_partition();
        let late = promotion(&set).unwrap().unwrap();
        let next = set.patched(&set.set_image("web", "web:3").unwrap());
        assert_eq!(next.unwrap().patched(&late), Err(PatchError::Conflict));
    }
}
