//! A kustomize component, with which kustomize treats our kinds as it does a Deployment.

use anyhow::Result;

use super::described::Described;
use super::{field_specs, merge_keys};

const KUSTOMIZATION: &str = "\
# Written by `kcrd schema`. Name this folder under `components:` in your base.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
openapi:
  path: openapi.json
configurations:
- fields.yaml
";

/// The name and the text of each file of the component.
pub(super) fn files(kinds: &[Described]) -> Result<[(&'static str, String); 3]> {
    let fields = serde_saphyr::to_string(&field_specs::of(kinds))?;
    Ok([
        ("kustomization.yaml", KUSTOMIZATION.to_owned()),
        ("openapi.json", format!("{:#}\n", merge_keys::of(kinds))),
        ("fields.yaml", fields),
    ])
}
