//! Each public item of `kruise-apps` in the first release.

use k8s_openapi::api::apps::v1 as apps_v1;
use k8s_openapi::api::batch::v1 as batch_v1;
use k8s_openapi::api::core::v1 as core_v1;
use k8s_openapi::apimachinery::pkg::apis::meta::v1 as meta_v1;
use k8s_openapi::apimachinery::pkg::util::intstr;
use kruise_apps::inject;
use kruise_apps::keys;
use kruise_apps::v1alpha1;
use kruise_apps::v1beta1;

trait Traits1: Clone + Default + PartialEq + Send + Sync + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
trait Traits2: AsRef<str> + Clone + Default + Eq + From<&'static str> + PartialEq + Send + Sync + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash {}
trait Traits3: Clone + Default + PartialEq + Send + Sync + kcrd_core::Admission + kcrd_core::Defaults + kcrd_core::History + kcrd_core::Pause + garde::Validate<Context = kcrd_core::OperatorConfig> + kube::core::CustomResourceExt + kube::core::Resource<DynamicType = (), Scope = k8s_openapi::NamespaceResourceScope> + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
trait Traits4: Clone + Default + PartialEq + Send + Sync + kcrd_core::Admission + kcrd_core::Defaults + kcrd_core::History + kcrd_core::Pause + kcrd_core::Progress + garde::Validate<Context = kcrd_core::OperatorConfig> + kube::core::CustomResourceExt + kube::core::Resource<DynamicType = (), Scope = k8s_openapi::NamespaceResourceScope> + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
trait Traits5: Clone + Default + PartialEq + Send + Sync + kcrd_core::Admission + kcrd_core::Defaults + kcrd_core::DeletePod + kcrd_core::History + kcrd_core::Pause + kcrd_core::Progress + kcrd_core::Restart + kcrd_core::SetImage + garde::Validate<Context = kcrd_core::OperatorConfig> + kube::core::CustomResourceExt + kube::core::Resource<DynamicType = (), Scope = k8s_openapi::NamespaceResourceScope> + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
trait Traits6: Clone + Default + PartialEq + Send + Sync + kcrd_core::Admission + kcrd_core::Defaults + kcrd_core::History + garde::Validate<Context = kcrd_core::OperatorConfig> + kube::core::CustomResourceExt + kube::core::Resource<DynamicType = (), Scope = k8s_openapi::NamespaceResourceScope> + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
trait Traits7: Clone + Default + PartialEq + Send + Sync + kcrd_core::Admission + kcrd_core::Defaults + kcrd_core::History + kcrd_core::Pause + kcrd_core::Progress + kcrd_core::Restart + kcrd_core::SetImage + garde::Validate<Context = kcrd_core::OperatorConfig> + kube::core::CustomResourceExt + kube::core::Resource<DynamicType = (), Scope = k8s_openapi::NamespaceResourceScope> + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
trait Traits10: Clone + Default + PartialEq + Send + Sync + kcrd_core::Admission + kcrd_core::Defaults + kcrd_core::History + kcrd_core::Progress + garde::Validate<Context = kcrd_core::OperatorConfig> + kube::core::CustomResourceExt + kube::core::Resource<DynamicType = (), Scope = k8s_openapi::NamespaceResourceScope> + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
trait Traits11: Clone + Default + PartialEq + Send + Sync + kcrd_core::Admission + kcrd_core::Defaults + kcrd_core::History + garde::Validate<Context = kcrd_core::OperatorConfig> + kube::core::CustomResourceExt + kube::core::Resource<DynamicType = (), Scope = k8s_openapi::ClusterResourceScope> + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
trait Traits13: Clone + Default + PartialEq + Send + Sync + std::fmt::Debug {}
trait Traits14: Clone + Default + PartialEq + Send + Sync + kcrd_core::Admission + kcrd_core::Defaults + kcrd_core::History + kcrd_core::Pause + kcrd_core::Progress + kcrd_core::SetImage + garde::Validate<Context = kcrd_core::OperatorConfig> + kube::core::CustomResourceExt + kube::core::Resource<DynamicType = (), Scope = k8s_openapi::ClusterResourceScope> + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
trait Traits16: Clone + Default + PartialEq + Send + Sync + kcrd_core::Admission + kcrd_core::Defaults + kcrd_core::History + kcrd_core::Progress + kcrd_core::Restart + kcrd_core::SetImage + garde::Validate<Context = kcrd_core::OperatorConfig> + kube::core::CustomResourceExt + kube::core::Resource<DynamicType = (), Scope = k8s_openapi::NamespaceResourceScope> + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
trait Traits20: Clone + PartialEq + Send + Sync + std::fmt::Debug {}
trait Traits21: Clone + Eq + PartialEq + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display {}

