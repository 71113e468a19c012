//! The `bump` task: adds an upstream release, and says what the Rust code still lacks of it.

mod changes;
mod draft;
mod field;
mod ours;
mod reading;
mod row;
mod tree;

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use self::row::Place;
use self::tree::Tree;
use crate::catalog::{Catalog, Origin};
use crate::fetch::{self, CRD_FOLDER};
use crate::project::Project;
use crate::upstream::Upstream;
use crate::{Outcome, files};

pub(crate) const ROWS: &str = "crates/kcrd-core/src/release/rows.rs";

#[derive(clap::Args)]
pub(crate) struct Options {
    /// kruise, rollouts or kuperator
    operator: String,
    /// A tag such as v1.10.0. A branch or a commit becomes the release OPERATOR-next
    #[arg(value_name = "REF")]
    reference: String,
    /// Upstream's source [default: get it with git]. Either a git repository, or a folder of REF's
    /// files beside one that has the name and the files of the nearest release
    #[arg(long, value_name = "DIR")]
    source: Option<String>,
    /// The commit of REF, if the source is no git repository
    #[arg(long, value_name = "HASH", requires = "source")]
    commit: Option<String>,
}

/// A release without a row gets one. Only an xtask that is built with that row can do the rest.
pub(crate) fn run(
    project: &Project,
    catalog: &Catalog,
    options: &Options,
    out: &mut dyn Write,
) -> Result<Outcome> {
    let tag = row::number(&options.reference).map(|_| options.reference.clone());
    let name = format!("{}-{}", options.operator, tag.as_deref().unwrap_or("next"));
    let place = Place::of(catalog, &options.operator, &name)?;
    let nearest = place.nearest()?;
    let repository = nearest.origin.repository.clone();
    let source = options.source.as_ref().unwrap_or(&repository).clone();
    let tree = Tree::read(&source, &options.reference, options.commit.as_deref())?;
    let commit = tree.commit.clone();
    let origin = Origin {
        repository,
        tag,
        commit,
    };
    let files = tree.crds();
    ensure!(!files.is_empty(), "{source} has no CRD in {CRD_FOLDER}");
    let theirs = Upstream::parse(Path::new(CRD_FOLDER), &files)?;

    let known = catalog.release(&name).ok();
    let Some(release) = known.filter(|it| it.origin == origin) else {
        if let Some(known) = known.filter(|_| origin.tag.is_some()) {
            let (ours, found) = (&known.origin.commit, &origin.commit);
            bail!("{name} is the commit {ours}, but {source} has {found}");
        }
        let before = String::from_utf8(files::read(&project.root.join(ROWS))?)?;
        let (rows, row) = row::insert(&before, &place, &tree).context(ROWS)?;
        ensure!(
            rows != before,
            "{ROWS} has {name}, but this xtask was built without it"
        );
        fetch::pin_one(project, &name, theirs.pinned(origin), &files)?;
        fs::write(project.root.join(ROWS), rows).context(ROWS)?;
        writeln!(
            out,
            "Pinned {} files, and wrote this row to {ROWS}:\n\n{row}",
            files.len()
        )?;
        writeln!(
            out,
            "What follows its charts, apart from `kubernetes`, is copied. Check it.\n"
        )?;
        return Ok(Outcome::GoesOnIn("xtask"));
    };
    fetch::pin_one(project, &name, theirs.pinned(origin), &files)?;
    let differing = changes::report(project, catalog, release, &place, &theirs, out)?;

    let heading =
        "Go files of webhooks, defaults, conversions, gates and statuses that differ from";
    writeln!(out, "\n{heading} {}:\n", nearest.name)?;
    let beside = Path::new(&source).join("..").join(&nearest.name);
    let old_source = match tree::is_plain_folder(Path::new(&source)) {
        true => beside.display().to_string(),
        false => source,
    };
    match Tree::read(&old_source, &nearest.origin.commit, None) {
        Ok(old) => reading::report(catalog, &old, &tree, out)?,
        Err(error) => writeln!(out, "They cannot be listed: {error:#}")?,
    }
    Ok(Outcome::clean_if(differing == 0))
}
