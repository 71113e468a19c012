//! `--set` and `--config`: which operators run, and how they were started.

use std::path::PathBuf;

use anyhow::{Context, Result};
use kcrd_core::{OperatorConfig, Release};

use crate::project::{Project, refuse_rivals};

#[derive(clap::Args)]
pub(crate) struct Settings {
    /// Set an operator's feature gate or flag, such as ResourceDistributionGate=true; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_delimiter = ',')]
    set: Vec<String>,

    /// Read this file, and not the nearest kcrd.toml
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl Settings {
    pub(crate) fn project(&self) -> Result<Project> {
        Project::load(self.config.as_deref())
    }

    /// What the Helm charts install, changed by the project's file and then by the command line.
    pub(crate) fn config_for(
        &self,
        project: &Project,
        releases: &[Release],
    ) -> Result<OperatorConfig> {
        refuse_rivals(releases)?;
        let mut config = OperatorConfig::helm();
        let standing = project.releases.iter().map(|it| &it.release);
        for release in standing.chain(releases) {
            config.set_release(*release);
        }
        let mut settings = Vec::from_iter(project.settings.iter().map(|(a, b)| (&**a, &**b)));
        for setting in &self.set {
            let usage = || format!("--set takes NAME=VALUE, such as {setting}=true");
            settings.push(setting.split_once('=').with_context(usage)?);
        }
        // A gate that is named outranks the switch for its stage, in whichever order they come.
        settings.sort_by_key(|(name, _)| !matches!(name.trim(), "AllAlpha" | "AllBeta"));
        for (name, value) in settings {
            config.set(name.trim(), value.trim())?;
        }
        Ok(config)
    }
}
