//! What every field's type can do, so that one walk reaches the whole object.

use std::collections::BTreeMap;

use k8s_openapi::api::apps::v1 as apps;
use k8s_openapi::api::batch::v1 as batch;
use k8s_openapi::api::core::v1 as core;
use k8s_openapi::apimachinery::pkg::api::resource::Quantity;
use k8s_openapi::apimachinery::pkg::apis::meta::v1 as meta;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

#[cfg(feature = "validate")]
use crate::{
    validation::{Check, Path},
    wire::shape::Shape,
};

/// The type of a field of an API struct.
#[doc(hidden)]
pub trait Field {
    /// How Go holds the type. The default serves an API crate that lacks the feature while another
    /// one in the build has it.
    #[cfg(feature = "validate")]
    const SHAPE: Shape = Shape::Any;

    /// Frees the spare capacity that decoding left. A `Vec` starts with room for four items, and
    /// a container or a volume takes kilobytes.
    fn trim(&mut self) {}

    /// Sets what the CRD's `default` keywords would.
    fn apply_crd_defaults(&mut self) {}

    /// Checks the CRD's enums and bounds.
    #[cfg(feature = "validate")]
    fn inspect(&self, _at: Path<'_>, _check: &mut Check<'_>) {}
}

impl<T: Field> Field for Option<T> {
    #[cfg(feature = "validate")]
    const SHAPE: Shape = T::SHAPE;

    fn trim(&mut self) {
        if let Some(value) = self {
            value.trim();
        }
    }

    fn apply_crd_defaults(&mut self) {
        if let Some(value) = self {
            value.apply_crd_defaults();
        }
    }

    #[cfg(feature = "validate")]
    fn inspect(&self, at: Path<'_>, check: &mut Check<'_>) {
        if let Some(value) = self {
            value.inspect(at, check);
        }
    }
}

impl<T: Field> Field for Box<T> {
    #[cfg(feature = "validate")]
    const SHAPE: Shape = T::SHAPE;

    fn trim(&mut self) {
        T::trim(self);
    }

    fn apply_crd_defaults(&mut self) {
        T::apply_crd_defaults(self);
    }

    #[cfg(feature = "validate")]
    fn inspect(&self, at: Path<'_>, check: &mut Check<'_>) {
        T::inspect(self, at, check);
    }
}

impl<T: Field> Field for Vec<T> {
    #[cfg(feature = "validate")]
    const SHAPE: Shape = Shape::List(&T::SHAPE);

    fn trim(&mut self) {
        self.shrink_to_fit();
        self.iter_mut().for_each(T::trim);
    }

    fn apply_crd_defaults(&mut self) {
        self.iter_mut().for_each(T::apply_crd_defaults);
    }

    #[cfg(feature = "validate")]
    fn inspect(&self, at: Path<'_>, check: &mut Check<'_>) {
        for (index, item) in self.iter().enumerate() {
            item.inspect(at.index(index), check);
        }
    }
}

impl<T: Field> Field for BTreeMap<String, T> {
    #[cfg(feature = "validate")]
    const SHAPE: Shape = Shape::Map(&T::SHAPE);

    fn trim(&mut self) {
        self.values_mut().for_each(T::trim);
    }

    fn apply_crd_defaults(&mut self) {
        self.values_mut().for_each(T::apply_crd_defaults);
    }

    #[cfg(feature = "validate")]
    fn inspect(&self, at: Path<'_>, check: &mut Check<'_>) {
        for (key, value) in self {
            value.inspect(at.key(key), check);
        }
    }
}

impl Field for core::Probe {
    #[cfg(feature = "validate")]
    const SHAPE: Shape = Shape::Kubernetes("Probe");

    fn apply_crd_defaults(&mut self) {
        if let Some(grpc) = &mut self.grpc {
            grpc.service.get_or_insert_default();
        }
    }
}

/// Types of other crates: plain values with their shape, and Kubernetes' structs with the fields
/// that are worth trimming.
macro_rules! foreign {
    ($($ty:ty => $shape:ident;)*) => {$(
        impl Field for $ty {
            #[cfg(feature = "validate")]
            const SHAPE: Shape = Shape::$shape;
        }
    )*};
    ($($module:ident::$name:ident $({ $($field:ident),* })?;)*) => {$(
        impl Field for $module::$name {
            #[cfg(feature = "validate")]
            const SHAPE: Shape = Shape::Kubernetes(stringify!($name));

            $(fn trim(&mut self) {
                $(Field::trim(&mut self.$field);)*
            })?
        }
    )*};
}

foreign! {
    () => Any;
    bool => Flag;
    i32 => Number;
    i64 => Number;
    u64 => Number;
    String => Text;
    serde_json::Value => Any;
    k8s_openapi::ByteString => Text;
    IntOrString => Number;
    Quantity => Quantity;
    meta::Time => Time;
}

foreign! {
    apps::DaemonSetCondition;
    apps::DeploymentSpec { template };
    apps::StatefulSetCondition;
    apps::StatefulSetSpec { template, volume_claim_templates };
    batch::JobSpec { template };
    batch::JobTemplateSpec { spec };
    core::Affinity { node_affinity, pod_affinity, pod_anti_affinity };
    core::Container { env, env_from, ports, volume_mounts };
    core::ContainerPort;
    core::EnvFromSource;
    core::EnvVar;
    core::EphemeralContainer { env, env_from, ports, volume_mounts };
    core::ExecAction;
    core::HTTPGetAction;
    core::LocalObjectReference;
    core::NodeAffinity {
        preferred_during_scheduling_ignored_during_execution,
        required_during_scheduling_ignored_during_execution
    };
    core::NodeSelector { node_selector_terms };
    core::NodeSelectorRequirement;
    core::NodeSelectorTerm { match_expressions };
    core::ObjectFieldSelector;
    core::ObjectReference;
    core::PersistentVolumeClaim;
    core::PodAffinity {
        preferred_during_scheduling_ignored_during_execution,
        required_during_scheduling_ignored_during_execution
    };
    core::PodAffinityTerm;
    core::PodAntiAffinity {
        preferred_during_scheduling_ignored_during_execution,
        required_during_scheduling_ignored_during_execution
    };
    core::PodSpec {
        affinity, containers, init_containers, tolerations, topology_spread_constraints, volumes
    };
    core::PodTemplateSpec { spec };
    core::PreferredSchedulingTerm;
    core::ResourceRequirements;
    core::TCPSocketAction;
    core::Toleration;
    core::TopologySpreadConstraint;
    core::Volume;
    core::VolumeMount;
    core::WeightedPodAffinityTerm;
    meta::LabelSelector { match_expressions };
    meta::LabelSelectorRequirement;
    meta::ManagedFieldsEntry;
    meta::ObjectMeta { managed_fields, owner_references };
    meta::OwnerReference;
}
