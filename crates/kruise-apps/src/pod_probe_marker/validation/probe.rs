//! The probe itself. Unlike a container's, it gets no defaults first.

use k8s_openapi::api::core::v1::{HTTPGetAction, Probe};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_admission::Check;
use kcrd_admission::checks::{self, items};
use kcrd_core::internal::{Path, is_unset};

use super::rules::*;

pub(super) fn is_valid(probe: &Probe, at: Path<'_>, check: &mut Check<'_>) {
    has_one_handler(probe, at, check);
    if let Some(exec) = &probe.exec
        && exec.command.as_ref().is_none_or(Vec::is_empty)
    {
        let message = "it is missing or empty; give the program to run, and its arguments";
        check.fail(EXEC_COMMAND, at.field("exec.command"), message);
    }
    if let Some(http) = &probe.http_get {
        let at = at.field("httpGet");
        let message = "an HTTP probe needs Kruise 1.9; use exec or tcpSocket";
        check.fail(NO_HTTP, at, message);
        aims_at_the_pod(&http.host, &http.port, at, check);
        request_is_valid(http, at, check);
    }
    if let Some(tcp) = &probe.tcp_socket {
        aims_at_the_pod(&tcp.host, &tcp.port, at.field("tcpSocket"), check);
    }
    timings_are_not_negative(probe, at, check);
}

fn has_one_handler(probe: &Probe, at: Path<'_>, check: &mut Check<'_>) {
    let handlers = [
        probe.exec.is_some(),
        probe.http_get.is_some(),
        probe.tcp_socket.is_some(),
    ];
    let count = handlers.into_iter().filter(|it| *it).count();
    let problem = match (count, probe.grpc.is_some()) {
        (1, false) => return,
        (1, true) => return check.fail(NO_GRPC, at.field("grpc"), "Kruise ignores it; remove it"),
        (0, true) => "Kruise cannot run a grpc probe",
        (0, false) => "it has no handler",
        _ => "it has several handlers",
    };
    let message = format!("{problem}; set exactly one of exec, httpGet and tcpSocket");
    check.fail(ONE_HANDLER, at, message);
}

fn aims_at_the_pod(host: &Option<String>, port: &IntOrString, at: Path<'_>, check: &mut Check<'_>) {
    if !is_unset(host) {
        let message = "Kruise probes only the pod's own address; remove the host";
        check.fail(NO_HOST, at.field("host"), message);
    }
    checks::port(port, PORT_VALID, at.field("port"), check);
}

fn request_is_valid(http: &HTTPGetAction, at: Path<'_>, check: &mut Check<'_>) {
    if is_unset(&http.path) {
        let message = "it has no default here; give a path such as /healthz";
        check.fail(HTTP_PATH, at.field("path"), message);
    } else if let Some(Err(problem)) = http.path.as_deref().map(checks::Url::parse) {
        let message = format!("{problem}; give a path such as /healthz");
        check.fail(HTTP_PATH, at.field("path"), message);
    }
    if is_unset(&http.scheme) {
        let message = "it has no default here; set HTTP or HTTPS";
        check.fail(HTTP_SCHEME, at.field("scheme"), message);
    }
    let scheme = http.scheme.as_deref();
    let schemes = ["HTTP", "HTTPS"];
    checks::one_of(scheme, &schemes, HTTP_SCHEME, at.field("scheme"), check);
    for (index, header) in items(&http.http_headers) {
        let name = &header.name;
        if name.is_empty()
            || !name
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || it == '-')
        {
            let at = at.item("httpHeaders", index);
            let message = format!("{name:?} is not valid; use letters, digits and hyphens");
            check.fail(HTTP_HEADER_NAME, at.field("name"), message);
        }
    }
}

fn timings_are_not_negative(probe: &Probe, at: Path<'_>, check: &mut Check<'_>) {
    let timings = [
        ("initialDelaySeconds", probe.initial_delay_seconds),
        ("timeoutSeconds", probe.timeout_seconds),
        ("periodSeconds", probe.period_seconds),
        ("successThreshold", probe.success_threshold),
        ("failureThreshold", probe.failure_threshold),
    ];
    for (field, value) in timings {
        checks::at_least(value, 0, TIMINGS_NONNEGATIVE, at.field(field), check);
    }
}
