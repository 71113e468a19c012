//! `generate`.

use std::fs;

use crd_conform::diff::CrdStructure;
use crd_conform::manifest::read_objects;

use super::{Checkout, FILE, widget};

#[test]
fn writes_the_same_bytes_on_every_run() {
    let checkout = Checkout::new();
    let first = checkout.schemas();
    checkout.expect(0, "generate");
    assert_eq!(checkout.schemas(), first);
    insta::assert_snapshot!(
        "generated",
        fs::read_to_string(checkout.path("schemas").join(FILE)).unwrap()
    );
}

#[test]
fn writes_an_older_release_into_a_new_folder() {
    let checkout = Checkout::new();
    let before = checkout.schemas();
    checkout.expect(0, "generate --release acme-v1 --out ./a/b");
    let written = read_objects(checkout.path("a/b").join(FILE)).unwrap();
    assert_eq!(
        CrdStructure::exact(&written[0]).unwrap(),
        CrdStructure::exact(widget(false)).unwrap()
    );
    assert_eq!(checkout.schemas(), before);
}

#[test]
fn errors_name_their_cause() {
    let checkout = Checkout::new();
    checkout.expect_error("generate --release acme", "unknown release `acme`");
    checkout.expect_error(
        "generate --out ./schemas/upstream.lock",
        "cannot write in the folder schemas/upstream.lock",
    );
    fs::create_dir_all(checkout.path("out").join(FILE)).unwrap();
    checkout.expect_error(
        "generate --out ./out",
        "cannot write out/example.com_widgets.yaml",
    );
}
