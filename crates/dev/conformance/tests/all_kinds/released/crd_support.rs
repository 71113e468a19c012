//! Each public item of `kcrd-core` in the first release.

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1 as extensions_v1;

trait Traits1: Clone + Eq + PartialEq + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display {}
trait Traits2: AsRef<str> + Clone + Default + Eq + From<&'static str> + PartialEq + Send + Sync + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash {}
trait Traits3: From<serde_json::Error> + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display {}
trait Traits4: Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display {}
trait Traits5: Clone + Default + Eq + IntoIterator<Item = kcrd_core::Finding, IntoIter = std::vec::IntoIter<kcrd_core::Finding>> + PartialEq + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display {}
trait Traits6: Send + Sync + std::fmt::Debug {}
trait Traits7: Clone + Default + Eq + PartialEq + Send + Sync + std::fmt::Debug {}
trait Traits8: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::str::FromStr<Err = kcrd_core::UnknownRelease> {}
trait Traits9: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug {}
trait Traits10: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::hash::Hash {}
trait Traits11: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + std::fmt::Debug + std::fmt::Display + std::hash::Hash {}
trait Traits12: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display + std::hash::Hash {}

const _: () = { use kcrd_core::ActionError as E; fn f(it: kcrd_core::ActionError) { match it { E::NoResourceVersion => {} E::UnknownContainer { name, known, .. } => { let _: String = name; let _: Vec<String> = known; } E::InvalidArgument { reason, .. } => { let _: String = reason; } E::NotApplicable { reason, .. } => { let _: String = reason; } _ => {} } } };
impl Traits1 for kcrd_core::ActionError {}
const _: () = { fn f<T: kcrd_core::Admission>(it: &T) -> kcrd_core::Findings { <T as kcrd_core::Admission>::check(it) } };
const _: () = { fn f<T: kcrd_core::Admission>(it: &T, config: &kcrd_core::OperatorConfig) -> kcrd_core::Findings { <T as kcrd_core::Admission>::check_with(it, config) } };
const _: () = { fn f<T: kcrd_core::Admission>(it: &T, old: &T) -> kcrd_core::Findings { <T as kcrd_core::Admission>::check_update(it, old) } };
const _: () = { fn f<T: kcrd_core::Admission>(it: &T, old: &T, config: &kcrd_core::OperatorConfig) -> kcrd_core::Findings { <T as kcrd_core::Admission>::check_update_with(it, old, config) } };
const _: () = { fn f(it: kcrd_core::AnnotationError) { let _: String = it.key; let _: String = it.reason; } };
impl Traits1 for kcrd_core::AnnotationError {}
const _: () = { use kcrd_core::ConditionStatus as E; fn f(it: kcrd_core::ConditionStatus) { match it { E::True => {} E::False => {} E::Unknown => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &kcrd_core::ConditionStatus) -> &str { kcrd_core::ConditionStatus::as_str(it) } };
impl Traits2 for kcrd_core::ConditionStatus {}
const _: () = { use kcrd_core::ConversionError as E; fn f(it: kcrd_core::ConversionError) { match it { E::Unconvertible { path, reason, .. } => { let _: String = path; let _: String = reason; } E::UnknownVersion { kind, version, .. } => { let _: &'static str = kind; let _: String = version; } E::Json(a) => { let _: serde_json::Error = a; } _ => {} } } };
impl Traits3 for kcrd_core::ConversionError {}
const _: () = { fn f<T: kcrd_core::Convert<To>, To>(it: &T) -> Result<kcrd_core::Converted<To>, kcrd_core::ConversionError> { <T as kcrd_core::Convert<To>>::convert(it) } };
const _: () = { fn f<T>(it: kcrd_core::Converted<T>) { let _: T = it.object; let _: Vec<kcrd_core::Loss> = it.lost; } };
const _: () = { fn f<T>(it: kcrd_core::Converted<T>) -> impl Send where T: Send { it } };
const _: () = { fn f<T>(it: kcrd_core::Converted<T>) -> impl Sync where T: Sync { it } };
const _: () = { fn f<T: Clone>(it: kcrd_core::Converted<T>) -> impl Clone { it } };
const _: () = { fn f<T: std::fmt::Debug>(it: kcrd_core::Converted<T>) -> impl std::fmt::Debug { it } };
const _: () = { fn f<T: PartialEq>(it: kcrd_core::Converted<T>) -> impl PartialEq { it } };
const _: () = { fn f<T: kcrd_core::Defaults>(it: &mut T) { <T as kcrd_core::Defaults>::apply_defaults(it) } };
const _: () = { fn f<T: kcrd_core::Defaults>(it: &mut T, config: &kcrd_core::OperatorConfig) { <T as kcrd_core::Defaults>::apply_defaults_with(it, config) } };
const _: Option<&dyn kcrd_core::Defaults> = None;
const _: () = { fn f<T: kcrd_core::DeletePod>(it: &T, name: &str) -> Result<kube::core::params::Patch<serde_json::Value>, kcrd_core::ActionError> { <T as kcrd_core::DeletePod>::delete_pod(it, name) } };
const _: Option<&dyn kcrd_core::DeletePod> = None;
const _: () = { fn f(it: kcrd_core::DroppedField) { let _: String = it.path; let _: Option<kcrd_core::Release> = it.first_kept_by; } };
impl Traits4 for kcrd_core::DroppedField {}
const _: () = { fn f(it: kcrd_core::Finding) { let _: kcrd_core::Severity = it.severity; let _: String = it.path; let _: &'static str = it.rule; let _: String = it.message; } };
impl Traits4 for kcrd_core::Finding {}
const _: () = { fn f(it: &kcrd_core::Findings) -> bool { kcrd_core::Findings::is_accepted(it) } };
const _: () = { fn f(it: &kcrd_core::Findings) -> bool { kcrd_core::Findings::is_empty(it) } };
const _: () = { fn f(it: &kcrd_core::Findings) -> impl Iterator<Item = &kcrd_core::Finding> { kcrd_core::Findings::errors(it) } };
const _: () = { fn f(it: &kcrd_core::Findings) -> impl Iterator<Item = &kcrd_core::Finding> { kcrd_core::Findings::warnings(it) } };
const _: () = { fn f(it: &kcrd_core::Findings) -> std::slice::Iter<'_, kcrd_core::Finding> { kcrd_core::Findings::iter(it) } };
const _: () = { fn f(it: kcrd_core::Findings) -> Result<kcrd_core::Findings, kcrd_core::Findings> { kcrd_core::Findings::into_result(it) } };
const _: () = { fn f<'a>(it: &'a kcrd_core::Findings) -> impl IntoIterator<Item = &'a kcrd_core::Finding, IntoIter = std::slice::Iter<'a, kcrd_core::Finding>> { it } };
impl Traits5 for kcrd_core::Findings {}
const _: () = { fn f<T: kcrd_core::HasConditions>(it: &T) -> &[T::Condition] { <T as kcrd_core::HasConditions>::conditions(it) } };
const _: () = { fn f<'s, T: kcrd_core::HasConditions>(it: &'s T, type_: impl AsRef<str>) -> Option<&'s T::Condition> { <T as kcrd_core::HasConditions>::condition(it, type_) } };
const _: () = { fn f<T: kcrd_core::HasConditions>(it: &T, type_: impl AsRef<str>) -> bool { <T as kcrd_core::HasConditions>::is_condition_true(it, type_) } };
const _: () = { fn f<T: kcrd_core::History>(release: kcrd_core::Release) -> Option<extensions_v1::CustomResourceDefinition> { <T as kcrd_core::History>::crd_for(release) } };
const _: () = { fn f<T: kcrd_core::History>(it: &T, release: kcrd_core::Release) -> Result<Vec<kcrd_core::DroppedField>, kcrd_core::NotServed> { <T as kcrd_core::History>::dropped_by(it, release) } };
const _: &'static [kcrd_core::Rule] = kcrd_core::Kind::COMMON_RULES;
const _: () = { fn f(it: &kcrd_core::Kind) -> &'static str { kcrd_core::Kind::name(it) } };
const _: () = { fn f(it: &kcrd_core::Kind) -> &'static str { kcrd_core::Kind::group(it) } };
const _: () = { fn f(it: &kcrd_core::Kind) -> &'static str { kcrd_core::Kind::plural(it) } };
const _: () = { fn f(it: &kcrd_core::Kind) -> &'static [kcrd_core::Version] { kcrd_core::Kind::versions(it) } };
const _: () = { fn f(it: &kcrd_core::Kind, name: &str) -> Option<&'static kcrd_core::Version> { kcrd_core::Kind::version(it, name) } };
const _: () = { fn f(it: &kcrd_core::Kind) -> bool { kcrd_core::Kind::is_namespaced(it) } };
const _: () = { fn f(it: &kcrd_core::Kind, version: &str) -> Option<extensions_v1::CustomResourceSubresources> { kcrd_core::Kind::subresources(it, version) } };
const _: () = { fn f(it: &kcrd_core::Kind) -> &'static [kcrd_core::Rule] { kcrd_core::Kind::rules(it) } };
const _: () = { fn f(it: &kcrd_core::Kind) -> impl DoubleEndedIterator<Item = kcrd_core::Release> + use<> { kcrd_core::Kind::releases(it) } };
const _: () = { fn f(it: &kcrd_core::Kind, version: &str, release: kcrd_core::Release) -> bool { kcrd_core::Kind::is_served(it, version, release) } };
const _: () = { fn f(it: &kcrd_core::Kind) -> extensions_v1::CustomResourceDefinition { kcrd_core::Kind::crd(it) } };
const _: () = { fn f(it: &kcrd_core::Kind, release: kcrd_core::Release) -> Option<extensions_v1::CustomResourceDefinition> { kcrd_core::Kind::crd_for(it, release) } };
const _: () = { fn f(it: &kcrd_core::Kind, version: &str, release: kcrd_core::Release) -> Option<serde_json::Value> { kcrd_core::Kind::schema(it, version, release) } };
const _: () = { fn f(it: &kcrd_core::Kind, object: &serde_json::Value, to: &str) -> Result<kcrd_core::Converted<serde_json::Value>, kcrd_core::ConversionError> { kcrd_core::Kind::convert(it, object, to) } };
impl Traits6 for kcrd_core::Kind {}
const _: () = { fn f(it: kcrd_core::Loss) { let _: String = it.path; let _: &'static str = it.reason; } };
impl Traits4 for kcrd_core::Loss {}
const _: () = { fn f<K>(it: kcrd_core::Lossless<K>) -> K { kcrd_core::Lossless::into_inner(it) } };
const _: () = { fn f<K>(it: kcrd_core::Lossless<K>) -> impl Send where K: Send { it } };
const _: () = { fn f<K>(it: kcrd_core::Lossless<K>) -> impl Sync where K: Sync { it } };
const _: () = { fn f<K: kube::core::Resource + serde::Serialize>(it: kcrd_core::Lossless<K>) -> impl kube::core::Resource<DynamicType = K::DynamicType, Scope = K::Scope> { it } };
const _: () = { fn f<K: kube::core::object::HasSpec + serde::Serialize>(it: kcrd_core::Lossless<K>) -> impl kube::core::object::HasSpec<Spec = K::Spec> { it } };
const _: () = { fn f<K: kube::core::object::HasStatus + serde::Serialize>(it: kcrd_core::Lossless<K>) -> impl kube::core::object::HasStatus<Status = K::Status> { it } };
const _: () = { fn f<K: kcrd_core::Progress>(it: kcrd_core::Lossless<K>) -> impl kcrd_core::Progress { it } };
const _: () = { fn f<K: kcrd_core::HasConditions>(it: kcrd_core::Lossless<K>) -> impl kcrd_core::HasConditions<Condition = K::Condition> { it } };
const _: () = { fn f<K: kcrd_core::Pause>(it: kcrd_core::Lossless<K>) -> impl kcrd_core::Pause { it } };
const _: () = { fn f<K: kcrd_core::Restart>(it: kcrd_core::Lossless<K>) -> impl kcrd_core::Restart { it } };
const _: () = { fn f<K: kcrd_core::SetImage>(it: kcrd_core::Lossless<K>) -> impl kcrd_core::SetImage { it } };
const _: () = { fn f<K: kcrd_core::DeletePod>(it: kcrd_core::Lossless<K>) -> impl kcrd_core::DeletePod { it } };
const _: () = { fn f<K: Clone>(it: kcrd_core::Lossless<K>) -> impl Clone { it } };
const _: () = { fn f<K: Default>(it: kcrd_core::Lossless<K>) -> impl Default { it } };
const _: () = { fn f<K>(it: kcrd_core::Lossless<K>) -> impl From<K> { it } };
const _: () = { fn f<K>(it: kcrd_core::Lossless<K>) -> impl std::ops::Deref<Target = K> { it } };
const _: () = { fn f<K: serde::Serialize>(it: kcrd_core::Lossless<K>) -> impl std::ops::DerefMut { it } };
const _: () = { fn f<'de, K: serde::de::DeserializeOwned>(it: kcrd_core::Lossless<K>) -> impl serde::Deserialize<'de> { it } };
const _: () = { fn f<K: serde::Serialize>(it: kcrd_core::Lossless<K>) -> impl serde::Serialize { it } };
const _: () = { fn f<K: PartialEq + serde::Serialize>(it: kcrd_core::Lossless<K>) -> impl PartialEq { it } };
const _: () = { fn f<K: std::fmt::Debug>(it: kcrd_core::Lossless<K>) -> impl std::fmt::Debug { it } };
const _: () = { fn f(it: kcrd_core::NotServed) { let _: &'static str = it.kind; let _: &'static str = it.version; let _: kcrd_core::Release = it.release; let _: Option<kcrd_core::Release> = it.first_served_by; } };
impl Traits1 for kcrd_core::NotServed {}
const _: () = { fn f(it: kcrd_core::OperatorConfig) { let _: bool = it.kruise_daemon_gate; let _: bool = it.image_pull_job_gate; let _: bool = it.pod_probe_marker_gate; let _: bool = it.pod_unavailable_budget_delete_gate; let _: bool = it.pod_unavailable_budget_update_gate; let _: bool = it.resource_distribution_gate; let _: bool = it.sort_sidecar_containers_gate; let _: bool = it.stateful_set_auto_delete_pvc_gate; let _: bool = it.stateful_set_auto_resize_pvc_gate; let _: bool = it.workload_spread_gate; let _: bool = it.filter_workload_type; let _: i32 = it.partition_percent_limit; } };
const _: &'static [&'static str] = kcrd_core::OperatorConfig::SETTINGS;
const _: () = { fn f(it: &mut kcrd_core::OperatorConfig, name: &str, value: &str) -> Result<(), kcrd_core::SettingError> { kcrd_core::OperatorConfig::set(it, name, value) } };
impl Traits7 for kcrd_core::OperatorConfig {}
const _: () = { fn f<T: kcrd_core::Pause>(it: &T, paused: bool) -> Result<kube::core::params::Patch<serde_json::Value>, kcrd_core::ActionError> { <T as kcrd_core::Pause>::set_paused(it, paused) } };
const _: () = { fn f<T: kcrd_core::Pause>(it: &T) -> Result<kube::core::params::Patch<serde_json::Value>, kcrd_core::ActionError> { <T as kcrd_core::Pause>::pause(it) } };
const _: () = { fn f<T: kcrd_core::Pause>(it: &T) -> Result<kube::core::params::Patch<serde_json::Value>, kcrd_core::ActionError> { <T as kcrd_core::Pause>::resume(it) } };
const _: Option<&dyn kcrd_core::Pause> = None;
const _: () = { fn f<T: kcrd_core::Progress>(it: &T) -> kcrd_core::ProgressReport { <T as kcrd_core::Progress>::progress(it) } };
const _: Option<&dyn kcrd_core::Progress> = None;
const _: () = { fn f(it: kcrd_core::ProgressReport) { let _: kcrd_core::Verdict = it.verdict; let _: i32 = it.desired; let _: i32 = it.done; let _: i32 = it.held; let _: i32 = it.failed; let _: &'static str = it.counted; let _: Option<String> = it.detail; } };
impl Traits4 for kcrd_core::ProgressReport {}
const _: () = { use kcrd_core::Release as E; fn f(it: kcrd_core::Release) { match it { E::KruiseV1_7_3 => {} E::KruiseV1_8_4 => {} E::KruiseV1_9_0 => {} E::RolloutsV0_1_1 => {} E::RolloutsV0_5_5 => {} E::RolloutsV0_6_2 => {} E::KuperatorV0_7_4 => {} _ => {} } } };
const _: &'static [kcrd_core::Release] = kcrd_core::Release::ALL;
const _: () = { const fn f(it: kcrd_core::Release) -> &'static str { kcrd_core::Release::name(it) } };
const _: () = { const fn f(it: kcrd_core::Release) -> &'static str { kcrd_core::Release::commit(it) } };
const _: () = { fn f(it: kcrd_core::Release) -> &'static str { kcrd_core::Release::tag(it) } };
const _: () = { const fn f(it: kcrd_core::Release) -> &'static str { kcrd_core::Release::repository(it) } };
const _: () = { const fn f(it: kcrd_core::Release) -> &'static [&'static str] { kcrd_core::Release::groups(it) } };
const _: () = { fn f(it: kcrd_core::Release) -> bool { kcrd_core::Release::is_current(it) } };
impl Traits8 for kcrd_core::Release {}
const _: () = { fn f<T: kcrd_core::Restart>(it: &T, at: k8s_openapi::jiff::Timestamp) -> Result<kube::core::params::Patch<serde_json::Value>, kcrd_core::ActionError> { <T as kcrd_core::Restart>::restart(it, at) } };
const _: Option<&dyn kcrd_core::Restart> = None;
const _: () = { const fn f(it: &kcrd_core::Rule) -> &'static str { kcrd_core::Rule::id(it) } };
const _: () = { const fn f(it: &kcrd_core::Rule) -> kcrd_core::RuleClass { kcrd_core::Rule::class(it) } };
const _: () = { fn f(it: &kcrd_core::Rule) -> &'static str { kcrd_core::Rule::description(it) } };
impl Traits9 for kcrd_core::Rule {}
const _: () = { use kcrd_core::RuleClass as E; fn f(it: kcrd_core::RuleClass) { match it { E::Object => {} E::Update => {} E::Warning => {} E::Unchecked => {} _ => {} } } };
impl Traits10 for kcrd_core::RuleClass {}
const _: () = { fn f<T: kcrd_core::SetImage>(it: &T, container: &str, image: &str) -> Result<kube::core::params::Patch<serde_json::Value>, kcrd_core::ActionError> { <T as kcrd_core::SetImage>::set_image(it, container, image) } };
const _: Option<&dyn kcrd_core::SetImage> = None;
impl Traits1 for kcrd_core::SettingError {}
const _: () = { use kcrd_core::Severity as E; fn f(it: kcrd_core::Severity) { match it { E::Warning => {} E::Error => {} } } };
impl Traits11 for kcrd_core::Severity {}
impl Traits1 for kcrd_core::UnknownRelease {}
const _: () = { use kcrd_core::Verdict as E; fn f(it: kcrd_core::Verdict) { match it { E::Stale => {} E::Progressing => {} E::Paused => {} E::AtPartition => {} E::Complete => {} E::Failed => {} _ => {} } } };
const _: () = { fn f(it: kcrd_core::Verdict) -> bool { kcrd_core::Verdict::is_settled(it) } };
impl Traits12 for kcrd_core::Verdict {}
const _: () = { fn f(it: &kcrd_core::Version) -> &'static str { kcrd_core::Version::name(it) } };
const _: () = { fn f(it: &kcrd_core::Version) -> &'static str { kcrd_core::Version::api_version(it) } };
const _: () = { fn f(it: &kcrd_core::Version, object: &serde_json::Value) -> Result<serde_json::Value, serde_json::Error> { kcrd_core::Version::round_trip(it, object) } };
const _: () = { fn f(it: &kcrd_core::Version, object: &serde_json::Value) -> Result<Vec<String>, serde_json::Error> { kcrd_core::Version::unknown_fields(it, object) } };
const _: () = { fn f(it: &kcrd_core::Version, object: &serde_json::Value, config: &kcrd_core::OperatorConfig) -> Result<serde_json::Value, serde_json::Error> { kcrd_core::Version::with_defaults(it, object, config) } };
const _: () = { fn f(it: &kcrd_core::Version, object: &serde_json::Value, config: &kcrd_core::OperatorConfig) -> Result<kcrd_core::Findings, serde_json::Error> { kcrd_core::Version::check(it, object, config) } };
const _: () = { fn f(it: &kcrd_core::Version, object: &serde_json::Value, old: &serde_json::Value, config: &kcrd_core::OperatorConfig) -> Result<kcrd_core::Findings, serde_json::Error> { kcrd_core::Version::check_update(it, object, old, config) } };
impl Traits6 for kcrd_core::Version {}
const _: () = { fn f<K: kcrd_core::Progress>(verdict: kcrd_core::Verdict) -> impl Fn(Option<&K>) -> bool + Copy { kcrd_core::has_verdict(verdict) } };
const _: () = { fn f<K: kcrd_core::Progress>() -> impl Fn(Option<&K>) -> bool + Copy { kcrd_core::is_settled() } };
