//! Finds the manual's Rust blocks, so that each is compiled and run.
//!
//! Each page becomes a doctest. A block whose function is never called, because it needs a cluster,
//! is also written into a file of that function's name, for `tests/programs/manual.rs` to call.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    let mut pages = Vec::new();
    let crates = fs::read_dir("..")?.map(|it| Ok(it?.path().join("README.md")));
    let manual = ["../../README.md", "../../docs"].map(|it| io::Result::Ok(PathBuf::from(it)));
    for path in crates.chain(manual) {
        find_pages(&path?, &mut pages)?;
    }
    let (mut doctests, mut not_run) = (String::new(), Vec::new());
    for page in pages {
        let text = fs::read_to_string(&page)?;
        let name = page.file_stem().unwrap_or_default().to_string_lossy();
        let blocks = text.split("```rust").skip(1);
        let blocks =
            Vec::from_iter(blocks.filter_map(|it| it.split("```").next()?.split_once('\n')));
        for (flags, code) in &blocks {
            match flags.trim() {
                "" => {
                    for function in uncalled(code) {
                        fs::write(out.join(format!("{function}.rs")), code)?;
                        not_run.push(function.to_owned());
                    }
                }
                ",compile_fail" => {}
                flags => not_run.push(format!("{name}{flags}")),
            }
        }
        if !blocks.is_empty() {
            let (path, module) = (page.canonicalize()?, name.to_lowercase().replace('-', "_"));
            let module = format!("{module}_{}", doctests.lines().count());
            doctests += &format!("#[doc = include_str!({path:?})] mod {module} {{}}\n");
        }
    }
    not_run.sort();
    println!("cargo::rustc-env=NOT_RUN_BY_RUSTDOC={}", not_run.join(" "));
    fs::write(out.join("pages.in"), doctests)
}

fn find_pages(path: &Path, pages: &mut Vec<PathBuf>) -> io::Result<()> {
    if !path.exists() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed={}", path.display());
    if path.is_dir() {
        for entry in fs::read_dir(path)? {
            find_pages(&entry?.path(), pages)?;
        }
    } else if path.extension().is_some_and(|it| it == "md") {
        pages.push(path.to_owned());
    }
    Ok(())
}

/// The functions at the top level of a block that it names nowhere else.
fn uncalled(code: &str) -> impl Iterator<Item = &str> {
    let is_apart = |it: char| !it.is_alphanumeric() && it != '_';
    let names = code.lines().filter_map(move |line| {
        let line = line.trim_start_matches("pub ").trim_start_matches("async ");
        line.strip_prefix("fn ")?.split(is_apart).next()
    });
    names.filter(move |name| {
        let code = code.lines().filter(|it| !it.trim_start().starts_with("//"));
        let uses = code.flat_map(|it| it.split(|it| is_apart(it) && it != '.' && it != ':'));
        *name != "main" && uses.filter(|it| it == name).nth(1).is_none()
    })
}
