//! Each public item of `crd-support` in the first release.

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1 as extensions_v1;

trait Traits1: Clone + Eq + PartialEq + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display {}
trait Traits2: AsRef<str> + Clone + Default + Eq + From<&'static str> + PartialEq + Send + Sync + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash {}
trait Traits3: From<serde_json::Error> + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display {}
trait Traits4: Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display {}
trait Traits5: Clone + Default + Eq + IntoIterator<Item = crd_support::Finding, IntoIter = std::vec::IntoIter<crd_support::Finding>> + PartialEq + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display {}
trait Traits6: Send + Sync + std::fmt::Debug {}
trait Traits7: Clone + Default + Eq + PartialEq + Send + Sync + std::fmt::Debug {}
trait Traits8: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::str::FromStr<Err = crd_support::UnknownRelease> {}
trait Traits9: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug {}
trait Traits10: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::hash::Hash {}
trait Traits11: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + std::fmt::Debug + std::fmt::Display + std::hash::Hash {}
trait Traits12: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display + std::hash::Hash {}

const _: () = { use crd_support::ActionError as E; fn f(it: crd_support::ActionError) { match it { E::NoResourceVersion => {} E::UnknownContainer { name, known, .. } => { let _: String = name; let _: Vec<String> = known; } E::InvalidArgument { reason, .. } => { let _: String = reason; } E::NotApplicable { reason, .. } => { let _: String = reason; } _ => {} } } };
impl Traits1 for crd_support::ActionError {}
const _: () = { fn f<T: crd_support::Admission>(it: &T) -> crd_support::Findings { <T as crd_support::Admission>::check(it) } };
const _: () = { fn f<T: crd_support::Admission>(it: &T, config: &crd_support::OperatorConfig) -> crd_support::Findings { <T as crd_support::Admission>::check_with(it, config) } };
const _: () = { fn f<T: crd_support::Admission>(it: &T, old: &T) -> crd_support::Findings { <T as crd_support::Admission>::check_update(it, old) } };
const _: () = { fn f<T: crd_support::Admission>(it: &T, old: &T, config: &crd_support::OperatorConfig) -> crd_support::Findings { <T as crd_support::Admission>::check_update_with(it, old, config) } };
const _: () = { fn f(it: crd_support::AnnotationError) { let _: String = it.key; let _: String = it.reason; } };
impl Traits1 for crd_support::AnnotationError {}
const _: () = { use crd_support::ConditionStatus as E; fn f(it: crd_support::ConditionStatus) { match it { E::True => {} E::False => {} E::Unknown => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &crd_support::ConditionStatus) -> &str { crd_support::ConditionStatus::as_str(it) } };
impl Traits2 for crd_support::ConditionStatus {}
const _: () = { use crd_support::ConversionError as E; fn f(it: crd_support::ConversionError) { match it { E::Unconvertible { path, reason, .. } => { let _: String = path; let _: String = reason; } E::UnknownVersion { kind, version, .. } => { let _: &'static str = kind; let _: String = version; } E::Json(a) => { let _: serde_json::Error = a; } _ => {} } } };
impl Traits3 for crd_support::ConversionError {}
const _: () = { fn f<T: crd_support::Convert<To>, To>(it: &T) -> Result<crd_support::Converted<To>, crd_support::ConversionError> { <T as crd_support::Convert<To>>::convert(it) } };
const _: () = { fn f<T>(it: crd_support::Converted<T>) { let _: T = it.object; let _: Vec<crd_support::Loss> = it.lost; } };
const _: () = { fn f<T>(it: crd_support::Converted<T>) -> impl Send where T: Send { it } };
const _: () = { fn f<T>(it: crd_support::Converted<T>) -> impl Sync where T: Sync { it } };
const _: () = { fn f<T: Clone>(it: crd_support::Converted<T>) -> impl Clone { it } };
const _: () = { fn f<T: std::fmt::Debug>(it: crd_support::Converted<T>) -> impl std::fmt::Debug { it } };
const _: () = { fn f<T: PartialEq>(it: crd_support::Converted<T>) -> impl PartialEq { it } };
const _: () = { fn f<T: crd_support::Defaults>(it: &mut T) { <T as crd_support::Defaults>::apply_defaults(it) } };
const _: () = { fn f<T: crd_support::Defaults>(it: &mut T, config: &crd_support::OperatorConfig) { <T as crd_support::Defaults>::apply_defaults_with(it, config) } };
const _: Option<&dyn crd_support::Defaults> = None;
const _: () = { fn f<T: crd_support::DeletePod>(it: &T, name: &str) -> Result<kube::core::params::Patch<serde_json::Value>, crd_support::ActionError> { <T as crd_support::DeletePod>::delete_pod(it, name) } };
const _: Option<&dyn crd_support::DeletePod> = None;
const _: () = { fn f(it: crd_support::DroppedField) { let _: String = it.path; let _: Option<crd_support::Release> = it.first_kept_by; } };
impl Traits4 for crd_support::DroppedField {}
const _: () = { fn f(it: crd_support::Finding) { let _: crd_support::Severity = it.severity; let _: String = it.path; let _: &'static str = it.rule; let _: String = it.message; } };
impl Traits4 for crd_support::Finding {}
const _: () = { fn f(it: &crd_support::Findings) -> bool { crd_support::Findings::is_accepted(it) } };
const _: () = { fn f(it: &crd_support::Findings) -> bool { crd_support::Findings::is_empty(it) } };
const _: () = { fn f(it: &crd_support::Findings) -> impl Iterator<Item = &crd_support::Finding> { crd_support::Findings::errors(it) } };
const _: () = { fn f(it: &crd_support::Findings) -> impl Iterator<Item = &crd_support::Finding> { crd_support::Findings::warnings(it) } };
const _: () = { fn f(it: &crd_support::Findings) -> std::slice::Iter<'_, crd_support::Finding> { crd_support::Findings::iter(it) } };
const _: () = { fn f(it: crd_support::Findings) -> Result<crd_support::Findings, crd_support::Findings> { crd_support::Findings::into_result(it) } };
const _: () = { fn f<'a>(it: &'a crd_support::Findings) -> impl IntoIterator<Item = &'a crd_support::Finding, IntoIter = std::slice::Iter<'a, crd_support::Finding>> { it } };
impl Traits5 for crd_support::Findings {}
const _: () = { fn f<T: crd_support::HasConditions>(it: &T) -> &[T::Condition] { <T as crd_support::HasConditions>::conditions(it) } };
const _: () = { fn f<'s, T: crd_support::HasConditions>(it: &'s T, type_: impl AsRef<str>) -> Option<&'s T::Condition> { <T as crd_support::HasConditions>::condition(it, type_) } };
const _: () = { fn f<T: crd_support::HasConditions>(it: &T, type_: impl AsRef<str>) -> bool { <T as crd_support::HasConditions>::is_condition_true(it, type_) } };
const _: () = { fn f<T: crd_support::History>(release: crd_support::Release) -> Option<extensions_v1::CustomResourceDefinition> { <T as crd_support::History>::crd_for(release) } };
const _: () = { fn f<T: crd_support::History>(it: &T, release: crd_support::Release) -> Result<Vec<crd_support::DroppedField>, crd_support::NotServed> { <T as crd_support::History>::dropped_by(it, release) } };
const _: &'static [crd_support::Rule] = crd_support::Kind::COMMON_RULES;
const _: () = { fn f(it: &crd_support::Kind) -> &'static str { crd_support::Kind::name(it) } };
const _: () = { fn f(it: &crd_support::Kind) -> &'static str { crd_support::Kind::group(it) } };
const _: () = { fn f(it: &crd_support::Kind) -> &'static str { crd_support::Kind::plural(it) } };
const _: () = { fn f(it: &crd_support::Kind) -> &'static [crd_support::Version] { crd_support::Kind::versions(it) } };
const _: () = { fn f(it: &crd_support::Kind, name: &str) -> Option<&'static crd_support::Version> { crd_support::Kind::version(it, name) } };
const _: () = { fn f(it: &crd_support::Kind) -> bool { crd_support::Kind::is_namespaced(it) } };
const _: () = { fn f(it: &crd_support::Kind, version: &str) -> Option<extensions_v1::CustomResourceSubresources> { crd_support::Kind::subresources(it, version) } };
const _: () = { fn f(it: &crd_support::Kind) -> &'static [crd_support::Rule] { crd_support::Kind::rules(it) } };
const _: () = { fn f(it: &crd_support::Kind) -> impl DoubleEndedIterator<Item = crd_support::Release> + use<> { crd_support::Kind::releases(it) } };
const _: () = { fn f(it: &crd_support::Kind, version: &str, release: crd_support::Release) -> bool { crd_support::Kind::is_served(it, version, release) } };
const _: () = { fn f(it: &crd_support::Kind) -> extensions_v1::CustomResourceDefinition { crd_support::Kind::crd(it) } };
const _: () = { fn f(it: &crd_support::Kind, release: crd_support::Release) -> Option<extensions_v1::CustomResourceDefinition> { crd_support::Kind::crd_for(it, release) } };
const _: () = { fn f(it: &crd_support::Kind, version: &str, release: crd_support::Release) -> Option<serde_json::Value> { crd_support::Kind::schema(it, version, release) } };
const _: () = { fn f(it: &crd_support::Kind, object: &serde_json::Value, to: &str) -> Result<crd_support::Converted<serde_json::Value>, crd_support::ConversionError> { crd_support::Kind::convert(it, object, to) } };
impl Traits6 for crd_support::Kind {}
const _: () = { fn f(it: crd_support::Loss) { let _: String = it.path; let _: &'static str = it.reason; } };
impl Traits4 for crd_support::Loss {}
const _: () = { fn f<K>(it: crd_support::Lossless<K>) -> K { crd_support::Lossless::into_inner(it) } };
const _: () = { fn f<K>(it: crd_support::Lossless<K>) -> impl Send where K: Send { it } };
const _: () = { fn f<K>(it: crd_support::Lossless<K>) -> impl Sync where K: Sync { it } };
const _: () = { fn f<K: kube::core::Resource + serde::Serialize>(it: crd_support::Lossless<K>) -> impl kube::core::Resource<DynamicType = K::DynamicType, Scope = K::Scope> { it } };
const _: () = { fn f<K: kube::core::object::HasSpec + serde::Serialize>(it: crd_support::Lossless<K>) -> impl kube::core::object::HasSpec<Spec = K::Spec> { it } };
const _: () = { fn f<K: kube::core::object::HasStatus + serde::Serialize>(it: crd_support::Lossless<K>) -> impl kube::core::object::HasStatus<Status = K::Status> { it } };
const _: () = { fn f<K: crd_support::Progress>(it: crd_support::Lossless<K>) -> impl crd_support::Progress { it } };
const _: () = { fn f<K: crd_support::HasConditions>(it: crd_support::Lossless<K>) -> impl crd_support::HasConditions<Condition = K::Condition> { it } };
const _: () = { fn f<K: crd_support::Pause>(it: crd_support::Lossless<K>) -> impl crd_support::Pause { it } };
const _: () = { fn f<K: crd_support::Restart>(it: crd_support::Lossless<K>) -> impl crd_support::Restart { it } };
const _: () = { fn f<K: crd_support::SetImage>(it: crd_support::Lossless<K>) -> impl crd_support::SetImage { it } };
const _: () = { fn f<K: crd_support::DeletePod>(it: crd_support::Lossless<K>) -> impl crd_support::DeletePod { it } };
const _: () = { fn f<K: Clone>(it: crd_support::Lossless<K>) -> impl Clone { it } };
const _: () = { fn f<K: Default>(it: crd_support::Lossless<K>) -> impl Default { it } };
const _: () = { fn f<K>(it: crd_support::Lossless<K>) -> impl From<K> { it } };
const _: () = { fn f<K>(it: crd_support::Lossless<K>) -> impl std::ops::Deref<Target = K> { it } };
const _: () = { fn f<K: serde::Serialize>(it: crd_support::Lossless<K>) -> impl std::ops::DerefMut { it } };
const _: () = { fn f<'de, K: serde::de::DeserializeOwned>(it: crd_support::Lossless<K>) -> impl serde::Deserialize<'de> { it } };
const _: () = { fn f<K: serde::Serialize>(it: crd_support::Lossless<K>) -> impl serde::Serialize { it } };
const _: () = { fn f<K: PartialEq + serde::Serialize>(it: crd_support::Lossless<K>) -> impl PartialEq { it } };
const _: () = { fn f<K: std::fmt::Debug>(it: crd_support::Lossless<K>) -> impl std::fmt::Debug { it } };
const _: () = { fn f(it: crd_support::NotServed) { let _: &'static str = it.kind; let _: &'static str = it.version; let _: crd_support::Release = it.release; let _: Option<crd_support::Release> = it.first_served_by; } };
impl Traits1 for crd_support::NotServed {}
const _: () = { fn f(it: crd_support::OperatorConfig) { let _: bool = it.kruise_daemon_gate; let _: bool = it.image_pull_job_gate; let _: bool = it.pod_probe_marker_gate; let _: bool = it.pod_unavailable_budget_delete_gate; let _: bool = it.pod_unavailable_budget_update_gate; let _: bool = it.resource_distribution_gate; let _: bool = it.sort_sidecar_containers_gate; let _: bool = it.stateful_set_auto_delete_pvc_gate; let _: bool = it.stateful_set_auto_resize_pvc_gate; let _: bool = it.workload_spread_gate; let _: bool = it.filter_workload_type; let _: i32 = it.partition_percent_limit; } };
const _: &'static [&'static str] = crd_support::OperatorConfig::SETTINGS;
const _: () = { fn f(it: &mut crd_support::OperatorConfig, name: &str, value: &str) -> Result<(), crd_support::SettingError> { crd_support::OperatorConfig::set(it, name, value) } };
impl Traits7 for crd_support::OperatorConfig {}
const _: () = { fn f<T: crd_support::Pause>(it: &T, paused: bool) -> Result<kube::core::params::Patch<serde_json::Value>, crd_support::ActionError> { <T as crd_support::Pause>::set_paused(it, paused) } };
const _: () = { fn f<T: crd_support::Pause>(it: &T) -> Result<kube::core::params::Patch<serde_json::Value>, crd_support::ActionError> { <T as crd_support::Pause>::pause(it) } };
const _: () = { fn f<T: crd_support::Pause>(it: &T) -> Result<kube::core::params::Patch<serde_json::Value>, crd_support::ActionError> { <T as crd_support::Pause>::resume(it) } };
const _: Option<&dyn crd_support::Pause> = None;
const _: () = { fn f<T: crd_support::Progress>(it: &T) -> crd_support::ProgressReport { <T as crd_support::Progress>::progress(it) } };
const _: Option<&dyn crd_support::Progress> = None;
const _: () = { fn f(it: crd_support::ProgressReport) { let _: crd_support::Verdict = it.verdict; let _: i32 = it.desired; let _: i32 = it.done; let _: i32 = it.held; let _: i32 = it.failed; let _: &'static str = it.counted; let _: Option<String> = it.detail; } };
impl Traits4 for crd_support::ProgressReport {}
const _: () = { use crd_support::Release as E; fn f(it: crd_support::Release) { match it { E::KruiseV1_7_3 => {} E::KruiseV1_8_4 => {} E::KruiseV1_9_0 => {} E::RolloutsV0_1_1 => {} E::RolloutsV0_5_5 => {} E::RolloutsV0_6_2 => {} E::KuperatorV0_7_4 => {} _ => {} } } };
const _: &'static [crd_support::Release] = crd_support::Release::ALL;
const _: () = { const fn f(it: crd_support::Release) -> &'static str { crd_support::Release::name(it) } };
const _: () = { const fn f(it: crd_support::Release) -> &'static str { crd_support::Release::commit(it) } };
const _: () = { fn f(it: crd_support::Release) -> &'static str { crd_support::Release::tag(it) } };
const _: () = { const fn f(it: crd_support::Release) -> &'static str { crd_support::Release::repository(it) } };
const _: () = { const fn f(it: crd_support::Release) -> &'static [&'static str] { crd_support::Release::groups(it) } };
const _: () = { fn f(it: crd_support::Release) -> bool { crd_support::Release::is_current(it) } };
impl Traits8 for crd_support::Release {}
const _: () = { fn f<T: crd_support::Restart>(it: &T, at: k8s_openapi::jiff::Timestamp) -> Result<kube::core::params::Patch<serde_json::Value>, crd_support::ActionError> { <T as crd_support::Restart>::restart(it, at) } };
const _: Option<&dyn crd_support::Restart> = None;
const _: () = { const fn f(it: &crd_support::Rule) -> &'static str { crd_support::Rule::id(it) } };
const _: () = { const fn f(it: &crd_support::Rule) -> crd_support::RuleClass { crd_support::Rule::class(it) } };
const _: () = { fn f(it: &crd_support::Rule) -> &'static str { crd_support::Rule::description(it) } };
impl Traits9 for crd_support::Rule {}
const _: () = { use crd_support::RuleClass as E; fn f(it: crd_support::RuleClass) { match it { E::Object => {} E::Update => {} E::Warning => {} E::Unchecked => {} _ => {} } } };
impl Traits10 for crd_support::RuleClass {}
const _: () = { fn f<T: crd_support::SetImage>(it: &T, container: &str, image: &str) -> Result<kube::core::params::Patch<serde_json::Value>, crd_support::ActionError> { <T as crd_support::SetImage>::set_image(it, container, image) } };
const _: Option<&dyn crd_support::SetImage> = None;
impl Traits1 for crd_support::SettingError {}
const _: () = { use crd_support::Severity as E; fn f(it: crd_support::Severity) { match it { E::Warning => {} E::Error => {} } } };
impl Traits11 for crd_support::Severity {}
impl Traits1 for crd_support::UnknownRelease {}
const _: () = { use crd_support::Verdict as E; fn f(it: crd_support::Verdict) { match it { E::Stale => {} E::Progressing => {} E::Paused => {} E::AtPartition => {} E::Complete => {} E::Failed => {} _ => {} } } };
const _: () = { fn f(it: crd_support::Verdict) -> bool { crd_support::Verdict::is_settled(it) } };
impl Traits12 for crd_support::Verdict {}
const _: () = { fn f(it: &crd_support::Version) -> &'static str { crd_support::Version::name(it) } };
const _: () = { fn f(it: &crd_support::Version) -> &'static str { crd_support::Version::api_version(it) } };
const _: () = { fn f(it: &crd_support::Version, object: &serde_json::Value) -> Result<serde_json::Value, serde_json::Error> { crd_support::Version::round_trip(it, object) } };
const _: () = { fn f(it: &crd_support::Version, object: &serde_json::Value) -> Result<Vec<String>, serde_json::Error> { crd_support::Version::unknown_fields(it, object) } };
const _: () = { fn f(it: &crd_support::Version, object: &serde_json::Value, config: &crd_support::OperatorConfig) -> Result<serde_json::Value, serde_json::Error> { crd_support::Version::with_defaults(it, object, config) } };
const _: () = { fn f(it: &crd_support::Version, object: &serde_json::Value, config: &crd_support::OperatorConfig) -> Result<crd_support::Findings, serde_json::Error> { crd_support::Version::check(it, object, config) } };
const _: () = { fn f(it: &crd_support::Version, object: &serde_json::Value, old: &serde_json::Value, config: &crd_support::OperatorConfig) -> Result<crd_support::Findings, serde_json::Error> { crd_support::Version::check_update(it, object, old, config) } };
impl Traits6 for crd_support::Version {}
const _: () = { fn f<K: crd_support::Progress>(verdict: crd_support::Verdict) -> impl Fn(Option<&K>) -> bool + Copy { crd_support::has_verdict(verdict) } };
const _: () = { fn f<K: crd_support::Progress>() -> impl Fn(Option<&K>) -> bool + Copy { crd_support::is_settled() } };
