use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::Pod;
use kcrd_admission::{Check, Findings, METADATA, rules};
use kcrd_core::OperatorConfig;
use kcrd_core::internal::Path;

use super::annotations::PodAvailableConditions;
use super::{is_under, keys};

rules! {
    /// The annotation `pod.kusionstack.io/available-conditions` is absent, or JSON of the form
    /// `{"expectedFinalizers": {"KEY": "FINALIZER"}}`.
    Object AVAILABLE_CONDITIONS = "lifecycle.available-conditions";
    /// The label of an operation's step or type has exactly one `/`, before the operation's id.
    Object LABEL_FORMAT = "lifecycle.label-format";
    /// For each id, the labels `operated` and `done-operation-type` are there together or not at all.
    Object OPERATED_PAIR = "lifecycle.operated-pair";
    /// There is a `pre-checked` label exactly when there is an `operation-permission` label.
    Object PERMISSION_PAIR = "lifecycle.permission-pair";
}

type Labels = BTreeMap<String, String>;

const LABELS: Path<'static> = Path::root("metadata.labels");

const TAKE_AN_ID: &[&str] = &[
    keys::LIFECYCLE_OPERATING_LABEL_PREFIX,
    keys::LIFECYCLE_PRE_CHECK_LABEL_PREFIX,
    keys::LIFECYCLE_PRE_CHECKED_LABEL_PREFIX,
    keys::LIFECYCLE_PREPARING_LABEL_PREFIX,
    keys::LIFECYCLE_OPERATE_LABEL_PREFIX,
    keys::LIFECYCLE_OPERATED_LABEL_PREFIX,
    keys::LIFECYCLE_POST_CHECK_LABEL_PREFIX,
    keys::LIFECYCLE_POST_CHECKED_LABEL_PREFIX,
    keys::LIFECYCLE_COMPLETING_LABEL_PREFIX,
    keys::LIFECYCLE_OPERATION_TYPE_LABEL_PREFIX,
    keys::LIFECYCLE_DONE_OPERATION_TYPE_LABEL_PREFIX,
    keys::LIFECYCLE_UNDO_OPERATION_TYPE_LABEL_PREFIX,
];

/// Judges a pod's lifecycle labels and annotation as Kuperator's validating webhook would.
///
/// A pod without the label `kusionstack.io/control: "true"` has no findings. The pod is judged as it
/// is given; on a cluster, Kuperator's mutating webhook may move it to its next step first.
///
/// ```
/// use k8s_openapi::api::core::v1::Pod;
/// use kusionstack_apps::{keys, lifecycle};
///
/// let mut pod = Pod::default();
/// pod.metadata.labels = Some([
///     (keys::POD_CONTROL_LABEL.into(), "true".into()),
///     (format!("{}drain", keys::LIFECYCLE_OPERATED_LABEL_PREFIX), "1".into()),
/// ].into());
/// // The operation `drain` lacks its label `done-operation-type`.
/// assert!(!lifecycle::check_pod(&pod).is_accepted());
/// ```
pub fn check_pod(pod: &Pod) -> Findings {
    let config = OperatorConfig::default();
    let mut check = Check::new(&config);
    if let Some(labels) = &pod.metadata.labels
        && labels
            .get(keys::POD_CONTROL_LABEL)
            .is_some_and(|it| it == "true")
    {
        conditions_decode(pod, &mut check);
        labels_have_ids(labels, &mut check);
        operated_goes_with_done(labels, &mut check);
        pre_checked_goes_with_permission(labels, &mut check);
    }
    check.finish()
}

fn conditions_decode(pod: &Pod, check: &mut Check<'_>) {
    if let Err(error) = PodAvailableConditions::from_metadata(&pod.metadata) {
        let example = r#"{"expectedFinalizers": {"KEY": "FINALIZER"}}"#;
        let message = format!("{}; write JSON such as {example}", error.reason);
        let at = METADATA.field("annotations");
        check.fail(AVAILABLE_CONDITIONS, at.key(&error.key), message);
    }
}

fn labels_have_ids(labels: &Labels, check: &mut Check<'_>) {
    for key in labels.keys().filter(|key| key.matches('/').count() != 1) {
        if let Some(prefix) = TAKE_AN_ID.iter().find(|&prefix| is_under(key, prefix)) {
            let message = format!("the key does not name one operation; write {prefix}ID");
            check.fail(LABEL_FORMAT, LABELS.key(key), message);
        }
    }
}

fn operated_goes_with_done(labels: &Labels, check: &mut Check<'_>) {
    let operated = keys::LIFECYCLE_OPERATED_LABEL_PREFIX;
    let done = keys::LIFECYCLE_DONE_OPERATION_TYPE_LABEL_PREFIX;
    for (one, other) in [(operated, done), (done, operated)] {
        for key in labels.keys() {
            if let Some(id) = key.strip_prefix(one)
                && !labels.contains_key(&format!("{other}{id}"))
            {
                let message = format!("it needs the label {other}{id}; set both or neither");
                check.fail(OPERATED_PAIR, LABELS.key(key), message);
            }
        }
    }
}

fn pre_checked_goes_with_permission(labels: &Labels, check: &mut Check<'_>) {
    let checked = keys::LIFECYCLE_PRE_CHECKED_LABEL_PREFIX;
    let permission = keys::LIFECYCLE_OPERATION_PERMISSION_LABEL_PREFIX;
    let find = |prefix| labels.keys().find(|key| is_under(key, prefix));
    for (one, other) in [(checked, permission), (permission, checked)] {
        if let (Some(key), None) = (find(one), find(other)) {
            let message = format!("it needs a label under {other}; set both or neither");
            check.fail(PERMISSION_PAIR, LABELS.key(key), message);
        }
    }
}
