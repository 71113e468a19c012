//! The API server's verdict on Kubernetes' own kinds.

use crd_conform::structural::{self, Options, SchemaRule, Suggestion};
use k8s_rules::{Kubernetes, Path, Segment, native};
use serde_json::Value;

use super::checker::Coverage;
use super::explained::Explained;
use super::finding::Problem;
use crate::kinds;
use crate::native::{Dated, Native};

/// Leaves the object without its unknown fields.
///
/// Without a `version`, the fields of every known one are taken.
pub(super) fn check(
    kind: &Native,
    object: &mut Value,
    old: Option<&Value>,
    version: Option<Kubernetes>,
) -> (Coverage, Vec<Problem>) {
    let dated = kind.sift(object, version);
    let lacking = version.map(|version| dated.iter().filter_map(move |it| lacking(it, version)));
    let mut problems: Vec<_> = lacking.into_iter().flatten().collect();
    let version = version.unwrap_or_else(|| nearest_with(&dated));
    if version < kind.since {
        let message = format!(
            "Kubernetes {version} does not serve this version of {}; {} is the first that does",
            kind.kind, kind.since,
        );
        let problem = Problem::error("kind.not-in-release", "apiVersion", message);
        return (Coverage::Full, vec![problem]);
    }
    let findings = decode(kind, object);
    let explained = Explained::by(&findings);
    // The rules would take a mistyped, misplaced or too new value for a missing one.
    let leaves_a_gap = |it: &structural::SchemaFinding| {
        it.rule == SchemaRule::Type || matches!(it.suggestion, Some(Suggestion::Elsewhere(_)))
    };
    let is_whole = problems.is_empty() && !findings.iter().any(leaves_a_gap);
    problems.extend(findings.into_iter().map(Problem::from));
    if !is_whole {
        return (Coverage::WithoutAdmission, problems);
    }
    let faults = native::check(object, old, version).into_iter();
    let faults = faults.filter(|it| !explained.covers(&it.path));
    problems.extend(faults.map(|it| Problem::at("kubernetes.invalid", it.path, it.message)));
    problems.extend(gate_that_never_opens(kind, object));
    (Coverage::Full, problems)
}

/// The error for a field that `version` lacks.
fn lacking(dated: &Dated, version: Kubernetes) -> Option<Problem> {
    let [first, last] = [dated.minors.start(), dated.minors.end()].map(|it| Kubernetes::v1(*it));
    let message = if version < first {
        format!("unknown field in Kubernetes {version}; {first} is the first that has it")
    } else if last < version {
        format!("unknown field in Kubernetes {version}; {last} is the last that has it")
    } else {
        return None;
    };
    Some(Problem::at(
        SchemaRule::UnknownField.id(),
        dated.field.clone(),
        message,
    ))
}

/// The version whose rules judge an object with these fields, when none was chosen.
fn nearest_with(dated: &[Dated]) -> Kubernetes {
    // 1.34 drops this field, since its gate is off, and then misses the variable's source.
    let is_gated =
        |it: &Dated| it.field.segments().last().and_then(Segment::name) == Some("fileKeyRef");
    let first = dated
        .iter()
        .map(|it| it.minors.start() + u16::from(is_gated(it)));
    let last = dated.iter().map(|it| *it.minors.end());
    let minor = first.fold(Kubernetes::RECORDED.minor(), u16::max);
    Kubernetes::v1(last.fold(minor, u16::min))
}

/// What Go's strict decoder finds.
pub(crate) fn decode(kind: &Native, object: &mut Value) -> Vec<structural::SchemaFinding> {
    let options = Options::default().schemaless(true).mend(true);
    let verdict = kind.decoder().map(|it| it.prune(object, options));
    let mut findings = verdict.unwrap_or_default().findings;
    findings.retain(|it| !is_list_of_bytes(object, it.field.segments()));
    for finding in &mut findings {
        // Here it is the API server that decodes, and not an operator.
        finding.rule = match finding.rule {
            SchemaRule::SchemalessUnknownField => SchemaRule::UnknownField,
            SchemaRule::SchemalessType => SchemaRule::Type,
            SchemaRule::SchemalessFormat => SchemaRule::Format,
            other => other,
        };
    }
    findings
}

/// Go reads bytes from a list of numbers as well as from base64.
fn is_list_of_bytes(object: &Value, path: &[Segment]) -> bool {
    let holder = if object["kind"] == "Secret" {
        "data"
    } else {
        "binaryData"
    };
    let is_byte = |it: &Value| it.is_null() || it.as_u64().is_some_and(|it| it < 256);
    let [field, key] = path else {
        return false;
    };
    let list = key.name().and_then(|key| object[holder][key].as_array());
    field.name() == Some(holder) && list.is_some_and(|it| it.iter().all(is_byte))
}

/// The error for a version of a kind that Kubernetes has removed by `version`.
pub(super) fn removed(api_version: &str, kind: &str, version: Kubernetes) -> Option<Problem> {
    let removal = native::removal(api_version, kind).filter(|it| it.removed_in <= version)?;
    let mut message = format!(
        "Kubernetes {} removed {kind} from {api_version}",
        removal.removed_in
    );
    if let Some(replacement) = removal.replacement {
        message += &format!("; use {replacement}");
    }
    let (_, name) = api_version.split_once('/')?;
    if let Some(ours) = kinds()
        .filter(|it| it.name() == kind)
        .find_map(|it| it.version(name))
    {
        message += &format!(", or {} for Kruise's kind", ours.api_version());
    }
    Some(Problem::error(
        "kind.removed-version",
        "apiVersion",
        message,
    ))
}

fn gate_that_never_opens(kind: &Native, object: &Value) -> Option<Problem> {
    let gates = object["spec"]["template"]["spec"]["readinessGates"].as_array()?;
    let index = gates
        .iter()
        .position(|it| it["conditionType"] == "InPlaceUpdateReady")?;
    let at = Path::TOP
        .item("spec.template.spec.readinessGates", index)
        .to_owned_path();
    let message = "only Kruise's own workloads set this condition, so these pods never get ready; remove the gate";
    (kind.group == "apps")
        .then(|| Problem::at("kubernetes.readiness-gate", at, message).into_warning())
}
