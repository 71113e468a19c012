//! Each public item of `kruise-rollouts` in the first release.

use k8s_openapi::apimachinery::pkg::apis::meta::v1 as meta_v1;
use k8s_openapi::apimachinery::pkg::util::intstr;
use kruise_rollouts::keys;
use kruise_rollouts::steps;
use kruise_rollouts::v1alpha1;
use kruise_rollouts::v1beta1;

trait Traits1: Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug {}
trait Traits2: Clone + Eq + PartialEq + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display {}
trait Traits3: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display + std::hash::Hash {}
trait Traits4: Clone + Default + PartialEq + Send + Sync + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
trait Traits5: AsRef<str> + Clone + Default + Eq + From<&'static str> + PartialEq + Send + Sync + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash {}
trait Traits6: Clone + Default + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
trait Traits7: Clone + Default + PartialEq + Send + Sync + kcrd_core::Admission + kcrd_core::Defaults + kcrd_core::History + garde::Validate<Context = kcrd_core::OperatorConfig> + kube::core::CustomResourceExt + kube::core::Resource<DynamicType = (), Scope = k8s_openapi::NamespaceResourceScope> + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
trait Traits8: Clone + Default + PartialEq + Send + Sync + kcrd_core::Admission + kcrd_core::Defaults + kcrd_core::History + kcrd_core::Pause + kcrd_core::Progress + garde::Validate<Context = kcrd_core::OperatorConfig> + kube::core::CustomResourceExt + kube::core::Resource<DynamicType = (), Scope = k8s_openapi::NamespaceResourceScope> + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}

