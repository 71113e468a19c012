//! The validation of a pod, one family of rules a file.

pub(crate) mod annotations;
pub(crate) mod claim;
mod containers;
mod drivers;
mod env;
mod files;
mod mounts;
pub(crate) mod network;
mod os;
mod probes;
pub(crate) mod resources;
mod scheduling;
mod security;
pub(crate) mod spec;
mod volumes;

use serde_json::Value;

use super::rules::PodRules;
use crate::node::judge;
use crate::path::Path;
use crate::problem::Problems;

/// The checks. Each adds what it finds in the value at `at` to `problems`.
impl PodRules {
    /// A `PodTemplateSpec`: its labels, its annotations and its spec.
    pub fn check_template(&self, template: &Value, at: Path<'_>, problems: &mut Problems) {
        judge(template, at, problems, |it| spec::template(it, self));
    }

    /// Only a template's labels and annotations, those that Kubernetes reads among them.
    pub fn check_template_metadata(&self, template: &Value, at: Path<'_>, problems: &mut Problems) {
        judge(template, at, problems, |it| {
            spec::template_metadata(it, self)
        });
    }

    /// A `PodSpec`.
    pub fn check_spec(&self, spec: &Value, at: Path<'_>, problems: &mut Problems) {
        judge(spec, at, problems, |it| spec::check(it, self));
    }

    /// A list of `Volume`s.
    pub fn check_volumes(&self, volumes: &Value, at: Path<'_>, problems: &mut Problems) {
        judge(volumes, at, problems, |it| drop(volumes::check(it, self)));
    }

    /// A list of `EnvVar`s.
    pub fn check_env(&self, variables: &Value, at: Path<'_>, problems: &mut Problems) {
        judge(variables, at, problems, |it| env::variables(it, self));
    }

    /// A list of `EnvFromSource`s.
    pub fn check_env_from(&self, sources: &Value, at: Path<'_>, problems: &mut Problems) {
        judge(sources, at, problems, |it| env::sources(it, self));
    }

    /// A container's `SecurityContext`, in a pod that shares the host's users.
    pub fn check_security_context(&self, context: &Value, at: Path<'_>, problems: &mut Problems) {
        judge(context, at, problems, |it| {
            security::of_container(it, true, self)
        });
    }

    /// A list of `Toleration`s.
    pub fn check_tolerations(&self, tolerations: &Value, at: Path<'_>, problems: &mut Problems) {
        judge(tolerations, at, problems, scheduling::tolerations);
    }

    /// A `NodeSelectorTerm`. Its values must be label values only if `judge_values` is set.
    pub fn check_node_term(
        &self,
        term: &Value,
        judge_values: bool,
        at: Path<'_>,
        problems: &mut Problems,
    ) {
        judge(term, at, problems, |it| {
            scheduling::node_term(it, judge_values)
        });
    }

    /// A list of `PreferredSchedulingTerm`s.
    pub fn check_preferred_terms(&self, terms: &Value, at: Path<'_>, problems: &mut Problems) {
        judge(terms, at, problems, scheduling::preferred_node_terms);
    }

    /// A port's number or its name.
    pub fn check_port(&self, port: &Value, at: Path<'_>, problems: &mut Problems) {
        judge(port, at, problems, |it| it.port());
    }
}
