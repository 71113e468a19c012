//! An operator that turns a WebApp into a CloneSet, a SidecarSet, a budget and a Rollout.
//!
//! ```sh
//! cargo run -p examples --bin web-app-operator -- --print-crd | kubectl apply -f -
//! cargo run -p examples --bin web-app-operator
//! ```
//!
//! It writes by server-side apply, so it owns only the fields that it sets. An autoscaler may own
//! the CloneSet's replicas, and Kruise Rollouts does own its partition. Once the cluster has what a
//! WebApp asks for, the operator writes nothing.

mod web_app;

use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use clap::Parser;
use futures::StreamExt;
use kruise_apps::v1alpha1::CloneSet;
use kruise_apps::v1beta1::SidecarSet;
use kruise_apps::{ActionError, Apply, Lean, OperatorConfig, Stored};
use kruise_policy::v1alpha1::PodUnavailableBudget;
use kruise_rollouts::v1beta1::Rollout;
use kube::api::PatchParams;
use kube::runtime::controller::{Action, Controller};
use kube::runtime::finalizer::{self, Event, finalizer};
use kube::runtime::reflector::ObjectRef;
use kube::runtime::watcher::Config;
use kube::{Api, Client, CustomResourceExt, ResourceExt};

use crate::web_app::{Children, WEB_APP, WebApp};

const MANAGER: &str = "web-app-operator";
const FINALIZER: &str = "example.com/sidecar-set";

/// Runs WebApps with Kruise and Kruise Rollouts
#[derive(Parser)]
struct Args {
    /// Print the CRD of WebApp, and exit
    #[arg(long)]
    print_crd: bool,
}

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
enum Error {
    Action(#[from] ActionError),
    Kube(#[from] kube::Error),
}

struct Context {
    client: Client,
    config: OperatorConfig,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    if Args::parse().print_crd {
        println!("{:#}", serde_json::to_value(WebApp::crd())?);
        return Ok(());
    }
    let client = Client::try_default().await?;
    let app_of = |set: Lean<SidecarSet>| {
        let (namespace, name) = set.annotations().get(WEB_APP)?.split_once('/')?;
        Some(ObjectRef::new(name).within(namespace))
    };
    let context = Arc::new(Context {
        client: client.clone(),
        config: OperatorConfig::default(),
    });
    let retry = |_, _: &_, _| Action::requeue(Duration::from_secs(5));
    Controller::new(Api::<WebApp>::all(client.clone()), Config::default())
        .owns::<Lean<CloneSet>>(Api::all(client.clone()), Config::default())
        .owns::<Lean<PodUnavailableBudget>>(Api::all(client.clone()), Config::default())
        .owns::<Lean<Rollout>>(Api::all(client.clone()), Config::default())
        .watches(Api::all(client), Config::default(), app_of)
        .shutdown_on_signal()
        .run(reconcile, retry, context)
        .for_each(|result| async {
            if let Err(error) = result {
                eprintln!("{:#}", anyhow::Error::new(error));
            }
        })
        .await;
    Ok(())
}

async fn reconcile(
    app: Arc<WebApp>,
    context: Arc<Context>,
) -> Result<Action, finalizer::Error<Error>> {
    let apps = Api::namespaced(context.client.clone(), &app.namespace().unwrap_or_default());
    let handle = async |event| match event {
        Event::Apply(app) => converge(&app, &apps, &context).await,
        Event::Cleanup(app) => clean_up(&app, &context).await,
    };
    finalizer(&apps, FINALIZER, app, handle).await
}

async fn converge(app: &WebApp, apps: &Api<WebApp>, context: &Context) -> Result<Action, Error> {
    let findings = app.findings(&context.config);
    let live = if findings.is_accepted() {
        Some(apply_children(app, context).await?)
    } else {
        None
    };
    let status = app.status_of(findings, live.as_ref());
    if app.status.as_ref() != Some(&status) {
        let apply = Apply::<WebApp>::new(&app.name_any()).status(|it| *it = status);
        let params = PatchParams::apply(MANAGER).force();
        apps.patch_status(apply.name(), &params, &apply.patch())
            .await?;
        eprintln!("wrote the status of {}", apply.name());
    }
    Ok(Action::await_change())
}

async fn apply_children(app: &WebApp, context: &Context) -> Result<Children, Error> {
    let (wanted, config) = (app.children(), &context.config);
    let (client, namespace) = (
        || context.client.clone(),
        &app.namespace().unwrap_or_default(),
    );
    // The SidecarSet comes first, so that the first pods get the sidecar.
    Ok(Children {
        sidecars: apply(Api::all(client()), wanted.sidecars, config).await?,
        workload: apply(
            Api::namespaced(client(), namespace),
            wanted.workload,
            config,
        )
        .await?,
        budget: apply(Api::namespaced(client(), namespace), wanted.budget, config).await?,
        rollout: apply(Api::namespaced(client(), namespace), wanted.rollout, config).await?,
    })
}

/// Applies an object unless that would change nothing, and returns it as the cluster has it.
async fn apply<K>(api: Api<K>, wanted: K, config: &OperatorConfig) -> Result<K, Error>
where
    K: Stored + Clone + Debug + Default,
{
    let apply = Apply::from(wanted);
    match api.get_opt(apply.name()).await? {
        Some(live) if !apply.would_change(&live, MANAGER, config) => Ok(live),
        live => {
            let params = PatchParams::apply(MANAGER).force();
            let patch = apply.patch_over(live.as_ref(), MANAGER)?;
            let applied = api.patch(apply.name(), &params, &patch).await?;
            eprintln!("wrote {} {}", K::kind(&()), apply.name());
            Ok(applied)
        }
    }
}

/// Kubernetes deletes the other three children with their owner.
async fn clean_up(app: &WebApp, context: &Context) -> Result<Action, Error> {
    let sets: Api<SidecarSet> = Api::all(context.client.clone());
    match sets.delete(&app.sidecar_set(), &Default::default()).await {
        Err(kube::Error::Api(status)) if status.is_not_found() => {}
        deleted => drop(deleted?),
    }
    Ok(Action::await_change())
}
