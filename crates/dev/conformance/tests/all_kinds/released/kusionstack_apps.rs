//! Each public item of `kusionstack-apps` in the first release.

use k8s_openapi::api::core::v1 as core_v1;
use k8s_openapi::apimachinery::pkg::apis::meta::v1 as meta_v1;
use k8s_openapi::apimachinery::pkg::util::intstr;
use kusionstack_apps::keys;
use kusionstack_apps::lifecycle;
use kusionstack_apps::transition;
use kusionstack_apps::v1alpha1;

trait Traits1: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug {}
trait Traits2: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::hash::Hash {}
trait Traits3: Clone + Copy + Default + Eq + PartialEq + Send + Sync + std::fmt::Debug {}
trait Traits4: Clone + Eq + PartialEq + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display {}
trait Traits5: Clone + Default + PartialEq + Send + Sync + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
trait Traits6: Clone + Default + PartialEq + Send + Sync + kcrd_core::Admission + kcrd_core::Defaults + kcrd_core::DeletePod + kcrd_core::History + kcrd_core::Pause + kcrd_core::Progress + kcrd_core::Restart + kcrd_core::SetImage + garde::Validate<Context = kcrd_core::OperatorConfig> + kube::core::CustomResourceExt + kube::core::Resource<DynamicType = (), Scope = k8s_openapi::NamespaceResourceScope> + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
trait Traits7: AsRef<str> + Clone + Default + Eq + From<&'static str> + PartialEq + Send + Sync + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash {}
trait Traits8: Clone + Default + PartialEq + Send + Sync + kcrd_core::Admission + kcrd_core::Defaults + kcrd_core::History + kcrd_core::Progress + garde::Validate<Context = kcrd_core::OperatorConfig> + kube::core::CustomResourceExt + kube::core::Resource<DynamicType = (), Scope = k8s_openapi::NamespaceResourceScope> + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
trait Traits9: Clone + Default + PartialEq + Send + Sync + kcrd_core::Admission + kcrd_core::Defaults + kcrd_core::History + kcrd_core::Progress + kcrd_core::SetImage + garde::Validate<Context = kcrd_core::OperatorConfig> + kube::core::CustomResourceExt + kube::core::Resource<DynamicType = (), Scope = k8s_openapi::NamespaceResourceScope> + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
trait Traits10: Clone + Default + PartialEq + Send + Sync + kcrd_core::Admission + kcrd_core::Defaults + kcrd_core::History + garde::Validate<Context = kcrd_core::OperatorConfig> + kube::core::CustomResourceExt + kube::core::Resource<DynamicType = (), Scope = k8s_openapi::NamespaceResourceScope> + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}