use kruise_rollouts::{ActionError as _, Admission as _, AnnotationError as _, ConditionStatus as _, ConversionError as _, Convert as _, Converted as _, Defaults as _, DeletePod as _, DroppedField as _, Finding as _, Findings as _, HasConditions as _, History as _, Kind as _, Loss as _, Lossless as _, NotServed as _, OperatorConfig as _, Pause as _, Progress as _, ProgressReport as _, Release as _, Restart as _, Rule as _, RuleClass as _, SetImage as _, SettingError as _, Severity as _, UnknownRelease as _, Verdict as _, Version as _, has_verdict as _, is_settled as _};
const _: &str = keys::BATCH_RELEASE_FINALIZER;
const _: &str = keys::BATCH_RELEASE_CANARY_DEPLOYMENT_FINALIZER;
const _: &str = keys::BATCH_RELEASE_CONTROL_INFO_ANNOTATION;
const _: &str = keys::ROLLOUT_STYLE_ANNOTATION;
const _: &str = keys::ROLLOUT_TRAFFIC_ROUTING_ANNOTATION;
const _: &str = keys::ROLLOUT_ROLLBACK_IN_BATCH_ANNOTATION;
const _: &str = keys::ROLLOUT_HASH_ANNOTATION;
const _: &str = keys::ROLLOUT_FINALIZER;
const _: &str = keys::ROLLOUT_ID_LABEL;
const _: &str = keys::ROLLOUT_BATCH_ID_LABEL;
const _: &str = keys::ROLLOUT_NO_NEED_UPDATE_LABEL;
const _: &str = keys::ROLLOUT_WORKLOAD_TYPE_LABEL;
const _: &str = keys::ROLLOUT_IN_PROGRESSING_ANNOTATION;
const _: &str = keys::ROLLOUT_CANARY_DEPLOYMENT_LABEL;
const _: &str = keys::ROLLOUT_STABLE_REVISION_LABEL;
const _: &str = keys::ROLLOUT_ADVANCED_DEPLOYMENT_LABEL;
const _: &str = keys::ROLLOUT_DEPLOYMENT_STRATEGY_ANNOTATION;
const _: &str = keys::ROLLOUT_DEPLOYMENT_EXTRA_STATUS_ANNOTATION;
const _: &str = keys::ROLLOUT_ORIGINAL_DEPLOYMENT_STRATEGY_ANNOTATION;
const _: &str = keys::ROLLOUT_ORIGINAL_SPEC_ANNOTATION;
const _: &str = keys::ROLLOUT_PROGRESSING_CONDITION;
const _: &str = keys::ROLLOUT_SUCCEEDED_CONDITION;
const _: &str = keys::ROLLOUT_TERMINATING_CONDITION;
const _: &str = keys::ROLLOUT_HISTORY_ROLLOUT_NAME_LABEL;
const _: &str = keys::TRAFFIC_ROUTING_FINALIZER;
const _: &str = keys::TRAFFIC_ROUTING_PROGRESSING_FINALIZER_PREFIX;
const _: () = { fn f(it: steps::Plan) { let _: v1alpha1::RollingStyleType = it.style; let _: Vec<steps::PlannedStep> = it.steps; } };
impl Traits1 for steps::Plan {}
const _: () = { use steps::PlanError as E; fn f(it: steps::PlanError) { match it { E::NegativeReplicas(a) => { let _: i32 = a; } E::InvalidSpec { path, reason, .. } => { let _: String = path; let _: String = reason; } _ => {} } } };
impl Traits2 for steps::PlanError {}
const _: () = { fn f(it: steps::PlannedStep) { let _: usize = it.number; let _: i32 = it.new_pods; let _: i32 = it.old_pods; let _: Option<u8> = it.traffic_percent; let _: bool = it.routes_matches; let _: steps::StepWait = it.wait; } };
impl Traits1 for steps::PlannedStep {}
const _: () = { fn f<'a, Step>(it: steps::CurrentStep<'a, Step>) { let _: usize = it.number; let _: usize = it.count; let _: &'a Step = it.spec; let _: &'a v1alpha1::CanaryStepState = it.state; let _: steps::StepWait = it.wait; let _: bool = it.awaits_approval; let _: i32 = it.new_pods; let _: i32 = it.ready_pods; } };
const _: () = { fn f<'a, Step>(it: steps::CurrentStep<'a, Step>) -> impl Send where Step: Sync { it } };
const _: () = { fn f<'a, Step>(it: steps::CurrentStep<'a, Step>) -> impl Sync where Step: Sync { it } };
const _: () = { fn f<'a, Step: Clone>(it: steps::CurrentStep<'a, Step>) -> impl Clone { it } };
const _: () = { fn f<'a, Step: std::fmt::Debug>(it: steps::CurrentStep<'a, Step>) -> impl std::fmt::Debug { it } };
const _: () = { fn f<'a, Step: PartialEq>(it: steps::CurrentStep<'a, Step>) -> impl PartialEq { it } };
const _: () = { use steps::StepWait as E; fn f(it: steps::StepWait) { match it { E::None => {} E::Seconds(a) => { let _: u32 = a; } E::Approval => {} _ => {} } } };
impl Traits3 for steps::StepWait {}
const _: () = { fn f(it: v1alpha1::HTTPHeader) { let _: String = it.name; let _: String = it.value; let _ = v1alpha1::HTTPHeader { ..it }; } };
impl Traits4 for v1alpha1::HTTPHeader {}
const _: () = { fn f(it: v1alpha1::HTTPHeaderFilter) { let _: Option<Vec<v1alpha1::HTTPHeader>> = it.set; let _: Option<Vec<v1alpha1::HTTPHeader>> = it.add; let _: Option<Vec<String>> = it.remove; let _ = v1alpha1::HTTPHeaderFilter { ..it }; } };
impl Traits4 for v1alpha1::HTTPHeaderFilter {}
const _: () = { fn f(it: v1alpha1::HTTPHeaderMatch) { let _: Option<v1alpha1::HeaderMatchType> = it.type_; let _: String = it.name; let _: String = it.value; let _ = v1alpha1::HTTPHeaderMatch { ..it }; } };
impl Traits4 for v1alpha1::HTTPHeaderMatch {}
const _: () = { use v1alpha1::HeaderMatchType as E; fn f(it: v1alpha1::HeaderMatchType) { match it { E::Exact => {} E::RegularExpression => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::HeaderMatchType) -> &str { v1alpha1::HeaderMatchType::as_str(it) } };
impl Traits5 for v1alpha1::HeaderMatchType {}
const _: () = { fn f(it: v1alpha1::RolloutState) { let _: String = it.rollout_name; let _ = v1alpha1::RolloutState { ..it }; } };
const _: () = { fn f(workload: &meta_v1::ObjectMeta) -> Result<Option<v1alpha1::RolloutState>, kcrd_core::AnnotationError> { v1alpha1::RolloutState::from_metadata(workload) } };
impl Traits4 for v1alpha1::RolloutState {}
const _: () = { fn f(it: v1alpha1::BatchReleaseControlInfo) { let _: meta_v1::OwnerReference = it.controller; let _ = v1alpha1::BatchReleaseControlInfo { ..it }; } };
const _: () = { fn f(workload: &meta_v1::ObjectMeta) -> Result<Option<v1alpha1::BatchReleaseControlInfo>, kcrd_core::AnnotationError> { v1alpha1::BatchReleaseControlInfo::from_metadata(workload) } };
impl Traits6 for v1alpha1::BatchReleaseControlInfo {}
const _: () = { use v1alpha1::FinalizingPolicyType as E; fn f(it: v1alpha1::FinalizingPolicyType) { match it { E::WaitResume => {} E::Immediate => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::FinalizingPolicyType) -> &str { v1alpha1::FinalizingPolicyType::as_str(it) } };
impl Traits5 for v1alpha1::FinalizingPolicyType {}
const _: () = { fn f(it: v1alpha1::BatchReleaseCanaryStatus) { let _: Option<v1alpha1::BatchReleaseBatchStateType> = it.batch_state; let _: i32 = it.current_batch; let _: Option<meta_v1::Time> = it.batch_ready_time; let _: Option<i32> = it.updated_replicas; let _: Option<i32> = it.updated_ready_replicas; let _: Option<i32> = it.no_need_update_replicas; let _ = v1alpha1::BatchReleaseCanaryStatus { ..it }; } };
impl Traits4 for v1alpha1::BatchReleaseCanaryStatus {}
const _: () = { use v1alpha1::BatchReleaseBatchStateType as E; fn f(it: v1alpha1::BatchReleaseBatchStateType) { match it { E::Upgrading => {} E::Verifying => {} E::Ready => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::BatchReleaseBatchStateType) -> &str { v1alpha1::BatchReleaseBatchStateType::as_str(it) } };
impl Traits5 for v1alpha1::BatchReleaseBatchStateType {}
const _: () = { fn f(it: v1alpha1::BatchRelease) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::BatchReleaseSpec = it.spec; let _: Option<v1alpha1::BatchReleaseStatus> = it.status; let _ = v1alpha1::BatchRelease { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::BatchReleaseSpec) -> v1alpha1::BatchRelease { v1alpha1::BatchRelease::new(name, spec) } };
const _: () = { fn f(it: v1beta1::BatchRelease) -> impl kcrd_core::Convert<v1alpha1::BatchRelease> { it } };
impl Traits7 for v1alpha1::BatchRelease {}
const _: () = { fn f(it: v1alpha1::BatchRelease) -> impl kcrd_core::Convert<v1beta1::BatchRelease> + kcrd_core::HasConditions<Condition = v1alpha1::RolloutCondition> + kube::core::object::HasSpec<Spec = v1alpha1::BatchReleaseSpec> + kube::core::object::HasStatus<Status = v1alpha1::BatchReleaseStatus> { it } };
const _: () = { fn f(it: v1alpha1::BatchReleaseSpec) { let _: v1alpha1::ObjectRef = it.target_reference; let _: v1alpha1::ReleasePlan = it.release_plan; let _ = v1alpha1::BatchReleaseSpec { ..it }; } };
impl Traits4 for v1alpha1::BatchReleaseSpec {}
const _: () = { fn f(it: v1alpha1::ReleasePlan) { let _: Option<Vec<v1alpha1::ReleaseBatch>> = it.batches; let _: Option<i32> = it.batch_partition; let _: Option<String> = it.rollout_id; let _: Option<intstr::IntOrString> = it.failure_threshold; let _: Option<v1alpha1::FinalizingPolicyType> = it.finalizing_policy; let _: Option<v1alpha1::PatchPodTemplateMetadata> = it.patch_pod_template_metadata; let _: Option<v1alpha1::RollingStyleType> = it.rolling_style; let _: Option<bool> = it.enable_extra_workload_for_canary; let _: Option<bool> = it.paused; let _ = v1alpha1::ReleasePlan { ..it }; } };
impl Traits4 for v1alpha1::ReleasePlan {}
const _: () = { fn f(it: v1alpha1::ReleaseBatch) { let _: intstr::IntOrString = it.canary_replicas; let _: Option<i64> = it.pause_seconds; let _ = v1alpha1::ReleaseBatch { ..it }; } };
impl Traits4 for v1alpha1::ReleaseBatch {}
const _: () = { fn f(it: v1alpha1::BatchReleaseStatus) { let _: Option<Vec<v1alpha1::RolloutCondition>> = it.conditions; let _: Option<v1alpha1::BatchReleaseCanaryStatus> = it.canary_status; let _: Option<String> = it.stable_revision; let _: Option<String> = it.update_revision; let _: Option<i64> = it.observed_generation; let _: Option<String> = it.observed_rollout_id; let _: Option<i32> = it.observed_workload_replicas; let _: Option<i32> = it.collision_count; let _: Option<String> = it.observed_release_plan_hash; let _: Option<v1alpha1::RolloutPhase> = it.phase; let _ = v1alpha1::BatchReleaseStatus { ..it }; } };
impl Traits4 for v1alpha1::BatchReleaseStatus {}
const _: () = { fn f(it: v1alpha1::RolloutPause) { let _: Option<i32> = it.duration; let _ = v1alpha1::RolloutPause { ..it }; } };
impl Traits4 for v1alpha1::RolloutPause {}
const _: () = { fn f(it: v1alpha1::CommonStatus) { let _: Option<i64> = it.observed_workload_generation; let _: Option<String> = it.observed_rollout_id; let _: Option<String> = it.rollout_hash; let _: Option<String> = it.stable_revision; let _: String = it.pod_template_hash; let _: Option<i32> = it.current_step_index; let _: Option<i32> = it.next_step_index; let _: Option<v1alpha1::FinalisingStepType> = it.finalising_step; let _: v1alpha1::CanaryStepState = it.current_step_state; let _: Option<String> = it.message; let _: Option<meta_v1::Time> = it.last_update_time; let _ = v1alpha1::CommonStatus { ..it }; } };
impl Traits4 for v1alpha1::CommonStatus {}
const _: () = { use v1alpha1::CanaryStepState as E; fn f(it: v1alpha1::CanaryStepState) { match it { E::Init => {} E::Upgrade => {} E::TrafficRouting => {} E::MetricsAnalysis => {} E::Paused => {} E::Ready => {} E::Completed => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::CanaryStepState) -> &str { v1alpha1::CanaryStepState::as_str(it) } };
impl Traits5 for v1alpha1::CanaryStepState {}
const _: () = { use v1alpha1::FinalisingStepType as E; fn f(it: v1alpha1::FinalisingStepType) { match it { E::RouteTrafficToNew => {} E::RouteTrafficToStable => {} E::RestoreStableService => {} E::RemoveCanaryService => {} E::ResumeWorkload => {} E::ReleaseWorkloadControl => {} E::End => {} E::WaitEndless => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::FinalisingStepType) -> &str { v1alpha1::FinalisingStepType::as_str(it) } };
impl Traits5 for v1alpha1::FinalisingStepType {}
const _: () = { fn f(it: v1alpha1::Rollout) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::RolloutSpec = it.spec; let _: Option<v1alpha1::RolloutStatus> = it.status; let _ = v1alpha1::Rollout { ..it }; } };
const _: () = { fn f(it: &v1alpha1::Rollout) -> Option<steps::CurrentStep<'_, v1alpha1::CanaryStep>> { v1alpha1::Rollout::current_step(it) } };
const _: () = { fn f(it: &v1alpha1::Rollout, replicas: i32) -> Result<steps::Plan, steps::PlanError> { v1alpha1::Rollout::plan(it, replicas) } };
const _: () = { fn f(it: &v1alpha1::Rollout) -> Result<kube::core::params::Patch<serde_json::Value>, kcrd_core::ActionError> { v1alpha1::Rollout::approve(it) } };
const _: () = { fn f(it: &v1alpha1::Rollout, step: usize) -> Result<kube::core::params::Patch<serde_json::Value>, kcrd_core::ActionError> { v1alpha1::Rollout::jump_to(it, step) } };
const _: () = { fn f(name: &str, spec: v1alpha1::RolloutSpec) -> v1alpha1::Rollout { v1alpha1::Rollout::new(name, spec) } };
const _: () = { fn f(it: &v1alpha1::Rollout) -> &[v1alpha1::CanaryStep] { v1alpha1::Rollout::steps(it) } };
const _: () = { fn f(it: &v1alpha1::Rollout) -> v1alpha1::RollingStyleType { v1alpha1::Rollout::style(it) } };
const _: () = { fn f(it: v1beta1::Rollout) -> impl kcrd_core::Convert<v1alpha1::Rollout> { it } };
impl Traits8 for v1alpha1::Rollout {}
const _: () = { fn f(it: v1alpha1::Rollout) -> impl kcrd_core::Convert<v1beta1::Rollout> + kcrd_core::HasConditions<Condition = v1alpha1::RolloutCondition> + kube::core::object::HasSpec<Spec = v1alpha1::RolloutSpec> + kube::core::object::HasStatus<Status = v1alpha1::RolloutStatus> { it } };
const _: () = { fn f(it: v1alpha1::RolloutSpec) { let _: v1alpha1::ObjectRef = it.object_ref; let _: v1alpha1::RolloutStrategy = it.strategy; let _: Option<String> = it.rollout_id; let _: Option<bool> = it.disabled; let _ = v1alpha1::RolloutSpec { ..it }; } };
impl Traits4 for v1alpha1::RolloutSpec {}
const _: () = { fn f(it: v1alpha1::RolloutStrategy) { let _: Option<bool> = it.paused; let _: Option<v1alpha1::CanaryStrategy> = it.canary; let _ = v1alpha1::RolloutStrategy { ..it }; } };
impl Traits4 for v1alpha1::RolloutStrategy {}
const _: () = { fn f(it: v1alpha1::CanaryStrategy) { let _: Option<Vec<v1alpha1::CanaryStep>> = it.steps; let _: Option<Vec<v1alpha1::TrafficRoutingRef>> = it.traffic_routings; let _: Option<intstr::IntOrString> = it.failure_threshold; let _: Option<v1alpha1::PatchPodTemplateMetadata> = it.patch_pod_template_metadata; let _: Option<bool> = it.disable_generate_canary_service; let _ = v1alpha1::CanaryStrategy { ..it }; } };
impl Traits4 for v1alpha1::CanaryStrategy {}
const _: () = { fn f(it: v1alpha1::CanaryStep) { let _: v1alpha1::TrafficRoutingStrategy = it.routing; let _: Option<intstr::IntOrString> = it.replicas; let _: Option<v1alpha1::RolloutPause> = it.pause; let _ = v1alpha1::CanaryStep { ..it }; } };
impl Traits4 for v1alpha1::CanaryStep {}
const _: () = { fn f(it: v1alpha1::RolloutStatus) { let _: Option<i64> = it.observed_generation; let _: Option<v1alpha1::CanaryStatus> = it.canary_status; let _: Option<Vec<v1alpha1::RolloutCondition>> = it.conditions; let _: Option<v1alpha1::RolloutPhase> = it.phase; let _: Option<String> = it.message; let _: Option<String> = it.stable_revision; let _ = v1alpha1::RolloutStatus { ..it }; } };
impl Traits4 for v1alpha1::RolloutStatus {}
const _: () = { fn f(it: v1alpha1::CanaryStatus) { let _: v1alpha1::CommonStatus = it.common; let _: Option<String> = it.canary_revision; let _: i32 = it.canary_replicas; let _: i32 = it.canary_ready_replicas; let _: Option<String> = it.canary_service; let _: Option<meta_v1::Time> = it.last_ready_time; let _ = v1alpha1::CanaryStatus { ..it }; } };
impl Traits4 for v1alpha1::CanaryStatus {}
const _: fn(v1alpha1::FinalizeStateType) -> v1alpha1::FinalisingStepType = |it| it;
const _: () = { fn f(it: v1alpha1::RolloutHistory) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::RolloutHistorySpec = it.spec; let _: Option<v1alpha1::RolloutHistoryStatus> = it.status; let _ = v1alpha1::RolloutHistory { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::RolloutHistorySpec) -> v1alpha1::RolloutHistory { v1alpha1::RolloutHistory::new(name, spec) } };
impl Traits7 for v1alpha1::RolloutHistory {}
const _: () = { fn f(it: v1alpha1::RolloutHistory) -> impl kube::core::object::HasSpec<Spec = v1alpha1::RolloutHistorySpec> + kube::core::object::HasStatus<Status = v1alpha1::RolloutHistoryStatus> { it } };
const _: () = { fn f(it: v1alpha1::RolloutHistorySpec) { let _: Option<v1alpha1::RolloutInfo> = it.rollout; let _: Option<v1alpha1::WorkloadInfo> = it.workload; let _: Option<v1alpha1::ServiceInfo> = it.service; let _: Option<v1alpha1::TrafficRoutingInfo> = it.traffic_routing; let _ = v1alpha1::RolloutHistorySpec { ..it }; } };
impl Traits4 for v1alpha1::RolloutHistorySpec {}
const _: () = { fn f(it: v1alpha1::NameAndSpecData) { let _: String = it.name; let _: Option<serde_json::Value> = it.data; let _ = v1alpha1::NameAndSpecData { ..it }; } };
impl Traits4 for v1alpha1::NameAndSpecData {}
const _: () = { fn f(it: v1alpha1::RolloutInfo) { let _: String = it.rollout_id; let _: v1alpha1::NameAndSpecData = it.object; let _ = v1alpha1::RolloutInfo { ..it }; } };
impl Traits4 for v1alpha1::RolloutInfo {}
const _: () = { fn f(it: v1alpha1::WorkloadInfo) { let _: Option<String> = it.api_version; let _: Option<String> = it.kind; let _: v1alpha1::NameAndSpecData = it.object; let _ = v1alpha1::WorkloadInfo { ..it }; } };
impl Traits4 for v1alpha1::WorkloadInfo {}
const _: fn(v1alpha1::ServiceInfo) -> v1alpha1::NameAndSpecData = |it| it;
const _: fn(v1alpha1::IngressInfo) -> v1alpha1::NameAndSpecData = |it| it;
const _: fn(v1alpha1::HTTPRouteInfo) -> v1alpha1::NameAndSpecData = |it| it;
const _: () = { fn f(it: v1alpha1::TrafficRoutingInfo) { let _: Option<v1alpha1::IngressInfo> = it.ingress; let _: Option<v1alpha1::HTTPRouteInfo> = it.http_route; let _ = v1alpha1::TrafficRoutingInfo { ..it }; } };
impl Traits4 for v1alpha1::TrafficRoutingInfo {}
const _: () = { fn f(it: v1alpha1::RolloutHistoryStatus) { let _: Option<v1alpha1::RolloutHistoryPhase> = it.phase; let _: Option<Vec<v1alpha1::CanaryStepInfo>> = it.canary_steps; let _ = v1alpha1::RolloutHistoryStatus { ..it }; } };
impl Traits4 for v1alpha1::RolloutHistoryStatus {}
const _: () = { use v1alpha1::RolloutHistoryPhase as E; fn f(it: v1alpha1::RolloutHistoryPhase) { match it { E::Completed => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::RolloutHistoryPhase) -> &str { v1alpha1::RolloutHistoryPhase::as_str(it) } };
impl Traits5 for v1alpha1::RolloutHistoryPhase {}
const _: () = { fn f(it: v1alpha1::CanaryStepInfo) { let _: Option<i32> = it.canary_step_index; let _: Option<Vec<v1alpha1::Pod>> = it.pods; let _ = v1alpha1::CanaryStepInfo { ..it }; } };
impl Traits4 for v1alpha1::CanaryStepInfo {}
const _: () = { fn f(it: v1alpha1::Pod) { let _: Option<String> = it.name; let _: Option<String> = it.ip; let _: Option<String> = it.node_name; let _ = v1alpha1::Pod { ..it }; } };
impl Traits4 for v1alpha1::Pod {}
const _: () = { use v1alpha1::RollingStyleType as E; fn f(it: v1alpha1::RollingStyleType) { match it { E::Canary => {} E::Partition => {} E::BlueGreen => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::RollingStyleType) -> &str { v1alpha1::RollingStyleType::as_str(it) } };
impl Traits5 for v1alpha1::RollingStyleType {}
const _: () = { fn f(it: v1alpha1::PatchPodTemplateMetadata) { let _: Option<std::collections::BTreeMap<String, String>> = it.annotations; let _: Option<std::collections::BTreeMap<String, String>> = it.labels; let _ = v1alpha1::PatchPodTemplateMetadata { ..it }; } };
impl Traits4 for v1alpha1::PatchPodTemplateMetadata {}
const _: () = { fn f(it: v1alpha1::IngressTrafficRouting) { let _: Option<v1alpha1::IngressClassType> = it.class_type; let _: String = it.name; let _ = v1alpha1::IngressTrafficRouting { ..it }; } };
impl Traits4 for v1alpha1::IngressTrafficRouting {}
const _: () = { use v1alpha1::IngressClassType as E; fn f(it: v1alpha1::IngressClassType) { match it { E::Nginx => {} E::AliyunAlb => {} E::Higress => {} E::Mse => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::IngressClassType) -> &str { v1alpha1::IngressClassType::as_str(it) } };
impl Traits5 for v1alpha1::IngressClassType {}
const _: () = { fn f(it: v1alpha1::GatewayTrafficRouting) { let _: Option<String> = it.http_route_name; let _ = v1alpha1::GatewayTrafficRouting { ..it }; } };
impl Traits4 for v1alpha1::GatewayTrafficRouting {}
const _: () = { use v1alpha1::RolloutPhase as E; fn f(it: v1alpha1::RolloutPhase) { match it { E::Initial => {} E::Healthy => {} E::Progressing => {} E::Terminating => {} E::Disabled => {} E::Disabling => {} E::Preparing => {} E::Finalizing => {} E::Completed => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::RolloutPhase) -> &str { v1alpha1::RolloutPhase::as_str(it) } };
impl Traits5 for v1alpha1::RolloutPhase {}
const _: () = { fn f(it: v1alpha1::RolloutCondition) { let _: v1alpha1::RolloutConditionType = it.type_; let _: kcrd_core::ConditionStatus = it.status; let _: Option<meta_v1::Time> = it.last_update_time; let _: Option<meta_v1::Time> = it.last_transition_time; let _: v1alpha1::RolloutConditionReason = it.reason; let _: String = it.message; let _ = v1alpha1::RolloutCondition { ..it }; } };
impl Traits4 for v1alpha1::RolloutCondition {}
const _: () = { use v1alpha1::RolloutConditionType as E; fn f(it: v1alpha1::RolloutConditionType) { match it { E::Progressing => {} E::Succeeded => {} E::Terminating => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::RolloutConditionType) -> &str { v1alpha1::RolloutConditionType::as_str(it) } };
impl Traits5 for v1alpha1::RolloutConditionType {}
const _: () = { use v1alpha1::RolloutConditionReason as E; fn f(it: v1alpha1::RolloutConditionReason) { match it { E::Initializing => {} E::InRolling => {} E::Paused => {} E::Finalising => {} E::Cancelling => {} E::Completed => {} E::InTerminating => {} E::Succeeded => {} E::Canceled => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::RolloutConditionReason) -> &str { v1alpha1::RolloutConditionReason::as_str(it) } };
impl Traits5 for v1alpha1::RolloutConditionReason {}
const _: fn(v1alpha1::WorkloadRef) -> v1beta1::ObjectRef = |it| it;
const _: fn(v1alpha1::CustomNetworkRef) -> v1beta1::ObjectRef = |it| it;
const _: () = { fn f(it: v1alpha1::ObjectRef) { let _: Option<v1alpha1::WorkloadRef> = it.workload_ref; let _ = v1alpha1::ObjectRef { ..it }; } };
impl Traits4 for v1alpha1::ObjectRef {}
const _: () = { fn f(it: v1alpha1::TrafficRoutingRef) { let _: String = it.service; let _: Option<i32> = it.grace_period_seconds; let _: Option<String> = it.type_; let _: Option<v1alpha1::IngressTrafficRouting> = it.ingress; let _: Option<v1alpha1::GatewayTrafficRouting> = it.gateway; let _: Option<Vec<v1alpha1::CustomNetworkRef>> = it.custom_network_refs; let _ = v1alpha1::TrafficRoutingRef { ..it }; } };
impl Traits4 for v1alpha1::TrafficRoutingRef {}
const _: () = { fn f(it: v1alpha1::TrafficRoutingStrategy) { let _: Option<i32> = it.weight; let _: Option<Box<v1alpha1::HTTPHeaderFilter>> = it.request_header_modifier; let _: Option<Vec<v1alpha1::HttpRouteMatch>> = it.matches; let _ = v1alpha1::TrafficRoutingStrategy { ..it }; } };
impl Traits4 for v1alpha1::TrafficRoutingStrategy {}
const _: () = { fn f(it: v1alpha1::HttpRouteMatch) { let _: Option<Vec<v1alpha1::HTTPHeaderMatch>> = it.headers; let _ = v1alpha1::HttpRouteMatch { ..it }; } };
impl Traits4 for v1alpha1::HttpRouteMatch {}
const _: () = { fn f(it: v1alpha1::TrafficRouting) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::TrafficRoutingSpec = it.spec; let _: Option<v1alpha1::TrafficRoutingStatus> = it.status; let _ = v1alpha1::TrafficRouting { ..it }; } };
const _: () = { fn f(name: &str, spec: v1alpha1::TrafficRoutingSpec) -> v1alpha1::TrafficRouting { v1alpha1::TrafficRouting::new(name, spec) } };
impl Traits7 for v1alpha1::TrafficRouting {}
const _: () = { fn f(it: v1alpha1::TrafficRouting) -> impl kube::core::object::HasSpec<Spec = v1alpha1::TrafficRoutingSpec> + kube::core::object::HasStatus<Status = v1alpha1::TrafficRoutingStatus> { it } };
const _: () = { fn f(it: v1alpha1::TrafficRoutingSpec) { let _: Vec<v1alpha1::TrafficRoutingRef> = it.object_ref; let _: v1alpha1::TrafficRoutingStrategy = it.strategy; let _ = v1alpha1::TrafficRoutingSpec { ..it }; } };
impl Traits4 for v1alpha1::TrafficRoutingSpec {}
const _: () = { fn f(it: v1alpha1::TrafficRoutingStatus) { let _: Option<i64> = it.observed_generation; let _: Option<v1alpha1::TrafficRoutingPhase> = it.phase; let _: Option<String> = it.message; let _ = v1alpha1::TrafficRoutingStatus { ..it }; } };
impl Traits4 for v1alpha1::TrafficRoutingStatus {}
const _: () = { use v1alpha1::TrafficRoutingPhase as E; fn f(it: v1alpha1::TrafficRoutingPhase) { match it { E::Initial => {} E::Healthy => {} E::Progressing => {} E::Finalizing => {} E::Terminating => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::TrafficRoutingPhase) -> &str { v1alpha1::TrafficRoutingPhase::as_str(it) } };
impl Traits5 for v1alpha1::TrafficRoutingPhase {}
const _: fn(v1beta1::RolloutState) -> v1alpha1::RolloutState = |it| it;
const _: fn(v1beta1::BatchReleaseControlInfo) -> v1alpha1::BatchReleaseControlInfo = |it| it;
const _: fn(v1beta1::FinalizingPolicyType) -> v1alpha1::FinalizingPolicyType = |it| it;
const _: fn(v1beta1::BatchReleaseCanaryStatus) -> v1alpha1::BatchReleaseCanaryStatus = |it| it;
const _: fn(v1beta1::BatchReleaseBatchStateType) -> v1alpha1::BatchReleaseBatchStateType = |it| it;
const _: () = { fn f(it: v1beta1::BatchRelease) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1beta1::BatchReleaseSpec = it.spec; let _: Option<v1beta1::BatchReleaseStatus> = it.status; let _ = v1beta1::BatchRelease { ..it }; } };
const _: () = { fn f(name: &str, spec: v1beta1::BatchReleaseSpec) -> v1beta1::BatchRelease { v1beta1::BatchRelease::new(name, spec) } };
const _: () = { fn f(it: v1alpha1::BatchRelease) -> impl kcrd_core::Convert<v1beta1::BatchRelease> { it } };
impl Traits7 for v1beta1::BatchRelease {}
const _: () = { fn f(it: v1beta1::BatchRelease) -> impl kcrd_core::Convert<v1alpha1::BatchRelease> + kcrd_core::HasConditions<Condition = v1alpha1::RolloutCondition> + kube::core::object::HasSpec<Spec = v1beta1::BatchReleaseSpec> + kube::core::object::HasStatus<Status = v1beta1::BatchReleaseStatus> { it } };
const _: () = { fn f(it: v1beta1::BatchReleaseSpec) { let _: Option<v1beta1::ObjectRef> = it.workload_ref; let _: v1beta1::ReleasePlan = it.release_plan; let _ = v1beta1::BatchReleaseSpec { ..it }; } };
impl Traits4 for v1beta1::BatchReleaseSpec {}
const _: () = { fn f(it: v1beta1::ReleasePlan) { let _: Option<Vec<v1beta1::ReleaseBatch>> = it.batches; let _: Option<i32> = it.batch_partition; let _: Option<String> = it.rollout_id; let _: Option<intstr::IntOrString> = it.failure_threshold; let _: Option<v1alpha1::FinalizingPolicyType> = it.finalizing_policy; let _: Option<v1alpha1::PatchPodTemplateMetadata> = it.patch_pod_template_metadata; let _: Option<v1alpha1::RollingStyleType> = it.rolling_style; let _: bool = it.enable_extra_workload_for_canary; let _ = v1beta1::ReleasePlan { ..it }; } };
impl Traits4 for v1beta1::ReleasePlan {}
const _: () = { fn f(it: v1beta1::ReleaseBatch) { let _: intstr::IntOrString = it.canary_replicas; let _ = v1beta1::ReleaseBatch { ..it }; } };
impl Traits4 for v1beta1::ReleaseBatch {}
const _: () = { fn f(it: v1beta1::BatchReleaseStatus) { let _: Option<Vec<v1alpha1::RolloutCondition>> = it.conditions; let _: Option<v1alpha1::BatchReleaseCanaryStatus> = it.canary_status; let _: Option<String> = it.stable_revision; let _: Option<String> = it.update_revision; let _: Option<i64> = it.observed_generation; let _: Option<String> = it.observed_rollout_id; let _: Option<i32> = it.observed_workload_replicas; let _: Option<i32> = it.collision_count; let _: Option<String> = it.observed_release_plan_hash; let _: Option<v1alpha1::RolloutPhase> = it.phase; let _: Option<String> = it.message; let _ = v1beta1::BatchReleaseStatus { ..it }; } };
impl Traits4 for v1beta1::BatchReleaseStatus {}
const _: fn(v1beta1::RolloutPause) -> v1alpha1::RolloutPause = |it| it;
const _: fn(v1beta1::CommonStatus) -> v1alpha1::CommonStatus = |it| it;
const _: fn(v1beta1::CanaryStepState) -> v1alpha1::CanaryStepState = |it| it;
const _: fn(v1beta1::FinalisingStepType) -> v1alpha1::FinalisingStepType = |it| it;
const _: () = { fn f(it: v1beta1::Rollout) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1beta1::RolloutSpec = it.spec; let _: Option<v1beta1::RolloutStatus> = it.status; let _ = v1beta1::Rollout { ..it }; } };
const _: () = { fn f(it: &v1beta1::Rollout) -> Option<steps::CurrentStep<'_, v1beta1::CanaryStep>> { v1beta1::Rollout::current_step(it) } };
const _: () = { fn f(it: &v1beta1::Rollout, replicas: i32) -> Result<steps::Plan, steps::PlanError> { v1beta1::Rollout::plan(it, replicas) } };
const _: () = { fn f(it: &v1beta1::Rollout) -> Result<kube::core::params::Patch<serde_json::Value>, kcrd_core::ActionError> { v1beta1::Rollout::approve(it) } };
const _: () = { fn f(it: &v1beta1::Rollout, step: usize) -> Result<kube::core::params::Patch<serde_json::Value>, kcrd_core::ActionError> { v1beta1::Rollout::jump_to(it, step) } };
const _: () = { fn f(name: &str, spec: v1beta1::RolloutSpec) -> v1beta1::Rollout { v1beta1::Rollout::new(name, spec) } };
const _: () = { fn f(it: &v1beta1::Rollout) -> &[v1beta1::CanaryStep] { v1beta1::Rollout::steps(it) } };
const _: () = { fn f(it: &v1beta1::Rollout) -> v1alpha1::RollingStyleType { v1beta1::Rollout::style(it) } };
const _: () = { fn f(it: v1alpha1::Rollout) -> impl kcrd_core::Convert<v1beta1::Rollout> { it } };
impl Traits8 for v1beta1::Rollout {}
const _: () = { fn f(it: v1beta1::Rollout) -> impl kcrd_core::Convert<v1alpha1::Rollout> + kcrd_core::HasConditions<Condition = v1alpha1::RolloutCondition> + kube::core::object::HasSpec<Spec = v1beta1::RolloutSpec> + kube::core::object::HasStatus<Status = v1beta1::RolloutStatus> { it } };
const _: () = { fn f(it: v1beta1::RolloutSpec) { let _: v1beta1::ObjectRef = it.workload_ref; let _: v1beta1::RolloutStrategy = it.strategy; let _: Option<bool> = it.disabled; let _ = v1beta1::RolloutSpec { ..it }; } };
impl Traits4 for v1beta1::RolloutSpec {}
const _: () = { fn f(it: v1beta1::RolloutStrategy) { let _: Option<bool> = it.paused; let _: Option<v1beta1::CanaryStrategy> = it.canary; let _: Option<Box<v1beta1::BlueGreenStrategy>> = it.blue_green; let _ = v1beta1::RolloutStrategy { ..it }; } };
impl Traits4 for v1beta1::RolloutStrategy {}
const _: () = { fn f(it: v1beta1::CanaryStrategy) { let _: Option<Vec<v1beta1::CanaryStep>> = it.steps; let _: Option<Vec<v1beta1::TrafficRoutingRef>> = it.traffic_routings; let _: Option<intstr::IntOrString> = it.failure_threshold; let _: Option<v1alpha1::PatchPodTemplateMetadata> = it.patch_pod_template_metadata; let _: Option<bool> = it.enable_extra_workload_for_canary; let _: Option<String> = it.traffic_routing_ref; let _: Option<bool> = it.disable_generate_canary_service; let _ = v1beta1::CanaryStrategy { ..it }; } };
impl Traits4 for v1beta1::CanaryStrategy {}
const _: () = { fn f(it: v1beta1::BlueGreenStrategy) { let _: Option<Vec<v1beta1::CanaryStep>> = it.steps; let _: Option<Vec<v1beta1::TrafficRoutingRef>> = it.traffic_routings; let _: Option<intstr::IntOrString> = it.failure_threshold; let _: Option<String> = it.traffic_routing_ref; let _: Option<bool> = it.disable_generate_canary_service; let _ = v1beta1::BlueGreenStrategy { ..it }; } };
impl Traits4 for v1beta1::BlueGreenStrategy {}
const _: () = { fn f(it: v1beta1::CanaryStep) { let _: v1beta1::TrafficRoutingStrategy = it.routing; let _: Option<intstr::IntOrString> = it.replicas; let _: Option<v1alpha1::RolloutPause> = it.pause; let _ = v1beta1::CanaryStep { ..it }; } };
impl Traits4 for v1beta1::CanaryStep {}
const _: () = { fn f(it: v1beta1::RolloutStatus) { let _: Option<i64> = it.observed_generation; let _: Option<v1beta1::CanaryStatus> = it.canary_status; let _: Option<Box<v1beta1::BlueGreenStatus>> = it.blue_green_status; let _: Option<Vec<v1alpha1::RolloutCondition>> = it.conditions; let _: Option<v1alpha1::RolloutPhase> = it.phase; let _: Option<String> = it.message; let _: Option<i32> = it.current_step_index; let _: Option<v1alpha1::CanaryStepState> = it.current_step_state; let _ = v1beta1::RolloutStatus { ..it }; } };
impl Traits4 for v1beta1::RolloutStatus {}
const _: () = { fn f(it: v1beta1::CanaryStatus) { let _: v1alpha1::CommonStatus = it.common; let _: String = it.canary_revision; let _: i32 = it.canary_replicas; let _: i32 = it.canary_ready_replicas; let _ = v1beta1::CanaryStatus { ..it }; } };
impl Traits4 for v1beta1::CanaryStatus {}
const _: () = { fn f(it: v1beta1::BlueGreenStatus) { let _: v1alpha1::CommonStatus = it.common; let _: String = it.updated_revision; let _: i32 = it.updated_replicas; let _: i32 = it.updated_ready_replicas; let _ = v1beta1::BlueGreenStatus { ..it }; } };
impl Traits4 for v1beta1::BlueGreenStatus {}
const _: fn(v1beta1::HTTPHeaderMatch) -> v1alpha1::HTTPHeaderMatch = |it| it;
const _: fn(v1beta1::HeaderMatchType) -> v1alpha1::HeaderMatchType = |it| it;
const _: () = { fn f(it: v1beta1::HTTPPathMatch) { let _: Option<v1beta1::PathMatchType> = it.type_; let _: Option<String> = it.value; let _ = v1beta1::HTTPPathMatch { ..it }; } };
impl Traits4 for v1beta1::HTTPPathMatch {}
const _: () = { use v1beta1::PathMatchType as E; fn f(it: v1beta1::PathMatchType) { match it { E::Exact => {} E::PathPrefix => {} E::RegularExpression => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1beta1::PathMatchType) -> &str { v1beta1::PathMatchType::as_str(it) } };
impl Traits5 for v1beta1::PathMatchType {}
const _: () = { fn f(it: v1beta1::HTTPQueryParamMatch) { let _: Option<v1beta1::QueryParamMatchType> = it.type_; let _: String = it.name; let _: String = it.value; let _ = v1beta1::HTTPQueryParamMatch { ..it }; } };
impl Traits4 for v1beta1::HTTPQueryParamMatch {}
const _: () = { use v1beta1::QueryParamMatchType as E; fn f(it: v1beta1::QueryParamMatchType) { match it { E::Exact => {} E::RegularExpression => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1beta1::QueryParamMatchType) -> &str { v1beta1::QueryParamMatchType::as_str(it) } };
impl Traits5 for v1beta1::QueryParamMatchType {}
const _: fn(v1beta1::HTTPHeaderFilter) -> v1alpha1::HTTPHeaderFilter = |it| it;
const _: fn(v1beta1::HTTPHeader) -> v1alpha1::HTTPHeader = |it| it;
const _: fn(v1beta1::RollingStyleType) -> v1alpha1::RollingStyleType = |it| it;
const _: fn(v1beta1::PatchPodTemplateMetadata) -> v1alpha1::PatchPodTemplateMetadata = |it| it;
const _: fn(v1beta1::IngressTrafficRouting) -> v1alpha1::IngressTrafficRouting = |it| it;
const _: fn(v1beta1::IngressClassType) -> v1alpha1::IngressClassType = |it| it;
const _: fn(v1beta1::GatewayTrafficRouting) -> v1alpha1::GatewayTrafficRouting = |it| it;
const _: fn(v1beta1::RolloutPhase) -> v1alpha1::RolloutPhase = |it| it;
const _: fn(v1beta1::RolloutCondition) -> v1alpha1::RolloutCondition = |it| it;
const _: fn(v1beta1::RolloutConditionType) -> v1alpha1::RolloutConditionType = |it| it;
const _: fn(v1beta1::RolloutConditionReason) -> v1alpha1::RolloutConditionReason = |it| it;
const _: () = { fn f(it: v1beta1::ObjectRef) { let _: String = it.api_version; let _: String = it.kind; let _: String = it.name; let _ = v1beta1::ObjectRef { ..it }; } };
impl Traits4 for v1beta1::ObjectRef {}
const _: () = { fn f(it: v1beta1::TrafficRoutingRef) { let _: String = it.service; let _: Option<i32> = it.grace_period_seconds; let _: Option<v1alpha1::IngressTrafficRouting> = it.ingress; let _: Option<v1alpha1::GatewayTrafficRouting> = it.gateway; let _: Option<Vec<v1beta1::ObjectRef>> = it.custom_network_refs; let _ = v1beta1::TrafficRoutingRef { ..it }; } };
impl Traits4 for v1beta1::TrafficRoutingRef {}
const _: () = { fn f(it: v1beta1::TrafficRoutingStrategy) { let _: Option<String> = it.traffic; let _: Option<Box<v1alpha1::HTTPHeaderFilter>> = it.request_header_modifier; let _: Option<Vec<v1beta1::HttpRouteMatch>> = it.matches; let _ = v1beta1::TrafficRoutingStrategy { ..it }; } };
impl Traits4 for v1beta1::TrafficRoutingStrategy {}
const _: () = { fn f(it: v1beta1::HttpRouteMatch) { let _: Option<v1beta1::HTTPPathMatch> = it.path; let _: Option<Vec<v1alpha1::HTTPHeaderMatch>> = it.headers; let _: Option<Vec<v1beta1::HTTPQueryParamMatch>> = it.query_params; let _ = v1beta1::HttpRouteMatch { ..it }; } };
impl Traits4 for v1beta1::HttpRouteMatch {}
const _: fn() -> &'static [&'static kcrd_core::Kind] = || kruise_rollouts::KINDS;
