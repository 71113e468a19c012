//! `--set`: how the operators were started.

use anyhow::{Context, bail};
use crd_support::{OperatorConfig, Release};

use crate::check::Checker;

#[derive(clap::Args)]
pub(crate) struct Settings {
    /// Set an operator's feature gate or flag, such as ImagePullJobGate=true; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_delimiter = ',')]
    set: Vec<String>,
}

impl Settings {
    /// A checker for these settings, and for at most one release of each operator.
    pub(crate) fn checker(&self, releases: &[Release]) -> anyhow::Result<Checker> {
        let mut config = self.config()?;
        for release in releases {
            let is_rival =
                |other: &&Release| other.groups() == release.groups() && *other != release;
            if let Some(other) = releases.iter().find(is_rival) {
                bail!(
                    "{release} and {other} are releases of one operator; check for one at a time"
                );
            }
            config.set_release(*release);
        }
        Ok(Checker::new(config))
    }

    pub(crate) fn config(&self) -> anyhow::Result<OperatorConfig> {
        let mut config = OperatorConfig::helm();
        for setting in &self.set {
            let usage = || format!("--set takes NAME=VALUE, such as {setting}=true");
            let (name, value) = setting.split_once('=').with_context(usage)?;
            config.set(name, value)?;
        }
        Ok(config)
    }
}