use kusionstack_apps::{ActionError as _, Admission as _, AnnotationError as _, ConditionStatus as _, ConversionError as _, Convert as _, Converted as _, Defaults as _, DeletePod as _, DroppedField as _, Finding as _, Findings as _, HasConditions as _, History as _, Kind as _, Loss as _, Lossless as _, NotServed as _, OperatorConfig as _, Pause as _, Progress as _, ProgressReport as _, Release as _, Restart as _, Rule as _, RuleClass as _, SetImage as _, SettingError as _, Severity as _, UnknownRelease as _, Verdict as _, Version as _, has_verdict as _, is_settled as _};
const _: &str = keys::PROTECTED_FINALIZER;
const _: &str = keys::COLLA_SET_PRE_RECLAIM_FINALIZER;
const _: &str = keys::COLLA_SET_INSTANCE_ID_LABEL;
const _: &str = keys::COLLA_SET_UPDATE_INCLUDED_LABEL;
const _: &str = keys::COLLA_SET_TO_DELETE_LABEL;
const _: &str = keys::COLLA_SET_TO_REPLACE_LABEL;
const _: &str = keys::COLLA_SET_TO_EXCLUDE_LABEL;
const _: &str = keys::COLLA_SET_REPLACED_BY_REPLACE_UPDATE_LABEL;
const _: &str = keys::COLLA_SET_REPLACE_PAIR_ORIGIN_NAME_LABEL;
const _: &str = keys::COLLA_SET_REPLACE_PAIR_NEW_ID_LABEL;
const _: &str = keys::COLLA_SET_ORPHANED_LABEL;
const _: &str = keys::COLLA_SET_PVC_TEMPLATE_NAME_LABEL;
const _: &str = keys::COLLA_SET_PVC_TEMPLATE_HASH_LABEL;
const _: &str = keys::COLLA_SET_LAST_POD_STATUS_ANNOTATION;
const _: &str = keys::OPERATION_JOB_REPLACE_PROTECTED_FINALIZER;
const _: &str = keys::OPERATION_JOB_NEW_POD_KEY;
const _: &str = keys::POD_DECORATION_REVISION_LABEL_PREFIX;
const _: &str = keys::POD_DECORATION_REVISIONS_ANNOTATION;
const _: &str = keys::POD_CONTROL_LABEL;
const _: &str = keys::POD_SERVICE_READY_CONDITION;
const _: &str = keys::POD_AVAILABLE_CONDITIONS_ANNOTATION;
const _: &str = keys::POD_GRACE_DELETE_TIMESTAMP_ANNOTATION;
const _: &str = keys::LIFECYCLE_SERVICE_AVAILABLE_LABEL;
const _: &str = keys::LIFECYCLE_CREATING_LABEL;
const _: &str = keys::LIFECYCLE_PRE_CHECKING_LABEL;
const _: &str = keys::LIFECYCLE_PREPARING_LABEL;
const _: &str = keys::LIFECYCLE_OPERATING_LABEL;
const _: &str = keys::LIFECYCLE_POST_CHECKING_LABEL;
const _: &str = keys::LIFECYCLE_COMPLETING_LABEL;
const _: &str = keys::LIFECYCLE_STAY_OFFLINE_LABEL;
const _: &str = keys::LIFECYCLE_PREPARING_TO_DELETE_LABEL;
const _: &str = keys::LIFECYCLE_OPERATING_LABEL_PREFIX;
const _: &str = keys::LIFECYCLE_PRE_CHECK_LABEL_PREFIX;
const _: &str = keys::LIFECYCLE_PRE_CHECKED_LABEL_PREFIX;
const _: &str = keys::LIFECYCLE_PREPARING_LABEL_PREFIX;
const _: &str = keys::LIFECYCLE_OPERATE_LABEL_PREFIX;
const _: &str = keys::LIFECYCLE_OPERATED_LABEL_PREFIX;
const _: &str = keys::LIFECYCLE_POST_CHECK_LABEL_PREFIX;
const _: &str = keys::LIFECYCLE_POST_CHECKED_LABEL_PREFIX;
const _: &str = keys::LIFECYCLE_COMPLETING_LABEL_PREFIX;
const _: &str = keys::LIFECYCLE_OPERATION_TYPE_LABEL_PREFIX;
const _: &str = keys::LIFECYCLE_DONE_OPERATION_TYPE_LABEL_PREFIX;
const _: &str = keys::LIFECYCLE_UNDO_OPERATION_TYPE_LABEL_PREFIX;
const _: &str = keys::LIFECYCLE_OPERATION_PERMISSION_LABEL_PREFIX;
const _: &str = keys::LIFECYCLE_PROTECTION_FINALIZER_PREFIX;
const _: &str = keys::POD_TRANSITION_RULE_SKIP_ANNOTATION;
const _: &str = keys::POD_TRANSITION_RULE_DETAIL_ANNOTATION_PREFIX;
const _: &str = keys::RESOURCE_CONTEXT_OWNER_KEY;
const _: &str = keys::RESOURCE_CONTEXT_REVISION_KEY;
const _: &str = keys::RESOURCE_CONTEXT_POD_DECORATION_REVISIONS_KEY;
const _: &str = keys::RESOURCE_CONTEXT_POD_JUST_CREATE_KEY;
const _: &str = keys::RESOURCE_CONTEXT_POD_RECREATE_UPDATE_KEY;
const _: &str = keys::RESOURCE_CONTEXT_SCALE_IN_KEY;
const _: &str = keys::RESOURCE_CONTEXT_REPLACE_NEW_POD_ID_KEY;
const _: &str = keys::RESOURCE_CONTEXT_REPLACE_ORIGIN_POD_ID_KEY;
const _: () = { fn f(pod: &core_v1::Pod) -> kcrd_core::Findings { lifecycle::check_pod(pod) } };
const _: &[kcrd_core::Rule] = lifecycle::RULES;
const _: () = { fn f(it: transition::Allowance) { let _: i32 = it.pods; let _: transition::AvailabilityLimit = it.limited_by; let _: i32 = it.max_unavailable; let _: i32 = it.min_available; } };
impl Traits1 for transition::Allowance {}
const _: () = { use transition::AvailabilityLimit as E; fn f(it: transition::AvailabilityLimit) { match it { E::MaxUnavailable => {} E::MinAvailable => {} _ => {} } } };
impl Traits2 for transition::AvailabilityLimit {}
const _: () = { fn f(it: transition::TargetCounts) { let _: i32 = it.total; let _: i32 = it.unavailable; let _: i32 = it.missing; let _ = transition::TargetCounts { ..it }; } };
impl Traits3 for transition::TargetCounts {}
const _: () = { use transition::TransitionRuleDefinition as E; fn f<'a>(it: transition::TransitionRuleDefinition<'a>) { match it { E::AvailablePolicy(a) => { let _: &'a v1alpha1::AvailableRule = a; } E::LabelCheck(a) => { let _: &'a v1alpha1::LabelCheckRule = a; } E::Webhook(a) => { let _: &'a v1alpha1::TransitionRuleWebhook = a; } _ => {} } } };
const _: () = { fn f<'a>(it: transition::TransitionRuleDefinition<'a>) -> impl Send { it } };
const _: () = { fn f<'a>(it: transition::TransitionRuleDefinition<'a>) -> impl Sync { it } };
const _: () = { fn f<'a>(it: transition::TransitionRuleDefinition<'a>) -> impl Clone { it } };
const _: () = { fn f<'a>(it: transition::TransitionRuleDefinition<'a>) -> impl Copy { it } };
const _: () = { fn f<'a>(it: transition::TransitionRuleDefinition<'a>) -> impl std::fmt::Debug { it } };
const _: () = { fn f<'a>(it: transition::TransitionRuleDefinition<'a>) -> impl PartialEq { it } };
const _: () = { use transition::TransitionError as E; fn f(it: transition::TransitionError) { match it { E::InvalidSelector { path, .. } => { let _: String = path; } E::InvalidLimit { path, value, .. } => { let _: &'static str = path; let _: String = value; } _ => {} } } };
impl Traits4 for transition::TransitionError {}
const _: () = { fn f(it: v1alpha1::LastPodStatus) { let _: Option<std::collections::BTreeMap<String, v1alpha1::LastContainerStatus>> = it.container_states; let _ = v1alpha1::LastPodStatus { ..it }; } };
const _: () = { fn f(pod: &meta_v1::ObjectMeta) -> Result<Option<v1alpha1::LastPodStatus>, kcrd_core::AnnotationError> { v1alpha1::LastPodStatus::from_metadata(pod) } };
impl Traits5 for v1alpha1::LastPodStatus {}
const _: () = { fn f(it: v1alpha1::LastContainerStatus) { let _: Option<String> = it.latest_image; let _: Option<String> = it.last_image_id; let _ = v1alpha1::LastContainerStatus { ..it }; } };
impl Traits5 for v1alpha1::LastContainerStatus {}
const _: () = { fn f(it: v1alpha1::CollaSet) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::CollaSetSpec = it.spec; let _: Option<v1alpha1::CollaSetStatus> = it.status; let _ = v1alpha1::CollaSet { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::CollaSetSpec) -> v1alpha1::CollaSet { v1alpha1::CollaSet::new(name, spec) } };
impl Traits6 for v1alpha1::CollaSet {}
const _: () = { fn f(it: v1alpha1::CollaSet) -> impl kcrd_core::HasConditions<Condition = v1alpha1::CollaSetCondition> + kube::core::object::HasSpec<Spec = v1alpha1::CollaSetSpec> + kube::core::object::HasStatus<Status = v1alpha1::CollaSetStatus> { it } };
const _: () = { fn f(it: v1alpha1::CollaSetSpec) { let _: Option<bool> = it.paused; let _: Option<i32> = it.replicas; let _: Option<meta_v1::LabelSelector> = it.selector; let _: Option<core_v1::PodTemplateSpec> = it.template; let _: Option<Vec<core_v1::PersistentVolumeClaim>> = it.volume_claim_templates; let _: Option<v1alpha1::UpdateStrategy> = it.update_strategy; let _: Option<v1alpha1::ScaleStrategy> = it.scale_strategy; let _: Option<v1alpha1::NamingStrategy> = it.naming_strategy; let _: Option<i32> = it.history_limit; let _ = v1alpha1::CollaSetSpec { ..it }; } };
impl Traits5 for v1alpha1::CollaSetSpec {}
const _: () = { fn f(it: v1alpha1::UpdateStrategy) { let _: Option<v1alpha1::RollingUpdateCollaSetStrategy> = it.rolling_update; let _: Option<v1alpha1::PodUpdateStrategyType> = it.pod_upgrade_policy; let _: Option<i32> = it.operation_delay_seconds; let _ = v1alpha1::UpdateStrategy { ..it }; } };
impl Traits5 for v1alpha1::UpdateStrategy {}
const _: () = { fn f(it: v1alpha1::RollingUpdateCollaSetStrategy) { let _: Option<v1alpha1::ByPartition> = it.by_partition; let _: Option<v1alpha1::ByLabel> = it.by_label; let _ = v1alpha1::RollingUpdateCollaSetStrategy { ..it }; } };
impl Traits5 for v1alpha1::RollingUpdateCollaSetStrategy {}
const _: () = { fn f(it: v1alpha1::ByPartition) { let _: Option<i32> = it.partition; let _ = v1alpha1::ByPartition { ..it }; } };
impl Traits5 for v1alpha1::ByPartition {}
impl Traits5 for v1alpha1::ByLabel {}
const _: () = { use v1alpha1::PodUpdateStrategyType as E; fn f(it: v1alpha1::PodUpdateStrategyType) { match it { E::Recreate => {} E::InPlaceIfPossible => {} E::InPlaceOnly => {} E::Replace => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::PodUpdateStrategyType) -> &str { v1alpha1::PodUpdateStrategyType::as_str(it) } };
impl Traits7 for v1alpha1::PodUpdateStrategyType {}
const _: () = { fn f(it: v1alpha1::ScaleStrategy) { let _: Option<String> = it.context; let _: Option<Vec<String>> = it.pod_to_exclude; let _: Option<Vec<String>> = it.pod_to_include; let _: Option<Vec<String>> = it.pod_to_delete; let _: Option<v1alpha1::PersistentVolumeClaimRetentionPolicy> = it.persistent_volume_claim_retention_policy; let _: Option<i32> = it.operation_delay_seconds; let _ = v1alpha1::ScaleStrategy { ..it }; } };
impl Traits5 for v1alpha1::ScaleStrategy {}
const _: () = { fn f(it: v1alpha1::PersistentVolumeClaimRetentionPolicy) { let _: Option<v1alpha1::PersistentVolumeClaimRetentionPolicyType> = it.when_deleted; let _: Option<v1alpha1::PersistentVolumeClaimRetentionPolicyType> = it.when_scaled; let _ = v1alpha1::PersistentVolumeClaimRetentionPolicy { ..it }; } };
impl Traits5 for v1alpha1::PersistentVolumeClaimRetentionPolicy {}
const _: () = { use v1alpha1::PersistentVolumeClaimRetentionPolicyType as E; fn f(it: v1alpha1::PersistentVolumeClaimRetentionPolicyType) { match it { E::Retain => {} E::Delete => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::PersistentVolumeClaimRetentionPolicyType) -> &str { v1alpha1::PersistentVolumeClaimRetentionPolicyType::as_str(it) } };
impl Traits7 for v1alpha1::PersistentVolumeClaimRetentionPolicyType {}
const _: () = { fn f(it: v1alpha1::NamingStrategy) { let _: Option<v1alpha1::PodNamingSuffixPolicy> = it.pod_naming_suffix_policy; let _ = v1alpha1::NamingStrategy { ..it }; } };
impl Traits5 for v1alpha1::NamingStrategy {}
const _: () = { use v1alpha1::PodNamingSuffixPolicy as E; fn f(it: v1alpha1::PodNamingSuffixPolicy) { match it { E::PersistentSequence => {} E::Random => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::PodNamingSuffixPolicy) -> &str { v1alpha1::PodNamingSuffixPolicy::as_str(it) } };
impl Traits7 for v1alpha1::PodNamingSuffixPolicy {}
const _: () = { fn f(it: v1alpha1::CollaSetStatus) { let _: Option<i64> = it.observed_generation; let _: Option<String> = it.current_revision; let _: Option<String> = it.updated_revision; let _: Option<i32> = it.collision_count; let _: Option<i32> = it.replicas; let _: Option<i32> = it.scheduled_replicas; let _: Option<i32> = it.ready_replicas; let _: Option<i32> = it.available_replicas; let _: Option<i32> = it.operating_replicas; let _: Option<i32> = it.terminating_replicas; let _: Option<i32> = it.updated_replicas; let _: Option<i32> = it.updated_ready_replicas; let _: Option<i32> = it.updated_available_replicas; let _: Option<Vec<v1alpha1::CollaSetCondition>> = it.conditions; let _ = v1alpha1::CollaSetStatus { ..it }; } };
impl Traits5 for v1alpha1::CollaSetStatus {}
const _: () = { fn f(it: v1alpha1::CollaSetCondition) { let _: Option<v1alpha1::CollaSetConditionType> = it.type_; let _: Option<kcrd_core::ConditionStatus> = it.status; let _: Option<meta_v1::Time> = it.last_transition_time; let _: Option<String> = it.reason; let _: Option<String> = it.message; let _ = v1alpha1::CollaSetCondition { ..it }; } };
impl Traits5 for v1alpha1::CollaSetCondition {}
const _: () = { use v1alpha1::CollaSetConditionType as E; fn f(it: v1alpha1::CollaSetConditionType) { match it { E::Scale => {} E::Update => {} E::Terminating => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::CollaSetConditionType) -> &str { v1alpha1::CollaSetConditionType::as_str(it) } };
impl Traits7 for v1alpha1::CollaSetConditionType {}
const _: () = { fn f(it: v1alpha1::OperationJob) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::OperationJobSpec = it.spec; let _: Option<v1alpha1::OperationJobStatus> = it.status; let _ = v1alpha1::OperationJob { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::OperationJobSpec) -> v1alpha1::OperationJob { v1alpha1::OperationJob::new(name, spec) } };
impl Traits8 for v1alpha1::OperationJob {}
const _: () = { fn f(it: v1alpha1::OperationJob) -> impl kube::core::object::HasSpec<Spec = v1alpha1::OperationJobSpec> + kube::core::object::HasStatus<Status = v1alpha1::OperationJobStatus> { it } };
const _: () = { fn f(it: v1alpha1::OperationJobSpec) { let _: Option<v1alpha1::OpsAction> = it.action; let _: Option<Vec<v1alpha1::PodOpsTarget>> = it.targets; let _: Option<i32> = it.partition; let _: Option<i32> = it.operation_delay_seconds; let _: Option<i32> = it.active_deadline_seconds; let _: Option<i32> = it.ttl_seconds_after_finished; let _ = v1alpha1::OperationJobSpec { ..it }; } };
impl Traits5 for v1alpha1::OperationJobSpec {}
const _: () = { use v1alpha1::OpsAction as E; fn f(it: v1alpha1::OpsAction) { match it { E::Replace => {} E::Restart => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::OpsAction) -> &str { v1alpha1::OpsAction::as_str(it) } };
impl Traits7 for v1alpha1::OpsAction {}
const _: () = { fn f(it: v1alpha1::PodOpsTarget) { let _: Option<String> = it.name; let _: Option<Vec<String>> = it.containers; let _ = v1alpha1::PodOpsTarget { ..it }; } };
impl Traits5 for v1alpha1::PodOpsTarget {}
const _: () = { fn f(it: v1alpha1::OperationJobStatus) { let _: Option<i64> = it.observed_generation; let _: Option<v1alpha1::OperationProgress> = it.progress; let _: Option<meta_v1::Time> = it.start_time; let _: Option<meta_v1::Time> = it.end_time; let _: Option<i32> = it.total_pod_count; let _: Option<i32> = it.succeeded_pod_count; let _: Option<i32> = it.failed_pod_count; let _: Option<Vec<v1alpha1::OpsStatus>> = it.target_details; let _ = v1alpha1::OperationJobStatus { ..it }; } };
impl Traits5 for v1alpha1::OperationJobStatus {}
const _: () = { use v1alpha1::OperationProgress as E; fn f(it: v1alpha1::OperationProgress) { match it { E::Pending => {} E::Processing => {} E::Failed => {} E::Succeeded => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::OperationProgress) -> &str { v1alpha1::OperationProgress::as_str(it) } };
impl Traits7 for v1alpha1::OperationProgress {}
const _: () = { fn f(it: v1alpha1::OpsStatus) { let _: Option<String> = it.name; let _: Option<v1alpha1::OperationProgress> = it.progress; let _: Option<meta_v1::Time> = it.start_time; let _: Option<meta_v1::Time> = it.end_time; let _: Option<std::collections::BTreeMap<String, String>> = it.extra_info; let _: Option<v1alpha1::ErrorReasonMessage> = it.error; let _ = v1alpha1::OpsStatus { ..it }; } };
impl Traits5 for v1alpha1::OpsStatus {}
const _: () = { fn f(it: v1alpha1::ErrorReasonMessage) { let _: Option<v1alpha1::OpsErrorReason> = it.reason; let _: Option<String> = it.message; let _ = v1alpha1::ErrorReasonMessage { ..it }; } };
impl Traits5 for v1alpha1::ErrorReasonMessage {}
const _: () = { use v1alpha1::OpsErrorReason as E; fn f(it: v1alpha1::OpsErrorReason) { match it { E::PodNotFound => {} E::ContainerNotFound => {} E::UpdateObjectFailed => {} E::GetObjectFailed => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::OpsErrorReason) -> &str { v1alpha1::OpsErrorReason::as_str(it) } };
impl Traits7 for v1alpha1::OpsErrorReason {}
const _: () = { fn f(it: v1alpha1::PodDecorationRevision) { let _: String = it.name; let _: String = it.revision; let _ = v1alpha1::PodDecorationRevision { ..it }; } };
const _: () = { fn f(pod: &meta_v1::ObjectMeta) -> Result<Option<Vec<v1alpha1::PodDecorationRevision>>, kcrd_core::AnnotationError> { v1alpha1::PodDecorationRevision::from_metadata(pod) } };
impl Traits5 for v1alpha1::PodDecorationRevision {}
const _: () = { fn f(it: v1alpha1::PodDecoration) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::PodDecorationSpec = it.spec; let _: Option<v1alpha1::PodDecorationStatus> = it.status; let _ = v1alpha1::PodDecoration { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::PodDecorationSpec) -> v1alpha1::PodDecoration { v1alpha1::PodDecoration::new(name, spec) } };
impl Traits9 for v1alpha1::PodDecoration {}
const _: () = { fn f(it: v1alpha1::PodDecoration) -> impl kube::core::object::HasSpec<Spec = v1alpha1::PodDecorationSpec> + kube::core::object::HasStatus<Status = v1alpha1::PodDecorationStatus> { it } };
const _: () = { fn f(it: v1alpha1::PodDecorationSpec) { let _: Option<meta_v1::LabelSelector> = it.selector; let _: Option<v1alpha1::PodDecorationPodTemplate> = it.template; let _: Option<v1alpha1::PodDecorationUpdateStrategy> = it.update_strategy; let _: Option<i32> = it.weight; let _: Option<i32> = it.history_limit; let _: Option<bool> = it.disable_pod_detail; let _ = v1alpha1::PodDecorationSpec { ..it }; } };
impl Traits5 for v1alpha1::PodDecorationSpec {}
const _: () = { fn f(it: v1alpha1::PodDecorationUpdateStrategy) { let _: Option<v1alpha1::PodDecorationRollingUpdate> = it.rolling_update; let _ = v1alpha1::PodDecorationUpdateStrategy { ..it }; } };
impl Traits5 for v1alpha1::PodDecorationUpdateStrategy {}
const _: () = { fn f(it: v1alpha1::PodDecorationRollingUpdate) { let _: Option<i32> = it.partition; let _: Option<meta_v1::LabelSelector> = it.selector; let _ = v1alpha1::PodDecorationRollingUpdate { ..it }; } };
impl Traits5 for v1alpha1::PodDecorationRollingUpdate {}
const _: () = { fn f(it: v1alpha1::PodDecorationPodTemplate) { let _: Option<Vec<v1alpha1::PodDecorationPodTemplateMeta>> = it.metadata; let _: Option<Vec<core_v1::Container>> = it.init_containers; let _: Option<Vec<v1alpha1::ContainerPatch>> = it.containers; let _: Option<Vec<v1alpha1::PrimaryContainerPatch>> = it.primary_containers; let _: Option<Vec<core_v1::Volume>> = it.volumes; let _: Option<Box<v1alpha1::PodDecorationAffinity>> = it.affinity; let _: Option<Vec<core_v1::Toleration>> = it.tolerations; let _: Option<String> = it.runtime_class_name; let _ = v1alpha1::PodDecorationPodTemplate { ..it }; } };
impl Traits5 for v1alpha1::PodDecorationPodTemplate {}
const _: () = { fn f(it: v1alpha1::PodDecorationPodTemplateMeta) { let _: v1alpha1::MetadataPatchPolicy = it.patch_policy; let _: Option<std::collections::BTreeMap<String, String>> = it.labels; let _: Option<std::collections::BTreeMap<String, String>> = it.annotations; let _ = v1alpha1::PodDecorationPodTemplateMeta { ..it }; } };
impl Traits5 for v1alpha1::PodDecorationPodTemplateMeta {}
const _: () = { use v1alpha1::MetadataPatchPolicy as E; fn f(it: v1alpha1::MetadataPatchPolicy) { match it { E::Retain => {} E::Overwrite => {} E::MergePatchJson => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::MetadataPatchPolicy) -> &str { v1alpha1::MetadataPatchPolicy::as_str(it) } };
impl Traits7 for v1alpha1::MetadataPatchPolicy {}
const _: () = { fn f(it: v1alpha1::ContainerPatch) { let _: core_v1::Container = it.container; let _: Option<v1alpha1::ContainerInjectPolicy> = it.inject_policy; let _ = v1alpha1::ContainerPatch { ..it }; } };
impl Traits5 for v1alpha1::ContainerPatch {}
const _: () = { use v1alpha1::ContainerInjectPolicy as E; fn f(it: v1alpha1::ContainerInjectPolicy) { match it { E::BeforePrimaryContainer => {} E::AfterPrimaryContainer => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::ContainerInjectPolicy) -> &str { v1alpha1::ContainerInjectPolicy::as_str(it) } };
impl Traits7 for v1alpha1::ContainerInjectPolicy {}
const _: () = { fn f(it: v1alpha1::PrimaryContainerPatch) { let _: Option<v1alpha1::PrimaryContainerInjectTargetPolicy> = it.target_policy; let _: Option<String> = it.name; let _: Option<String> = it.image; let _: Option<Vec<core_v1::EnvVar>> = it.env; let _: Option<Vec<core_v1::VolumeMount>> = it.volume_mounts; let _ = v1alpha1::PrimaryContainerPatch { ..it }; } };
impl Traits5 for v1alpha1::PrimaryContainerPatch {}
const _: () = { use v1alpha1::PrimaryContainerInjectTargetPolicy as E; fn f(it: v1alpha1::PrimaryContainerInjectTargetPolicy) { match it { E::ByName => {} E::All => {} E::First => {} E::Last => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::PrimaryContainerInjectTargetPolicy) -> &str { v1alpha1::PrimaryContainerInjectTargetPolicy::as_str(it) } };
impl Traits7 for v1alpha1::PrimaryContainerInjectTargetPolicy {}
const _: () = { fn f(it: v1alpha1::PodDecorationAffinity) { let _: Option<core_v1::Affinity> = it.override_affinity; let _: Option<Vec<core_v1::NodeSelectorTerm>> = it.node_selector_terms; let _ = v1alpha1::PodDecorationAffinity { ..it }; } };
impl Traits5 for v1alpha1::PodDecorationAffinity {}
const _: () = { fn f(it: v1alpha1::PodDecorationStatus) { let _: Option<i64> = it.observed_generation; let _: Option<String> = it.current_revision; let _: Option<String> = it.updated_revision; let _: Option<i32> = it.collision_count; let _: Option<i32> = it.matched_pods; let _: Option<i32> = it.injected_pods; let _: Option<i32> = it.updated_pods; let _: Option<i32> = it.updated_ready_pods; let _: Option<i32> = it.updated_available_pods; let _: Option<Vec<v1alpha1::PodDecorationWorkloadDetail>> = it.details; let _ = v1alpha1::PodDecorationStatus { ..it }; } };
impl Traits5 for v1alpha1::PodDecorationStatus {}
const _: () = { fn f(it: v1alpha1::PodDecorationWorkloadDetail) { let _: Option<String> = it.colla_set; let _: Option<i32> = it.affected_replicas; let _: Option<Vec<v1alpha1::PodDecorationPodInfo>> = it.pods; let _ = v1alpha1::PodDecorationWorkloadDetail { ..it }; } };
impl Traits5 for v1alpha1::PodDecorationWorkloadDetail {}
const _: () = { fn f(it: v1alpha1::PodDecorationPodInfo) { let _: Option<String> = it.name; let _: Option<String> = it.revision; let _: Option<bool> = it.escaped; let _ = v1alpha1::PodDecorationPodInfo { ..it }; } };
impl Traits5 for v1alpha1::PodDecorationPodInfo {}
const _: () = { fn f(it: v1alpha1::PodAvailableConditions) { let _: Option<std::collections::BTreeMap<String, String>> = it.expected_finalizers; let _ = v1alpha1::PodAvailableConditions { ..it }; } };
const _: () = { fn f(pod: &meta_v1::ObjectMeta) -> Result<Option<v1alpha1::PodAvailableConditions>, kcrd_core::AnnotationError> { v1alpha1::PodAvailableConditions::from_metadata(pod) } };
impl Traits5 for v1alpha1::PodAvailableConditions {}
const _: () = { fn f(it: v1alpha1::SkipRuleConditions) { let _: Option<Vec<String>> = it.skip_rules; let _ = v1alpha1::SkipRuleConditions { ..it }; } };
const _: () = { fn f(pod: &meta_v1::ObjectMeta) -> Result<Option<v1alpha1::SkipRuleConditions>, kcrd_core::AnnotationError> { v1alpha1::SkipRuleConditions::from_metadata(pod) } };
impl Traits5 for v1alpha1::SkipRuleConditions {}
const _: () = { fn f(it: v1alpha1::WebhookRequest) { let _: String = it.trace_id; let _: String = it.rule_name; let _: Option<v1alpha1::TransitionStage> = it.stage; let _: Vec<v1alpha1::ResourceParameter> = it.resources; let _ = v1alpha1::WebhookRequest { ..it }; } };
impl Traits5 for v1alpha1::WebhookRequest {}
const _: () = { fn f(it: v1alpha1::ResourceParameter) { let _: String = it.api_version; let _: String = it.kind; let _: String = it.name; let _: Option<std::collections::BTreeMap<String, String>> = it.parameters; let _ = v1alpha1::ResourceParameter { ..it }; } };
const _: () = { fn f<'s>(it: &'s v1alpha1::ResourceParameter, key: &str) -> Option<&'s str> { v1alpha1::ResourceParameter::parameter(it, key) } };
impl Traits5 for v1alpha1::ResourceParameter {}
const _: () = { fn f(it: v1alpha1::WebhookResponse) { let _: bool = it.success; let _: String = it.message; let _: Option<Vec<String>> = it.finished_names; let _: bool = it.poll; let _: bool = it.async_; let _: String = it.task_id; let _: String = it.trace_id; let _ = v1alpha1::WebhookResponse { ..it }; } };
const _: () = { fn f() -> v1alpha1::WebhookResponse { v1alpha1::WebhookResponse::approve_all() } };
const _: () = { fn f(pods: impl IntoIterator<Item: Into<String>>, reason: impl Into<String>) -> v1alpha1::WebhookResponse { v1alpha1::WebhookResponse::approve_only(pods, reason) } };
const _: () = { fn f(reason: impl Into<String>) -> v1alpha1::WebhookResponse { v1alpha1::WebhookResponse::reject_all(reason) } };
const _: () = { fn f(id: impl Into<String>) -> v1alpha1::WebhookResponse { v1alpha1::WebhookResponse::start_task(id) } };
const _: () = { fn f(it: &v1alpha1::WebhookResponse, pod: &str) -> bool { v1alpha1::WebhookResponse::approves(it, pod) } };
const _: () = { fn f(it: &v1alpha1::WebhookResponse) -> Option<&str> { v1alpha1::WebhookResponse::task(it) } };
impl Traits5 for v1alpha1::WebhookResponse {}
const _: () = { fn f(it: v1alpha1::PollQuery) { let _: String = it.task_id; let _ = v1alpha1::PollQuery { ..it }; } };
impl Traits5 for v1alpha1::PollQuery {}
const _: () = { fn f(it: v1alpha1::PollResponse) { let _: bool = it.success; let _: String = it.message; let _: bool = it.finished; let _: Option<Vec<String>> = it.finished_names; let _: bool = it.stop; let _ = v1alpha1::PollResponse { ..it }; } };
const _: () = { fn f() -> v1alpha1::PollResponse { v1alpha1::PollResponse::approve_all() } };
const _: () = { fn f(pods: impl IntoIterator<Item: Into<String>>, reason: impl Into<String>) -> v1alpha1::PollResponse { v1alpha1::PollResponse::approve_only(pods, reason) } };
const _: () = { fn f(reason: impl Into<String>) -> v1alpha1::PollResponse { v1alpha1::PollResponse::wait(reason) } };
const _: () = { fn f(reason: impl Into<String>) -> v1alpha1::PollResponse { v1alpha1::PollResponse::stop(reason) } };
const _: () = { fn f(it: &v1alpha1::PollResponse, pod: &str) -> bool { v1alpha1::PollResponse::approves(it, pod) } };
const _: () = { fn f(it: &v1alpha1::PollResponse) -> bool { v1alpha1::PollResponse::ends_task(it) } };
impl Traits5 for v1alpha1::PollResponse {}
const _: () = { fn f(it: v1alpha1::PodTransitionRuleStatus) { let _: Option<i64> = it.observed_generation; let _: Option<meta_v1::Time> = it.update_time; let _: Option<Vec<String>> = it.targets; let _: Option<Vec<v1alpha1::RuleState>> = it.rule_states; let _: Option<Vec<v1alpha1::PodTransitionDetail>> = it.details; let _ = v1alpha1::PodTransitionRuleStatus { ..it }; } };
impl Traits5 for v1alpha1::PodTransitionRuleStatus {}
const _: () = { fn f(it: v1alpha1::RuleState) { let _: Option<String> = it.name; let _: Option<v1alpha1::WebhookStatus> = it.webhook_status; let _ = v1alpha1::RuleState { ..it }; } };
impl Traits5 for v1alpha1::RuleState {}
const _: () = { fn f(it: v1alpha1::WebhookStatus) { let _: Option<Vec<v1alpha1::TaskInfo>> = it.task_states; let _: Option<Vec<v1alpha1::TaskInfo>> = it.history; let _ = v1alpha1::WebhookStatus { ..it }; } };
impl Traits5 for v1alpha1::WebhookStatus {}
const _: () = { fn f(it: v1alpha1::TaskInfo) { let _: Option<String> = it.task_id; let _: Option<Vec<String>> = it.processing; let _: Option<Vec<String>> = it.approved; let _: Option<meta_v1::Time> = it.begin_time; let _: Option<meta_v1::Time> = it.last_time; let _: Option<String> = it.message; let _ = v1alpha1::TaskInfo { ..it }; } };
impl Traits5 for v1alpha1::TaskInfo {}
const _: () = { fn f(it: v1alpha1::PodTransitionDetail) { let _: Option<String> = it.name; let _: Option<v1alpha1::TransitionStage> = it.stage; let _: bool = it.passed; let _: Option<Vec<String>> = it.passed_rules; let _: Option<Vec<v1alpha1::RejectInfo>> = it.reject_info; let _ = v1alpha1::PodTransitionDetail { ..it }; } };
const _: () = { fn f(pod: &meta_v1::ObjectMeta, name: &str) -> Result<Option<v1alpha1::PodTransitionDetail>, kcrd_core::AnnotationError> { v1alpha1::PodTransitionDetail::from_metadata(pod, name) } };
impl Traits5 for v1alpha1::PodTransitionDetail {}
const _: () = { fn f(it: v1alpha1::RejectInfo) { let _: Option<String> = it.rule_name; let _: Option<String> = it.reason; let _ = v1alpha1::RejectInfo { ..it }; } };
impl Traits5 for v1alpha1::RejectInfo {}
const _: () = { fn f(it: v1alpha1::PodTransitionRule) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::PodTransitionRuleSpec = it.spec; let _: Option<v1alpha1::PodTransitionRuleStatus> = it.status; let _ = v1alpha1::PodTransitionRule { ..it }; } };
const _: () = { fn f<'a>(it: &v1alpha1::PodTransitionRule, rule: &str, pods: impl IntoIterator<Item = &'a core_v1::Pod>, colla_sets: impl IntoIterator<Item = &'a v1alpha1::CollaSet>) -> Result<transition::TargetCounts, transition::TransitionError> { v1alpha1::PodTransitionRule::count_targets(it, rule, pods, colla_sets) } };
const _: () = { fn f(it: &v1alpha1::PodTransitionRule, pod: &core_v1::Pod) -> Result<bool, transition::TransitionError> { v1alpha1::PodTransitionRule::selects(it, pod) } };
const _: () = { fn f<'s>(it: &'s v1alpha1::PodTransitionRule, pod: &core_v1::Pod, stage: &v1alpha1::TransitionStage) -> Result<Vec<&'s v1alpha1::TransitionRule>, transition::TransitionError> { v1alpha1::PodTransitionRule::rules_for(it, pod, stage) } };
const _: () = { fn f<'s>(it: &'s v1alpha1::PodTransitionRule, pod: &str) -> Option<&'s v1alpha1::PodTransitionDetail> { v1alpha1::PodTransitionRule::detail(it, pod) } };
const _: () = { fn f(name: &str, spec: v1alpha1::PodTransitionRuleSpec) -> v1alpha1::PodTransitionRule { v1alpha1::PodTransitionRule::new(name, spec) } };
impl Traits10 for v1alpha1::PodTransitionRule {}
const _: () = { fn f(it: v1alpha1::PodTransitionRule) -> impl kube::core::object::HasSpec<Spec = v1alpha1::PodTransitionRuleSpec> + kube::core::object::HasStatus<Status = v1alpha1::PodTransitionRuleStatus> { it } };
const _: () = { fn f(it: v1alpha1::PodTransitionRuleSpec) { let _: Option<meta_v1::LabelSelector> = it.selector; let _: Option<Vec<v1alpha1::TransitionRule>> = it.rules; let _ = v1alpha1::PodTransitionRuleSpec { ..it }; } };
impl Traits5 for v1alpha1::PodTransitionRuleSpec {}
const _: () = { fn f(it: v1alpha1::TransitionRule) { let _: Option<String> = it.name; let _: Option<bool> = it.disabled; let _: Option<v1alpha1::TransitionStage> = it.stage; let _: Option<Vec<String>> = it.conditions; let _: Option<v1alpha1::TransitionRuleFilter> = it.filter; let _: Option<v1alpha1::AvailableRule> = it.available_policy; let _: Option<v1alpha1::LabelCheckRule> = it.label_check; let _: Option<Box<v1alpha1::TransitionRuleWebhook>> = it.webhook; let _ = v1alpha1::TransitionRule { ..it }; } };
const _: () = { fn f(it: &v1alpha1::TransitionRule) -> Option<transition::TransitionRuleDefinition<'_>> { v1alpha1::TransitionRule::definition(it) } };
impl Traits5 for v1alpha1::TransitionRule {}
const _: () = { use v1alpha1::TransitionStage as E; fn f(it: v1alpha1::TransitionStage) { match it { E::PreCheck => {} E::PostCheck => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::TransitionStage, pod: &core_v1::Pod) -> bool { v1alpha1::TransitionStage::includes(it, pod) } };
const _: () = { fn f(it: &v1alpha1::TransitionStage) -> &str { v1alpha1::TransitionStage::as_str(it) } };
impl Traits7 for v1alpha1::TransitionStage {}
const _: () = { fn f(it: v1alpha1::TransitionRuleFilter) { let _: Option<meta_v1::LabelSelector> = it.label_selector; let _ = v1alpha1::TransitionRuleFilter { ..it }; } };
impl Traits5 for v1alpha1::TransitionRuleFilter {}
const _: () = { fn f(it: v1alpha1::AvailableRule) { let _: Option<intstr::IntOrString> = it.max_unavailable_value; let _: Option<Box<v1alpha1::AdaptivePolicy>> = it.max_unavailable_policy; let _: Option<intstr::IntOrString> = it.min_available_value; let _: Option<Box<v1alpha1::AdaptivePolicy>> = it.min_available_policy; let _ = v1alpha1::AvailableRule { ..it }; } };
const _: () = { fn f(it: &v1alpha1::AvailableRule, counts: transition::TargetCounts) -> Result<transition::Allowance, transition::TransitionError> { v1alpha1::AvailableRule::allowance(it, counts) } };
impl Traits5 for v1alpha1::AvailableRule {}
const _: () = { fn f(it: v1alpha1::AdaptivePolicy) { let _: Option<v1alpha1::ExpFunc> = it.exp_func; let _ = v1alpha1::AdaptivePolicy { ..it }; } };
impl Traits5 for v1alpha1::AdaptivePolicy {}
const _: () = { fn f(it: v1alpha1::ExpFunc) { let _: Option<String> = it.coeff; let _: Option<String> = it.pow; let _ = v1alpha1::ExpFunc { ..it }; } };
impl Traits5 for v1alpha1::ExpFunc {}
const _: () = { fn f(it: v1alpha1::LabelCheckRule) { let _: Option<meta_v1::LabelSelector> = it.requires; let _ = v1alpha1::LabelCheckRule { ..it }; } };
const _: () = { fn f(it: &v1alpha1::LabelCheckRule, pod: &core_v1::Pod) -> Result<bool, transition::TransitionError> { v1alpha1::LabelCheckRule::passes(it, pod) } };
impl Traits5 for v1alpha1::LabelCheckRule {}
const _: () = { fn f(it: v1alpha1::TransitionRuleWebhook) { let _: Option<v1alpha1::ClientConfigBeta1> = it.client_config; let _: Option<v1alpha1::FailurePolicyType> = it.failure_policy; let _: Option<Vec<v1alpha1::Parameter>> = it.parameters; let _ = v1alpha1::TransitionRuleWebhook { ..it }; } };
impl Traits5 for v1alpha1::TransitionRuleWebhook {}
const _: () = { use v1alpha1::FailurePolicyType as E; fn f(it: v1alpha1::FailurePolicyType) { match it { E::Ignore => {} E::Fail => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::FailurePolicyType) -> &str { v1alpha1::FailurePolicyType::as_str(it) } };
impl Traits7 for v1alpha1::FailurePolicyType {}
const _: () = { fn f(it: v1alpha1::ClientConfigBeta1) { let _: String = it.url; let _: Option<String> = it.ca_bundle; let _: Option<v1alpha1::Poll> = it.poll; let _ = v1alpha1::ClientConfigBeta1 { ..it }; } };
impl Traits5 for v1alpha1::ClientConfigBeta1 {}
const _: () = { fn f(it: v1alpha1::Poll) { let _: String = it.url; let _: Option<String> = it.ca_bundle; let _: Option<String> = it.raw_query_key; let _: Option<i64> = it.interval_seconds; let _: Option<i64> = it.timeout_seconds; let _ = v1alpha1::Poll { ..it }; } };
impl Traits5 for v1alpha1::Poll {}
const _: () = { fn f(it: v1alpha1::Parameter) { let _: Option<String> = it.key; let _: Option<String> = it.value; let _: Option<v1alpha1::ParameterSource> = it.value_from; let _ = v1alpha1::Parameter { ..it }; } };
impl Traits5 for v1alpha1::Parameter {}
const _: () = { fn f(it: v1alpha1::ParameterSource) { let _: Option<String> = it.type_; let _: Option<core_v1::ObjectFieldSelector> = it.field_ref; let _ = v1alpha1::ParameterSource { ..it }; } };
impl Traits5 for v1alpha1::ParameterSource {}
const _: () = { fn f(it: v1alpha1::ResourceContext) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::ResourceContextSpec = it.spec; let _ = v1alpha1::ResourceContext { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::ResourceContextSpec) -> v1alpha1::ResourceContext { v1alpha1::ResourceContext::new(name, spec) } };
impl Traits10 for v1alpha1::ResourceContext {}
const _: () = { fn f(it: v1alpha1::ResourceContext) -> impl kube::core::object::HasSpec<Spec = v1alpha1::ResourceContextSpec> { it } };
const _: () = { fn f(it: v1alpha1::ResourceContextSpec) { let _: Option<Vec<v1alpha1::ContextDetail>> = it.contexts; let _ = v1alpha1::ResourceContextSpec { ..it }; } };
impl Traits5 for v1alpha1::ResourceContextSpec {}
const _: () = { fn f(it: v1alpha1::ContextDetail) { let _: i64 = it.id; let _: Option<std::collections::BTreeMap<String, String>> = it.data; let _ = v1alpha1::ContextDetail { ..it }; } };
impl Traits5 for v1alpha1::ContextDetail {}
const _: fn() -> &'static [&'static kcrd_core::Kind] = || kusionstack_apps::KINDS;
