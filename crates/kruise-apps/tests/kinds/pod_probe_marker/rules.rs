use kruise_apps::Release::KruiseV1_7_3;
use testkit::RuleSuite;

use super::V1ALPHA1;

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "PodProbeMarker");
    suite.on(&[V1ALPHA1]);
    marker(&mut suite);
    names(&mut suite);
    handlers(&mut suite);
    requests(&mut suite);
    outcomes(&mut suite);
    suite.gate("podprobemarker.gate", "PodProbeMarkerGate");
    suite.gate("podprobemarker.gate", "KruiseDaemon");
    suite.rule(
        "podprobemarker.no-http",
        "spec.probes[1].probe.httpGet",
        "spec.probes[1].probe={tcpSocket: {port: 8080}}",
        "",
    );
    suite.accepts_in(
        KruiseV1_7_3,
        "spec.probes[1].probe={tcpSocket: {host: db, port: 8080}}",
    );
    suite.finish();
}

/// The rule holds with the value `good` at `spec.probes{place}`, and fails there with `bad`.
fn values(suite: &mut RuleSuite, id: &str, place: &str, good: &str, bad: &str) {
    let path = format!("spec.probes{place}");
    let [good, bad] = [good, bad].map(|it| format!("{path}={it}"));
    suite.rule(&format!("podprobemarker.{id}"), &path, &good, &bad);
}

fn marker(suite: &mut RuleSuite) {
    let id = "podprobemarker.selector-valid";
    suite.rule(id, "spec.selector", "", "spec.selector=null");
    suite.rule(
        id,
        "spec.selector.matchLabels[app]",
        "",
        "spec.selector.matchLabels.app=a b",
    );
    suite.rule(
        "podprobemarker.probes-required",
        "spec.probes",
        "",
        "spec.probes=[]",
    );
    for bad in [
        "spec.selector.matchLabels.app=cart",
        "spec.selector.matchExpressions=[]",
    ] {
        let id = "podprobemarker.update-selector-immutable";
        suite.update(id, "spec.selector", "", "spec.probes[0].name=leader", bad);
    }
}

fn names(suite: &mut RuleSuite) {
    values(suite, "probe-name-valid", "[0].name", "Any text!", "''");
    values(suite, "probe-name-valid", "[0].name", "a-b", "a#b");
    values(suite, "probe-name-unique", "[1].name", "Primary", "primary");
    values(
        suite,
        "container-name-required",
        "[0].containerName",
        "app",
        "null",
    );
    for name in [
        "PodScheduled",
        "Initialized",
        "Ready",
        "ContainersReady",
        "KruisePodReady",
        "InPlaceUpdateReady",
    ] {
        values(
            suite,
            "probe-name-reserved",
            "[0].name",
            &name.to_lowercase(),
            name,
        );
    }
}

fn handlers(suite: &mut RuleSuite) {
    for bad in [
        "{}",
        "{grpc: {port: 1}}",
        "{exec: {command: [a]}, tcpSocket: {port: 1}}",
    ] {
        values(
            suite,
            "one-handler",
            "[0].probe",
            "{tcpSocket: {port: 1}}",
            bad,
        );
    }
    values(suite, "no-grpc", "[0].probe.grpc", "null", "{port: 1}");
    values(suite, "exec-command", "[0].probe.exec.command", "[a]", "[]");
    values(
        suite,
        "no-host",
        "[1].probe.httpGet.host",
        "''",
        "example.com",
    );
    for (good, bad) in [
        ("1", "0"),
        ("65535", "65536"),
        ("admin", "'8080'"),
        ("a-b", "a--b"),
    ] {
        values(suite, "port-valid", "[1].probe.httpGet.port", good, bad);
    }
    for (id, field, bad) in [
        (
            "podprobemarker.no-host",
            "host",
            "{port: 1, host: example.com}",
        ),
        ("podprobemarker.port-valid", "port", "{}"),
    ] {
        let path = format!("spec.probes[0].probe.tcpSocket.{field}");
        let [good, bad] =
            ["{port: 1}", bad].map(|it| format!("spec.probes[0].probe={{tcpSocket: {it}}}"));
        suite.rule(id, &path, &good, &bad);
    }
    for field in [
        "initialDelaySeconds",
        "timeoutSeconds",
        "periodSeconds",
        "successThreshold",
        "failureThreshold",
    ] {
        values(
            suite,
            "timings-nonnegative",
            &format!("[0].probe.{field}"),
            "0",
            "-1",
        );
    }
}

fn requests(suite: &mut RuleSuite) {
    for (good, bad) in [
        ("healthz", "null"),
        ("/a b/é", r#""/healthz\n""#),
        ("/100%25", "/100%"),
        ("/a?full=100%", "/a%2é"),
        ("/a#%41", "/a#%4g"),
        ("/8080:a", "8080:a"),
        ("a:100%", "a:/100%"),
        ("//db:80/ping", "//db:web/ping"),
        ("a?b:c", "':a'"),
    ] {
        values(suite, "http-path", "[1].probe.httpGet.path", good, bad);
    }
    for bad in ["null", "''", "http"] {
        values(
            suite,
            "http-scheme",
            "[1].probe.httpGet.scheme",
            "HTTPS",
            bad,
        );
    }
    for bad in ["''", "X_Probe"] {
        values(
            suite,
            "http-header-name",
            "[1].probe.httpGet.httpHeaders[0].name",
            "x-1",
            bad,
        );
    }
}

fn outcomes(suite: &mut RuleSuite) {
    let bad = "spec.probes[1].podConditionType=''; spec.probes[1].markerPolicy=[]";
    suite.rule("podprobemarker.outcome-required", "spec.probes[1]", "", bad);
    values(
        suite,
        "condition-type-valid",
        "[0].podConditionType",
        "''",
        "is primary",
    );
    values(
        suite,
        "condition-type-reserved",
        "[0].podConditionType",
        "example.com/Ready",
        "Ready",
    );
    suite.rule(
        "podprobemarker.condition-type-unique",
        "spec.probes[1].podConditionType",
        "spec.probes[0].podConditionType=example.com/primary",
        "spec.probes[0].podConditionType=example.com/caught-up",
    );
    for bad in ["Unknown", "null", "'True'"] {
        values(
            suite,
            "policy-state",
            "[0].markerPolicy[1].state",
            "Failed",
            bad,
        );
    }
    values(
        suite,
        "policy-state-unique",
        "[0].markerPolicy[1].state",
        "Failed",
        "Succeeded",
    );
    let (good, bad) = (
        "{state: Failed, annotations: {a: any text}}",
        "{state: Failed, labels: {}}",
    );
    values(suite, "policy-metadata", "[0].markerPolicy[1]", good, bad);
    values(
        suite,
        "policy-metadata",
        "[0].markerPolicy[1].labels[role]",
        "''",
        "any text",
    );
    values(
        suite,
        "policy-metadata",
        "[0].markerPolicy[1].annotations[a b]",
        "null",
        "c",
    );
}
