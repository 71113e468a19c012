//! What the tests in `tests` and the programs that `cargo xtask` runs have in common.

use anyhow::{Context, Result};
use kube::config::Kubeconfig;
use kube::{Client, Config};

/// A client of the cluster that `cargo xtask e2e` starts. The user's own kubeconfig is never read.
pub async fn client() -> Result<Client> {
    let file = std::env::var_os("E2E_KUBECONFIG").context("run this with `cargo xtask e2e`")?;
    let kubeconfig = Kubeconfig::read_from(file)?;
    let config = Config::from_custom_kubeconfig(kubeconfig, &Default::default()).await?;
    Ok(Client::try_from(config)?)
}
