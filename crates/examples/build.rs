//! Writes each block of the manual that talks to a cluster into a file, so that a test can run it.

use std::path::Path;
use std::{env, fs, io};

const PAGES: [&str; 5] = [
    "objects",
    "reference/actions",
    "reference/progress",
    "reference/rollouts",
    "reference/workloads",
];

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    let (out, mut names) = (Path::new(&out), Vec::new());
    for page in PAGES {
        let page = format!("../../docs/{page}.md");
        println!("cargo::rerun-if-changed={page}");
        let text = fs::read_to_string(page)?;
        for (_, rest) in text
            .split("```rust")
            .skip(1)
            .filter_map(|it| it.split_once('\n'))
        {
            let (code, _) = rest.split_once("```").ok_or(io::ErrorKind::InvalidData)?;
            let function = code.split_once("async fn ");
            if let Some(name) = function.and_then(|(_, it)| it.split(['(', '<']).next()) {
                fs::write(out.join(format!("{name}.rs")), code)?;
                names.push(name.to_owned());
            }
        }
    }
    println!("cargo::rustc-env=MANUAL_BLOCKS={}", names.join(" "));
    Ok(())
}
