//! The webhook of a PodTransitionRule. Idle pods pass at once, and the others after a grace period.
//!
//! ```sh
//! cargo run -p examples --bin transition-webhook -- --grace 30
//! ```
//!
//! The rule that calls it, for pods that keep their session count in an annotation:
//!
//! ```yaml
//! - name: drained
//!   webhook:
//!     clientConfig: {url: "http://drainer.shop.svc:8080/drain"}
//!     parameters:
//!       - key: sessions
//!         valueFrom:
//!           fieldRef: {fieldPath: "metadata.annotations['example.com/sessions']"}
//!       - key: labels
//!         valueFrom:
//!           fieldRef: {fieldPath: metadata.labels}
//! ```
//!
//! By its source, Kuperator 0.7 exits when a call gets no answer, and when it restarts during a polled
//! task. So this server answers at once and starts no task: Kuperator asks again about each pod that
//! has not passed. It keeps no state, so that you can run several replicas. Do that, with a readiness
//! probe and a `preStop` sleep, so that the Service never refuses a connection. Keep its own pods out
//! of the rule's selector.
//!
//! Kuperator sends no credentials, so let a NetworkPolicy decide who may call.

use std::net::SocketAddr;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::Context;
use axum::extract::State;
use axum::routing::post;
use axum::{Json, Router};
use clap::Parser;
use kusionstack_apps::keys::LIFECYCLE_PRE_CHECK_LABEL_PREFIX;
use kusionstack_apps::v1alpha1::{ResourceParameter, WebhookRequest, WebhookResponse};
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};

/// Answers a PodTransitionRule's calls at /drain
#[derive(Parser)]
struct Args {
    /// In a pod, use 0.0.0.0:8080
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// How long a pod with sessions waits
    #[arg(long, value_name = "SECONDS", default_value_t = 30)]
    grace: u32,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let app = Router::new()
        .route("/drain", post(drain))
        .with_state(Duration::from_secs(args.grace.into()));
    let listener = TcpListener::bind(args.listen)
        .await
        .with_context(|| format!("cannot listen on {}", args.listen))?;
    // Kuperator would exit on a call that is cut off, so those in hand are answered first.
    let mut terminate = signal(SignalKind::terminate())?;
    let stop = async move { _ = terminate.recv().await };
    eprintln!("listening on http://{}", listener.local_addr()?);
    Ok(axum::serve(listener, app)
        .with_graceful_shutdown(stop)
        .await?)
}

async fn drain(
    State(grace): State<Duration>,
    Json(request): Json<WebhookRequest>,
) -> Json<WebhookResponse> {
    let may_go = |pod: &&ResourceParameter| {
        pod.parameter("sessions") == Some("0") || waited(pod).is_some_and(|it| it >= grace)
    };
    let passing = request.resources.iter().filter(may_go).map(|pod| &pod.name);
    Json(WebhookResponse::approve_only(
        passing,
        "the pod still has time to end its sessions",
    ))
}

/// How long the pod has been in `PreCheck`. Kuperator sends the labels as lines of `key="value"`, and
/// that stage's label holds the Unix time in nanoseconds.
fn waited(pod: &ResourceParameter) -> Option<Duration> {
    let mut labels = pod.parameter("labels")?.lines();
    let label = labels.find(|it| it.starts_with(LIFECYCLE_PRE_CHECK_LABEL_PREFIX))?;
    let since = Duration::from_nanos(label.split('"').nth(1)?.parse().ok()?);
    SystemTime::now().duration_since(UNIX_EPOCH + since).ok()
}
