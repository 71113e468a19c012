//! `dropped_by` against the pruning of a release's CRD.

use std::collections::BTreeSet;

use crd_conform::structural::{Crd, Options};

use crate::cases::CASES;
use crate::typed;

#[test]
fn dropped_by_lists_what_the_api_server_would_prune() {
    let mut total = 0;
    for it in typed::all() {
        let (kind, version) = (it.case.kind, it.case.version);
        let same_version = || {
            let cases = CASES.iter();
            cases.filter(|it| std::ptr::eq(it.version, version))
        };
        // An older release's object has the fields that upstream has since removed.
        let objects: Vec<_> = same_version().map(|it| it.valid(0)).collect();
        for release in kind.releases() {
            let crd = Crd::new(&kind.crd_for(release).unwrap()).unwrap();
            for object in &objects {
                let context = format!("{} in {release}", it.case);
                let dropped = (it.dropped_by)(object, release);
                assert_eq!(
                    dropped.is_ok(),
                    crd.schema(version.name()).is_some(),
                    "{context}"
                );
                let Ok(dropped) = dropped else { continue };
                let mut stored = version.round_trip(object).unwrap();
                let verdict = crd.judge(&mut stored, Options::default().status(true));
                let pruned: BTreeSet<&str> = verdict.unknown_fields().collect();
                let mut listed: BTreeSet<&str> = dropped.iter().map(|it| &*it.path).collect();
                total += listed.len();
                // The server keeps any field of a sidecar container. An older webhook drops it.
                let in_sidecar = |path: &str| {
                    let lists = ["spec.containers[", "spec.initContainers["];
                    kind.name() == "SidecarSet"
                        && lists.iter().any(|it| path.starts_with(it))
                        && path.matches('.').count() == 2
                };
                listed.retain(|path| !in_sidecar(path));
                assert_eq!(listed, pruned, "{context}");
            }
        }
    }
    assert!(total > 100, "only {total} fields were dropped");
}
