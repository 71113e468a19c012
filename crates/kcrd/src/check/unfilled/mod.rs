//! Values that a tool fills in on the way to the cluster: Flux's `${VARIABLES}`, the Argo CD Vault
//! plugin's `<placeholders>`, an OpenShift Template's parameters, and what SOPS has encrypted.
//!
//! Each is a hole, and the object is judged with a stand-in in every hole. A problem is excused if
//! it is about a value that is nothing but holes, or if some other filling is seen to remove it.

mod holes;
mod search;

use k8s_rules::{FieldPath, Segment};
use serde_json::Value;

use super::checker::{Checker, Context, Coverage};
use super::finding::Problem;
use crate::repository::items;
pub(super) use holes::Holes;

/// OpenShift's kinds that a Template may still write with the apiVersion `v1`.
const UNGROUPED: [&str; 8] = [
    "BuildConfig",
    "ClusterRole",
    "ClusterRoleBinding",
    "DeploymentConfig",
    "ImageStream",
    "Role",
    "RoleBinding",
    "Route",
];

impl Checker {
    /// What is wrong with a new object, whatever a tool fills in.
    pub(crate) fn check_unfilled(&self, object: &Value) -> Vec<Problem> {
        match Holes::of(object, None, true) {
            Some(holes) => holes.judge(self, object, Context::default()).1,
            None => self.check(&mut object.clone()).1,
        }
    }
}

impl Holes {
    /// As [`Checker::dispatch`], but it leaves the object as it is written.
    pub(super) fn judge(
        self,
        checker: &Checker,
        object: &Value,
        context: Context<'_>,
    ) -> (Coverage, Vec<Problem>) {
        match self.is_template {
            true => self.judge_template(checker, object),
            false => search::judge(self, checker, object, context),
        }
    }

    /// Each object of a Template is judged as a new one, since each use of it makes new ones.
    fn judge_template(self, checker: &Checker, template: &Value) -> (Coverage, Vec<Problem>) {
        let (mut coverage, mut all) = (Coverage::Skipped, Vec::new());
        for (index, object) in items(&template["objects"]).iter().enumerate() {
            if object["apiVersion"] == "v1" && UNGROUPED.iter().any(|it| object["kind"] == *it) {
                continue;
            }
            let (own, problems) = search::judge(self, checker, object, Context::default());
            if own != Coverage::Skipped {
                coverage = Coverage::WithVariables;
            }
            let item = [Segment::Field("objects".into()), Segment::Index(index)];
            for mut problem in problems {
                let steps = item.iter().cloned().chain(problem.steps());
                problem.field = Some(FieldPath::from_iter(steps));
                let dot = if problem.path.is_empty() { "" } else { "." };
                problem.path = format!("objects[{index}]{dot}{}", problem.path);
                all.push(problem);
            }
        }
        (coverage, all)
    }
}
