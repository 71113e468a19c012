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
    suite.gate("gate", "PodProbeMarkerGate");
    suite.gate("gate", "KruiseDaemon");
    suite.table(
        "no-http | spec.probes[1].probe.httpGet | spec.probes[1].probe={tcpSocket: {port: 8080}} |",
    );
    suite.accepts_in(
        KruiseV1_7_3,
        "spec.probes[1].probe={tcpSocket: {host: db, port: 8080}}",
    );
    suite.finish();
}

fn marker(suite: &mut RuleSuite) {
    suite.table(
        "selector-valid | spec.selector | | =null
         selector-valid | spec.selector.matchLabels[app] | | spec.selector.matchLabels.app=a b
         probes-required | spec.probes | | =[]
         update-selector-immutable | spec.selector | | spec.probes[0].name=leader | spec.selector.matchLabels.app=cart
         update-selector-immutable | spec.selector | | spec.probes[0].name=leader | spec.selector.matchExpressions=[]",
    );
}

fn names(suite: &mut RuleSuite) {
    suite.table(
        "probe-name-valid | spec.probes[0].name | =Any text! | =''
         probe-name-valid | spec.probes[0].name | =a-b | =a#b
         probe-name-unique | spec.probes[1].name | =Primary | =primary
         container-name-required | spec.probes[0].containerName | =app | =null",
    );
    for name in [
        "PodScheduled",
        "Initialized",
        "Ready",
        "ContainersReady",
        "KruisePodReady",
        "InPlaceUpdateReady",
    ] {
        suite.field(
            "probe-name-reserved",
            "spec.probes[0].name",
            &name.to_lowercase(),
            name,
        );
    }
}

fn handlers(suite: &mut RuleSuite) {
    suite.table(
        "~ spec.probes[0].probe
         one-handler | ~ | ={tcpSocket: {port: 1}} | ={}
         one-handler | ~ | ={tcpSocket: {port: 1}} | ={grpc: {port: 1}}
         one-handler | ~ | ={tcpSocket: {port: 1}} | ={exec: {command: [a]}, tcpSocket: {port: 1}}
         no-grpc | ~.grpc | =null | ={port: 1}
         exec-command | ~.exec.command | =[a] | =[]
         no-host | spec.probes[1].probe.httpGet.host | ='' | =example.com
         port-valid | spec.probes[1].probe.httpGet.port | =1 | =0
         port-valid | spec.probes[1].probe.httpGet.port | =65535 | =65536
         port-valid | spec.probes[1].probe.httpGet.port | =admin | ='8080'
         port-valid | spec.probes[1].probe.httpGet.port | =a-b | =a--b
         no-host | ~.tcpSocket.host | ~={tcpSocket: {port: 1}} | ~={tcpSocket: {port: 1, host: example.com}}
         port-valid | ~.tcpSocket.port | ~={tcpSocket: {port: 1}} | ~={tcpSocket: {}}
         timings-nonnegative | ~.initialDelaySeconds | =0 | =-1
         timings-nonnegative | ~.timeoutSeconds | =0 | =-1
         timings-nonnegative | ~.periodSeconds | =0 | =-1
         timings-nonnegative | ~.successThreshold | =0 | =-1
         timings-nonnegative | ~.failureThreshold | =0 | =-1",
    );
}

fn requests(suite: &mut RuleSuite) {
    let path = "spec.probes[1].probe.httpGet.path";
    suite.field("http-path", path, "/a b/é", r#""/healthz\n""#);
    suite.table(
        "~ spec.probes[1].probe.httpGet.path
         http-path | ~ | =healthz | =null
         http-path | ~ | =/100%25 | =/100%
         http-path | ~ | =/a?full=100% | =/a%2é
         http-path | ~ | =/a#%41 | =/a#%4g
         http-path | ~ | =/8080:a | =8080:a
         http-path | ~ | =a:100% | =a:/100%
         http-path | ~ | =//db:80/ping | =//db:web/ping
         http-path | ~ | =a?b:c | =':a'",
    );
    suite.table(
        "http-scheme | spec.probes[1].probe.httpGet.scheme | =HTTPS | =null
         http-scheme | spec.probes[1].probe.httpGet.scheme | =HTTPS | =''
         http-scheme | spec.probes[1].probe.httpGet.scheme | =HTTPS | =http
         http-header-name | spec.probes[1].probe.httpGet.httpHeaders[0].name | =x-1 | =''
         http-header-name | spec.probes[1].probe.httpGet.httpHeaders[0].name | =x-1 | =X_Probe",
    );
}

fn outcomes(suite: &mut RuleSuite) {
    suite.table(
        "~ spec.probes[0].markerPolicy[1]
         outcome-required | spec.probes[1] | | spec.probes[1].podConditionType=''; spec.probes[1].markerPolicy=[]
         condition-type-valid | spec.probes[0].podConditionType | ='' | =is primary
         condition-type-reserved | spec.probes[0].podConditionType | =example.com/Ready | =Ready
         condition-type-unique | spec.probes[1].podConditionType | spec.probes[0].podConditionType=example.com/primary | spec.probes[0].podConditionType=example.com/caught-up
         policy-state | ~.state | =Failed | =Unknown
         policy-state | ~.state | =Failed | =null
         policy-state | ~.state | =Failed | ='True'
         policy-state-unique | ~.state | =Failed | =Succeeded
         policy-metadata | ~ | ={state: Failed, annotations: {a: any text}} | ={state: Failed, labels: {}}
         policy-metadata | ~.labels[role] | ='' | =any text
         policy-metadata | ~.annotations[a b] | =null | =c",
    );
}
