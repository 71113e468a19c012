//! Admission and conversion webhooks for all kinds, from the API crates' own functions.
//!
//! ```sh
//! cargo run -p examples --bin admission-webhook -- --cert tls.crt --key tls.key
//! ```
//!
//! | Path | Named in |
//! |---|---|
//! | `/mutate` | A MutatingWebhookConfiguration, for `CREATE` and `UPDATE` |
//! | `/validate` | A ValidatingWebhookConfiguration, for `CREATE` and `UPDATE` |
//! | `/add-proxy` | A MutatingWebhookConfiguration for CloneSets. It is a model for a webhook of your own |
//! | `/convert` | A CRD's `spec.conversion` |
//!
//! It suits a test cluster that has the CRDs and no operator. It does not replace an operator's
//! webhooks, which also look at other objects and inject into pods.

mod admission;
mod conversion;
mod proxy;

use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::post;
use axum_server::tls_rustls::RustlsConfig;
use clap::Parser;
use kruise_apps::{Kind, Version};
use serde_json::Value;

/// A whole list is converted in one request, so axum's default of 2 MB is too little.
const BODY_LIMIT: usize = 128 << 20;

/// Serves /mutate, /validate, /add-proxy and /convert over TLS
#[derive(Parser)]
struct Args {
    /// In a pod, use 0.0.0.0:8443
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8443")]
    listen: SocketAddr,
    /// The certificate chain, in PEM. It is read once
    #[arg(long, value_name = "FILE")]
    cert: PathBuf,
    /// Its private key, in PEM
    #[arg(long, value_name = "FILE")]
    key: PathBuf,
}

#[tokio::main]
async fn main() -> Result<()> {
    let Args { listen, cert, key } = Args::parse();
    let tls = RustlsConfig::from_pem_file(&cert, &key)
        .await
        .with_context(|| format!("cannot use {} and {}", cert.display(), key.display()))?;
    let app = Router::new()
        .route("/mutate", post(admission::mutate))
        .route("/validate", post(admission::validate))
        .route("/add-proxy", post(proxy::add))
        .route("/convert", post(conversion::convert))
        .layer(DefaultBodyLimit::max(BODY_LIMIT));
    let listener =
        TcpListener::bind(listen).with_context(|| format!("cannot listen on {listen}"))?;
    eprintln!("listening on https://{}", listener.local_addr()?);
    let server = axum_server::from_tcp_rustls(listener, tls)?;
    Ok(server.serve(app.into_make_service()).await?)
}

/// The kind and the version that an object says it is.
fn type_of(object: &Value) -> Result<(&'static Kind, &'static Version)> {
    let (api_version, name) = (&object["apiVersion"], &object["kind"]);
    let groups = [
        kruise_apps::KINDS,
        kruise_policy::KINDS,
        kruise_rollouts::KINDS,
        kusionstack_apps::KINDS,
    ];
    let kinds = groups
        .into_iter()
        .flatten()
        .copied()
        .filter(|it| name == it.name());
    kinds
        .flat_map(|kind| kind.versions().iter().map(move |version| (kind, version)))
        .find(|(_, version)| api_version == version.api_version())
        .with_context(|| format!("this webhook does not know {name} in {api_version}"))
}
