//! What the tests in `tests` and the harness that `cargo xtask` starts have in common.

mod ask;

pub use ask::Asker;

use std::path::Path;

use anyhow::{Context, Result};
use kube::config::Kubeconfig;
use kube::{Client, Config};
use serde_json::Value;

/// A client of the cluster that `cargo xtask e2e` starts. The user's own kubeconfig is never read.
pub async fn client() -> Result<Client> {
    let file = std::env::var_os("E2E_KUBECONFIG").context("run this with `cargo xtask e2e`")?;
    client_of(file.as_ref()).await
}

/// A client of the cluster in a kubeconfig file.
pub async fn client_of(file: &Path) -> Result<Client> {
    let kubeconfig = Kubeconfig::read_from(file)?;
    let config = Config::from_custom_kubeconfig(kubeconfig, &Default::default()).await?;
    Ok(Client::try_from(config)?)
}

/// The JSON merge patch that makes `new` from `old`.
pub fn merge_patch(old: &Value, new: &Value) -> Value {
    let (Value::Object(old), Value::Object(new)) = (old, new) else {
        return new.clone();
    };
    let gone = old.keys().filter(|name| !new.contains_key(*name));
    let changed = new
        .iter()
        .filter(|(name, value)| old.get(*name) != Some(value));
    let changed = changed.map(|(name, value)| {
        (
            name,
            merge_patch(old.get(name).unwrap_or(&Value::Null), value),
        )
    });
    gone.map(|name| (name, Value::Null))
        .chain(changed)
        .collect()
}
