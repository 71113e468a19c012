//! The material that is too large, or not ours, to commit: upstream's CRDs and the corpus.

use std::path::{Path, PathBuf};

use serde_json::Value;

/// `$SHARED_DIR`, else the folder `shared` beside the checkout. Panics if it is missing.
pub fn shared_dir() -> PathBuf {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared");
    let dir = std::env::var_os("SHARED_DIR").map_or_else(beside, PathBuf::from);
    assert!(dir.is_dir(), "{} is missing; set SHARED_DIR", dir.display());
    dir
}

/// The cases of one corpus file: `manifests`, `filled` or `slips`.
pub fn corpus(name: &str) -> Vec<Value> {
    let file = shared_dir().join(format!("corpus/{name}.jsonl"));
    let text = std::fs::read_to_string(&file).unwrap_or_else(|e| panic!("{}: {e}", file.display()));
    let cases: Vec<Value> = text
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(!cases.is_empty(), "{} is empty", file.display());
    cases
}
