kcrd_admission::rules! {
    /// The feature gates `PodProbeMarkerGate` and `KruiseDaemon` are on, as they are by default.
    Object GATE = "podprobemarker.gate";
    /// `spec.selector` is valid and not empty.
    Object SELECTOR_VALID = "podprobemarker.selector-valid";
    /// There is at least one probe.
    Object PROBES_REQUIRED = "podprobemarker.probes-required";
    /// Each probe has a name without `#`.
    Object PROBE_NAME_VALID = "podprobemarker.probe-name-valid";
    /// No probe is named after a pod condition of Kubernetes or Kruise, such as `Ready`.
    Object PROBE_NAME_RESERVED = "podprobemarker.probe-name-reserved";
    /// No two probes have the same name.
    Object PROBE_NAME_UNIQUE = "podprobemarker.probe-name-unique";
    /// Each probe has a `containerName`.
    Object CONTAINER_NAME_REQUIRED = "podprobemarker.container-name-required";
    /// Each probe has exactly one of `exec`, `httpGet` and `tcpSocket`. `grpc` does not count.
    Object ONE_HANDLER = "podprobemarker.one-handler";
    /// `exec` has a command.
    Object EXEC_COMMAND = "podprobemarker.exec-command";
    /// `httpGet` and `tcpSocket` have no `host`.
    Object NO_HOST = "podprobemarker.no-host", since KruiseV1_8_4;
    /// A port's number is between 1 and 65535, and a port's name has the form that Kubernetes
    /// demands.
    Object PORT_VALID = "podprobemarker.port-valid";
    /// No probe is an `httpGet`.
    Object NO_HTTP = "podprobemarker.no-http", until KruiseV1_8_4;
    /// `httpGet` has a `path` that parses as a URL.
    Object HTTP_PATH = "podprobemarker.http-path", since KruiseV1_9_0;
    /// `httpGet` has the `scheme` `HTTP` or `HTTPS`. There is no default.
    Object HTTP_SCHEME = "podprobemarker.http-scheme", since KruiseV1_9_0;
    /// A header's name has only letters, digits and hyphens.
    Object HTTP_HEADER_NAME = "podprobemarker.http-header-name", since KruiseV1_9_0;
    /// A probe's delay, timeout, period and thresholds are not negative.
    Object TIMINGS_NONNEGATIVE = "podprobemarker.timings-nonnegative";
    /// Each probe has a `podConditionType` or a `markerPolicy`.
    Object OUTCOME_REQUIRED = "podprobemarker.outcome-required";
    /// `podConditionType` has the form of a label key.
    Object CONDITION_TYPE_VALID = "podprobemarker.condition-type-valid";
    /// No two probes have the same `podConditionType`.
    Object CONDITION_TYPE_UNIQUE = "podprobemarker.condition-type-unique";
    /// A marker policy's `state` is `Succeeded` or `Failed`.
    Object POLICY_STATE = "podprobemarker.policy-state";
    /// A probe has at most one marker policy for each state.
    Object POLICY_STATE_UNIQUE = "podprobemarker.policy-state-unique";
    /// A marker policy has a label or an annotation, and all of them are valid.
    Object POLICY_METADATA = "podprobemarker.policy-metadata";
    /// `spec.selector` is unchanged.
    Update UPDATE_SELECTOR_IMMUTABLE = "podprobemarker.update-selector-immutable";
    /// `podConditionType` is not a condition that Kubernetes or Kruise sets too, such as `Ready`.
    Warning CONDITION_TYPE_RESERVED = "podprobemarker.condition-type-reserved";
    /// A probe has no `grpc` beside its handler. Kruise ignores it.
    Warning NO_GRPC = "podprobemarker.no-grpc";
}
