//! What keeps a release from starting.

use kcrd_core::Lookup;
use kcrd_core::internal::Path;
use serde_json::Value;

use super::hang::{Hang, HangCause};
use super::pods::Driver;
use crate::keys::ROLLOUT_TRAFFIC_ROUTING_ANNOTATION;
use crate::rollout::view::View;
use crate::shared::lookup::{Reference, annotation, neighbour};

impl View<'_> {
    /// The first obstacle that the operator meets. Objects count as missing only if `others` has the
    /// workload, since otherwise they plainly are not the whole namespace.
    pub(super) fn obstacle_to_start(&self, others: Option<&dyn Lookup>) -> Option<Hang> {
        let workload = others.and_then(|it| self.find_workload(it));
        let missing = || self.missing_objects(others?).into_iter().next();
        self.unwritable()
            .or_else(|| self.unreleasable_kind())
            .or_else(|| self.unfit_strategy(workload?))
            .or_else(|| workload.and_then(|_| missing()))
            .or_else(|| self.missing_script(others))
    }

    pub(in crate::rollout) fn find_workload<'a>(
        &self,
        others: &'a dyn Lookup,
    ) -> Option<&'a Value> {
        let workload = self.workload?;
        neighbour(
            others,
            self.metadata,
            workload.group_and_kind(),
            &workload.name,
        )
    }

    /// What v1alpha1 admits and v1beta1 refuses, so that the operator cannot add its finalizer.
    pub(in crate::rollout) fn unwritable(&self) -> Option<Hang> {
        let least = u8::from(!self.is_blue_green());
        let weight = self.steps.iter().enumerate().find_map(|(index, step)| {
            let traffic = step.traffic.as_ref()?;
            let path = || {
                self.step_path(index)
                    .as_path()
                    .field(self.traffic_field())
                    .to_owned_path()
            };
            let fault = || format!("a weight of {traffic}; use 1 to 100, or leave the weight out");
            (step.weight() < Some(least)).then(|| (path(), fault()))
        });
        let provider = || {
            let routing = self.routing.as_ref().filter(|_| self.is_v1alpha1)?;
            let fault = "an empty customNetworkRefs as the only provider; name one";
            let path = || {
                self.routing_path()
                    .as_path()
                    .field("customNetworkRefs")
                    .into()
            };
            (!routing.has_provider()).then(|| (path(), fault.to_owned()))
        };
        let (path, fault) = weight.or_else(provider)?;
        let reason = format!(
            "the operator never reconciles this Rollout, so all pods update at once. It writes \
             Rollouts as v1beta1, which refuses {fault}"
        );
        Some(Hang::at_start(
            HangCause::NeverReconciled,
            path.as_path(),
            reason,
        ))
    }

    /// The webhook admits a ReplicaSet, but no controller handles one.
    pub(in crate::rollout) fn unreleasable_kind(&self) -> Option<Hang> {
        let reason =
            "the operator admits a ReplicaSet, but cannot release one; name its Deployment";
        (self.workload?.group_and_kind() == ("apps", "ReplicaSet"))
            .then(|| self.workload_hangs(reason.into()))
    }

    pub(in crate::rollout) fn unfit_strategy(&self, workload: &Value) -> Option<Hang> {
        let strategy = workload["spec"]["updateStrategy"]["type"].as_str()?;
        let reason = match (strategy, self.driver()) {
            ("OnDelete", _) => "the workload's update strategy is OnDelete, so no pod is ever \
                                updated; use a rolling update"
                .into(),
            ("InPlaceIfPossible" | "InPlaceOnly", Driver::SurgedCloneSet) => format!(
                "blue-green adds pods, and the CloneSet's update strategy is {strategy}; use ReCreate"
            ),
            _ => return None,
        };
        Some(self.workload_hangs(reason))
    }

    fn workload_hangs(&self, reason: String) -> Hang {
        Hang::at_start(
            HangCause::Workload,
            Path::root(self.workload_path()),
            reason,
        )
    }

    /// The objects that the operator waits for before the first step, and that `others` lacks.
    pub(in crate::rollout) fn missing_objects(&self, others: &dyn Lookup) -> Vec<Hang> {
        let routing = self.routing.as_ref();
        let routed = routing.map(|it| it.references(self.routing_path().as_path()));
        let shared = annotation(self.metadata, ROLLOUT_TRAFFIC_ROUTING_ANNOTATION);
        let shared = shared.map(|name| Reference {
            path: Path::root("metadata.annotations")
                .key(ROLLOUT_TRAFFIC_ROUTING_ANNOTATION)
                .into(),
            kind: ("rollouts.kruise.io", "TrafficRouting"),
            name,
        });
        let hang = |it: Reference<'_>| {
            let reason = it.absence(others, self.metadata)?;
            Some(Hang::at_start(
                HangCause::MissingObject,
                it.path.as_path(),
                reason,
            ))
        };
        let all = routed.into_iter().flatten().chain(shared);
        all.filter_map(hang).collect()
    }

    pub(in crate::rollout) fn missing_script(&self, others: Option<&dyn Lookup>) -> Option<Hang> {
        let reason = self.routing.as_ref()?.missing_script(others)?;
        let at = self.routing_path();
        Some(Hang::at_start(
            HangCause::NoScript,
            at.as_path().field("ingress.classType"),
            reason,
        ))
    }
}
