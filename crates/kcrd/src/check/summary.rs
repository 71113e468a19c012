//! The totals of a run, and what it did not judge.

use std::collections::{BTreeMap, BTreeSet};

use crd_conform::structural::Unevaluated;
use k8s_rules::Kubernetes;
use serde::Serialize;

use super::change::Change;
use super::checker::{Checker, Coverage};
use super::file::Report;
use crate::repository::Reason;
use crate::wording::{counted, some_of};

/// How many names a note gives as examples.
const SHOWN_FILES: usize = 2;
const SHOWN_KINDS: usize = 12;

/// Counts of objects by API version and kind.
type ByKind = BTreeMap<String, usize>;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Summary {
    pub files: usize,
    checked: usize,
    skipped: usize,
    pub errors: usize,
    warnings: usize,
    /// The release of each operator, and the version of Kubernetes, that the verdict is for.
    releases: Vec<String>,
    kubernetes: String,
    /// No version was chosen, so the fields of any were taken.
    #[serde(skip)]
    takes_any_field: bool,
    #[serde(skip)]
    schema_only: bool,
    /// How many of the checked objects had an earlier form, and how many met no rule of their kind.
    updates: usize,
    fields_and_types_only: usize,
    skipped_kinds: ByKind,
    cel_not_evaluated: ByKind,
    /// The first few of those rules and patterns, each with the reason.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    not_evaluated: BTreeSet<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    admission_not_run: ByKind,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    version_unknown: ByKind,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    with_variables: ByKind,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    encrypted: ByKind,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    completed_by_kustomize: ByKind,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    local_config: ByKind,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub left_out: BTreeMap<Reason, Vec<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
    /// The run ended at `--max-errors`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub stopped: bool,
}

impl Summary {
    pub(super) fn assume(&mut self, checker: &Checker) {
        let releases = checker.catalog.releases().iter();
        self.releases = releases.map(ToString::to_string).collect();
        let kubernetes = checker.kubernetes.unwrap_or(Kubernetes::RECORDED);
        self.kubernetes = kubernetes.to_string();
        self.takes_any_field = checker.kubernetes.is_none();
        self.schema_only = checker.schema_only;
    }

    pub(super) fn add_findings(&mut self, report: &Report) {
        let findings = report.findings.iter();
        let errors = findings.filter(|it| it.problem.is_error()).count();
        self.errors += errors;
        self.warnings += report.findings.len() - errors;
    }

    pub(super) fn add(&mut self, report: Report) {
        self.add_findings(&report);
        let Some(subject) = &report.subject else {
            return;
        };
        let by_kind = match &report.coverage {
            Coverage::Full => None,
            Coverage::FieldsAndTypes => {
                self.fields_and_types_only += 1;
                None
            }
            // An error stands between this object and a clean run anyway.
            Coverage::WithoutAdmission | Coverage::WithoutCel(_) if report.has_error() => None,
            Coverage::WithoutAdmission => Some(&mut self.admission_not_run),
            Coverage::WithoutCel(constraints) => {
                let kind = subject.type_name();
                let line = |it: &Unevaluated| {
                    let (rule, reason) = (&it.constraint, &it.reason);
                    format!("{kind}: `{rule}` was not evaluated: {reason}")
                };
                let room = SHOWN_KINDS.saturating_sub(self.not_evaluated.len());
                self.not_evaluated
                    .extend(constraints.iter().take(room).map(line));
                Some(&mut self.cel_not_evaluated)
            }
            Coverage::OtherVersion => Some(&mut self.version_unknown),
            Coverage::WithVariables => Some(&mut self.with_variables),
            Coverage::Encrypted => Some(&mut self.encrypted),
            Coverage::Completed => Some(&mut self.completed_by_kustomize),
            Coverage::LocalConfig => Some(&mut self.local_config),
            Coverage::Skipped => Some(&mut self.skipped_kinds),
        };
        if let Some(by_kind) = by_kind {
            *by_kind.entry(subject.type_name()).or_default() += 1;
        }
        match report.coverage {
            Coverage::Skipped => self.skipped += 1,
            Coverage::LocalConfig => {}
            _ => {
                self.checked += 1;
                self.updates += usize::from(report.is_update);
            }
        }
        self.changes.extend(report.change.map(|it| *it));
    }

