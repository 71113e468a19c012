/// On a pod: the names of the rules that are to skip it, as JSON.
pub const POD_TRANSITION_RULE_SKIP_ANNOTATION: &str =
    "podtransitionrule.kusionstack.io/skip-rule-conditions";
/// On a pod, before the name of a PodTransitionRule: that object's verdict, as JSON.
pub const POD_TRANSITION_RULE_DETAIL_ANNOTATION_PREFIX: &str =
    "detail.podtransitionrule.kusionstack.io/";
