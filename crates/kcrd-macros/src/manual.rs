//! Turns the Markdown pages in a crate's `docs` into modules, for rustdoc to show.

use std::path::{Component, Path, PathBuf};
use std::{env, fs, io};

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

const GUIDES: &str = "docs";
const REFERENCE: &str = "docs/reference";

pub(crate) fn expand() -> io::Result<TokenStream> {
    let (guides, reference) = (modules(GUIDES)?, modules(REFERENCE)?);
    Ok(quote! {
        /// The guides and the reference. Only the documentation has this module.
        pub mod manual {
            #guides
            /// Tables of edge cases, rules and limits.
            pub mod reference { #reference }
        }
    })
}

fn modules(folder: &str) -> io::Result<TokenStream> {
    let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let mut modules = TokenStream::new();
    // `docs` is a symbolic link, which git on Windows checks out as a file. That must not fail.
    for entry in fs::read_dir(package.join(folder)).into_iter().flatten() {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".md") {
            let text = relinked(&fs::read_to_string(entry.path())?, folder);
            let name = format_ident!("{}", name.replace('-', "_"));
            modules.extend(quote!(#[doc = #text] pub mod #name {}));
        }
    }
    Ok(modules)
}

/// A link to another page leads to its module. One to any other file is left as its words.
fn relinked(text: &str, folder: &str) -> String {
    let mut parts = text.split("](");
    let mut done = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (target, rest) = part.split_once(')').unwrap_or_default();
        let (file, heading) = target.split_at(target.find('#').unwrap_or(target.len()));
        if !file.contains(['.', '/']) || file.contains([':', ' ', '"']) {
            done += &format!("]({part}");
        } else if let Some(module) = module_of(&Path::new(folder).join(file)) {
            done += &format!("](crate::manual::{module}{heading}){rest}");
        } else {
            done.rfind('[').map(|at| done.remove(at));
            done += rest;
        }
    }
    done
}

fn module_of(file: &Path) -> Option<String> {
    let mut plain = PathBuf::new();
    for part in file.components() {
        match part {
            Component::ParentDir => drop(plain.pop()),
            part => plain.push(part),
        }
    }
    let name = plain.file_name()?.to_str()?.strip_suffix(".md")?;
    let parents = [(GUIDES, ""), (REFERENCE, "reference::")];
    let (_, parent) = parents
        .iter()
        .find(|it| plain.parent() == Some(Path::new(it.0)))?;
    Some(format!("{parent}{}", name.replace('-', "_")))
}

#[test]
fn links_lead_to_modules() {
    let page =
        "[a](types.md#x) [b](../crds.md) [`c`](../../LICENSE) [d](#y) [e](https://kube.rs) f[0](1)";
    assert_eq!(
        relinked(page, REFERENCE),
        "[a](crate::manual::reference::types#x) [b](crate::manual::crds) `c` [d](#y) [e](https://kube.rs) f[0](1)"
    );
}