use kruise_apps::{ActionError as _, Admission as _, AnnotationError as _, ConditionStatus as _, ConversionError as _, Convert as _, Converted as _, Defaults as _, DeletePod as _, DroppedField as _, Finding as _, Findings as _, HasConditions as _, History as _, Kind as _, Loss as _, Lossless as _, NotServed as _, OperatorConfig as _, Pause as _, Progress as _, ProgressReport as _, Release as _, Restart as _, Rule as _, RuleClass as _, SetImage as _, SettingError as _, Severity as _, UnknownRelease as _, Verdict as _, Version as _, has_verdict as _, is_settled as _};
const _: &str = keys::ADVANCED_CRON_JOB_SCHEDULED_AT_ANNOTATION;
const _: &str = keys::BROADCAST_JOB_NAME_LABEL;
const _: &str = keys::BROADCAST_JOB_CONTROLLER_UID_LABEL;
const _: &str = keys::CLONE_SET_INSTANCE_ID_LABEL;
const _: &str = keys::CLONE_SET_SCALING_EXCLUDE_PREPARING_DELETE_LABEL;
const _: &str = keys::CONTAINER_RECREATE_REQUEST_POD_UID_LABEL;
const _: &str = keys::CONTAINER_RECREATE_REQUEST_NODE_NAME_LABEL;
const _: &str = keys::CONTAINER_RECREATE_REQUEST_ACTIVE_LABEL;
const _: &str = keys::CONTAINER_RECREATE_REQUEST_UNREADY_ACQUIRED_ANNOTATION;
const _: &str = keys::CONTAINER_RECREATE_REQUEST_SYNC_CONTAINER_STATUSES_ANNOTATION;
const _: &str = keys::DAEMON_SET_PROGRESSIVE_CREATE_POD_ANNOTATION;
const _: &str = keys::EPHEMERAL_JOB_ID_ENV;
const _: &str = keys::PERSISTENT_POD_STATE_AUTO_GENERATE_ANNOTATION;
const _: &str = keys::PERSISTENT_POD_STATE_REQUIRED_TOPOLOGY_ANNOTATION;
const _: &str = keys::PERSISTENT_POD_STATE_PREFERRED_TOPOLOGY_ANNOTATION;
const _: &str = keys::PERSISTENT_POD_STATE_POD_ANNOTATIONS_ANNOTATION;
const _: &str = keys::PERSISTENT_POD_STATE_INJECTED_ANNOTATION;
const _: &str = keys::POD_PROBE_MARKER_PROBES_ANNOTATION;
const _: &str = keys::POD_PROBE_MARKER_LIST_ANNOTATION;
const _: &str = keys::RESOURCE_DISTRIBUTION_HASH_ANNOTATION;
const _: &str = keys::RESOURCE_DISTRIBUTION_SOURCE_ANNOTATION;
const _: &str = keys::LIFECYCLE_STATE_LABEL;
const _: &str = keys::LIFECYCLE_TIMESTAMP_ANNOTATION;
const _: &str = keys::IN_PLACE_UPDATE_STATE_ANNOTATION;
const _: &str = keys::IN_PLACE_UPDATE_STATE_LEGACY_ANNOTATION;
const _: &str = keys::IN_PLACE_UPDATE_GRACE_ANNOTATION;
const _: &str = keys::IN_PLACE_UPDATE_GRACE_LEGACY_ANNOTATION;
const _: &str = keys::IN_PLACE_UPDATE_READY_CONDITION;
const _: &str = keys::RUNTIME_CONTAINER_META_ANNOTATION;
const _: &str = keys::CONTAINER_LAUNCH_PRIORITY_ANNOTATION;
const _: &str = keys::CONTAINER_LAUNCH_PRIORITY_COMPLETED_ANNOTATION;
const _: &str = keys::CONTAINER_LAUNCH_PRIORITY_ENV;
const _: &str = keys::CONTAINER_LAUNCH_BARRIER_ENV;
const _: &str = keys::UNAVAILABLE_POD_LABEL_PREFIX;
const _: &str = keys::SPECIFIED_DELETE_LABEL;
const _: &str = keys::KRUISE_POD_READY_CONDITION;
const _: &str = keys::USING_ENHANCED_LIVENESS_ANNOTATION;
const _: &str = keys::CONTAINER_PROBE_CONTEXT_ANNOTATION;
const _: &str = keys::IMAGE_PRE_DOWNLOAD_PARALLELISM_ANNOTATION;
const _: &str = keys::IMAGE_PRE_DOWNLOAD_TIMEOUT_SECONDS_ANNOTATION;
const _: &str = keys::IMAGE_PRE_DOWNLOAD_MIN_UPDATED_READY_PODS_ANNOTATION;
const _: &str = keys::IMAGE_PRE_DOWNLOAD_CREATED_LABEL;
const _: &str = keys::IMAGE_PRE_DOWNLOAD_IGNORED_LABEL;
const _: &str = keys::DELETION_PROTECTION_LABEL;
const _: &str = keys::TERMINATE_SIDECAR_ENV;
const _: &str = keys::TERMINATE_SIDECAR_WITH_IMAGE_ENV;
const _: &str = keys::TERMINATE_SIDECAR_IGNORE_EXIT_CODE_ENV;
const _: &str = keys::SIDECAR_TERMINATED_CONDITION;
const _: &str = keys::IMAGE_PULL_JOB_FINALIZER;
const _: &str = keys::EPHEMERAL_JOB_FINALIZER;
const _: &str = keys::POD_PROBE_MARKER_FINALIZER;
const _: &str = keys::CONTAINER_RECREATE_REQUEST_FINALIZER;
const _: &str = keys::SIDECAR_SET_CUSTOM_VERSION_LABEL;
const _: &str = keys::SIDECAR_SET_NAME_LABEL;
const _: &str = keys::SIDECAR_SET_HASH_ANNOTATION;
const _: &str = keys::SIDECAR_SET_HASH_WITHOUT_IMAGE_ANNOTATION;
const _: &str = keys::SIDECAR_SET_INJECTED_LIST_ANNOTATION;
const _: &str = keys::SIDECAR_SET_IN_PLACE_UPDATE_STATE_ANNOTATION;
const _: &str = keys::SIDECAR_SET_WORKING_CONTAINER_ANNOTATION;
const _: &str = keys::SIDECAR_SET_VERSION_ANNOTATION_PREFIX;
const _: &str = keys::SIDECAR_SET_VERSION_ALT_ANNOTATION_PREFIX;
const _: &str = keys::SIDECAR_SET_VERSION_ENV;
const _: &str = keys::SIDECAR_SET_VERSION_ALT_ENV;
const _: &str = keys::SIDECAR_SET_INJECTED_ENV;
const _: &str = keys::SIDECAR_SET_UPGRADABLE_CONDITION;
const _: &str = keys::STATEFUL_SET_FAILED_CREATE_POD_CONDITION;
const _: &str = keys::STATEFUL_SET_FAILED_UPDATE_POD_CONDITION;
const _: &str = keys::UNITED_DEPLOYMENT_SUBSET_NAME_LABEL;
const _: &str = keys::UNITED_DEPLOYMENT_REVISION_HASH_LABEL;
const _: &str = keys::UNITED_DEPLOYMENT_RESERVED_POD_LABEL;
const _: &str = keys::UNITED_DEPLOYMENT_SUBSET_PATCH_ANNOTATION;
const _: &str = keys::WORKLOAD_SPREAD_MATCHED_ANNOTATION;
const _: &str = keys::WORKLOAD_SPREAD_IGNORE_PATCH_EXISTING_PODS_METADATA_ANNOTATION;
const _: () = { fn f(it: v1alpha1::BroadcastJobTemplateSpec) { let _: Option<meta_v1::ObjectMeta> = it.metadata; let _: Option<v1alpha1::BroadcastJobSpec> = it.spec; let _ = v1alpha1::BroadcastJobTemplateSpec { ..it }; } };
impl Traits1 for v1alpha1::BroadcastJobTemplateSpec {}
const _: () = { use v1alpha1::ConcurrencyPolicy as E; fn f(it: v1alpha1::ConcurrencyPolicy) { match it { E::Allow => {} E::Forbid => {} E::Replace => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::ConcurrencyPolicy) -> &str { v1alpha1::ConcurrencyPolicy::as_str(it) } };
impl Traits2 for v1alpha1::ConcurrencyPolicy {}
const _: () = { fn f(it: v1alpha1::AdvancedCronJobStatus) { let _: Option<v1alpha1::TemplateKind> = it.type_; let _: Option<Vec<core_v1::ObjectReference>> = it.active; let _: Option<meta_v1::Time> = it.last_schedule_time; let _ = v1alpha1::AdvancedCronJobStatus { ..it }; } };
impl Traits1 for v1alpha1::AdvancedCronJobStatus {}
const _: () = { use v1alpha1::TemplateKind as E; fn f(it: v1alpha1::TemplateKind) { match it { E::Job => {} E::BroadcastJob => {} E::ImageListPullJob => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::TemplateKind) -> &str { v1alpha1::TemplateKind::as_str(it) } };
impl Traits2 for v1alpha1::TemplateKind {}
const _: () = { fn f(it: v1alpha1::AdvancedCronJob) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::AdvancedCronJobSpec = it.spec; let _: Option<v1alpha1::AdvancedCronJobStatus> = it.status; let _ = v1alpha1::AdvancedCronJob { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::AdvancedCronJobSpec) -> v1alpha1::AdvancedCronJob { v1alpha1::AdvancedCronJob::new(name, spec) } };
const _: () = { fn f(it: v1beta1::AdvancedCronJob) -> impl kcrd_core::Convert<v1alpha1::AdvancedCronJob> { it } };
impl Traits3 for v1alpha1::AdvancedCronJob {}
const _: () = { fn f(it: v1alpha1::AdvancedCronJob) -> impl kcrd_core::Convert<v1beta1::AdvancedCronJob> + kube::core::object::HasSpec<Spec = v1alpha1::AdvancedCronJobSpec> + kube::core::object::HasStatus<Status = v1alpha1::AdvancedCronJobStatus> { it } };
const _: () = { fn f(it: v1alpha1::AdvancedCronJobSpec) { let _: String = it.schedule; let _: Option<String> = it.time_zone; let _: Option<i64> = it.starting_deadline_seconds; let _: Option<v1alpha1::ConcurrencyPolicy> = it.concurrency_policy; let _: Option<bool> = it.paused; let _: Option<i32> = it.successful_jobs_history_limit; let _: Option<i32> = it.failed_jobs_history_limit; let _: v1alpha1::CronJobTemplate = it.template; let _ = v1alpha1::AdvancedCronJobSpec { ..it }; } };
impl Traits1 for v1alpha1::AdvancedCronJobSpec {}
const _: () = { fn f(it: v1alpha1::CronJobTemplate) { let _: Option<Box<batch_v1::JobTemplateSpec>> = it.job_template; let _: Option<Box<v1alpha1::BroadcastJobTemplateSpec>> = it.broadcast_job_template; let _ = v1alpha1::CronJobTemplate { ..it }; } };
impl Traits1 for v1alpha1::CronJobTemplate {}
const _: () = { fn f(it: v1alpha1::BroadcastJobSpec) { let _: Option<intstr::IntOrString> = it.parallelism; let _: core_v1::PodTemplateSpec = it.template; let _: Option<v1alpha1::CompletionPolicy> = it.completion_policy; let _: Option<bool> = it.paused; let _: Option<v1alpha1::FailurePolicy> = it.failure_policy; let _ = v1alpha1::BroadcastJobSpec { ..it }; } };
impl Traits1 for v1alpha1::BroadcastJobSpec {}
const _: () = { fn f(it: v1alpha1::CompletionPolicy) { let _: Option<v1alpha1::CompletionPolicyType> = it.type_; let _: Option<i64> = it.active_deadline_seconds; let _: Option<i32> = it.ttl_seconds_after_finished; let _ = v1alpha1::CompletionPolicy { ..it }; } };
impl Traits1 for v1alpha1::CompletionPolicy {}
const _: () = { use v1alpha1::CompletionPolicyType as E; fn f(it: v1alpha1::CompletionPolicyType) { match it { E::Always => {} E::Never => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::CompletionPolicyType) -> &str { v1alpha1::CompletionPolicyType::as_str(it) } };
impl Traits2 for v1alpha1::CompletionPolicyType {}
const _: () = { fn f(it: v1alpha1::FailurePolicy) { let _: Option<v1alpha1::FailurePolicyType> = it.type_; let _: Option<i32> = it.restart_limit; let _ = v1alpha1::FailurePolicy { ..it }; } };
impl Traits1 for v1alpha1::FailurePolicy {}
const _: () = { use v1alpha1::FailurePolicyType as E; fn f(it: v1alpha1::FailurePolicyType) { match it { E::Continue => {} E::FailFast => {} E::Pause => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::FailurePolicyType) -> &str { v1alpha1::FailurePolicyType::as_str(it) } };
impl Traits2 for v1alpha1::FailurePolicyType {}
const _: () = { fn f(it: v1alpha1::BroadcastJobStatus) { let _: Option<Vec<v1alpha1::JobCondition>> = it.conditions; let _: Option<meta_v1::Time> = it.start_time; let _: Option<meta_v1::Time> = it.completion_time; let _: Option<i32> = it.active; let _: Option<i32> = it.succeeded; let _: Option<i32> = it.failed; let _: Option<i32> = it.desired; let _: Option<v1alpha1::BroadcastJobPhase> = it.phase; let _ = v1alpha1::BroadcastJobStatus { ..it }; } };
impl Traits1 for v1alpha1::BroadcastJobStatus {}
const _: () = { use v1alpha1::BroadcastJobPhase as E; fn f(it: v1alpha1::BroadcastJobPhase) { match it { E::Completed => {} E::Running => {} E::Paused => {} E::Failed => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::BroadcastJobPhase) -> &str { v1alpha1::BroadcastJobPhase::as_str(it) } };
impl Traits2 for v1alpha1::BroadcastJobPhase {}
const _: () = { fn f(it: v1alpha1::JobCondition) { let _: v1alpha1::JobConditionType = it.type_; let _: kcrd_core::ConditionStatus = it.status; let _: Option<meta_v1::Time> = it.last_probe_time; let _: Option<meta_v1::Time> = it.last_transition_time; let _: Option<String> = it.reason; let _: Option<String> = it.message; let _ = v1alpha1::JobCondition { ..it }; } };
impl Traits1 for v1alpha1::JobCondition {}
const _: () = { use v1alpha1::JobConditionType as E; fn f(it: v1alpha1::JobConditionType) { match it { E::Complete => {} E::Failed => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::JobConditionType) -> &str { v1alpha1::JobConditionType::as_str(it) } };
impl Traits2 for v1alpha1::JobConditionType {}
const _: () = { fn f(it: v1alpha1::BroadcastJob) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::BroadcastJobSpec = it.spec; let _: Option<v1alpha1::BroadcastJobStatus> = it.status; let _ = v1alpha1::BroadcastJob { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::BroadcastJobSpec) -> v1alpha1::BroadcastJob { v1alpha1::BroadcastJob::new(name, spec) } };
const _: () = { fn f(it: v1beta1::BroadcastJob) -> impl kcrd_core::Convert<v1alpha1::BroadcastJob> { it } };
impl Traits4 for v1alpha1::BroadcastJob {}
const _: () = { fn f(it: v1alpha1::BroadcastJob) -> impl kcrd_core::Convert<v1beta1::BroadcastJob> + kcrd_core::HasConditions<Condition = v1alpha1::JobCondition> + kube::core::object::HasSpec<Spec = v1alpha1::BroadcastJobSpec> + kube::core::object::HasStatus<Status = v1alpha1::BroadcastJobStatus> { it } };
const _: () = { fn f(it: v1alpha1::CloneSet) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::CloneSetSpec = it.spec; let _: Option<v1alpha1::CloneSetStatus> = it.status; let _ = v1alpha1::CloneSet { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::CloneSetSpec) -> v1alpha1::CloneSet { v1alpha1::CloneSet::new(name, spec) } };
impl Traits5 for v1alpha1::CloneSet {}
const _: () = { fn f(it: v1alpha1::CloneSet) -> impl kcrd_core::HasConditions<Condition = v1alpha1::CloneSetCondition> + kube::core::object::HasSpec<Spec = v1alpha1::CloneSetSpec> + kube::core::object::HasStatus<Status = v1alpha1::CloneSetStatus> { it } };
const _: () = { fn f(it: v1alpha1::CloneSetSpec) { let _: Option<i32> = it.replicas; let _: meta_v1::LabelSelector = it.selector; let _: core_v1::PodTemplateSpec = it.template; let _: Option<Vec<core_v1::PersistentVolumeClaim>> = it.volume_claim_templates; let _: Option<v1alpha1::CloneSetScaleStrategy> = it.scale_strategy; let _: Option<v1alpha1::CloneSetUpdateStrategy> = it.update_strategy; let _: Option<i32> = it.revision_history_limit; let _: Option<i32> = it.min_ready_seconds; let _: Option<i32> = it.progress_deadline_seconds; let _: Option<Box<v1alpha1::Lifecycle>> = it.lifecycle; let _ = v1alpha1::CloneSetSpec { ..it }; } };
impl Traits1 for v1alpha1::CloneSetSpec {}
const _: () = { fn f(it: v1alpha1::CloneSetScaleStrategy) { let _: Option<Vec<String>> = it.pods_to_delete; let _: Option<intstr::IntOrString> = it.max_unavailable; let _: Option<bool> = it.disable_pvc_reuse; let _ = v1alpha1::CloneSetScaleStrategy { ..it }; } };
impl Traits1 for v1alpha1::CloneSetScaleStrategy {}
const _: () = { fn f(it: v1alpha1::CloneSetUpdateStrategy) { let _: Option<v1alpha1::CloneSetUpdateStrategyType> = it.type_; let _: Option<intstr::IntOrString> = it.partition; let _: Option<intstr::IntOrString> = it.max_unavailable; let _: Option<intstr::IntOrString> = it.max_surge; let _: Option<bool> = it.paused; let _: Option<v1alpha1::UpdatePriorityStrategy> = it.priority_strategy; let _: Option<v1alpha1::UpdateScatterStrategy> = it.scatter_strategy; let _: Option<v1alpha1::InPlaceUpdateStrategy> = it.in_place_update_strategy; let _ = v1alpha1::CloneSetUpdateStrategy { ..it }; } };
impl Traits1 for v1alpha1::CloneSetUpdateStrategy {}
const _: () = { use v1alpha1::CloneSetUpdateStrategyType as E; fn f(it: v1alpha1::CloneSetUpdateStrategyType) { match it { E::ReCreate => {} E::InPlaceIfPossible => {} E::InPlaceOnly => {} E::OnDelete => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::CloneSetUpdateStrategyType) -> &str { v1alpha1::CloneSetUpdateStrategyType::as_str(it) } };
impl Traits2 for v1alpha1::CloneSetUpdateStrategyType {}
const _: () = { fn f(it: v1alpha1::CloneSetStatus) { let _: Option<i64> = it.observed_generation; let _: i32 = it.replicas; let _: i32 = it.ready_replicas; let _: i32 = it.available_replicas; let _: i32 = it.updated_replicas; let _: i32 = it.updated_ready_replicas; let _: Option<i32> = it.updated_available_replicas; let _: Option<i32> = it.expected_updated_replicas; let _: Option<String> = it.update_revision; let _: Option<String> = it.current_revision; let _: Option<i32> = it.collision_count; let _: Option<Vec<v1alpha1::CloneSetCondition>> = it.conditions; let _: Option<String> = it.label_selector; let _ = v1alpha1::CloneSetStatus { ..it }; } };
impl Traits1 for v1alpha1::CloneSetStatus {}
const _: () = { fn f(it: v1alpha1::CloneSetCondition) { let _: v1alpha1::CloneSetConditionType = it.type_; let _: kcrd_core::ConditionStatus = it.status; let _: Option<meta_v1::Time> = it.last_update_time; let _: Option<meta_v1::Time> = it.last_transition_time; let _: Option<v1alpha1::CloneSetConditionReason> = it.reason; let _: Option<String> = it.message; let _ = v1alpha1::CloneSetCondition { ..it }; } };
impl Traits1 for v1alpha1::CloneSetCondition {}
const _: () = { use v1alpha1::CloneSetConditionType as E; fn f(it: v1alpha1::CloneSetConditionType) { match it { E::FailedScale => {} E::FailedUpdate => {} E::Progressing => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::CloneSetConditionType) -> &str { v1alpha1::CloneSetConditionType::as_str(it) } };
impl Traits2 for v1alpha1::CloneSetConditionType {}
const _: () = { use v1alpha1::CloneSetConditionReason as E; fn f(it: v1alpha1::CloneSetConditionReason) { match it { E::CloneSetAvailable => {} E::CloneSetPaused => {} E::ProgressPartitionAvailable => {} E::ProgressDeadlineExceeded => {} E::CloneSetUpdated => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::CloneSetConditionReason) -> &str { v1alpha1::CloneSetConditionReason::as_str(it) } };
impl Traits2 for v1alpha1::CloneSetConditionReason {}
const _: () = { fn f(it: v1alpha1::ContainerRecreateRequest) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::ContainerRecreateRequestSpec = it.spec; let _: Option<v1alpha1::ContainerRecreateRequestStatus> = it.status; let _ = v1alpha1::ContainerRecreateRequest { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::ContainerRecreateRequestSpec) -> v1alpha1::ContainerRecreateRequest { v1alpha1::ContainerRecreateRequest::new(name, spec) } };
impl Traits6 for v1alpha1::ContainerRecreateRequest {}
const _: () = { fn f(it: v1alpha1::ContainerRecreateRequest) -> impl kube::core::object::HasSpec<Spec = v1alpha1::ContainerRecreateRequestSpec> + kube::core::object::HasStatus<Status = v1alpha1::ContainerRecreateRequestStatus> { it } };
const _: () = { fn f(it: v1alpha1::ContainerRecreateRequestSpec) { let _: String = it.pod_name; let _: Vec<v1alpha1::ContainerRecreateRequestContainer> = it.containers; let _: Option<v1alpha1::ContainerRecreateRequestStrategy> = it.strategy; let _: Option<i64> = it.active_deadline_seconds; let _: Option<i32> = it.ttl_seconds_after_finished; let _ = v1alpha1::ContainerRecreateRequestSpec { ..it }; } };
impl Traits1 for v1alpha1::ContainerRecreateRequestSpec {}
const _: () = { fn f(it: v1alpha1::ContainerRecreateRequestContainer) { let _: String = it.name; let _: Option<Box<v1alpha1::ProbeHandler>> = it.pre_stop; let _: Option<Vec<core_v1::ContainerPort>> = it.ports; let _: Option<v1alpha1::ContainerRecreateRequestContainerContext> = it.status_context; let _ = v1alpha1::ContainerRecreateRequestContainer { ..it }; } };
impl Traits1 for v1alpha1::ContainerRecreateRequestContainer {}
const _: () = { fn f(it: v1alpha1::ProbeHandler) { let _: Option<core_v1::ExecAction> = it.exec; let _: Option<core_v1::HTTPGetAction> = it.http_get; let _: Option<core_v1::TCPSocketAction> = it.tcp_socket; let _ = v1alpha1::ProbeHandler { ..it }; } };
impl Traits1 for v1alpha1::ProbeHandler {}
const _: () = { fn f(it: v1alpha1::ContainerRecreateRequestContainerContext) { let _: String = it.container_id; let _: i32 = it.restart_count; let _ = v1alpha1::ContainerRecreateRequestContainerContext { ..it }; } };
impl Traits1 for v1alpha1::ContainerRecreateRequestContainerContext {}
const _: () = { fn f(it: v1alpha1::ContainerRecreateRequestStrategy) { let _: Option<v1alpha1::ContainerRecreateRequestFailurePolicyType> = it.failure_policy; let _: Option<bool> = it.ordered_recreate; let _: Option<bool> = it.force_recreate; let _: Option<i64> = it.termination_grace_period_seconds; let _: Option<i64> = it.unready_grace_period_seconds; let _: Option<i32> = it.min_started_seconds; let _ = v1alpha1::ContainerRecreateRequestStrategy { ..it }; } };
impl Traits1 for v1alpha1::ContainerRecreateRequestStrategy {}
const _: () = { use v1alpha1::ContainerRecreateRequestFailurePolicyType as E; fn f(it: v1alpha1::ContainerRecreateRequestFailurePolicyType) { match it { E::Fail => {} E::Ignore => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::ContainerRecreateRequestFailurePolicyType) -> &str { v1alpha1::ContainerRecreateRequestFailurePolicyType::as_str(it) } };
impl Traits2 for v1alpha1::ContainerRecreateRequestFailurePolicyType {}
const _: () = { fn f(it: v1alpha1::ContainerRecreateRequestStatus) { let _: v1alpha1::ContainerRecreateRequestPhase = it.phase; let _: Option<meta_v1::Time> = it.completion_time; let _: Option<String> = it.message; let _: Option<Vec<v1alpha1::ContainerRecreateRequestContainerRecreateState>> = it.container_recreate_states; let _ = v1alpha1::ContainerRecreateRequestStatus { ..it }; } };
impl Traits1 for v1alpha1::ContainerRecreateRequestStatus {}
const _: () = { use v1alpha1::ContainerRecreateRequestPhase as E; fn f(it: v1alpha1::ContainerRecreateRequestPhase) { match it { E::Pending => {} E::Recreating => {} E::Succeeded => {} E::Failed => {} E::Completed => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::ContainerRecreateRequestPhase) -> &str { v1alpha1::ContainerRecreateRequestPhase::as_str(it) } };
impl Traits2 for v1alpha1::ContainerRecreateRequestPhase {}
const _: () = { fn f(it: v1alpha1::ContainerRecreateRequestContainerRecreateState) { let _: String = it.name; let _: v1alpha1::ContainerRecreateRequestPhase = it.phase; let _: Option<String> = it.message; let _: Option<bool> = it.is_killed; let _ = v1alpha1::ContainerRecreateRequestContainerRecreateState { ..it }; } };
impl Traits1 for v1alpha1::ContainerRecreateRequestContainerRecreateState {}
const _: () = { fn f(it: v1alpha1::ContainerRecreateRequestSyncContainerStatus) { let _: String = it.name; let _: bool = it.ready; let _: i32 = it.restart_count; let _: Option<String> = it.container_id; let _ = v1alpha1::ContainerRecreateRequestSyncContainerStatus { ..it }; } };
const _: () = { fn f(request: &meta_v1::ObjectMeta) -> Result<Option<Vec<v1alpha1::ContainerRecreateRequestSyncContainerStatus>>, kcrd_core::AnnotationError> { v1alpha1::ContainerRecreateRequestSyncContainerStatus::from_metadata(request) } };
impl Traits1 for v1alpha1::ContainerRecreateRequestSyncContainerStatus {}
const _: () = { fn f(it: v1alpha1::DaemonSetUpdateStrategy) { let _: Option<v1alpha1::DaemonSetUpdateStrategyType> = it.type_; let _: Option<v1alpha1::RollingUpdateDaemonSet> = it.rolling_update; let _ = v1alpha1::DaemonSetUpdateStrategy { ..it }; } };
impl Traits1 for v1alpha1::DaemonSetUpdateStrategy {}
const _: () = { use v1alpha1::DaemonSetUpdateStrategyType as E; fn f(it: v1alpha1::DaemonSetUpdateStrategyType) { match it { E::RollingUpdate => {} E::OnDelete => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::DaemonSetUpdateStrategyType) -> &str { v1alpha1::DaemonSetUpdateStrategyType::as_str(it) } };
impl Traits2 for v1alpha1::DaemonSetUpdateStrategyType {}
const _: () = { fn f(it: v1alpha1::RollingUpdateDaemonSet) { let _: Option<v1alpha1::RollingUpdateType> = it.rolling_update_type; let _: Option<intstr::IntOrString> = it.max_unavailable; let _: Option<intstr::IntOrString> = it.max_surge; let _: Option<meta_v1::LabelSelector> = it.selector; let _: Option<intstr::IntOrString> = it.partition; let _: Option<bool> = it.paused; let _ = v1alpha1::RollingUpdateDaemonSet { ..it }; } };
impl Traits1 for v1alpha1::RollingUpdateDaemonSet {}
const _: () = { use v1alpha1::RollingUpdateType as E; fn f(it: v1alpha1::RollingUpdateType) { match it { E::Standard => {} E::InPlaceIfPossible => {} E::Surging => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::RollingUpdateType) -> &str { v1alpha1::RollingUpdateType::as_str(it) } };
impl Traits2 for v1alpha1::RollingUpdateType {}
const _: () = { fn f(it: v1alpha1::DaemonSet) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::DaemonSetSpec = it.spec; let _: Option<v1alpha1::DaemonSetStatus> = it.status; let _ = v1alpha1::DaemonSet { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::DaemonSetSpec) -> v1alpha1::DaemonSet { v1alpha1::DaemonSet::new(name, spec) } };
const _: () = { fn f(it: v1beta1::DaemonSet) -> impl kcrd_core::Convert<v1alpha1::DaemonSet> { it } };
impl Traits7 for v1alpha1::DaemonSet {}
const _: () = { fn f(it: v1alpha1::DaemonSet) -> impl kcrd_core::Convert<v1beta1::DaemonSet> + kcrd_core::HasConditions<Condition = apps_v1::DaemonSetCondition> + kube::core::object::HasSpec<Spec = v1alpha1::DaemonSetSpec> + kube::core::object::HasStatus<Status = v1alpha1::DaemonSetStatus> { it } };
const _: () = { fn f(it: v1alpha1::DaemonSetSpec) { let _: meta_v1::LabelSelector = it.selector; let _: core_v1::PodTemplateSpec = it.template; let _: Option<v1alpha1::DaemonSetUpdateStrategy> = it.update_strategy; let _: Option<i32> = it.min_ready_seconds; let _: Option<intstr::IntOrString> = it.burst_replicas; let _: Option<i32> = it.revision_history_limit; let _: Option<Box<v1alpha1::Lifecycle>> = it.lifecycle; let _ = v1alpha1::DaemonSetSpec { ..it }; } };
impl Traits1 for v1alpha1::DaemonSetSpec {}
const _: () = { fn f(it: v1alpha1::DaemonSetStatus) { let _: i32 = it.current_number_scheduled; let _: i32 = it.number_misscheduled; let _: i32 = it.desired_number_scheduled; let _: i32 = it.number_ready; let _: Option<i64> = it.observed_generation; let _: i32 = it.updated_number_scheduled; let _: Option<i32> = it.number_available; let _: Option<i32> = it.number_unavailable; let _: Option<i32> = it.collision_count; let _: Option<Vec<apps_v1::DaemonSetCondition>> = it.conditions; let _: Option<String> = it.daemon_set_hash; let _ = v1alpha1::DaemonSetStatus { ..it }; } };
impl Traits1 for v1alpha1::DaemonSetStatus {}
const _: () = { fn f(it: v1alpha1::EphemeralJob) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::EphemeralJobSpec = it.spec; let _: Option<v1alpha1::EphemeralJobStatus> = it.status; let _ = v1alpha1::EphemeralJob { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::EphemeralJobSpec) -> v1alpha1::EphemeralJob { v1alpha1::EphemeralJob::new(name, spec) } };
impl Traits3 for v1alpha1::EphemeralJob {}
const _: () = { fn f(it: v1alpha1::EphemeralJob) -> impl kcrd_core::HasConditions<Condition = v1alpha1::EphemeralJobCondition> + kube::core::object::HasSpec<Spec = v1alpha1::EphemeralJobSpec> + kube::core::object::HasStatus<Status = v1alpha1::EphemeralJobStatus> { it } };
const _: () = { fn f(it: v1alpha1::EphemeralJobSpec) { let _: meta_v1::LabelSelector = it.selector; let _: Option<i32> = it.replicas; let _: Option<i32> = it.parallelism; let _: v1alpha1::EphemeralContainerTemplateSpec = it.template; let _: Option<bool> = it.paused; let _: Option<i64> = it.active_deadline_seconds; let _: Option<i32> = it.ttl_seconds_after_finished; let _ = v1alpha1::EphemeralJobSpec { ..it }; } };
impl Traits1 for v1alpha1::EphemeralJobSpec {}
const _: () = { fn f(it: v1alpha1::EphemeralContainerTemplateSpec) { let _: Vec<core_v1::EphemeralContainer> = it.ephemeral_containers; let _ = v1alpha1::EphemeralContainerTemplateSpec { ..it }; } };
impl Traits1 for v1alpha1::EphemeralContainerTemplateSpec {}
const _: () = { fn f(it: v1alpha1::EphemeralJobStatus) { let _: Option<Vec<v1alpha1::EphemeralJobCondition>> = it.conditions; let _: Option<meta_v1::Time> = it.start_time; let _: Option<meta_v1::Time> = it.completion_time; let _: Option<v1alpha1::EphemeralJobPhase> = it.phase; let _: Option<i32> = it.matches; let _: Option<i32> = it.running; let _: Option<i32> = it.succeeded; let _: Option<i32> = it.waiting; let _: Option<i32> = it.failed; let _ = v1alpha1::EphemeralJobStatus { ..it }; } };
impl Traits1 for v1alpha1::EphemeralJobStatus {}
const _: () = { use v1alpha1::EphemeralJobPhase as E; fn f(it: v1alpha1::EphemeralJobPhase) { match it { E::Succeeded => {} E::Failed => {} E::Waiting => {} E::Running => {} E::Paused => {} E::Error => {} E::Unknown => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::EphemeralJobPhase) -> &str { v1alpha1::EphemeralJobPhase::as_str(it) } };
impl Traits2 for v1alpha1::EphemeralJobPhase {}
const _: () = { fn f(it: v1alpha1::EphemeralJobCondition) { let _: v1alpha1::EphemeralJobConditionType = it.type_; let _: kcrd_core::ConditionStatus = it.status; let _: Option<meta_v1::Time> = it.last_probe_time; let _: Option<meta_v1::Time> = it.last_transition_time; let _: Option<String> = it.reason; let _: Option<String> = it.message; let _ = v1alpha1::EphemeralJobCondition { ..it }; } };
impl Traits1 for v1alpha1::EphemeralJobCondition {}
const _: () = { use v1alpha1::EphemeralJobConditionType as E; fn f(it: v1alpha1::EphemeralJobConditionType) { match it { E::JobSucceeded => {} E::JobFailed => {} E::JobError => {} E::Initialized => {} E::MatchedEmpty => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::EphemeralJobConditionType) -> &str { v1alpha1::EphemeralJobConditionType::as_str(it) } };
impl Traits2 for v1alpha1::EphemeralJobConditionType {}
const _: () = { fn f(it: v1alpha1::ImageListPullJobSpec) { let _: Vec<String> = it.images; let _: v1alpha1::ImagePullJobTemplate = it.template; let _ = v1alpha1::ImageListPullJobSpec { ..it }; } };
impl Traits1 for v1alpha1::ImageListPullJobSpec {}
const _: () = { fn f(it: v1alpha1::ImageListPullJobStatus) { let _: Option<meta_v1::Time> = it.start_time; let _: Option<meta_v1::Time> = it.completion_time; let _: i32 = it.desired; let _: Option<i32> = it.active; let _: Option<i32> = it.completed; let _: Option<i32> = it.succeeded; let _: Option<Vec<v1alpha1::FailedImageStatus>> = it.failed_image_statuses; let _ = v1alpha1::ImageListPullJobStatus { ..it }; } };
impl Traits1 for v1alpha1::ImageListPullJobStatus {}
const _: () = { fn f(it: v1alpha1::FailedImageStatus) { let _: Option<String> = it.image_pull_job; let _: Option<String> = it.name; let _: Option<String> = it.message; let _ = v1alpha1::FailedImageStatus { ..it }; } };
impl Traits1 for v1alpha1::FailedImageStatus {}
const _: () = { fn f(it: v1alpha1::ImageListPullJob) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::ImageListPullJobSpec = it.spec; let _: Option<v1alpha1::ImageListPullJobStatus> = it.status; let _ = v1alpha1::ImageListPullJob { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::ImageListPullJobSpec) -> v1alpha1::ImageListPullJob { v1alpha1::ImageListPullJob::new(name, spec) } };
const _: () = { fn f(it: v1beta1::ImageListPullJob) -> impl kcrd_core::Convert<v1alpha1::ImageListPullJob> { it } };
impl Traits6 for v1alpha1::ImageListPullJob {}
const _: () = { fn f(it: v1alpha1::ImageListPullJob) -> impl kcrd_core::Convert<v1beta1::ImageListPullJob> + kube::core::object::HasSpec<Spec = v1alpha1::ImageListPullJobSpec> + kube::core::object::HasStatus<Status = v1alpha1::ImageListPullJobStatus> { it } };
const _: () = { fn f(it: v1alpha1::ImagePullJobSpec) { let _: String = it.image; let _: v1alpha1::ImagePullJobTemplate = it.template; let _ = v1alpha1::ImagePullJobSpec { ..it }; } };
impl Traits1 for v1alpha1::ImagePullJobSpec {}
const _: () = { fn f(it: v1alpha1::ImagePullJobTemplate) { let _: Option<Vec<String>> = it.pull_secrets; let _: Option<v1alpha1::ImagePullJobNodeSelector> = it.selector; let _: Option<v1alpha1::ImagePullJobPodSelector> = it.pod_selector; let _: Option<intstr::IntOrString> = it.parallelism; let _: Option<v1alpha1::PullPolicy> = it.pull_policy; let _: v1alpha1::CompletionPolicy = it.completion_policy; let _: Option<v1alpha1::SandboxConfig> = it.sandbox_config; let _: Option<v1alpha1::ImagePullPolicy> = it.image_pull_policy; let _ = v1alpha1::ImagePullJobTemplate { ..it }; } };
impl Traits1 for v1alpha1::ImagePullJobTemplate {}
const _: () = { fn f(it: v1alpha1::ImagePullJobNodeSelector) { let _: Option<Vec<String>> = it.names; let _: meta_v1::LabelSelector = it.label_selector; let _ = v1alpha1::ImagePullJobNodeSelector { ..it }; } };
impl Traits1 for v1alpha1::ImagePullJobNodeSelector {}
const _: () = { fn f(it: v1alpha1::ImagePullJobPodSelector) { let _: meta_v1::LabelSelector = it.label_selector; let _ = v1alpha1::ImagePullJobPodSelector { ..it }; } };
impl Traits1 for v1alpha1::ImagePullJobPodSelector {}
const _: () = { fn f(it: v1alpha1::PullPolicy) { let _: Option<i32> = it.timeout_seconds; let _: Option<i32> = it.backoff_limit; let _ = v1alpha1::PullPolicy { ..it }; } };
impl Traits1 for v1alpha1::PullPolicy {}
const _: () = { fn f(it: v1alpha1::SandboxConfig) { let _: Option<std::collections::BTreeMap<String, String>> = it.labels; let _: Option<std::collections::BTreeMap<String, String>> = it.annotations; let _ = v1alpha1::SandboxConfig { ..it }; } };
impl Traits1 for v1alpha1::SandboxConfig {}
const _: () = { use v1alpha1::ImagePullPolicy as E; fn f(it: v1alpha1::ImagePullPolicy) { match it { E::Always => {} E::IfNotPresent => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::ImagePullPolicy) -> &str { v1alpha1::ImagePullPolicy::as_str(it) } };
impl Traits2 for v1alpha1::ImagePullPolicy {}
const _: () = { fn f(it: v1alpha1::ImagePullJobStatus) { let _: Option<meta_v1::Time> = it.start_time; let _: Option<meta_v1::Time> = it.completion_time; let _: i32 = it.desired; let _: Option<i32> = it.active; let _: Option<i32> = it.succeeded; let _: Option<i32> = it.failed; let _: Option<String> = it.message; let _: Option<Vec<String>> = it.failed_nodes; let _ = v1alpha1::ImagePullJobStatus { ..it }; } };
impl Traits1 for v1alpha1::ImagePullJobStatus {}
const _: () = { fn f(it: v1alpha1::ImagePullJob) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::ImagePullJobSpec = it.spec; let _: Option<v1alpha1::ImagePullJobStatus> = it.status; let _ = v1alpha1::ImagePullJob { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::ImagePullJobSpec) -> v1alpha1::ImagePullJob { v1alpha1::ImagePullJob::new(name, spec) } };
const _: () = { fn f(it: v1beta1::ImagePullJob) -> impl kcrd_core::Convert<v1alpha1::ImagePullJob> { it } };
impl Traits10 for v1alpha1::ImagePullJob {}
const _: () = { fn f(it: v1alpha1::ImagePullJob) -> impl kcrd_core::Convert<v1beta1::ImagePullJob> + kube::core::object::HasSpec<Spec = v1alpha1::ImagePullJobSpec> + kube::core::object::HasStatus<Status = v1alpha1::ImagePullJobStatus> { it } };
const _: () = { fn f(it: v1alpha1::ImageTagSpec) { let _: String = it.tag; let _: Option<meta_v1::Time> = it.created_at; let _: Option<v1alpha1::ImageTagPullPolicy> = it.pull_policy; let _: Option<Vec<core_v1::ObjectReference>> = it.owner_references; let _: Option<i64> = it.version; let _: Option<v1alpha1::ImagePullPolicy> = it.image_pull_policy; let _ = v1alpha1::ImageTagSpec { ..it }; } };
impl Traits1 for v1alpha1::ImageTagSpec {}
const _: () = { fn f(it: v1alpha1::ImageTagPullPolicy) { let _: Option<i32> = it.timeout_seconds; let _: Option<i32> = it.backoff_limit; let _: Option<i32> = it.ttl_seconds_after_finished; let _: Option<i64> = it.active_deadline_seconds; let _ = v1alpha1::ImageTagPullPolicy { ..it }; } };
impl Traits1 for v1alpha1::ImageTagPullPolicy {}
const _: () = { fn f(it: v1alpha1::NodeImageStatus) { let _: i32 = it.desired; let _: Option<i32> = it.succeeded; let _: Option<i32> = it.failed; let _: Option<i32> = it.pulling; let _: Option<i32> = it.waiting; let _: Option<std::collections::BTreeMap<String, v1alpha1::ImageStatus>> = it.image_statuses; let _: Option<v1alpha1::SyncStatus> = it.first_sync_status; let _ = v1alpha1::NodeImageStatus { ..it }; } };
impl Traits1 for v1alpha1::NodeImageStatus {}
const _: () = { fn f(it: v1alpha1::ImageStatus) { let _: Vec<v1alpha1::ImageTagStatus> = it.tags; let _ = v1alpha1::ImageStatus { ..it }; } };
impl Traits1 for v1alpha1::ImageStatus {}
const _: () = { fn f(it: v1alpha1::ImageTagStatus) { let _: String = it.tag; let _: v1alpha1::ImagePullPhase = it.phase; let _: Option<i32> = it.progress; let _: Option<meta_v1::Time> = it.start_time; let _: Option<meta_v1::Time> = it.completion_time; let _: Option<i64> = it.version; let _: Option<String> = it.image_id; let _: Option<String> = it.message; let _ = v1alpha1::ImageTagStatus { ..it }; } };
impl Traits1 for v1alpha1::ImageTagStatus {}
const _: () = { use v1alpha1::ImagePullPhase as E; fn f(it: v1alpha1::ImagePullPhase) { match it { E::Waiting => {} E::Pulling => {} E::Succeeded => {} E::Failed => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::ImagePullPhase) -> &str { v1alpha1::ImagePullPhase::as_str(it) } };
impl Traits2 for v1alpha1::ImagePullPhase {}
const _: () = { fn f(it: v1alpha1::SyncStatus) { let _: Option<meta_v1::Time> = it.sync_at; let _: Option<v1alpha1::SyncStatusPhase> = it.status; let _: Option<String> = it.message; let _ = v1alpha1::SyncStatus { ..it }; } };
impl Traits1 for v1alpha1::SyncStatus {}
const _: () = { use v1alpha1::SyncStatusPhase as E; fn f(it: v1alpha1::SyncStatusPhase) { match it { E::Succeeded => {} E::Failed => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::SyncStatusPhase) -> &str { v1alpha1::SyncStatusPhase::as_str(it) } };
impl Traits2 for v1alpha1::SyncStatusPhase {}
const _: () = { fn f(it: v1alpha1::NodeImage) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::NodeImageSpec = it.spec; let _: Option<v1alpha1::NodeImageStatus> = it.status; let _ = v1alpha1::NodeImage { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::NodeImageSpec) -> v1alpha1::NodeImage { v1alpha1::NodeImage::new(name, spec) } };
const _: () = { fn f(it: v1beta1::NodeImage) -> impl kcrd_core::Convert<v1alpha1::NodeImage> { it } };
impl Traits11 for v1alpha1::NodeImage {}
const _: () = { fn f(it: v1alpha1::NodeImage) -> impl kcrd_core::Convert<v1beta1::NodeImage> + kube::core::object::HasSpec<Spec = v1alpha1::NodeImageSpec> + kube::core::object::HasStatus<Status = v1alpha1::NodeImageStatus> { it } };
const _: () = { fn f(it: v1alpha1::NodeImageSpec) { let _: Option<std::collections::BTreeMap<String, v1alpha1::ImageSpec>> = it.images; let _ = v1alpha1::NodeImageSpec { ..it }; } };
impl Traits1 for v1alpha1::NodeImageSpec {}
const _: () = { fn f(it: v1alpha1::ImageSpec) { let _: Option<Vec<v1alpha1::ReferenceObject>> = it.pull_secrets; let _: Vec<v1alpha1::ImageTagSpec> = it.tags; let _: Option<v1alpha1::SandboxConfig> = it.sandbox_config; let _ = v1alpha1::ImageSpec { ..it }; } };
impl Traits1 for v1alpha1::ImageSpec {}
const _: () = { fn f(it: v1alpha1::ReferenceObject) { let _: Option<String> = it.namespace; let _: Option<String> = it.name; let _ = v1alpha1::ReferenceObject { ..it }; } };
impl Traits1 for v1alpha1::ReferenceObject {}
const _: () = { fn f(it: v1alpha1::NodePodProbe) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::NodePodProbeSpec = it.spec; let _: Option<v1alpha1::NodePodProbeStatus> = it.status; let _ = v1alpha1::NodePodProbe { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::NodePodProbeSpec) -> v1alpha1::NodePodProbe { v1alpha1::NodePodProbe::new(name, spec) } };
impl Traits11 for v1alpha1::NodePodProbe {}
const _: () = { fn f(it: v1alpha1::NodePodProbe) -> impl kube::core::object::HasSpec<Spec = v1alpha1::NodePodProbeSpec> + kube::core::object::HasStatus<Status = v1alpha1::NodePodProbeStatus> { it } };
const _: () = { fn f(it: v1alpha1::NodePodProbeSpec) { let _: Option<Vec<v1alpha1::PodProbe>> = it.pod_probes; let _ = v1alpha1::NodePodProbeSpec { ..it }; } };
impl Traits1 for v1alpha1::NodePodProbeSpec {}
const _: () = { fn f(it: v1alpha1::PodProbe) { let _: String = it.name; let _: String = it.namespace; let _: String = it.uid; let _: String = it.ip; let _: Option<Vec<v1alpha1::ContainerProbe>> = it.probes; let _ = v1alpha1::PodProbe { ..it }; } };
impl Traits1 for v1alpha1::PodProbe {}
const _: () = { fn f(it: v1alpha1::ContainerProbe) { let _: String = it.name; let _: String = it.container_name; let _: v1alpha1::ContainerProbeSpec = it.probe; let _ = v1alpha1::ContainerProbe { ..it }; } };
impl Traits1 for v1alpha1::ContainerProbe {}
const _: fn(v1alpha1::ContainerProbeSpec) -> core_v1::Probe = |it| it;
const _: () = { fn f(it: v1alpha1::NodePodProbeStatus) { let _: Option<Vec<v1alpha1::PodProbeStatus>> = it.pod_probe_statuses; let _ = v1alpha1::NodePodProbeStatus { ..it }; } };
impl Traits1 for v1alpha1::NodePodProbeStatus {}
const _: () = { fn f(it: v1alpha1::PodProbeStatus) { let _: String = it.name; let _: String = it.namespace; let _: String = it.uid; let _: Option<Vec<v1alpha1::ContainerProbeState>> = it.probe_states; let _ = v1alpha1::PodProbeStatus { ..it }; } };
impl Traits1 for v1alpha1::PodProbeStatus {}
const _: () = { fn f(it: v1alpha1::ContainerProbeState) { let _: String = it.name; let _: v1alpha1::ProbeState = it.state; let _: Option<meta_v1::Time> = it.last_probe_time; let _: Option<meta_v1::Time> = it.last_transition_time; let _: Option<String> = it.message; let _ = v1alpha1::ContainerProbeState { ..it }; } };
impl Traits1 for v1alpha1::ContainerProbeState {}
const _: () = { use v1alpha1::ProbeState as E; fn f(it: v1alpha1::ProbeState) { match it { E::Succeeded => {} E::Failed => {} E::Unknown => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::ProbeState) -> &str { v1alpha1::ProbeState::as_str(it) } };
impl Traits2 for v1alpha1::ProbeState {}
const _: () = { fn f(it: v1alpha1::PersistentPodState) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::PersistentPodStateSpec = it.spec; let _: Option<v1alpha1::PersistentPodStateStatus> = it.status; let _ = v1alpha1::PersistentPodState { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::PersistentPodStateSpec) -> v1alpha1::PersistentPodState { v1alpha1::PersistentPodState::new(name, spec) } };
impl Traits6 for v1alpha1::PersistentPodState {}
const _: () = { fn f(it: v1alpha1::PersistentPodState) -> impl kube::core::object::HasSpec<Spec = v1alpha1::PersistentPodStateSpec> + kube::core::object::HasStatus<Status = v1alpha1::PersistentPodStateStatus> { it } };
const _: () = { fn f(it: v1alpha1::PersistentPodStateSpec) { let _: v1alpha1::TargetReference = it.target_ref; let _: Option<Vec<v1alpha1::PersistentPodAnnotation>> = it.persistent_pod_annotations; let _: Option<v1alpha1::NodeTopologyTerm> = it.required_persistent_topology; let _: Option<Vec<v1alpha1::PreferredTopologyTerm>> = it.preferred_persistent_topology; let _: Option<v1alpha1::PersistentPodStateRetentionPolicyType> = it.persistent_pod_state_retention_policy; let _ = v1alpha1::PersistentPodStateSpec { ..it }; } };
impl Traits1 for v1alpha1::PersistentPodStateSpec {}
const _: () = { fn f(it: v1alpha1::PersistentPodAnnotation) { let _: String = it.key; let _ = v1alpha1::PersistentPodAnnotation { ..it }; } };
impl Traits1 for v1alpha1::PersistentPodAnnotation {}
const _: () = { fn f(it: v1alpha1::NodeTopologyTerm) { let _: Vec<String> = it.node_topology_keys; let _ = v1alpha1::NodeTopologyTerm { ..it }; } };
impl Traits1 for v1alpha1::NodeTopologyTerm {}
const _: () = { fn f(it: v1alpha1::PreferredTopologyTerm) { let _: i32 = it.weight; let _: v1alpha1::NodeTopologyTerm = it.preference; let _ = v1alpha1::PreferredTopologyTerm { ..it }; } };
impl Traits1 for v1alpha1::PreferredTopologyTerm {}
const _: () = { use v1alpha1::PersistentPodStateRetentionPolicyType as E; fn f(it: v1alpha1::PersistentPodStateRetentionPolicyType) { match it { E::WhenScaled => {} E::WhenDeleted => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::PersistentPodStateRetentionPolicyType) -> &str { v1alpha1::PersistentPodStateRetentionPolicyType::as_str(it) } };
impl Traits2 for v1alpha1::PersistentPodStateRetentionPolicyType {}
const _: () = { fn f(it: v1alpha1::PersistentPodStateStatus) { let _: i64 = it.observed_generation; let _: Option<std::collections::BTreeMap<String, v1alpha1::PodState>> = it.pod_states; let _ = v1alpha1::PersistentPodStateStatus { ..it }; } };
impl Traits1 for v1alpha1::PersistentPodStateStatus {}
const _: () = { fn f(it: v1alpha1::PodState) { let _: Option<String> = it.node_name; let _: Option<std::collections::BTreeMap<String, String>> = it.node_topology_labels; let _: Option<std::collections::BTreeMap<String, String>> = it.annotations; let _ = v1alpha1::PodState { ..it }; } };
impl Traits1 for v1alpha1::PodState {}
const _: () = { fn f(it: v1alpha1::PodProbeMarker) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::PodProbeMarkerSpec = it.spec; let _: Option<v1alpha1::PodProbeMarkerStatus> = it.status; let _ = v1alpha1::PodProbeMarker { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::PodProbeMarkerSpec) -> v1alpha1::PodProbeMarker { v1alpha1::PodProbeMarker::new(name, spec) } };
impl Traits6 for v1alpha1::PodProbeMarker {}
const _: () = { fn f(it: v1alpha1::PodProbeMarker) -> impl kube::core::object::HasSpec<Spec = v1alpha1::PodProbeMarkerSpec> + kube::core::object::HasStatus<Status = v1alpha1::PodProbeMarkerStatus> { it } };
const _: () = { fn f(it: v1alpha1::PodProbeMarkerSpec) { let _: meta_v1::LabelSelector = it.selector; let _: Vec<v1alpha1::PodContainerProbe> = it.probes; let _ = v1alpha1::PodProbeMarkerSpec { ..it }; } };
impl Traits1 for v1alpha1::PodProbeMarkerSpec {}
const _: () = { fn f(it: v1alpha1::PodContainerProbe) { let _: String = it.name; let _: String = it.container_name; let _: v1alpha1::ContainerProbeSpec = it.probe; let _: Option<Vec<v1alpha1::ProbeMarkerPolicy>> = it.marker_policy; let _: Option<String> = it.pod_condition_type; let _ = v1alpha1::PodContainerProbe { ..it }; } };
const _: () = { fn f(pod: &meta_v1::ObjectMeta) -> Result<Option<Vec<v1alpha1::PodContainerProbe>>, kcrd_core::AnnotationError> { v1alpha1::PodContainerProbe::from_metadata(pod) } };
impl Traits1 for v1alpha1::PodContainerProbe {}
const _: () = { fn f(it: v1alpha1::ProbeMarkerPolicy) { let _: v1alpha1::ProbeState = it.state; let _: Option<std::collections::BTreeMap<String, String>> = it.labels; let _: Option<std::collections::BTreeMap<String, String>> = it.annotations; let _ = v1alpha1::ProbeMarkerPolicy { ..it }; } };
impl Traits1 for v1alpha1::ProbeMarkerPolicy {}
const _: () = { fn f(it: v1alpha1::PodProbeMarkerStatus) { let _: i64 = it.observed_generation; let _: Option<i64> = it.matched_pods; let _ = v1alpha1::PodProbeMarkerStatus { ..it }; } };
impl Traits1 for v1alpha1::PodProbeMarkerStatus {}
const _: () = { fn f(it: v1alpha1::ResourceDistribution) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::ResourceDistributionSpec = it.spec; let _: Option<v1alpha1::ResourceDistributionStatus> = it.status; let _ = v1alpha1::ResourceDistribution { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::ResourceDistributionSpec) -> v1alpha1::ResourceDistribution { v1alpha1::ResourceDistribution::new(name, spec) } };
impl Traits11 for v1alpha1::ResourceDistribution {}
const _: () = { fn f(it: v1alpha1::ResourceDistribution) -> impl kcrd_core::HasConditions<Condition = v1alpha1::ResourceDistributionCondition> + kube::core::object::HasSpec<Spec = v1alpha1::ResourceDistributionSpec> + kube::core::object::HasStatus<Status = v1alpha1::ResourceDistributionStatus> { it } };
const _: () = { fn f(it: v1alpha1::ResourceDistributionSpec) { let _: serde_json::Value = it.resource; let _: v1alpha1::ResourceDistributionTargets = it.targets; let _ = v1alpha1::ResourceDistributionSpec { ..it }; } };
impl Traits1 for v1alpha1::ResourceDistributionSpec {}
const _: () = { fn f(it: v1alpha1::ResourceDistributionTargets) { let _: Option<bool> = it.all_namespaces; let _: Option<v1alpha1::ResourceDistributionTargetNamespaces> = it.excluded_namespaces; let _: Option<v1alpha1::ResourceDistributionTargetNamespaces> = it.included_namespaces; let _: Option<meta_v1::LabelSelector> = it.namespace_label_selector; let _ = v1alpha1::ResourceDistributionTargets { ..it }; } };
impl Traits1 for v1alpha1::ResourceDistributionTargets {}
const _: () = { fn f(it: v1alpha1::ResourceDistributionTargetNamespaces) { let _: Option<Vec<v1alpha1::ResourceDistributionNamespace>> = it.list; let _ = v1alpha1::ResourceDistributionTargetNamespaces { ..it }; } };
impl Traits1 for v1alpha1::ResourceDistributionTargetNamespaces {}
const _: () = { fn f(it: v1alpha1::ResourceDistributionNamespace) { let _: Option<String> = it.name; let _ = v1alpha1::ResourceDistributionNamespace { ..it }; } };
impl Traits1 for v1alpha1::ResourceDistributionNamespace {}
const _: () = { fn f(it: v1alpha1::ResourceDistributionStatus) { let _: Option<i32> = it.desired; let _: Option<i32> = it.succeeded; let _: Option<i32> = it.failed; let _: Option<i64> = it.observed_generation; let _: Option<Vec<v1alpha1::ResourceDistributionCondition>> = it.conditions; let _ = v1alpha1::ResourceDistributionStatus { ..it }; } };
impl Traits1 for v1alpha1::ResourceDistributionStatus {}
const _: () = { fn f(it: v1alpha1::ResourceDistributionCondition) { let _: v1alpha1::ResourceDistributionConditionType = it.type_; let _: kcrd_core::ConditionStatus = it.status; let _: Option<meta_v1::Time> = it.last_transition_time; let _: Option<String> = it.reason; let _: Option<Vec<String>> = it.failed_namespaces; let _ = v1alpha1::ResourceDistributionCondition { ..it }; } };
impl Traits1 for v1alpha1::ResourceDistributionCondition {}
const _: () = { use v1alpha1::ResourceDistributionConditionType as E; fn f(it: v1alpha1::ResourceDistributionConditionType) { match it { E::ConflictOccurred => {} E::NamespaceNotExists => {} E::GetResourceFailed => {} E::CreateResourceFailed => {} E::UpdateResourceFailed => {} E::DeleteResourceFailed => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::ResourceDistributionConditionType) -> &str { v1alpha1::ResourceDistributionConditionType::as_str(it) } };
impl Traits2 for v1alpha1::ResourceDistributionConditionType {}
const _: () = { fn f(it: v1alpha1::InPlaceUpdateState) { let _: String = it.revision; let _: Option<meta_v1::Time> = it.update_timestamp; let _: Option<std::collections::BTreeMap<String, v1alpha1::InPlaceUpdateContainerStatus>> = it.last_container_statuses; let _: Option<bool> = it.update_env_from_metadata; let _: Option<bool> = it.update_resources; let _: Option<bool> = it.update_images; let _: Option<std::collections::BTreeMap<String, String>> = it.next_container_images; let _: Option<std::collections::BTreeMap<String, meta_v1::ObjectMeta>> = it.next_container_ref_metadata; let _: Option<std::collections::BTreeMap<String, core_v1::ResourceRequirements>> = it.next_container_resources; let _: Option<v1alpha1::InPlaceUpdatePreCheckBeforeNext> = it.pre_check_before_next; let _: Option<Vec<v1alpha1::InPlaceUpdateContainerBatch>> = it.container_batches_record; let _ = v1alpha1::InPlaceUpdateState { ..it }; } };
const _: () = { fn f(pod: &meta_v1::ObjectMeta) -> Result<Option<v1alpha1::InPlaceUpdateState>, kcrd_core::AnnotationError> { v1alpha1::InPlaceUpdateState::from_metadata(pod) } };
impl Traits1 for v1alpha1::InPlaceUpdateState {}
const _: () = { fn f(it: v1alpha1::InPlaceUpdateContainerStatus) { let _: Option<String> = it.image_id; let _ = v1alpha1::InPlaceUpdateContainerStatus { ..it }; } };
impl Traits1 for v1alpha1::InPlaceUpdateContainerStatus {}
const _: () = { fn f(it: v1alpha1::InPlaceUpdatePreCheckBeforeNext) { let _: Option<Vec<String>> = it.containers_required_ready; let _ = v1alpha1::InPlaceUpdatePreCheckBeforeNext { ..it }; } };
impl Traits1 for v1alpha1::InPlaceUpdatePreCheckBeforeNext {}
const _: () = { fn f(it: v1alpha1::InPlaceUpdateContainerBatch) { let _: Option<meta_v1::Time> = it.timestamp; let _: Vec<String> = it.containers; let _ = v1alpha1::InPlaceUpdateContainerBatch { ..it }; } };
impl Traits1 for v1alpha1::InPlaceUpdateContainerBatch {}
const _: () = { fn f(it: v1alpha1::InPlaceUpdateSpec) { let _: String = it.revision; let _: Option<std::collections::BTreeMap<String, String>> = it.container_images; let _: Option<std::collections::BTreeMap<String, meta_v1::ObjectMeta>> = it.container_ref_metadata; let _: Option<std::collections::BTreeMap<String, core_v1::ResourceRequirements>> = it.container_resources; let _: Option<k8s_openapi::ByteString> = it.meta_data_patch; let _: Option<bool> = it.update_env_from_metadata; let _: Option<i32> = it.grace_seconds; let _: Option<Box<core_v1::PodTemplateSpec>> = it.old_template; let _: Option<Box<core_v1::PodTemplateSpec>> = it.new_template; let _ = v1alpha1::InPlaceUpdateSpec { ..it }; } };
const _: () = { fn f(pod: &meta_v1::ObjectMeta) -> Result<Option<v1alpha1::InPlaceUpdateSpec>, kcrd_core::AnnotationError> { v1alpha1::InPlaceUpdateSpec::from_metadata(pod) } };
impl Traits1 for v1alpha1::InPlaceUpdateSpec {}
const _: () = { fn f(it: v1alpha1::RuntimeContainerMetaSet) { let _: Vec<v1alpha1::RuntimeContainerMeta> = it.containers; let _ = v1alpha1::RuntimeContainerMetaSet { ..it }; } };
const _: () = { fn f(pod: &meta_v1::ObjectMeta) -> Result<Option<v1alpha1::RuntimeContainerMetaSet>, kcrd_core::AnnotationError> { v1alpha1::RuntimeContainerMetaSet::from_metadata(pod) } };
impl Traits1 for v1alpha1::RuntimeContainerMetaSet {}
const _: () = { fn f(it: v1alpha1::RuntimeContainerMeta) { let _: String = it.name; let _: String = it.container_id; let _: i32 = it.restart_count; let _: v1alpha1::RuntimeContainerHashes = it.hashes; let _ = v1alpha1::RuntimeContainerMeta { ..it }; } };
impl Traits1 for v1alpha1::RuntimeContainerMeta {}
const _: () = { fn f(it: v1alpha1::RuntimeContainerHashes) { let _: u64 = it.plain_hash; let _: Option<u64> = it.extracted_env_from_metadata_hash; let _ = v1alpha1::RuntimeContainerHashes { ..it }; } };
impl Traits1 for v1alpha1::RuntimeContainerHashes {}
const _: () = { fn f(it: v1alpha1::ContainerLivenessProbe) { let _: String = it.name; let _: core_v1::Probe = it.liveness_probe; let _ = v1alpha1::ContainerLivenessProbe { ..it }; } };
const _: () = { fn f(pod: &meta_v1::ObjectMeta) -> Result<Option<Vec<v1alpha1::ContainerLivenessProbe>>, kcrd_core::AnnotationError> { v1alpha1::ContainerLivenessProbe::from_metadata(pod) } };
impl Traits1 for v1alpha1::ContainerLivenessProbe {}
const _: () = { fn f(it: v1alpha1::UpdatePriorityStrategy) { let _: Option<Vec<v1alpha1::UpdatePriorityOrderTerm>> = it.order_priority; let _: Option<Vec<v1alpha1::UpdatePriorityWeightTerm>> = it.weight_priority; let _ = v1alpha1::UpdatePriorityStrategy { ..it }; } };
impl Traits1 for v1alpha1::UpdatePriorityStrategy {}
const _: () = { fn f(it: v1alpha1::UpdatePriorityOrderTerm) { let _: String = it.ordered_key; let _ = v1alpha1::UpdatePriorityOrderTerm { ..it }; } };
impl Traits1 for v1alpha1::UpdatePriorityOrderTerm {}
const _: () = { fn f(it: v1alpha1::UpdatePriorityWeightTerm) { let _: i32 = it.weight; let _: meta_v1::LabelSelector = it.match_selector; let _ = v1alpha1::UpdatePriorityWeightTerm { ..it }; } };
impl Traits1 for v1alpha1::UpdatePriorityWeightTerm {}
const _: fn(v1alpha1::UpdateScatterStrategy) -> Vec<v1alpha1::UpdateScatterTerm> = |it| it;
const _: () = { fn f(it: v1alpha1::UpdateScatterTerm) { let _: String = it.key; let _: String = it.value; let _ = v1alpha1::UpdateScatterTerm { ..it }; } };
impl Traits1 for v1alpha1::UpdateScatterTerm {}
const _: () = { fn f(it: v1alpha1::InPlaceUpdateStrategy) { let _: Option<i32> = it.grace_period_seconds; let _ = v1alpha1::InPlaceUpdateStrategy { ..it }; } };
impl Traits1 for v1alpha1::InPlaceUpdateStrategy {}
const _: () = { fn f(it: v1alpha1::Lifecycle) { let _: Option<v1alpha1::LifecycleHook> = it.pre_delete; let _: Option<v1alpha1::LifecycleHook> = it.in_place_update; let _: Option<v1alpha1::LifecycleHook> = it.pre_normal; let _ = v1alpha1::Lifecycle { ..it }; } };
impl Traits1 for v1alpha1::Lifecycle {}
const _: () = { fn f(it: v1alpha1::LifecycleHook) { let _: Option<std::collections::BTreeMap<String, String>> = it.labels_handler; let _: Option<Vec<String>> = it.finalizers_handler; let _: Option<bool> = it.mark_pod_not_ready; let _ = v1alpha1::LifecycleHook { ..it }; } };
impl Traits1 for v1alpha1::LifecycleHook {}
const _: () = { use v1alpha1::LifecycleStateType as E; fn f(it: v1alpha1::LifecycleStateType) { match it { E::PreparingNormal => {} E::Normal => {} E::PreparingUpdate => {} E::Updating => {} E::Updated => {} E::PreparingDelete => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::LifecycleStateType) -> &str { v1alpha1::LifecycleStateType::as_str(it) } };
impl Traits2 for v1alpha1::LifecycleStateType {}
const _: () = { fn f(it: v1alpha1::SidecarSetUpgradeSpec) { let _: Option<meta_v1::Time> = it.update_timestamp; let _: String = it.hash; let _: String = it.sidecar_set_name; let _: Vec<String> = it.sidecar_list; let _: Option<String> = it.controller_revision; let _ = v1alpha1::SidecarSetUpgradeSpec { ..it }; } };
impl Traits1 for v1alpha1::SidecarSetUpgradeSpec {}
const _: () = { fn f(it: v1alpha1::SidecarSetPodState) { let _: std::collections::BTreeMap<String, v1alpha1::SidecarSetUpgradeSpec> = it.revisions; let _: std::collections::BTreeMap<String, v1alpha1::SidecarSetUpgradeSpec> = it.revisions_without_image; let _: std::collections::BTreeMap<String, v1alpha1::InPlaceUpdateState> = it.in_place_updates; let _: std::collections::BTreeMap<String, String> = it.working_containers; } };
const _: () = { fn f(pod: &meta_v1::ObjectMeta) -> Result<v1alpha1::SidecarSetPodState, kcrd_core::AnnotationError> { v1alpha1::SidecarSetPodState::from_metadata(pod) } };
impl Traits13 for v1alpha1::SidecarSetPodState {}
const _: () = { fn f(it: v1alpha1::SidecarContainer) { let _: core_v1::Container = it.container; let _: Option<v1alpha1::PodInjectPolicyType> = it.pod_inject_policy; let _: Option<v1alpha1::SidecarContainerUpgradeStrategy> = it.upgrade_strategy; let _: Option<v1alpha1::ShareVolumePolicy> = it.share_volume_policy; let _: Option<v1alpha1::ShareVolumePolicy> = it.share_volume_device_policy; let _: Option<Vec<v1alpha1::TransferEnvVar>> = it.transfer_env; let _: Option<Box<v1alpha1::ResourcesPolicy>> = it.resources_policy; let _ = v1alpha1::SidecarContainer { ..it }; } };
impl Traits1 for v1alpha1::SidecarContainer {}
const _: () = { use v1alpha1::PodInjectPolicyType as E; fn f(it: v1alpha1::PodInjectPolicyType) { match it { E::BeforeAppContainer => {} E::AfterAppContainer => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::PodInjectPolicyType) -> &str { v1alpha1::PodInjectPolicyType::as_str(it) } };
impl Traits2 for v1alpha1::PodInjectPolicyType {}
const _: () = { fn f(it: v1alpha1::SidecarContainerUpgradeStrategy) { let _: Option<v1alpha1::SidecarContainerUpgradeType> = it.upgrade_type; let _: Option<String> = it.hot_upgrade_empty_image; let _ = v1alpha1::SidecarContainerUpgradeStrategy { ..it }; } };
impl Traits1 for v1alpha1::SidecarContainerUpgradeStrategy {}
const _: () = { use v1alpha1::SidecarContainerUpgradeType as E; fn f(it: v1alpha1::SidecarContainerUpgradeType) { match it { E::ColdUpgrade => {} E::HotUpgrade => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::SidecarContainerUpgradeType) -> &str { v1alpha1::SidecarContainerUpgradeType::as_str(it) } };
impl Traits2 for v1alpha1::SidecarContainerUpgradeType {}
const _: () = { fn f(it: v1alpha1::ShareVolumePolicy) { let _: Option<v1alpha1::ShareVolumePolicyType> = it.type_; let _ = v1alpha1::ShareVolumePolicy { ..it }; } };
impl Traits1 for v1alpha1::ShareVolumePolicy {}
const _: () = { use v1alpha1::ShareVolumePolicyType as E; fn f(it: v1alpha1::ShareVolumePolicyType) { match it { E::Enabled => {} E::Disabled => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::ShareVolumePolicyType) -> &str { v1alpha1::ShareVolumePolicyType::as_str(it) } };
impl Traits2 for v1alpha1::ShareVolumePolicyType {}
const _: () = { fn f(it: v1alpha1::TransferEnvVar) { let _: Option<String> = it.source_container_name; let _: Option<v1alpha1::SourceContainerNameSource> = it.source_container_name_from; let _: Option<String> = it.env_name; let _: Option<Vec<String>> = it.env_names; let _ = v1alpha1::TransferEnvVar { ..it }; } };
impl Traits1 for v1alpha1::TransferEnvVar {}
const _: () = { fn f(it: v1alpha1::SourceContainerNameSource) { let _: Option<core_v1::ObjectFieldSelector> = it.field_ref; let _ = v1alpha1::SourceContainerNameSource { ..it }; } };
impl Traits1 for v1alpha1::SourceContainerNameSource {}
const _: () = { fn f(it: v1alpha1::ResourcesPolicy) { let _: v1alpha1::TargetContainersModeType = it.target_containers_mode; let _: Option<String> = it.target_containers_name_regex; let _: v1alpha1::ResourcesExpr = it.resources_expr; let _ = v1alpha1::ResourcesPolicy { ..it }; } };
impl Traits1 for v1alpha1::ResourcesPolicy {}
const _: () = { use v1alpha1::TargetContainersModeType as E; fn f(it: v1alpha1::TargetContainersModeType) { match it { E::Sum => {} E::Max => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::TargetContainersModeType) -> &str { v1alpha1::TargetContainersModeType::as_str(it) } };
impl Traits2 for v1alpha1::TargetContainersModeType {}
const _: () = { fn f(it: v1alpha1::ResourcesExpr) { let _: Option<v1alpha1::ResourceExprLimits> = it.limits; let _: Option<v1alpha1::ResourceExprRequests> = it.requests; let _ = v1alpha1::ResourcesExpr { ..it }; } };
impl Traits1 for v1alpha1::ResourcesExpr {}
const _: () = { fn f(it: v1alpha1::ResourceExprLimits) { let _: Option<String> = it.cpu; let _: Option<String> = it.memory; let _ = v1alpha1::ResourceExprLimits { ..it }; } };
impl Traits1 for v1alpha1::ResourceExprLimits {}
const _: () = { fn f(it: v1alpha1::ResourceExprRequests) { let _: Option<String> = it.cpu; let _: Option<String> = it.memory; let _ = v1alpha1::ResourceExprRequests { ..it }; } };
impl Traits1 for v1alpha1::ResourceExprRequests {}
const _: () = { fn f(it: v1alpha1::SidecarSetUpdateStrategy) { let _: Option<v1alpha1::SidecarSetUpdateStrategyType> = it.type_; let _: Option<bool> = it.paused; let _: Option<meta_v1::LabelSelector> = it.selector; let _: Option<intstr::IntOrString> = it.partition; let _: Option<intstr::IntOrString> = it.max_unavailable; let _: Option<v1alpha1::UpdatePriorityStrategy> = it.priority_strategy; let _: Option<v1alpha1::UpdateScatterStrategy> = it.scatter_strategy; let _ = v1alpha1::SidecarSetUpdateStrategy { ..it }; } };
impl Traits1 for v1alpha1::SidecarSetUpdateStrategy {}
const _: () = { use v1alpha1::SidecarSetUpdateStrategyType as E; fn f(it: v1alpha1::SidecarSetUpdateStrategyType) { match it { E::NotUpdate => {} E::RollingUpdate => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::SidecarSetUpdateStrategyType) -> &str { v1alpha1::SidecarSetUpdateStrategyType::as_str(it) } };
impl Traits2 for v1alpha1::SidecarSetUpdateStrategyType {}
const _: () = { fn f(it: v1alpha1::SidecarSetInjectionStrategy) { let _: Option<bool> = it.paused; let _: Option<v1alpha1::SidecarSetInjectRevision> = it.revision; let _ = v1alpha1::SidecarSetInjectionStrategy { ..it }; } };
impl Traits1 for v1alpha1::SidecarSetInjectionStrategy {}
const _: () = { fn f(it: v1alpha1::SidecarSetInjectRevision) { let _: Option<String> = it.custom_version; let _: Option<String> = it.revision_name; let _: Option<v1alpha1::SidecarSetInjectRevisionPolicy> = it.policy; let _ = v1alpha1::SidecarSetInjectRevision { ..it }; } };
impl Traits1 for v1alpha1::SidecarSetInjectRevision {}
const _: () = { use v1alpha1::SidecarSetInjectRevisionPolicy as E; fn f(it: v1alpha1::SidecarSetInjectRevisionPolicy) { match it { E::Always => {} E::Partial => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::SidecarSetInjectRevisionPolicy) -> &str { v1alpha1::SidecarSetInjectRevisionPolicy::as_str(it) } };
impl Traits2 for v1alpha1::SidecarSetInjectRevisionPolicy {}
const _: () = { fn f(it: v1alpha1::SidecarSetPatchPodMetadata) { let _: Option<std::collections::BTreeMap<String, String>> = it.annotations; let _: Option<v1alpha1::SidecarSetPatchPolicyType> = it.patch_policy; let _ = v1alpha1::SidecarSetPatchPodMetadata { ..it }; } };
impl Traits1 for v1alpha1::SidecarSetPatchPodMetadata {}
const _: () = { use v1alpha1::SidecarSetPatchPolicyType as E; fn f(it: v1alpha1::SidecarSetPatchPolicyType) { match it { E::Retain => {} E::Overwrite => {} E::MergePatchJson => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::SidecarSetPatchPolicyType) -> &str { v1alpha1::SidecarSetPatchPolicyType::as_str(it) } };
impl Traits2 for v1alpha1::SidecarSetPatchPolicyType {}
const _: () = { fn f(it: v1alpha1::SidecarSetStatus) { let _: Option<i64> = it.observed_generation; let _: i32 = it.matched_pods; let _: i32 = it.updated_pods; let _: i32 = it.ready_pods; let _: Option<i32> = it.updated_ready_pods; let _: Option<String> = it.latest_revision; let _: Option<i32> = it.collision_count; let _ = v1alpha1::SidecarSetStatus { ..it }; } };
impl Traits1 for v1alpha1::SidecarSetStatus {}
const _: () = { fn f(it: v1alpha1::SidecarSet) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::SidecarSetSpec = it.spec; let _: Option<v1alpha1::SidecarSetStatus> = it.status; let _ = v1alpha1::SidecarSet { ..it }; } };
const _: () = { fn f(it: &v1alpha1::SidecarSet, pod: &core_v1::Pod, namespace: &core_v1::Namespace) -> bool { v1alpha1::SidecarSet::selects(it, pod, namespace) } };
const _: () = { fn f(name: &str, spec: v1alpha1::SidecarSetSpec) -> v1alpha1::SidecarSet { v1alpha1::SidecarSet::new(name, spec) } };
const _: () = { fn f(it: v1beta1::SidecarSet) -> impl kcrd_core::Convert<v1alpha1::SidecarSet> { it } };
impl Traits14 for v1alpha1::SidecarSet {}
const _: () = { fn f(it: v1alpha1::SidecarSet) -> impl kcrd_core::Convert<v1beta1::SidecarSet> + kube::core::object::HasSpec<Spec = v1alpha1::SidecarSetSpec> + kube::core::object::HasStatus<Status = v1alpha1::SidecarSetStatus> { it } };
const _: () = { fn f(it: v1alpha1::SidecarSetSpec) { let _: Option<meta_v1::LabelSelector> = it.selector; let _: Option<String> = it.namespace; let _: Option<meta_v1::LabelSelector> = it.namespace_selector; let _: Option<Vec<v1alpha1::SidecarContainer>> = it.init_containers; let _: Option<Vec<v1alpha1::SidecarContainer>> = it.containers; let _: Option<Vec<core_v1::Volume>> = it.volumes; let _: Option<v1alpha1::SidecarSetUpdateStrategy> = it.update_strategy; let _: Option<v1alpha1::SidecarSetInjectionStrategy> = it.injection_strategy; let _: Option<Vec<core_v1::LocalObjectReference>> = it.image_pull_secrets; let _: Option<i32> = it.revision_history_limit; let _: Option<Vec<v1alpha1::SidecarSetPatchPodMetadata>> = it.patch_pod_metadata; let _ = v1alpha1::SidecarSetSpec { ..it }; } };
impl Traits1 for v1alpha1::SidecarSetSpec {}
const _: () = { use v1alpha1::PodManagementPolicyType as E; fn f(it: v1alpha1::PodManagementPolicyType) { match it { E::OrderedReady => {} E::Parallel => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::PodManagementPolicyType) -> &str { v1alpha1::PodManagementPolicyType::as_str(it) } };
impl Traits2 for v1alpha1::PodManagementPolicyType {}
const _: () = { fn f(it: v1alpha1::StatefulSetUpdateStrategy) { let _: Option<v1alpha1::StatefulSetUpdateStrategyType> = it.type_; let _: Option<v1alpha1::RollingUpdateStatefulSetStrategy> = it.rolling_update; let _ = v1alpha1::StatefulSetUpdateStrategy { ..it }; } };
impl Traits1 for v1alpha1::StatefulSetUpdateStrategy {}
const _: () = { use v1alpha1::StatefulSetUpdateStrategyType as E; fn f(it: v1alpha1::StatefulSetUpdateStrategyType) { match it { E::RollingUpdate => {} E::OnDelete => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::StatefulSetUpdateStrategyType) -> &str { v1alpha1::StatefulSetUpdateStrategyType::as_str(it) } };
impl Traits2 for v1alpha1::StatefulSetUpdateStrategyType {}
const _: () = { fn f(it: v1alpha1::RollingUpdateStatefulSetStrategy) { let _: Option<i32> = it.partition; let _: Option<intstr::IntOrString> = it.max_unavailable; let _: Option<v1alpha1::PodUpdateStrategyType> = it.pod_update_policy; let _: Option<bool> = it.paused; let _: Option<v1alpha1::UnorderedUpdateStrategy> = it.unordered_update; let _: Option<v1alpha1::InPlaceUpdateStrategy> = it.in_place_update_strategy; let _: Option<i32> = it.min_ready_seconds; let _ = v1alpha1::RollingUpdateStatefulSetStrategy { ..it }; } };
impl Traits1 for v1alpha1::RollingUpdateStatefulSetStrategy {}
const _: () = { use v1alpha1::PodUpdateStrategyType as E; fn f(it: v1alpha1::PodUpdateStrategyType) { match it { E::ReCreate => {} E::InPlaceIfPossible => {} E::InPlaceOnly => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::PodUpdateStrategyType) -> &str { v1alpha1::PodUpdateStrategyType::as_str(it) } };
impl Traits2 for v1alpha1::PodUpdateStrategyType {}
const _: () = { fn f(it: v1alpha1::UnorderedUpdateStrategy) { let _: Option<v1alpha1::UpdatePriorityStrategy> = it.priority_strategy; let _ = v1alpha1::UnorderedUpdateStrategy { ..it }; } };
impl Traits1 for v1alpha1::UnorderedUpdateStrategy {}
const _: () = { fn f(it: v1alpha1::StatefulSet) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::StatefulSetSpec = it.spec; let _: Option<v1alpha1::StatefulSetStatus> = it.status; let _ = v1alpha1::StatefulSet { ..it }; } };
const _: () = { fn f(it: &v1alpha1::StatefulSet, name: &str) -> Result<kube::core::params::Patch<serde_json::Value>, kcrd_core::ActionError> { v1alpha1::StatefulSet::mark_pod_for_deletion(it, name) } };
const _: () = { fn f(name: &str, spec: v1alpha1::StatefulSetSpec) -> v1alpha1::StatefulSet { v1alpha1::StatefulSet::new(name, spec) } };
const _: () = { fn f(it: v1beta1::StatefulSet) -> impl kcrd_core::Convert<v1alpha1::StatefulSet> { it } };
impl Traits7 for v1alpha1::StatefulSet {}
const _: () = { fn f(it: v1alpha1::StatefulSet) -> impl kcrd_core::Convert<v1beta1::StatefulSet> + kcrd_core::HasConditions<Condition = apps_v1::StatefulSetCondition> + kube::core::object::HasSpec<Spec = v1alpha1::StatefulSetSpec> + kube::core::object::HasStatus<Status = v1alpha1::StatefulSetStatus> { it } };
const _: () = { fn f(it: v1alpha1::StatefulSetSpec) { let _: Option<i32> = it.replicas; let _: meta_v1::LabelSelector = it.selector; let _: core_v1::PodTemplateSpec = it.template; let _: Option<Vec<core_v1::PersistentVolumeClaim>> = it.volume_claim_templates; let _: Option<String> = it.service_name; let _: Option<v1alpha1::PodManagementPolicyType> = it.pod_management_policy; let _: Option<v1alpha1::StatefulSetUpdateStrategy> = it.update_strategy; let _: Option<i32> = it.revision_history_limit; let _ = v1alpha1::StatefulSetSpec { ..it }; } };
impl Traits1 for v1alpha1::StatefulSetSpec {}
const _: () = { fn f(it: v1alpha1::StatefulSetStatus) { let _: Option<i64> = it.observed_generation; let _: i32 = it.replicas; let _: i32 = it.ready_replicas; let _: i32 = it.available_replicas; let _: i32 = it.current_replicas; let _: i32 = it.updated_replicas; let _: Option<String> = it.current_revision; let _: Option<String> = it.update_revision; let _: Option<i32> = it.collision_count; let _: Option<Vec<apps_v1::StatefulSetCondition>> = it.conditions; let _: Option<String> = it.label_selector; let _ = v1alpha1::StatefulSetStatus { ..it }; } };
impl Traits1 for v1alpha1::StatefulSetStatus {}
const _: () = { fn f(it: v1alpha1::UnitedDeploymentStatus) { let _: Option<i64> = it.observed_generation; let _: Option<i32> = it.ready_replicas; let _: i32 = it.replicas; let _: i32 = it.updated_replicas; let _: Option<i32> = it.reserved_pods; let _: Option<i32> = it.updated_ready_replicas; let _: Option<i32> = it.collision_count; let _: String = it.current_revision; let _: Option<std::collections::BTreeMap<String, i32>> = it.subset_replicas; let _: Option<Vec<v1alpha1::UnitedDeploymentSubsetStatus>> = it.subset_statuses; let _: Option<Vec<v1alpha1::UnitedDeploymentCondition>> = it.conditions; let _: Option<v1alpha1::UpdateStatus> = it.update_status; let _: Option<String> = it.label_selector; let _ = v1alpha1::UnitedDeploymentStatus { ..it }; } };
impl Traits1 for v1alpha1::UnitedDeploymentStatus {}
const _: () = { fn f(it: v1alpha1::UnitedDeploymentCondition) { let _: Option<v1alpha1::UnitedDeploymentConditionType> = it.type_; let _: Option<kcrd_core::ConditionStatus> = it.status; let _: Option<meta_v1::Time> = it.last_transition_time; let _: Option<String> = it.reason; let _: Option<String> = it.message; let _ = v1alpha1::UnitedDeploymentCondition { ..it }; } };
impl Traits1 for v1alpha1::UnitedDeploymentCondition {}
const _: () = { use v1alpha1::UnitedDeploymentConditionType as E; fn f(it: v1alpha1::UnitedDeploymentConditionType) { match it { E::SubsetProvisioned => {} E::SubsetUpdated => {} E::SubsetFailure => {} E::UnitedDeploymentUpdated => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::UnitedDeploymentConditionType) -> &str { v1alpha1::UnitedDeploymentConditionType::as_str(it) } };
impl Traits2 for v1alpha1::UnitedDeploymentConditionType {}
const _: () = { fn f(it: v1alpha1::UpdateStatus) { let _: Option<String> = it.updated_revision; let _: Option<std::collections::BTreeMap<String, i32>> = it.current_partitions; let _ = v1alpha1::UpdateStatus { ..it }; } };
impl Traits1 for v1alpha1::UpdateStatus {}
const _: () = { fn f(it: v1alpha1::UnitedDeploymentSubsetStatus) { let _: Option<String> = it.name; let _: Option<i32> = it.replicas; let _: Option<i32> = it.ready_replicas; let _: Option<i32> = it.partition; let _: Option<i32> = it.reserved_pods; let _: Option<Vec<v1alpha1::UnitedDeploymentSubsetCondition>> = it.conditions; let _ = v1alpha1::UnitedDeploymentSubsetStatus { ..it }; } };
impl Traits1 for v1alpha1::UnitedDeploymentSubsetStatus {}
const _: () = { fn f(it: v1alpha1::UnitedDeploymentSubsetCondition) { let _: v1alpha1::UnitedDeploymentSubsetConditionType = it.type_; let _: kcrd_core::ConditionStatus = it.status; let _: Option<meta_v1::Time> = it.last_transition_time; let _: Option<String> = it.reason; let _: Option<String> = it.message; let _ = v1alpha1::UnitedDeploymentSubsetCondition { ..it }; } };
impl Traits1 for v1alpha1::UnitedDeploymentSubsetCondition {}
const _: () = { use v1alpha1::UnitedDeploymentSubsetConditionType as E; fn f(it: v1alpha1::UnitedDeploymentSubsetConditionType) { match it { E::Schedulable => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::UnitedDeploymentSubsetConditionType) -> &str { v1alpha1::UnitedDeploymentSubsetConditionType::as_str(it) } };
impl Traits2 for v1alpha1::UnitedDeploymentSubsetConditionType {}
const _: () = { fn f(it: v1alpha1::UnitedDeployment) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::UnitedDeploymentSpec = it.spec; let _: Option<v1alpha1::UnitedDeploymentStatus> = it.status; let _ = v1alpha1::UnitedDeployment { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::UnitedDeploymentSpec) -> v1alpha1::UnitedDeployment { v1alpha1::UnitedDeployment::new(name, spec) } };
impl Traits16 for v1alpha1::UnitedDeployment {}
const _: () = { fn f(it: v1alpha1::UnitedDeployment) -> impl kcrd_core::HasConditions<Condition = v1alpha1::UnitedDeploymentCondition> + kube::core::object::HasSpec<Spec = v1alpha1::UnitedDeploymentSpec> + kube::core::object::HasStatus<Status = v1alpha1::UnitedDeploymentStatus> { it } };
const _: () = { fn f(it: v1alpha1::UnitedDeploymentSpec) { let _: Option<i32> = it.replicas; let _: meta_v1::LabelSelector = it.selector; let _: Option<v1alpha1::SubsetTemplate> = it.template; let _: Option<v1alpha1::Topology> = it.topology; let _: Option<v1alpha1::UnitedDeploymentUpdateStrategy> = it.update_strategy; let _: Option<i32> = it.revision_history_limit; let _ = v1alpha1::UnitedDeploymentSpec { ..it }; } };
impl Traits1 for v1alpha1::UnitedDeploymentSpec {}
const _: () = { fn f(it: v1alpha1::SubsetTemplate) { let _: Option<Box<v1alpha1::StatefulSetTemplateSpec>> = it.stateful_set_template; let _: Option<Box<v1alpha1::AdvancedStatefulSetTemplateSpec>> = it.advanced_stateful_set_template; let _: Option<Box<v1alpha1::CloneSetTemplateSpec>> = it.clone_set_template; let _: Option<Box<v1alpha1::DeploymentTemplateSpec>> = it.deployment_template; let _ = v1alpha1::SubsetTemplate { ..it }; } };
impl Traits1 for v1alpha1::SubsetTemplate {}
const _: () = { fn f(it: v1alpha1::StatefulSetTemplateSpec) { let _: Option<meta_v1::ObjectMeta> = it.metadata; let _: apps_v1::StatefulSetSpec = it.spec; let _ = v1alpha1::StatefulSetTemplateSpec { ..it }; } };
impl Traits1 for v1alpha1::StatefulSetTemplateSpec {}
const _: () = { fn f(it: v1alpha1::AdvancedStatefulSetTemplateSpec) { let _: Option<meta_v1::ObjectMeta> = it.metadata; let _: v1beta1::StatefulSetSpec = it.spec; let _ = v1alpha1::AdvancedStatefulSetTemplateSpec { ..it }; } };
impl Traits1 for v1alpha1::AdvancedStatefulSetTemplateSpec {}
const _: () = { fn f(it: v1alpha1::CloneSetTemplateSpec) { let _: Option<meta_v1::ObjectMeta> = it.metadata; let _: v1alpha1::CloneSetSpec = it.spec; let _ = v1alpha1::CloneSetTemplateSpec { ..it }; } };
impl Traits1 for v1alpha1::CloneSetTemplateSpec {}
const _: () = { fn f(it: v1alpha1::DeploymentTemplateSpec) { let _: Option<meta_v1::ObjectMeta> = it.metadata; let _: apps_v1::DeploymentSpec = it.spec; let _ = v1alpha1::DeploymentTemplateSpec { ..it }; } };
impl Traits1 for v1alpha1::DeploymentTemplateSpec {}
const _: () = { fn f(it: v1alpha1::Topology) { let _: Option<Vec<v1alpha1::Subset>> = it.subsets; let _: Option<v1alpha1::UnitedDeploymentScheduleStrategy> = it.schedule_strategy; let _ = v1alpha1::Topology { ..it }; } };
impl Traits1 for v1alpha1::Topology {}
const _: () = { fn f(it: v1alpha1::Subset) { let _: String = it.name; let _: Option<core_v1::NodeSelectorTerm> = it.node_selector_term; let _: Option<Vec<core_v1::Toleration>> = it.tolerations; let _: Option<intstr::IntOrString> = it.replicas; let _: Option<intstr::IntOrString> = it.min_replicas; let _: Option<intstr::IntOrString> = it.max_replicas; let _: Option<serde_json::Value> = it.patch; let _ = v1alpha1::Subset { ..it }; } };
impl Traits1 for v1alpha1::Subset {}
const _: () = { fn f(it: v1alpha1::UnitedDeploymentScheduleStrategy) { let _: Option<v1alpha1::UnitedDeploymentScheduleStrategyType> = it.type_; let _: Option<v1alpha1::AdaptiveUnitedDeploymentStrategy> = it.adaptive; let _ = v1alpha1::UnitedDeploymentScheduleStrategy { ..it }; } };
impl Traits1 for v1alpha1::UnitedDeploymentScheduleStrategy {}
const _: () = { use v1alpha1::UnitedDeploymentScheduleStrategyType as E; fn f(it: v1alpha1::UnitedDeploymentScheduleStrategyType) { match it { E::Adaptive => {} E::Fixed => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::UnitedDeploymentScheduleStrategyType) -> &str { v1alpha1::UnitedDeploymentScheduleStrategyType::as_str(it) } };
impl Traits2 for v1alpha1::UnitedDeploymentScheduleStrategyType {}
const _: () = { fn f(it: v1alpha1::AdaptiveUnitedDeploymentStrategy) { let _: Option<i32> = it.reschedule_critical_seconds; let _: Option<i32> = it.unschedulable_duration; let _: Option<i32> = it.unschedulable_last_seconds; let _: Option<bool> = it.reserve_unschedulable_pods; let _ = v1alpha1::AdaptiveUnitedDeploymentStrategy { ..it }; } };
impl Traits1 for v1alpha1::AdaptiveUnitedDeploymentStrategy {}
const _: () = { fn f(it: v1alpha1::UnitedDeploymentUpdateStrategy) { let _: Option<v1alpha1::UpdateStrategyType> = it.type_; let _: Option<v1alpha1::ManualUpdate> = it.manual_update; let _ = v1alpha1::UnitedDeploymentUpdateStrategy { ..it }; } };
impl Traits1 for v1alpha1::UnitedDeploymentUpdateStrategy {}
const _: () = { use v1alpha1::UpdateStrategyType as E; fn f(it: v1alpha1::UpdateStrategyType) { match it { E::Manual => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::UpdateStrategyType) -> &str { v1alpha1::UpdateStrategyType::as_str(it) } };
impl Traits2 for v1alpha1::UpdateStrategyType {}
const _: () = { fn f(it: v1alpha1::ManualUpdate) { let _: Option<std::collections::BTreeMap<String, i32>> = it.partitions; let _ = v1alpha1::ManualUpdate { ..it }; } };
impl Traits1 for v1alpha1::ManualUpdate {}
const _: () = { fn f(it: v1alpha1::WorkloadSpread) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::WorkloadSpreadSpec = it.spec; let _: Option<v1alpha1::WorkloadSpreadStatus> = it.status; let _ = v1alpha1::WorkloadSpread { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::WorkloadSpreadSpec) -> v1alpha1::WorkloadSpread { v1alpha1::WorkloadSpread::new(name, spec) } };
impl Traits6 for v1alpha1::WorkloadSpread {}
const _: () = { fn f(it: v1alpha1::WorkloadSpread) -> impl kube::core::object::HasSpec<Spec = v1alpha1::WorkloadSpreadSpec> + kube::core::object::HasStatus<Status = v1alpha1::WorkloadSpreadStatus> { it } };
const _: () = { fn f(it: v1alpha1::WorkloadSpreadSpec) { let _: v1alpha1::TargetReference = it.target_ref; let _: Option<v1alpha1::TargetFilter> = it.target_filter; let _: Vec<v1alpha1::WorkloadSpreadSubset> = it.subsets; let _: Option<v1alpha1::WorkloadSpreadScheduleStrategy> = it.schedule_strategy; let _ = v1alpha1::WorkloadSpreadSpec { ..it }; } };
impl Traits1 for v1alpha1::WorkloadSpreadSpec {}
const _: () = { fn f(it: v1alpha1::TargetReference) { let _: String = it.api_version; let _: String = it.kind; let _: String = it.name; let _ = v1alpha1::TargetReference { ..it }; } };
impl Traits1 for v1alpha1::TargetReference {}
const _: () = { fn f(it: v1alpha1::TargetFilter) { let _: Option<meta_v1::LabelSelector> = it.selector; let _: Option<Vec<String>> = it.replicas_path_list; let _ = v1alpha1::TargetFilter { ..it }; } };
impl Traits1 for v1alpha1::TargetFilter {}
const _: () = { fn f(it: v1alpha1::WorkloadSpreadSubset) { let _: String = it.name; let _: Option<core_v1::NodeSelectorTerm> = it.required_node_selector_term; let _: Option<Vec<core_v1::PreferredSchedulingTerm>> = it.preferred_node_selector_terms; let _: Option<Vec<core_v1::Toleration>> = it.tolerations; let _: Option<intstr::IntOrString> = it.max_replicas; let _: Option<serde_json::Value> = it.patch; let _ = v1alpha1::WorkloadSpreadSubset { ..it }; } };
impl Traits1 for v1alpha1::WorkloadSpreadSubset {}
const _: () = { fn f(it: v1alpha1::WorkloadSpreadScheduleStrategy) { let _: Option<v1alpha1::WorkloadSpreadScheduleStrategyType> = it.type_; let _: Option<v1alpha1::AdaptiveWorkloadSpreadStrategy> = it.adaptive; let _ = v1alpha1::WorkloadSpreadScheduleStrategy { ..it }; } };
impl Traits1 for v1alpha1::WorkloadSpreadScheduleStrategy {}
const _: () = { use v1alpha1::WorkloadSpreadScheduleStrategyType as E; fn f(it: v1alpha1::WorkloadSpreadScheduleStrategyType) { match it { E::Adaptive => {} E::Fixed => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::WorkloadSpreadScheduleStrategyType) -> &str { v1alpha1::WorkloadSpreadScheduleStrategyType::as_str(it) } };
impl Traits2 for v1alpha1::WorkloadSpreadScheduleStrategyType {}
const _: () = { fn f(it: v1alpha1::AdaptiveWorkloadSpreadStrategy) { let _: Option<bool> = it.disable_simulation_schedule; let _: Option<i32> = it.reschedule_critical_seconds; let _ = v1alpha1::AdaptiveWorkloadSpreadStrategy { ..it }; } };
impl Traits1 for v1alpha1::AdaptiveWorkloadSpreadStrategy {}
const _: () = { fn f(it: v1alpha1::WorkloadSpreadStatus) { let _: Option<i64> = it.observed_generation; let _: Option<Vec<v1alpha1::WorkloadSpreadSubsetStatus>> = it.subset_statuses; let _: Option<std::collections::BTreeMap<String, Vec<v1alpha1::WorkloadSpreadSubsetStatus>>> = it.versioned_subset_statuses; let _ = v1alpha1::WorkloadSpreadStatus { ..it }; } };
impl Traits1 for v1alpha1::WorkloadSpreadStatus {}
const _: () = { fn f(it: v1alpha1::WorkloadSpreadSubsetStatus) { let _: String = it.name; let _: i32 = it.replicas; let _: Option<Vec<v1alpha1::WorkloadSpreadSubsetCondition>> = it.conditions; let _: i32 = it.missing_replicas; let _: Option<std::collections::BTreeMap<String, meta_v1::Time>> = it.creating_pods; let _: Option<std::collections::BTreeMap<String, meta_v1::Time>> = it.deleting_pods; let _ = v1alpha1::WorkloadSpreadSubsetStatus { ..it }; } };
impl Traits1 for v1alpha1::WorkloadSpreadSubsetStatus {}
const _: () = { fn f(it: v1alpha1::WorkloadSpreadSubsetCondition) { let _: v1alpha1::WorkloadSpreadSubsetConditionType = it.type_; let _: kcrd_core::ConditionStatus = it.status; let _: Option<meta_v1::Time> = it.last_transition_time; let _: Option<String> = it.reason; let _: Option<String> = it.message; let _ = v1alpha1::WorkloadSpreadSubsetCondition { ..it }; } };
impl Traits1 for v1alpha1::WorkloadSpreadSubsetCondition {}
const _: () = { use v1alpha1::WorkloadSpreadSubsetConditionType as E; fn f(it: v1alpha1::WorkloadSpreadSubsetConditionType) { match it { E::Schedulable => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::WorkloadSpreadSubsetConditionType) -> &str { v1alpha1::WorkloadSpreadSubsetConditionType::as_str(it) } };
impl Traits2 for v1alpha1::WorkloadSpreadSubsetConditionType {}
const _: () = { fn f(it: v1alpha1::InjectWorkloadSpread) { let _: String = it.name; let _: String = it.subset; let _: Option<String> = it.uid; let _ = v1alpha1::InjectWorkloadSpread { ..it }; } };
const _: () = { fn f(pod: &meta_v1::ObjectMeta) -> Result<Option<v1alpha1::InjectWorkloadSpread>, kcrd_core::AnnotationError> { v1alpha1::InjectWorkloadSpread::from_metadata(pod) } };
impl Traits1 for v1alpha1::InjectWorkloadSpread {}
const _: fn(v1beta1::BroadcastJobTemplateSpec) -> v1alpha1::BroadcastJobTemplateSpec = |it| it;
const _: fn(v1beta1::ConcurrencyPolicy) -> v1alpha1::ConcurrencyPolicy = |it| it;
const _: fn(v1beta1::AdvancedCronJobStatus) -> v1alpha1::AdvancedCronJobStatus = |it| it;
const _: fn(v1beta1::TemplateKind) -> v1alpha1::TemplateKind = |it| it;
const _: () = { fn f(it: v1beta1::AdvancedCronJob) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1beta1::AdvancedCronJobSpec = it.spec; let _: Option<v1alpha1::AdvancedCronJobStatus> = it.status; let _ = v1beta1::AdvancedCronJob { ..it }; } };
const _: () = { fn f(name: &str, spec: v1beta1::AdvancedCronJobSpec) -> v1beta1::AdvancedCronJob { v1beta1::AdvancedCronJob::new(name, spec) } };
const _: () = { fn f(it: v1alpha1::AdvancedCronJob) -> impl kcrd_core::Convert<v1beta1::AdvancedCronJob> { it } };
impl Traits3 for v1beta1::AdvancedCronJob {}
const _: () = { fn f(it: v1beta1::AdvancedCronJob) -> impl kcrd_core::Convert<v1alpha1::AdvancedCronJob> + kube::core::object::HasSpec<Spec = v1beta1::AdvancedCronJobSpec> + kube::core::object::HasStatus<Status = v1alpha1::AdvancedCronJobStatus> { it } };
const _: () = { fn f(it: v1beta1::AdvancedCronJobSpec) { let _: String = it.schedule; let _: Option<String> = it.time_zone; let _: Option<i64> = it.starting_deadline_seconds; let _: Option<v1alpha1::ConcurrencyPolicy> = it.concurrency_policy; let _: Option<bool> = it.paused; let _: Option<i32> = it.successful_jobs_history_limit; let _: Option<i32> = it.failed_jobs_history_limit; let _: v1beta1::CronJobTemplate = it.template; let _ = v1beta1::AdvancedCronJobSpec { ..it }; } };
impl Traits1 for v1beta1::AdvancedCronJobSpec {}
const _: () = { fn f(it: v1beta1::CronJobTemplate) { let _: Option<Box<batch_v1::JobTemplateSpec>> = it.job_template; let _: Option<Box<v1alpha1::BroadcastJobTemplateSpec>> = it.broadcast_job_template; let _: Option<Box<v1beta1::ImageListPullJobTemplateSpec>> = it.image_list_pull_job_template; let _ = v1beta1::CronJobTemplate { ..it }; } };
impl Traits1 for v1beta1::CronJobTemplate {}
const _: () = { fn f(it: v1beta1::ImageListPullJobTemplateSpec) { let _: Option<meta_v1::ObjectMeta> = it.metadata; let _: Option<v1alpha1::ImageListPullJobSpec> = it.spec; let _ = v1beta1::ImageListPullJobTemplateSpec { ..it }; } };
impl Traits1 for v1beta1::ImageListPullJobTemplateSpec {}
const _: fn(v1beta1::BroadcastJobSpec) -> v1alpha1::BroadcastJobSpec = |it| it;
const _: fn(v1beta1::CompletionPolicy) -> v1alpha1::CompletionPolicy = |it| it;
const _: fn(v1beta1::CompletionPolicyType) -> v1alpha1::CompletionPolicyType = |it| it;
const _: fn(v1beta1::FailurePolicy) -> v1alpha1::FailurePolicy = |it| it;
const _: fn(v1beta1::FailurePolicyType) -> v1alpha1::FailurePolicyType = |it| it;
const _: fn(v1beta1::BroadcastJobStatus) -> v1alpha1::BroadcastJobStatus = |it| it;
const _: fn(v1beta1::BroadcastJobPhase) -> v1alpha1::BroadcastJobPhase = |it| it;
const _: fn(v1beta1::JobCondition) -> v1alpha1::JobCondition = |it| it;
const _: fn(v1beta1::JobConditionType) -> v1alpha1::JobConditionType = |it| it;
const _: () = { fn f(it: v1beta1::BroadcastJob) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::BroadcastJobSpec = it.spec; let _: Option<v1alpha1::BroadcastJobStatus> = it.status; let _ = v1beta1::BroadcastJob { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::BroadcastJobSpec) -> v1beta1::BroadcastJob { v1beta1::BroadcastJob::new(name, spec) } };
const _: () = { fn f(it: v1alpha1::BroadcastJob) -> impl kcrd_core::Convert<v1beta1::BroadcastJob> { it } };
impl Traits4 for v1beta1::BroadcastJob {}
const _: () = { fn f(it: v1beta1::BroadcastJob) -> impl kcrd_core::Convert<v1alpha1::BroadcastJob> + kcrd_core::HasConditions<Condition = v1alpha1::JobCondition> + kube::core::object::HasSpec<Spec = v1alpha1::BroadcastJobSpec> + kube::core::object::HasStatus<Status = v1alpha1::BroadcastJobStatus> { it } };
const _: fn(v1beta1::DaemonSetUpdateStrategy) -> v1alpha1::DaemonSetUpdateStrategy = |it| it;
const _: fn(v1beta1::DaemonSetUpdateStrategyType) -> v1alpha1::DaemonSetUpdateStrategyType = |it| it;
const _: fn(v1beta1::RollingUpdateDaemonSet) -> v1alpha1::RollingUpdateDaemonSet = |it| it;
const _: fn(v1beta1::RollingUpdateType) -> v1alpha1::RollingUpdateType = |it| it;
const _: () = { fn f(it: v1beta1::DaemonSet) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1beta1::DaemonSetSpec = it.spec; let _: Option<v1beta1::DaemonSetStatus> = it.status; let _ = v1beta1::DaemonSet { ..it }; } };
const _: () = { fn f(name: &str, spec: v1beta1::DaemonSetSpec) -> v1beta1::DaemonSet { v1beta1::DaemonSet::new(name, spec) } };
const _: () = { fn f(it: v1alpha1::DaemonSet) -> impl kcrd_core::Convert<v1beta1::DaemonSet> { it } };
impl Traits7 for v1beta1::DaemonSet {}
const _: () = { fn f(it: v1beta1::DaemonSet) -> impl kcrd_core::Convert<v1alpha1::DaemonSet> + kcrd_core::HasConditions<Condition = apps_v1::DaemonSetCondition> + kube::core::object::HasSpec<Spec = v1beta1::DaemonSetSpec> + kube::core::object::HasStatus<Status = v1beta1::DaemonSetStatus> { it } };
const _: () = { fn f(it: v1beta1::DaemonSetSpec) { let _: meta_v1::LabelSelector = it.selector; let _: core_v1::PodTemplateSpec = it.template; let _: Option<v1alpha1::DaemonSetUpdateStrategy> = it.update_strategy; let _: Option<i32> = it.min_ready_seconds; let _: Option<intstr::IntOrString> = it.burst_replicas; let _: Option<i32> = it.revision_history_limit; let _: Option<Box<v1alpha1::Lifecycle>> = it.lifecycle; let _: Option<v1beta1::DaemonSetScaleStrategy> = it.scale_strategy; let _ = v1beta1::DaemonSetSpec { ..it }; } };
impl Traits1 for v1beta1::DaemonSetSpec {}
const _: () = { fn f(it: v1beta1::DaemonSetScaleStrategy) { let _: Option<bool> = it.partitioned_scaling; let _ = v1beta1::DaemonSetScaleStrategy { ..it }; } };
impl Traits1 for v1beta1::DaemonSetScaleStrategy {}
const _: () = { fn f(it: v1beta1::DaemonSetStatus) { let _: i32 = it.current_number_scheduled; let _: i32 = it.number_misscheduled; let _: i32 = it.desired_number_scheduled; let _: i32 = it.number_ready; let _: Option<i64> = it.observed_generation; let _: i32 = it.updated_number_scheduled; let _: Option<i32> = it.number_available; let _: Option<i32> = it.number_unavailable; let _: Option<i32> = it.collision_count; let _: Option<Vec<apps_v1::DaemonSetCondition>> = it.conditions; let _: Option<String> = it.update_revision; let _ = v1beta1::DaemonSetStatus { ..it }; } };
impl Traits1 for v1beta1::DaemonSetStatus {}
const _: fn(v1beta1::ImageListPullJobSpec) -> v1alpha1::ImageListPullJobSpec = |it| it;
const _: fn(v1beta1::ImageListPullJobStatus) -> v1alpha1::ImageListPullJobStatus = |it| it;
const _: fn(v1beta1::FailedImageStatus) -> v1alpha1::FailedImageStatus = |it| it;
const _: () = { fn f(it: v1beta1::ImageListPullJob) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::ImageListPullJobSpec = it.spec; let _: Option<v1alpha1::ImageListPullJobStatus> = it.status; let _ = v1beta1::ImageListPullJob { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::ImageListPullJobSpec) -> v1beta1::ImageListPullJob { v1beta1::ImageListPullJob::new(name, spec) } };
const _: () = { fn f(it: v1alpha1::ImageListPullJob) -> impl kcrd_core::Convert<v1beta1::ImageListPullJob> { it } };
impl Traits6 for v1beta1::ImageListPullJob {}
const _: () = { fn f(it: v1beta1::ImageListPullJob) -> impl kcrd_core::Convert<v1alpha1::ImageListPullJob> + kube::core::object::HasSpec<Spec = v1alpha1::ImageListPullJobSpec> + kube::core::object::HasStatus<Status = v1alpha1::ImageListPullJobStatus> { it } };
const _: fn(v1beta1::ImagePullJobSpec) -> v1alpha1::ImagePullJobSpec = |it| it;
const _: fn(v1beta1::ImagePullJobTemplate) -> v1alpha1::ImagePullJobTemplate = |it| it;
const _: fn(v1beta1::ImagePullJobNodeSelector) -> v1alpha1::ImagePullJobNodeSelector = |it| it;
const _: fn(v1beta1::ImagePullJobPodSelector) -> v1alpha1::ImagePullJobPodSelector = |it| it;
const _: fn(v1beta1::PullPolicy) -> v1alpha1::PullPolicy = |it| it;
const _: fn(v1beta1::SandboxConfig) -> v1alpha1::SandboxConfig = |it| it;
const _: fn(v1beta1::ImagePullPolicy) -> v1alpha1::ImagePullPolicy = |it| it;
const _: fn(v1beta1::ImagePullJobStatus) -> v1alpha1::ImagePullJobStatus = |it| it;
const _: () = { fn f(it: v1beta1::ImagePullJob) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::ImagePullJobSpec = it.spec; let _: Option<v1alpha1::ImagePullJobStatus> = it.status; let _ = v1beta1::ImagePullJob { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::ImagePullJobSpec) -> v1beta1::ImagePullJob { v1beta1::ImagePullJob::new(name, spec) } };
const _: () = { fn f(it: v1alpha1::ImagePullJob) -> impl kcrd_core::Convert<v1beta1::ImagePullJob> { it } };
impl Traits10 for v1beta1::ImagePullJob {}
const _: () = { fn f(it: v1beta1::ImagePullJob) -> impl kcrd_core::Convert<v1alpha1::ImagePullJob> + kube::core::object::HasSpec<Spec = v1alpha1::ImagePullJobSpec> + kube::core::object::HasStatus<Status = v1alpha1::ImagePullJobStatus> { it } };
const _: fn(v1beta1::ImageTagSpec) -> v1alpha1::ImageTagSpec = |it| it;
const _: fn(v1beta1::ImageTagPullPolicy) -> v1alpha1::ImageTagPullPolicy = |it| it;
const _: fn(v1beta1::NodeImageStatus) -> v1alpha1::NodeImageStatus = |it| it;
const _: fn(v1beta1::ImageStatus) -> v1alpha1::ImageStatus = |it| it;
const _: fn(v1beta1::ImageTagStatus) -> v1alpha1::ImageTagStatus = |it| it;
const _: fn(v1beta1::ImagePullPhase) -> v1alpha1::ImagePullPhase = |it| it;
const _: fn(v1beta1::SyncStatus) -> v1alpha1::SyncStatus = |it| it;
const _: fn(v1beta1::SyncStatusPhase) -> v1alpha1::SyncStatusPhase = |it| it;
const _: () = { fn f(it: v1beta1::NodeImage) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1beta1::NodeImageSpec = it.spec; let _: Option<v1alpha1::NodeImageStatus> = it.status; let _ = v1beta1::NodeImage { ..it }; } };
const _: () = { fn f(name: &str, spec: v1beta1::NodeImageSpec) -> v1beta1::NodeImage { v1beta1::NodeImage::new(name, spec) } };
const _: () = { fn f(it: v1alpha1::NodeImage) -> impl kcrd_core::Convert<v1beta1::NodeImage> { it } };
impl Traits11 for v1beta1::NodeImage {}
const _: () = { fn f(it: v1beta1::NodeImage) -> impl kcrd_core::Convert<v1alpha1::NodeImage> + kube::core::object::HasSpec<Spec = v1beta1::NodeImageSpec> + kube::core::object::HasStatus<Status = v1alpha1::NodeImageStatus> { it } };
const _: () = { fn f(it: v1beta1::NodeImageSpec) { let _: Option<std::collections::BTreeMap<String, v1beta1::ImageSpec>> = it.images; let _ = v1beta1::NodeImageSpec { ..it }; } };
impl Traits1 for v1beta1::NodeImageSpec {}
const _: () = { fn f(it: v1beta1::ImageSpec) { let _: Option<Vec<v1beta1::ReferenceObject>> = it.pull_secrets; let _: Vec<v1alpha1::ImageTagSpec> = it.tags; let _: Option<v1alpha1::SandboxConfig> = it.sandbox_config; let _ = v1beta1::ImageSpec { ..it }; } };
impl Traits1 for v1beta1::ImageSpec {}
const _: () = { fn f(it: v1beta1::ReferenceObject) { let _: Option<String> = it.namespace; let _: Option<String> = it.name; let _: Option<v1beta1::ReferenceObjectMode> = it.mode; let _ = v1beta1::ReferenceObject { ..it }; } };
impl Traits1 for v1beta1::ReferenceObject {}
const _: () = { use v1beta1::ReferenceObjectMode as E; fn f(it: v1beta1::ReferenceObjectMode) { match it { E::Batch => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1beta1::ReferenceObjectMode) -> &str { v1beta1::ReferenceObjectMode::as_str(it) } };
impl Traits2 for v1beta1::ReferenceObjectMode {}
const _: fn(v1beta1::InPlaceUpdateState) -> v1alpha1::InPlaceUpdateState = |it| it;
const _: fn(v1beta1::InPlaceUpdateContainerStatus) -> v1alpha1::InPlaceUpdateContainerStatus = |it| it;
const _: fn(v1beta1::InPlaceUpdatePreCheckBeforeNext) -> v1alpha1::InPlaceUpdatePreCheckBeforeNext = |it| it;
const _: fn(v1beta1::InPlaceUpdateContainerBatch) -> v1alpha1::InPlaceUpdateContainerBatch = |it| it;
const _: fn(v1beta1::InPlaceUpdateSpec) -> v1alpha1::InPlaceUpdateSpec = |it| it;
const _: fn(v1beta1::RuntimeContainerMetaSet) -> v1alpha1::RuntimeContainerMetaSet = |it| it;
const _: fn(v1beta1::RuntimeContainerMeta) -> v1alpha1::RuntimeContainerMeta = |it| it;
const _: fn(v1beta1::RuntimeContainerHashes) -> v1alpha1::RuntimeContainerHashes = |it| it;
const _: fn(v1beta1::ContainerLivenessProbe) -> v1alpha1::ContainerLivenessProbe = |it| it;
const _: fn(v1beta1::UpdatePriorityStrategy) -> v1alpha1::UpdatePriorityStrategy = |it| it;
const _: fn(v1beta1::UpdatePriorityOrderTerm) -> v1alpha1::UpdatePriorityOrderTerm = |it| it;
const _: fn(v1beta1::UpdatePriorityWeightTerm) -> v1alpha1::UpdatePriorityWeightTerm = |it| it;
const _: fn(v1beta1::UpdateScatterStrategy) -> v1alpha1::UpdateScatterStrategy = |it| it;
const _: fn(v1beta1::UpdateScatterTerm) -> v1alpha1::UpdateScatterTerm = |it| it;
const _: fn(v1beta1::InPlaceUpdateStrategy) -> v1alpha1::InPlaceUpdateStrategy = |it| it;
const _: fn(v1beta1::Lifecycle) -> v1alpha1::Lifecycle = |it| it;
const _: fn(v1beta1::LifecycleHook) -> v1alpha1::LifecycleHook = |it| it;
const _: fn(v1beta1::LifecycleStateType) -> v1alpha1::LifecycleStateType = |it| it;
const _: fn(v1beta1::SidecarSetUpgradeSpec) -> v1alpha1::SidecarSetUpgradeSpec = |it| it;
const _: fn(v1beta1::SidecarSetPodState) -> v1alpha1::SidecarSetPodState = |it| it;
const _: fn(v1beta1::SidecarContainer) -> v1alpha1::SidecarContainer = |it| it;
const _: fn(v1beta1::PodInjectPolicyType) -> v1alpha1::PodInjectPolicyType = |it| it;
const _: fn(v1beta1::SidecarContainerUpgradeStrategy) -> v1alpha1::SidecarContainerUpgradeStrategy = |it| it;
const _: fn(v1beta1::SidecarContainerUpgradeType) -> v1alpha1::SidecarContainerUpgradeType = |it| it;
const _: fn(v1beta1::ShareVolumePolicy) -> v1alpha1::ShareVolumePolicy = |it| it;
const _: fn(v1beta1::ShareVolumePolicyType) -> v1alpha1::ShareVolumePolicyType = |it| it;
const _: fn(v1beta1::TransferEnvVar) -> v1alpha1::TransferEnvVar = |it| it;
const _: fn(v1beta1::SourceContainerNameSource) -> v1alpha1::SourceContainerNameSource = |it| it;
const _: fn(v1beta1::ResourcesPolicy) -> v1alpha1::ResourcesPolicy = |it| it;
const _: fn(v1beta1::TargetContainersModeType) -> v1alpha1::TargetContainersModeType = |it| it;
const _: fn(v1beta1::ResourcesExpr) -> v1alpha1::ResourcesExpr = |it| it;
const _: fn(v1beta1::ResourceExprLimits) -> v1alpha1::ResourceExprLimits = |it| it;
const _: fn(v1beta1::ResourceExprRequests) -> v1alpha1::ResourceExprRequests = |it| it;
const _: fn(v1beta1::SidecarSetUpdateStrategy) -> v1alpha1::SidecarSetUpdateStrategy = |it| it;
const _: fn(v1beta1::SidecarSetUpdateStrategyType) -> v1alpha1::SidecarSetUpdateStrategyType = |it| it;
const _: fn(v1beta1::SidecarSetInjectionStrategy) -> v1alpha1::SidecarSetInjectionStrategy = |it| it;
const _: fn(v1beta1::SidecarSetInjectRevision) -> v1alpha1::SidecarSetInjectRevision = |it| it;
const _: fn(v1beta1::SidecarSetInjectRevisionPolicy) -> v1alpha1::SidecarSetInjectRevisionPolicy = |it| it;
const _: fn(v1beta1::SidecarSetPatchPodMetadata) -> v1alpha1::SidecarSetPatchPodMetadata = |it| it;
const _: fn(v1beta1::SidecarSetPatchPolicyType) -> v1alpha1::SidecarSetPatchPolicyType = |it| it;
const _: fn(v1beta1::SidecarSetStatus) -> v1alpha1::SidecarSetStatus = |it| it;
const _: () = { fn f(it: v1beta1::SidecarSet) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1beta1::SidecarSetSpec = it.spec; let _: Option<v1alpha1::SidecarSetStatus> = it.status; let _ = v1beta1::SidecarSet { ..it }; } };
const _: () = { fn f(it: &v1beta1::SidecarSet, pod: &core_v1::Pod, namespace: &core_v1::Namespace) -> bool { v1beta1::SidecarSet::selects(it, pod, namespace) } };
const _: () = { fn f(name: &str, spec: v1beta1::SidecarSetSpec) -> v1beta1::SidecarSet { v1beta1::SidecarSet::new(name, spec) } };
const _: () = { fn f(it: v1alpha1::SidecarSet) -> impl kcrd_core::Convert<v1beta1::SidecarSet> { it } };
impl Traits14 for v1beta1::SidecarSet {}
const _: () = { fn f(it: v1beta1::SidecarSet) -> impl kcrd_core::Convert<v1alpha1::SidecarSet> + kube::core::object::HasSpec<Spec = v1beta1::SidecarSetSpec> + kube::core::object::HasStatus<Status = v1alpha1::SidecarSetStatus> { it } };
const _: () = { fn f(it: v1beta1::SidecarSetSpec) { let _: Option<meta_v1::LabelSelector> = it.selector; let _: Option<meta_v1::LabelSelector> = it.namespace_selector; let _: Option<Vec<v1alpha1::SidecarContainer>> = it.init_containers; let _: Option<Vec<v1alpha1::SidecarContainer>> = it.containers; let _: Option<Vec<core_v1::Volume>> = it.volumes; let _: Option<v1alpha1::SidecarSetUpdateStrategy> = it.update_strategy; let _: Option<v1alpha1::SidecarSetInjectionStrategy> = it.injection_strategy; let _: Option<Vec<core_v1::LocalObjectReference>> = it.image_pull_secrets; let _: Option<i32> = it.revision_history_limit; let _: Option<Vec<v1alpha1::SidecarSetPatchPodMetadata>> = it.patch_pod_metadata; let _: Option<String> = it.custom_version; let _ = v1beta1::SidecarSetSpec { ..it }; } };
impl Traits1 for v1beta1::SidecarSetSpec {}
const _: fn(v1beta1::PodManagementPolicyType) -> v1alpha1::PodManagementPolicyType = |it| it;
const _: fn(v1beta1::StatefulSetUpdateStrategy) -> v1alpha1::StatefulSetUpdateStrategy = |it| it;
const _: fn(v1beta1::StatefulSetUpdateStrategyType) -> v1alpha1::StatefulSetUpdateStrategyType = |it| it;
const _: fn(v1beta1::RollingUpdateStatefulSetStrategy) -> v1alpha1::RollingUpdateStatefulSetStrategy = |it| it;
const _: fn(v1beta1::PodUpdateStrategyType) -> v1alpha1::PodUpdateStrategyType = |it| it;
const _: fn(v1beta1::UnorderedUpdateStrategy) -> v1alpha1::UnorderedUpdateStrategy = |it| it;
const _: () = { fn f(it: v1beta1::StatefulSet) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1beta1::StatefulSetSpec = it.spec; let _: Option<v1beta1::StatefulSetStatus> = it.status; let _ = v1beta1::StatefulSet { ..it }; } };
const _: () = { fn f(it: &v1beta1::StatefulSet, name: &str) -> Result<kube::core::params::Patch<serde_json::Value>, kcrd_core::ActionError> { v1beta1::StatefulSet::mark_pod_for_deletion(it, name) } };
const _: () = { fn f(it: &v1beta1::StatefulSet, name: &str) -> Result<kube::core::params::Patch<serde_json::Value>, kcrd_core::ActionError> { v1beta1::StatefulSet::retire_pod(it, name) } };
const _: () = { fn f(name: &str, spec: v1beta1::StatefulSetSpec) -> v1beta1::StatefulSet { v1beta1::StatefulSet::new(name, spec) } };
const _: () = { fn f(it: v1alpha1::StatefulSet) -> impl kcrd_core::Convert<v1beta1::StatefulSet> { it } };
impl Traits7 for v1beta1::StatefulSet {}
const _: () = { fn f(it: v1beta1::StatefulSet) -> impl kcrd_core::Convert<v1alpha1::StatefulSet> + kcrd_core::HasConditions<Condition = apps_v1::StatefulSetCondition> + kube::core::object::HasSpec<Spec = v1beta1::StatefulSetSpec> + kube::core::object::HasStatus<Status = v1beta1::StatefulSetStatus> { it } };
const _: () = { fn f(it: v1beta1::StatefulSetSpec) { let _: Option<i32> = it.replicas; let _: meta_v1::LabelSelector = it.selector; let _: core_v1::PodTemplateSpec = it.template; let _: Option<Vec<core_v1::PersistentVolumeClaim>> = it.volume_claim_templates; let _: Option<String> = it.service_name; let _: Option<v1alpha1::PodManagementPolicyType> = it.pod_management_policy; let _: Option<v1alpha1::StatefulSetUpdateStrategy> = it.update_strategy; let _: Option<i32> = it.revision_history_limit; let _: Option<v1beta1::VolumeClaimUpdateStrategy> = it.volume_claim_update_strategy; let _: Option<Vec<intstr::IntOrString>> = it.reserve_ordinals; let _: Option<Box<v1alpha1::Lifecycle>> = it.lifecycle; let _: Option<v1beta1::StatefulSetScaleStrategy> = it.scale_strategy; let _: Option<v1beta1::StatefulSetPersistentVolumeClaimRetentionPolicy> = it.persistent_volume_claim_retention_policy; let _: Option<v1beta1::StatefulSetOrdinals> = it.ordinals; let _ = v1beta1::StatefulSetSpec { ..it }; } };
impl Traits1 for v1beta1::StatefulSetSpec {}
const _: () = { fn f(it: v1beta1::VolumeClaimUpdateStrategy) { let _: Option<v1beta1::VolumeClaimUpdateStrategyType> = it.type_; let _ = v1beta1::VolumeClaimUpdateStrategy { ..it }; } };
impl Traits1 for v1beta1::VolumeClaimUpdateStrategy {}
const _: () = { use v1beta1::VolumeClaimUpdateStrategyType as E; fn f(it: v1beta1::VolumeClaimUpdateStrategyType) { match it { E::OnPodRollingUpdate => {} E::OnDelete => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1beta1::VolumeClaimUpdateStrategyType) -> &str { v1beta1::VolumeClaimUpdateStrategyType::as_str(it) } };
impl Traits2 for v1beta1::VolumeClaimUpdateStrategyType {}
const _: () = { fn f(it: v1beta1::StatefulSetScaleStrategy) { let _: Option<intstr::IntOrString> = it.max_unavailable; let _ = v1beta1::StatefulSetScaleStrategy { ..it }; } };
impl Traits1 for v1beta1::StatefulSetScaleStrategy {}
const _: () = { fn f(it: v1beta1::StatefulSetPersistentVolumeClaimRetentionPolicy) { let _: Option<v1beta1::PersistentVolumeClaimRetentionPolicyType> = it.when_deleted; let _: Option<v1beta1::PersistentVolumeClaimRetentionPolicyType> = it.when_scaled; let _ = v1beta1::StatefulSetPersistentVolumeClaimRetentionPolicy { ..it }; } };
impl Traits1 for v1beta1::StatefulSetPersistentVolumeClaimRetentionPolicy {}
const _: () = { use v1beta1::PersistentVolumeClaimRetentionPolicyType as E; fn f(it: v1beta1::PersistentVolumeClaimRetentionPolicyType) { match it { E::Retain => {} E::Delete => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1beta1::PersistentVolumeClaimRetentionPolicyType) -> &str { v1beta1::PersistentVolumeClaimRetentionPolicyType::as_str(it) } };
impl Traits2 for v1beta1::PersistentVolumeClaimRetentionPolicyType {}
const _: () = { fn f(it: v1beta1::StatefulSetOrdinals) { let _: Option<i32> = it.start; let _ = v1beta1::StatefulSetOrdinals { ..it }; } };
impl Traits1 for v1beta1::StatefulSetOrdinals {}
const _: () = { fn f(it: v1beta1::StatefulSetStatus) { let _: Option<i64> = it.observed_generation; let _: i32 = it.replicas; let _: i32 = it.ready_replicas; let _: i32 = it.available_replicas; let _: i32 = it.current_replicas; let _: i32 = it.updated_replicas; let _: Option<i32> = it.updated_ready_replicas; let _: Option<i32> = it.updated_available_replicas; let _: Option<String> = it.current_revision; let _: Option<String> = it.update_revision; let _: Option<i32> = it.collision_count; let _: Option<Vec<apps_v1::StatefulSetCondition>> = it.conditions; let _: Option<String> = it.label_selector; let _: Option<Vec<v1beta1::VolumeClaimStatus>> = it.volume_claims; let _ = v1beta1::StatefulSetStatus { ..it }; } };
impl Traits1 for v1beta1::StatefulSetStatus {}
const _: () = { fn f(it: v1beta1::VolumeClaimStatus) { let _: String = it.volume_claim_name; let _: i32 = it.compatible_replicas; let _: i32 = it.compatible_ready_replicas; let _ = v1beta1::VolumeClaimStatus { ..it }; } };
impl Traits1 for v1beta1::VolumeClaimStatus {}
const _: () = { fn f(it: inject::Preview) { let _: core_v1::Pod = it.pod; let _: Vec<String> = it.injected; let _: Vec<String> = it.pinned; } };
impl Traits20 for inject::Preview {}
const _: () = { fn f(it: inject::Refusal) { let _: String = it.sidecar_set; let _: String = it.reason; } };
impl Traits21 for inject::Refusal {}
const _: () = { fn f<'a>(sets: impl IntoIterator<Item = &'a v1beta1::SidecarSet>, pod: &core_v1::Pod, namespace: &core_v1::Namespace) -> Result<inject::Preview, inject::Refusal> { inject::preview(sets, pod, namespace) } };
const _: () = { fn f<'a>(sets: impl IntoIterator<Item = &'a v1beta1::SidecarSet>, pod: &core_v1::Pod, namespace: &core_v1::Namespace, config: &kcrd_core::OperatorConfig) -> Result<inject::Preview, inject::Refusal> { inject::preview_with(sets, pod, namespace, config) } };
const _: fn() -> &'static [&'static kcrd_core::Kind] = || kruise_apps::KINDS;
