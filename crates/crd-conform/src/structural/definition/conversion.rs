//! The conversion between a CRD's versions.

use k8s_rules::Url;
use serde_json::Value;

use super::names::label;
use super::written::{choose, is_set, items, require, text};
use crate::structural::finding::Verdict;
use crate::structural::place::Place;
use crate::structural::rule::SchemaRule;

pub(super) fn check(conversion: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    if conversion.is_null() {
        return;
    }
    require(conversion, &["strategy"], at, verdict);
    choose(conversion, "strategy", &["None", "Webhook"], at, verdict);
    let (webhook, at) = (&conversion["webhook"], at.key("webhook"));
    let (client, versions) = (
        &webhook["clientConfig"],
        &webhook["conversionReviewVersions"],
    );
    if conversion["strategy"] == "Webhook" {
        client_is_reachable(client, &at.key("clientConfig"), verdict);
        review_version_is_known(versions, &at.key("conversionReviewVersions"), verdict);
    } else if conversion["strategy"] == "None" && (client.is_object() || is_set(versions)) {
        verdict.add(
            SchemaRule::CrdVersions,
            &at,
            "needs `strategy: Webhook`; set that, or remove this",
        );
    }
}

fn client_is_reachable(client: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    let service = &client["service"];
    match (client["url"].as_str(), service.is_object()) {
        (Some(url), false) => {
            let (url, fragment) = url.split_once('#').unwrap_or((url, ""));
            let is_plain = |url: Url<'_>| {
                url.scheme.eq_ignore_ascii_case("https")
                    && !url.host.is_empty()
                    && url.user.is_none()
                    && url.query.is_empty()
            };
            if !fragment.is_empty() || !Url::parse_absolute(url).is_ok_and(is_plain) {
                let message = "must be an https URL with no user, query or fragment";
                verdict.add(SchemaRule::CrdVersions, &at.key("url"), message);
            }
        }
        (None, true) => {
            let at = at.key("service");
            require(service, &["name", "namespace"], &at, verdict);
            if service["port"]
                .as_i64()
                .is_some_and(|port| !(1..=65535).contains(&port))
            {
                verdict.add(
                    SchemaRule::Range,
                    &at.key("port"),
                    "must be a port from 1 to 65535",
                );
            }
            if is_set(&service["path"]) && !text(&service["path"]).starts_with('/') {
                verdict.add(
                    SchemaRule::CrdVersions,
                    &at.key("path"),
                    "must start with `/`",
                );
            }
        }
        _ => verdict.add(
            SchemaRule::CrdVersions,
            at,
            "must have either a url or a service",
        ),
    }
}

fn review_version_is_known(versions: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    let mut seen = std::collections::HashSet::new();
    for (index, version) in items(versions) {
        label(
            text(version),
            SchemaRule::CrdVersions,
            &at.index(index),
            verdict,
        );
        if !seen.insert(text(version)) {
            verdict.add(
                SchemaRule::Duplicate,
                &at.index(index),
                "is listed twice; remove it",
            );
        }
    }
    if !seen.contains("v1") && !seen.contains("v1beta1") {
        verdict.add(SchemaRule::CrdVersions, at, "must list v1 or v1beta1");
    }
}
