//! The types that ours are measured against: kopium's if `KOPIUM` was set, else `DynamicObject`.

#[cfg(not(kopium))]
pub(crate) use kube_core::{
    DynamicObject as CloneSet, DynamicObject as PodTransitionRule, DynamicObject as Rollout,
    DynamicObject as SidecarSet, DynamicObject as StatefulSet,
};

#[cfg(kopium)]
pub(crate) use self::generated::roots::*;

pub(crate) const NAME: &str = match cfg!(kopium) {
    true => "kopium's types",
    false => "DynamicObject (the targets are for kopium's types; set KOPIUM)",
};

#[cfg(kopium)]
#[allow(warnings, missing_docs)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/kopium.rs"));

    pub mod roots {
        use super::{
            clonesets::*, podtransitionrules::*, rollouts::*, sidecarsets::*, statefulsets::*,
        };

        /// What kube's derive makes of a spec and a status.
        #[derive(serde::Deserialize)]
        pub struct Root<Spec, Status> {
            metadata: kube_core::ObjectMeta,
            spec: Spec,
            status: Option<Status>,
        }

        pub type CloneSet = Root<CloneSetSpec, CloneSetStatus>;
        pub type PodTransitionRule = Root<PodTransitionRuleSpec, PodTransitionRuleStatus>;
        pub type Rollout = Root<RolloutSpec, RolloutStatus>;
        pub type SidecarSet = Root<SidecarSetSpec, SidecarSetStatus>;
        pub type StatefulSet = Root<StatefulSetSpec, StatefulSetStatus>;
    }
}
