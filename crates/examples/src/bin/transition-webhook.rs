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
//!     clientConfig:
//!       url: http://drainer.shop.svc:8080/drain
//!       poll: {url: "http://drainer.shop.svc:8080/task", timeoutSeconds: 60}
//!     parameters:
//!       - key: sessions
//!         valueFrom:
//!           fieldRef: {fieldPath: "metadata.annotations['example.com/sessions']"}
//! ```
//!
//! Kuperator sends no credentials, so let a NetworkPolicy decide who may call.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use axum::extract::{Query, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use clap::Parser;
use kusionstack_apps::v1alpha1::{PollQuery, PollResponse, WebhookRequest, WebhookResponse};
use tokio::net::TcpListener;
use tokio::sync::Mutex;

/// How long a task is remembered after its grace period.
const RETENTION: Duration = Duration::from_secs(600);

/// Answers a PodTransitionRule's calls at /drain and its polls at /task
#[derive(Parser)]
struct Args {
    /// In a pod, use 0.0.0.0:8080
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// How long a pod with sessions waits. Keep it below the rule's poll.timeoutSeconds
    #[arg(long, value_name = "SECONDS", default_value_t = 30)]
    grace: u32,
}

struct Drainer {
    grace: Duration,
    /// When each task began, by its id.
    tasks: Mutex<HashMap<String, Instant>>,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let drainer = Drainer {
        grace: Duration::from_secs(args.grace.into()),
        tasks: Mutex::default(),
    };
    let app = Router::new()
        .route("/drain", post(drain))
        .route("/task", get(task))
        .with_state(Arc::new(drainer));
    let listener = TcpListener::bind(args.listen)
        .await
        .with_context(|| format!("cannot listen on {}", args.listen))?;
    eprintln!("listening on http://{}", listener.local_addr()?);
    Ok(axum::serve(listener, app).await?)
}

async fn drain(
    State(drainer): State<Arc<Drainer>>,
    Json(request): Json<WebhookRequest>,
) -> Json<WebhookResponse> {
    let pods = request.resources.iter();
    let idle = pods.filter(|pod| pod.parameter("sessions") == Some("0"));
    let idle: Vec<String> = idle.map(|pod| pod.name.clone()).collect();
    if idle.len() == request.resources.len() {
        return Json(WebhookResponse::approve_all());
    }

    // A task's id must be unique in the cluster, and each call's trace id is a new UUID.
    let mut tasks = drainer.tasks.lock().await;
    tasks.retain(|_, began| began.elapsed() < drainer.grace + RETENTION);
    tasks.insert(request.trace_id.clone(), Instant::now());
    Json(WebhookResponse {
        finished_names: Some(idle),
        ..WebhookResponse::start_task(request.trace_id)
    })
}

async fn task(
    State(drainer): State<Arc<Drainer>>,
    Query(query): Query<PollQuery>,
) -> Json<PollResponse> {
    Json(match drainer.tasks.lock().await.get(&query.task_id) {
        Some(began) if began.elapsed() >= drainer.grace => PollResponse::approve_all(),
        Some(_) => PollResponse::wait("the pods still have time to end their sessions"),
        // After a restart. Kuperator would poll on through a 404; this makes it ask afresh.
        None => PollResponse::stop("the task is unknown"),
    })
}
