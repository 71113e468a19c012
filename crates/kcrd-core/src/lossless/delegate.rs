//! The traits that a `Lossless<K>` has because `K` has them.

use std::borrow::Cow;

use k8s_openapi::api::core::v1::{Pod, PodTemplateSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use k8s_openapi::jiff::Timestamp;
use kube_core::object::{HasSpec, HasStatus};
use kube_core::params::Patch;
use kube_core::{ObjectMeta, Resource};
use serde::Serialize;
use serde_json::Value;

use super::Lossless;
use crate::{
    ActionError, ConversionError, Convert, Converted, Defaults, DeletePod, HasConditions,
    OperatorConfig, Pause, Progress, ProgressReport, Restart, SetImage, SetPartition, Workload,
};

impl<K: Resource + Serialize> Resource for Lossless<K> {
    type DynamicType = K::DynamicType;
    type Scope = K::Scope;

    fn kind(dynamic: &K::DynamicType) -> Cow<'_, str> {
        K::kind(dynamic)
    }

    fn group(dynamic: &K::DynamicType) -> Cow<'_, str> {
        K::group(dynamic)
    }

    fn version(dynamic: &K::DynamicType) -> Cow<'_, str> {
        K::version(dynamic)
    }

    fn api_version(dynamic: &K::DynamicType) -> Cow<'_, str> {
        K::api_version(dynamic)
    }

    fn plural(dynamic: &K::DynamicType) -> Cow<'_, str> {
        K::plural(dynamic)
    }

    fn metadata_api() -> bool {
        K::metadata_api()
    }

    fn meta(&self) -> &ObjectMeta {
        K::meta(self)
    }

    fn meta_mut(&mut self) -> &mut ObjectMeta {
        K::meta_mut(self)
    }
}

impl<K: HasSpec + Serialize> HasSpec for Lossless<K> {
    type Spec = K::Spec;

    fn spec(&self) -> &K::Spec {
        K::spec(self)
    }

    fn spec_mut(&mut self) -> &mut K::Spec {
        K::spec_mut(self)
    }
}

impl<K: HasStatus + Serialize> HasStatus for Lossless<K> {
    type Status = K::Status;

    fn status(&self) -> Option<&K::Status> {
        K::status(self)
    }

    fn status_mut(&mut self) -> &mut Option<K::Status> {
        K::status_mut(self)
    }
}

impl<K: Defaults + Serialize> Defaults for Lossless<K> {
    fn apply_defaults_with(&mut self, config: &OperatorConfig) {
        K::apply_defaults_with(self, config);
    }
}

/// Fields that `K` does not keep are not converted, and are not in `lost`.
impl<K: Convert<To>, To> Convert<To> for Lossless<K> {
    fn convert(&self) -> Result<Converted<To>, ConversionError> {
        K::convert(self)
    }
}

impl<K: Progress> Progress for Lossless<K> {
    fn progress(&self) -> ProgressReport {
        K::progress(self)
    }
}

impl<K: HasConditions> HasConditions for Lossless<K> {
    type Condition = K::Condition;

    fn conditions(&self) -> &[K::Condition] {
        K::conditions(self)
    }

    fn condition(&self, type_: impl AsRef<str>) -> Option<&K::Condition> {
        K::condition(self, type_)
    }

    fn is_condition_true(&self, type_: impl AsRef<str>) -> bool {
        K::is_condition_true(self, type_)
    }
}

impl<K: Pause> Pause for Lossless<K> {
    fn set_paused(&self, paused: bool) -> Result<Patch<Value>, ActionError> {
        K::set_paused(self, paused)
    }
}

impl<K: Restart> Restart for Lossless<K> {
    fn restart(&self, at: Timestamp) -> Result<Patch<Value>, ActionError> {
        K::restart(self, at)
    }
}

impl<K: SetImage> SetImage for Lossless<K> {
    fn set_image(&self, container: &str, image: &str) -> Result<Patch<Value>, ActionError> {
        K::set_image(self, container, image)
    }
}

impl<K: DeletePod> DeletePod for Lossless<K> {
    fn delete_pod(&self, name: &str) -> Result<Patch<Value>, ActionError> {
        K::delete_pod(self, name)
    }
}

impl<K: SetPartition> SetPartition for Lossless<K> {
    fn set_partition(&self, partition: IntOrString) -> Result<Patch<Value>, ActionError> {
        K::set_partition(self, partition)
    }
}

impl<K: Workload> Workload for Lossless<K> {
    fn replicas(&self) -> Option<i32> {
        K::replicas(self)
    }

    fn selector(&self) -> Option<&LabelSelector> {
        K::selector(self)
    }

    fn template(&self) -> Option<&PodTemplateSpec> {
        K::template(self)
    }

    fn partition(&self) -> Option<IntOrString> {
        K::partition(self)
    }

    fn scale(&self, replicas: i32) -> Result<Patch<Value>, ActionError> {
        K::scale(self, replicas)
    }

    fn is_pod_updated(&self, pod: &Pod) -> Option<bool> {
        K::is_pod_updated(self, pod)
    }
}
