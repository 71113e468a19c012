//! Each public item of `kruise-policy` in the first release.

use k8s_openapi::apimachinery::pkg::apis::meta::v1 as meta_v1;
use k8s_openapi::apimachinery::pkg::util::intstr;
use kruise_policy::keys;
use kruise_policy::v1alpha1;

trait Traits1: Clone + Default + PartialEq + Send + Sync + kcrd_core::Admission + kcrd_core::Defaults + kcrd_core::History + garde::Validate<Context = kcrd_core::OperatorConfig> + kube::core::CustomResourceExt + kube::core::Resource<DynamicType = (), Scope = k8s_openapi::NamespaceResourceScope> + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
trait Traits2: Clone + Default + PartialEq + Send + Sync + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug {}
trait Traits3: AsRef<str> + Clone + Default + Eq + From<&'static str> + PartialEq + Send + Sync + schemars::JsonSchema + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash {}

use kruise_policy::{ActionError as _, Admission as _, AnnotationError as _, ConditionStatus as _, ConversionError as _, Convert as _, Converted as _, Defaults as _, DeletePod as _, DroppedField as _, Finding as _, Findings as _, HasConditions as _, History as _, Kind as _, Loss as _, Lossless as _, NotServed as _, OperatorConfig as _, Pause as _, Progress as _, ProgressReport as _, Release as _, Restart as _, Rule as _, RuleClass as _, SetImage as _, SettingError as _, Severity as _, UnknownRelease as _, Verdict as _, Version as _, has_verdict as _, is_settled as _};
const _: &str = keys::POD_UNAVAILABLE_BUDGET_PROTECT_OPERATIONS_ANNOTATION;
const _: &str = keys::POD_UNAVAILABLE_BUDGET_PROTECT_TOTAL_REPLICAS_ANNOTATION;
const _: &str = keys::POD_UNAVAILABLE_BUDGET_NO_PROTECT_ANNOTATION;
const _: &str = keys::POD_UNAVAILABLE_BUDGET_RELATED_ANNOTATION;
const _: () = { fn f(it: v1alpha1::PodUnavailableBudget) { let _: meta_v1::ObjectMeta = it.metadata; let _: v1alpha1::PodUnavailableBudgetSpec = it.spec; let _: Option<v1alpha1::PodUnavailableBudgetStatus> = it.status; let _ = v1alpha1::PodUnavailableBudget { ..it }; } };
const _: () = { fn f(it: &v1alpha1::PodUnavailableBudget) -> Vec<v1alpha1::PubOperation> { v1alpha1::PodUnavailableBudget::protected_operations(it) } };
const _: () = { fn f(name: &str, spec: v1alpha1::PodUnavailableBudgetSpec) -> v1alpha1::PodUnavailableBudget { v1alpha1::PodUnavailableBudget::new(name, spec) } };
impl Traits1 for v1alpha1::PodUnavailableBudget {}
const _: () = { fn f(it: v1alpha1::PodUnavailableBudget) -> impl kube::core::object::HasSpec<Spec = v1alpha1::PodUnavailableBudgetSpec> + kube::core::object::HasStatus<Status = v1alpha1::PodUnavailableBudgetStatus> { it } };
const _: () = { fn f(it: v1alpha1::PodUnavailableBudgetSpec) { let _: Option<meta_v1::LabelSelector> = it.selector; let _: Option<v1alpha1::TargetReference> = it.target_ref; let _: Option<intstr::IntOrString> = it.max_unavailable; let _: Option<intstr::IntOrString> = it.min_available; let _ = v1alpha1::PodUnavailableBudgetSpec { ..it }; } };
impl Traits2 for v1alpha1::PodUnavailableBudgetSpec {}
const _: () = { fn f(it: v1alpha1::TargetReference) { let _: Option<String> = it.api_version; let _: Option<String> = it.kind; let _: Option<String> = it.name; let _ = v1alpha1::TargetReference { ..it }; } };
impl Traits2 for v1alpha1::TargetReference {}
const _: () = { fn f(it: v1alpha1::PodUnavailableBudgetStatus) { let _: Option<i64> = it.observed_generation; let _: Option<std::collections::BTreeMap<String, meta_v1::Time>> = it.disrupted_pods; let _: Option<std::collections::BTreeMap<String, meta_v1::Time>> = it.unavailable_pods; let _: i32 = it.unavailable_allowed; let _: i32 = it.current_available; let _: i32 = it.desired_available; let _: i32 = it.total_replicas; let _ = v1alpha1::PodUnavailableBudgetStatus { ..it }; } };
impl Traits2 for v1alpha1::PodUnavailableBudgetStatus {}
const _: () = { use v1alpha1::PubOperation as E; fn f(it: v1alpha1::PubOperation) { match it { E::Update => {} E::Delete => {} E::Evict => {} E::Resize => {} E::Other(a) => { let _: String = a; } _ => {} } } };
const _: () = { fn f(it: &v1alpha1::PubOperation) -> &str { v1alpha1::PubOperation::as_str(it) } };
impl Traits3 for v1alpha1::PubOperation {}
const _: fn() -> &'static [&'static kcrd_core::Kind] = || kruise_policy::KINDS;
