//! The annotations that Kruise's configuration lets a set patch.

use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use k8s_rules::GoRegex;
use kcrd_admission::{Check, Lookup, SPEC};
use kcrd_core::Release;
use kcrd_core::internal::Path;
use serde::Deserialize;

use super::rules;
use crate::keys::SIDECAR_SET_CUSTOM_VERSION_LABEL;
use crate::shared::configuration;
use crate::sidecar_set::view::View;

const ENTRY: &str = "SidecarSet_PatchPodMetadata_WhiteList";
const PLACE: &str = "the ConfigMap kruise-system/kruise-configuration";

#[derive(Default, Deserialize)]
struct Whitelist {
    rules: Option<Vec<Option<Allowance>>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Allowance {
    /// Chooses sets by their own labels.
    selector: Option<LabelSelector>,
    allowed_annotation_key_exprs: Option<Vec<Option<String>>>,
}

pub(super) fn allows_the_patches(set: View<'_>, others: &dyn Lookup, check: &mut Check<'_>) {
    if set.patches.is_empty() {
        return;
    }
    let config_map = configuration::config_map(others);
    let text = config_map.and_then(|it| it["data"][ENTRY].as_str());
    let config = check.config;
    let mut fail = |at: Path<'_>, message: String| match config_map {
        Some(other) => check.fail_beside(rules::PATCH_ALLOWED, at, other, message),
        None => check.fail(rules::PATCH_ALLOWED, at, message),
    };

    let mut labels = set.metadata.labels.clone().unwrap_or_default();
    if set.is_v1alpha1 && config.is_at_least(Release::KruiseV1_9_0) {
        labels.remove(SIDECAR_SET_CUSTOM_VERSION_LABEL);
    }
    let at = SPEC.field("patchPodMetadata");
    let patterns = match text.map_or(Ok(Vec::new()), |it| patterns_for(&labels, it)) {
        Ok(patterns) => patterns,
        Err(problem) => {
            let message =
                format!("Kruise cannot use {ENTRY} in {PLACE}: {problem}; mend that entry");
            return fail(at, message);
        }
    };
    if patterns.is_empty() {
        if !(config.sidecar_set_patch_defaults_allowed_gate && config.pod_webhook_gate) {
            fail(
                at,
                format!(
                    "no whitelist lets this set patch annotations; add a rule for it to {ENTRY} in {PLACE}, or turn on the gate SidecarSetPatchPodMetadataDefaultsAllowed"
                ),
            );
        }
        return;
    }
    for (index, patch) in set.patches.iter().enumerate() {
        for key in patch.annotations.iter().flat_map(BTreeMap::keys) {
            if patterns.iter().all(|it| it.matches(key) == Some(false)) {
                let message = format!(
                    "the whitelist does not allow this key; add a pattern for it to {ENTRY} in {PLACE}"
                );
                fail(at.index(index).field("annotations").key(key), message);
            }
        }
    }
}

/// The patterns of the rules that select a set with these labels.
fn patterns_for(labels: &BTreeMap<String, String>, text: &str) -> Result<Vec<GoRegex>, String> {
    let whitelist: Option<Whitelist> = serde_json::from_str(text).map_err(|it| it.to_string())?;
    let mut patterns = Vec::new();
    for rule in whitelist
        .unwrap_or_default()
        .rules
        .into_iter()
        .flatten()
        .flatten()
    {
        if rule
            .selector
            .as_ref()
            .map_or(Ok(true), |it| selects(it, labels))?
        {
            for pattern in rule.allowed_annotation_key_exprs.into_iter().flatten() {
                let pattern = pattern.unwrap_or_default();
                let compiled = GoRegex::new(&pattern);
                patterns.push(compiled.map_err(|problem| format!("in {pattern:?}, {problem}"))?);
            }
        }
    }
    Ok(patterns)
}

/// Kruise checks only the operators of this selector, so it may hold terms that Kubernetes refuses.
fn selects(selector: &LabelSelector, labels: &BTreeMap<String, String>) -> Result<bool, String> {
    let mut wanted = selector.match_labels.iter().flatten();
    let mut matches = wanted.all(|(key, value)| labels.get(key) == Some(value));
    for term in selector.match_expressions.iter().flatten() {
        let value = labels.get(&term.key);
        let is_listed = term.values.iter().flatten().any(|it| Some(it) == value);
        matches &= match term.operator.as_str() {
            "In" => is_listed,
            "NotIn" => !is_listed,
            "Exists" => value.is_some(),
            "DoesNotExist" => value.is_none(),
            other => return Err(format!("a selector has the unknown operator {other:?}")),
        };
    }
    Ok(matches)
}
