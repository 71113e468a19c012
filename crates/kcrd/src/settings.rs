//! `--set`: how the operators were started.

use anyhow::Context;
use crd_support::OperatorConfig;

#[derive(clap::Args)]
pub(crate) struct Settings {
    /// Set an operator's feature gate or flag, such as ImagePullJobGate=true; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_delimiter = ',')]
    set: Vec<String>,
}

impl Settings {
    pub(crate) fn config(&self) -> anyhow::Result<OperatorConfig> {
        let mut config = OperatorConfig::default();
        for setting in &self.set {
            let usage = || format!("--set takes NAME=VALUE, such as {setting}=true");
            let (name, value) = setting.split_once('=').with_context(usage)?;
            config.set(name, value)?;
        }
        Ok(config)
    }
}
