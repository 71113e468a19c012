kcrd_admission::rules! {
    /// `spec.selector` is present. It may be `{}`.
    Object SELECTOR_REQUIRED = "ptr.selector-required";
    /// Each rule has a name.
    Object RULE_NAME_REQUIRED = "ptr.rule-name-required";
    /// A webhook's `url` parses as Go reads URLs.
    Object WEBHOOK_URL = "ptr.webhook-url";
    /// A webhook's `caBundle` is empty, `Cg==`, or the base64 of PEM text that starts with a certificate.
    Object WEBHOOK_CA_BUNDLE = "ptr.webhook-ca-bundle";
    /// A `labelCheck` has `requires`.
    Object LABEL_CHECK_REQUIRES = "ptr.label-check-requires";
    /// An `availablePolicy` has `maxUnavailableValue` or `minAvailableValue`.
    Object AVAILABLE_VALUE_REQUIRED = "ptr.available-value-required";
    /// The operator can connect to a webhook's host within 5 seconds.
    Unchecked WEBHOOK_REACHABLE = "ptr.webhook-reachable";
    /// The keys, values and operators of each selector are valid.
    Warning SELECTOR_VALID = "ptr.selector-valid";
    /// No two enabled rules have the same name, under which their verdicts would mix.
    Warning RULE_NAME_UNIQUE = "ptr.rule-name-unique";
    /// A rule has exactly one of `availablePolicy`, `labelCheck` and `webhook`. Only the first runs.
    Warning ONE_DEFINITION = "ptr.one-definition";
    /// A rule's `stage` is not the empty string, with which it never runs.
    Warning STAGE_EMPTY = "ptr.stage-empty";
    /// A rule has no `conditions`. Stock Kuperator defines none, so the rule would skip every pod.
    Warning CONDITIONS_UNMET = "ptr.conditions-unmet";
    /// A limit that is a string is a whole percentage. With any other, every pod is rejected.
    Warning AVAILABLE_VALUE_FORM = "ptr.available-value-form";
    /// An `availablePolicy` has no `expFunc`, which Kuperator never reads.
    Warning EXP_FUNC_IGNORED = "ptr.exp-func-ignored";
    /// The `url` of a webhook and of its `poll` start with `http://` or `https://` and a host.
    Warning URL_ABSOLUTE = "ptr.url-absolute";
    /// `poll.url` has no query or fragment, since Kuperator appends the task's id as plain text.
    Warning POLL_URL_QUERY = "ptr.poll-url-query";
    /// A webhook parameter has a `value` or a `fieldRef`. Without one, Kuperator's controller panics.
    Warning PARAMETER_SOURCE = "ptr.parameter-source";
    /// A parameter's `fieldPath` leads to a field of a pod, through objects that every pod has. On a
    /// path through a list or a missing object, Kuperator panics and exits.
    Warning FIELD_PATH = "ptr.field-path";
    /// An HTTPS address has no `caBundle`. Kuperator does not trust it, and exits when a call to the
    /// webhook fails on its certificate.
    Warning CA_BUNDLE_IGNORED = "ptr.ca-bundle-ignored";
    /// `poll.intervalSeconds` is at least 1, and below `timeoutSeconds`. Otherwise Kuperator polls
    /// without a rest, or never.
    Warning POLL_INTERVAL = "ptr.poll-interval";
    /// A webhook has no `poll`. If Kuperator restarts while a polled task is open, it panics and exits
    /// on each start.
    Warning POLL_RESTART = "ptr.poll-restart";
    /// The name has at most 63 characters. It is part of an annotation's key on each pod, and with a
    /// longer one nothing is guarded.
    Warning NAME_FITS_ANNOTATION = "ptr.name-fits-annotation";
    /// An `availablePolicy` is not in the stage `PostCheck`, where every pod passes it.
    Warning POLICY_STAGE = "ptr.policy-stage";
    /// An `availablePolicy` lets at least one pod go when all are available. Where the CollaSets are
    /// known, this is judged at their size too.
    Warning NO_BUDGET = "ptr.no-budget";
    /// No selected CollaSet shares the names of its pods with one in another namespace, whose pods the
    /// rules would block.
    Warning POD_NAMES_SHARED = "ptr.pod-names-shared";
}
