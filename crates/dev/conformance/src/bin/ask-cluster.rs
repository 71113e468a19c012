//! `ask-cluster FILE` replaces the questions in a JSON file with the test cluster's answers.
//! `cargo xtask record` runs it.

use std::{env, fs};

use anyhow::Context;
use conformance::Asker;
use testkit::Question;

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let file = env::args_os().nth(1).context("usage: ask-cluster FILE")?;
    let questions: Vec<Question> = serde_json::from_slice(&fs::read(&file)?)?;
    let answers = Asker::new(conformance::client().await?)
        .ask(&questions)
        .await?;
    Ok(fs::write(file, serde_json::to_vec(&answers)?)?)
}
