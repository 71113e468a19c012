//! Sends an object to what can judge it.

use crd_conform::structural::{self, Options, SchemaRule};
use serde_json::Value;

use super::catalog::{BuiltIn, Target};
use super::checker::{Checker, Context, Coverage};
use super::finding::Problem;
use super::slip::Unknown;
use super::{hint, kruise_keys, kubernetes, secrecy};
use crate::native;

impl Checker {
    /// Leaves the object pruned and defaulted.
    pub(super) fn dispatch(
        &self,
        object: &mut Value,
        context: Context<'_>,
    ) -> (Coverage, Vec<Problem>) {
        let (coverage, mut problems) = match self.catalog.target(object) {
            Err(_) if is_for_kustomize(object) => (Coverage::Skipped, Vec::new()),
            Err(problem) => (Coverage::Full, vec![problem]),
            Ok(Target {
                built_in: None,
                given: None,
            }) => self.without_crd(object, context),
            Ok(target @ Target { built_in: None, .. }) => {
                self.by_given_crd(object, target, context)
            }
            Ok(target) => {
                let (coverage, mut problems) = self.layers(object, target, context);
                problems.extend(target.not_in_chart());
                (coverage, problems)
            }
        };
        if !self.schema_only {
            problems.extend(kruise_keys::ignored(object));
        }
        problems
            .iter_mut()
            .for_each(|it| hint::add_advice(it, object));
        secrecy::hide_values(&mut problems, object);
        (coverage, problems)
    }

    fn without_crd(&self, object: &mut Value, context: Context<'_>) -> (Coverage, Vec<Problem>) {
        if is_crd(object) {
            return (Coverage::Full, crd_problems(object, self.kubernetes));
        }
        let [api_version, kind] =
            ["apiVersion", "kind"].map(|it| object[it].as_str().unwrap_or_default());
        match (native::find(api_version, kind), self.kubernetes) {
            (Some(kind), version) => {
                let has_rules = k8s_rules::native::depth(kind.api_version, kind.kind).is_some();
                match kubernetes::check(kind, object, context.old, version) {
                    (Coverage::Full, problems) if !has_rules => {
                        (Coverage::FieldsAndTypes, problems)
                    }
                    verdict => verdict,
                }
            }
            (None, version) => match Unknown::new(api_version, kind, version).slip(&self.catalog) {
                Some(problem) if problem.is_error() => (Coverage::Full, vec![problem]),
                slip => (Coverage::Skipped, Vec::from_iter(slip)),
            },
        }
    }

    /// A given CRD may serve one of our kinds in a version that has no type here.
    fn by_given_crd(
        &self,
        object: &mut Value,
        target: Target<'_>,
        context: Context<'_>,
    ) -> (Coverage, Vec<Problem>) {
        let (coverage, mut problems) = self.layers(object, target, context);
        let Some(nearest) = self.catalog.nearest(object).filter(|_| !self.schema_only) else {
            return (coverage, problems);
        };
        for problem in self.pod_problems(object.clone(), nearest) {
            if problems.iter().all(|it| it.path != problem.path) {
                problems.push(problem);
            }
        }
        (Coverage::OtherVersion, problems)
    }

    /// What another version of the kind finds in the parts that are Kubernetes' own.
    fn pod_problems(&self, mut object: Value, own: &BuiltIn) -> Vec<Problem> {
        object["apiVersion"] = own.version.api_version().into();
        let options = Options::default().schemaless(true).mend(true);
        let verdict = own.schema().map(|it| it.judge(&mut object, options));
        let is_inside = |it: &structural::SchemaFinding| {
            matches!(
                it.rule,
                SchemaRule::SchemalessUnknownField
                    | SchemaRule::SchemalessType
                    | SchemaRule::SchemalessFormat
            )
        };
        let findings = verdict.unwrap_or_default().findings.into_iter();
        let problems: Vec<_> = findings.filter(is_inside).map(Problem::from).collect();
        if !problems.is_empty() {
            return problems;
        }
        let findings = own.version.check(&object, &self.config).unwrap_or_default();
        let in_template = findings
            .into_iter()
            .filter(|it| it.path.contains(".template.spec."));
        in_template.map(Problem::from).collect()
    }
}

pub(super) fn is_crd(object: &Value) -> bool {
    object["kind"] == "CustomResourceDefinition"
        && object["apiVersion"] == "apiextensions.k8s.io/v1"
}

pub(super) fn crd_problems(crd: &Value, version: Option<k8s_rules::Kubernetes>) -> Vec<Problem> {
    let verdict = structural::judge_crd_on(crd, version.unwrap_or(k8s_rules::Kubernetes::RECORDED));
    let findings = verdict.findings.into_iter().map(Problem::from);
    let unevaluated = verdict.unevaluated.into_iter().map(Problem::from);
    findings.chain(unevaluated).collect()
}

/// The settings of a kustomize plugin look like an object, and never reach a cluster.
fn is_for_kustomize(object: &Value) -> bool {
    let annotations = &object["metadata"]["annotations"];
    object["kind"] == "ResourceDistributionGenerator"
        || annotations.get("config.kubernetes.io/function").is_some()
}
