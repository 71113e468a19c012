//! Reads a CloneSet, changes one image, writes it back whole, and waits for the update.
//!
//! ```sh
//! cargo run -p examples --bin bump-image -- --namespace shop storefront web example.com/web:1.5
//! ```
//!
//! For an image alone, `SetImage` gives a patch. This is the way for any other change.
//!
//! If the CloneSet sets `progressDeadlineSeconds`, Kruise may call a new update failed at once
//! although it goes on. Wait for `has_verdict(Verdict::Complete)` there.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use kruise_apps::v1alpha1::CloneSet;
use kruise_apps::{Progress, Verdict, is_settled};
use kube::api::PostParams;
use kube::runtime::wait::await_condition;
use kube::{Api, Client};
use tokio::time::{sleep, timeout};

const ATTEMPTS: usize = 10;

/// Sets a CloneSet's image, and succeeds once the update is complete or at its partition
#[derive(Parser)]
struct Args {
    /// The CloneSet
    name: String,
    /// One of its containers
    container: String,
    /// The new image
    image: String,
    /// By default, that of the kubeconfig's context
    #[arg(short, long)]
    namespace: Option<String>,
    /// How long to wait
    #[arg(long, value_name = "SECONDS", default_value_t = 600)]
    timeout: u64,
}

#[tokio::main]
async fn main() -> Result<()> {
    let args = Args::parse();
    let (name, client) = (&args.name, Client::try_default().await?);
    let api: Api<CloneSet> = match &args.namespace {
        Some(namespace) => Api::namespaced(client, namespace),
        None => Api::default_namespaced(client),
    };

    let written = write_image(&api, &args).await?;
    eprintln!("{name}: waiting for {}", args.image);

    // The old status counts the old pods as updated. It is stale, so it does not end the wait.
    let settled = timeout(Duration::from_secs(args.timeout), settle(&api, name))
        .await
        .with_context(|| format!("{name} has not settled after {}s", args.timeout))?
        .with_context(|| format!("{name} was deleted"))?;
    ensure!(
        settled.spec.template == written.spec.template,
        "someone else has changed the template of {name}"
    );

    let progress = settled.progress();
    match progress.verdict {
        Verdict::Complete | Verdict::AtPartition => eprintln!("{name}: {progress}"),
        _ => bail!("{name}: {progress}"),
    }
    Ok(())
}

/// The CloneSet once it has stopped moving, or `None` if it is gone.
async fn settle(api: &Api<CloneSet>, name: &str) -> Option<CloneSet> {
    loop {
        // `await_condition` gives up at the first error, such as a restart of the API server.
        match await_condition(api.clone(), name, is_settled()).await {
            Ok(set) => return set,
            Err(error) => eprintln!("{name}: watching again after: {error}"),
        }
        sleep(Duration::from_secs(1)).await;
    }
}

/// Reads again after a conflict, which even a new status causes.
async fn write_image(api: &Api<CloneSet>, args: &Args) -> Result<CloneSet> {
    let Args {
        name, container, ..
    } = args;
    for _ in 0..ATTEMPTS {
        let mut set = api.get(name).await?;
        let pod = set.spec.template.spec.get_or_insert_default();
        let Some(found) = pod.containers.iter_mut().find(|it| it.name == *container) else {
            bail!("{name} has no container {container:?}");
        };
        found.image = Some(args.image.clone());

        match api.replace(name, &PostParams::default(), &set).await {
            Err(kube::Error::Api(status)) if status.is_conflict() => {}
            result => return Ok(result?),
        }
    }
    bail!("{name} changed during each of {ATTEMPTS} attempts to write it")
}