    /// One line for each way in which the verdict is incomplete.
    pub(super) fn caveats(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let mut for_each = |by_kind: &ByKind, line: fn(&str, String) -> String| {
            let kinds = by_kind.iter();
            lines.extend(kinds.map(|(kind, count)| line(kind, counted(*count, "object"))));
        };
        for_each(&self.cel_not_evaluated, |kind, objects| {
            format!(
                "the CRD of {kind} has CEL rules or patterns that were not evaluated for {objects}"
            )
        });
        for_each(&self.admission_not_run, |kind, objects| {
            format!(
                "the admission rules did not run on {objects} of {kind}, because an ignored finding stands in their way"
            )
        });
        for_each(&self.version_unknown, |kind, objects| {
            format!(
                "kcrd has no rules for {kind}, so only the given CRD and the pod rules judged {objects}"
            )
        });
        for_each(&self.with_variables, |kind, objects| {
            format!(
                "variables or placeholders kept {objects} of {kind} from a full check; check the substituted output"
            )
        });
        for_each(&self.encrypted, |kind, objects| {
            format!(
                "SOPS has encrypted values in {objects} of {kind}; they are decrypted before they are applied, and were not checked"
            )
        });
        for_each(&self.completed_by_kustomize, |kind, objects| {
            format!(
                "kustomize completes or renames {objects} of {kind}, so not all was checked; --render checks the result"
            )
        });
        for_each(&self.local_config, |kind, objects| {
            format!(
                "left out {objects} of {kind}: local-config, which kustomize and kpt do not apply"
            )
        });
        lines.extend(self.not_evaluated.iter().chain(&self.notes).cloned());
        for (reason, files) in &self.left_out {
            let (count, examples) = (counted(files.len(), "file"), some_of(files, SHOWN_FILES));
            let reason = reason.describe();
            lines.push(format!("left out {count} ({examples}): {reason}"));
        }
        lines.extend(self.skipped_note());
        if self.stopped {
            lines.push("stopped at the limit on errors; mend these, or raise --max-errors".into());
        }
        lines
    }

    fn skipped_note(&self) -> Option<String> {
        let kinds = self.skipped_kinds.iter();
        let kinds: Vec<_> = kinds
            .map(|(kind, count)| format!("{kind} ({count})"))
            .collect();
        let some = some_of(&kinds, SHOWN_KINDS);
        (!kinds.is_empty()).then(|| format!("skipped {some}; --crds judges a kind by its CRD"))
    }

    /// The rule and the message for a run that would pass without having judged anything.
    pub(super) fn why_nothing_was_checked(&self) -> Option<(&'static str, &'static str)> {
        let cause = if self.checked > 0 || self.errors > 0 {
            return None;
        } else if self.skipped > 0 {
            "nothing was checked, because no object is of a known kind; give their CRDs with --crds"
        } else if !self.left_out.is_empty() || !self.local_config.is_empty() {
            "nothing was checked, because each file was left out or has no object; the notes say why"
        } else {
            return Some(("input.empty", "there is no object to check"));
        };
        Some(("input.nothing-checked", cause))
    }

    /// Which cluster the verdict is for, and how deeply it judged.
    pub(super) fn assumptions(&self) -> [String; 2] {
        let (releases, kubernetes) = (self.releases.join(", "), &self.kubernetes);
        let fields = match self.takes_any_field {
            true => " (with any version's fields)",
            false => "",
        };
        let operators = match self.schema_only {
            true => "; the operators' rules were off",
            false => "",
        };
        let updates = match self.updates {
            1 => "1 object as an update".to_owned(),
            count => format!("{count} objects as updates"),
        };
        let shallow = self.fields_and_types_only;
        [
            format!("Assumed {releases} and Kubernetes {kubernetes}{fields}."),
            format!("Judged {updates}, and {shallow} for fields and types only{operators}."),
        ]
    }

    pub(super) fn totals(&self) -> String {
        let (objects, files) = (counted(self.checked, "object"), counted(self.files, "file"));
        let errors = counted(self.errors, "error");
        let warnings = counted(self.warnings, "warning");
        let skipped = match self.skipped {
            0 => String::new(),
            count => format!(" Skipped {} of other kinds.", counted(count, "object")),
        };
        format!("Checked {objects} in {files}: {errors}, {warnings}.{skipped}")
    }
}
