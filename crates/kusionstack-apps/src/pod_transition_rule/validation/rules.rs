kcrd_core::internal::rules! {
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
}
