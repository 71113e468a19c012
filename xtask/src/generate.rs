//! Writes the CRD files, and tells whether the committed ones are up to date.

use std::io::Write;
use std::path::Path;

use anyhow::Result;

use crate::catalog::{Catalog, Generated};
use crate::project::{LOCK, Project, SCHEMAS};
use crate::{Outcome, files};

const HEADER: &str = "# Generated from the Rust types by `cargo xtask generate`. Do not edit.\n";

pub(crate) fn run(
    catalog: &Catalog,
    release: Option<&str>,
    dir: &Path,
    out: &mut dyn Write,
) -> Result<Outcome> {
    let rendered = match release {
        Some(name) => render(&catalog.crds(catalog.release(name)?, |_| true))?,
        None => render(&catalog.current_crds())?,
    };
    files::write_all(dir, &rendered)?;
    writeln!(out, "Wrote {} files to {}", rendered.len(), dir.display())?;
    Ok(Outcome::Clean)
}

/// One line for each file of `schemas/` that is missing, out of date or not generated at all.
pub(crate) fn stale_files(project: &Project, current: &Generated) -> Result<Vec<String>> {
    let dir = project.schemas();
    let mut present = files::names_in(&dir)?;
    present.remove(LOCK);
    let mut stale = Vec::new();
    for (name, text) in render(current)? {
        let fault = if !present.remove(&name) {
            "is missing"
        } else if files::read(&dir.join(&name))? != text.as_bytes() {
            "is not what the Rust types give"
        } else {
            continue;
        };
        stale.push(format!(
            "{SCHEMAS}/{name} {fault}; run `cargo xtask generate`"
        ));
    }
    let stray = |name| format!("{SCHEMAS}/{name} belongs to no kind; delete it");
    stale.extend(present.into_iter().map(stray));
    Ok(stale)
}

/// Each file's name and text.
fn render(crds: &Generated) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for (name, crd) in crds {
        let yaml = serde_saphyr::to_string(crd)?;
        files.push((name.clone(), format!("{HEADER}{yaml}")));
    }
    Ok(files)
}
