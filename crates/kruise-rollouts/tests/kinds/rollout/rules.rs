use kruise_rollouts::Release::{RolloutsV0_1_1, RolloutsV0_5_5};
use kruise_rollouts::{Admission, OperatorConfig, v1beta1};
use testkit::{RuleSuite, edited, object};

use super::{
    BLUE_GREEN, DEPLOYMENT, INGRESS, SERVICE, SHARED_ROUTING, STYLE, V1ALPHA1, V1BETA1,
    with_rollout,
};

/// A Rollout with only the fields of release 0.1.
const FIRST: &str = "
apiVersion: rollouts.kruise.io/v1alpha1
kind: Rollout
metadata: {name: storefront, namespace: shop}
spec:
  objectRef: {workloadRef: {apiVersion: apps/v1, kind: Deployment, name: storefront}}
  strategy:
    canary:
      steps: [{weight: 20}, {weight: 40, replicas: 3}]
      trafficRoutings: [{service: storefront, type: nginx, ingress: {name: storefront}}]
";

/// A suite in whose paths and edits `S` is the strategy, `T` its traffic routing and `W` the workload.
struct Cases {
    suite: RuleSuite,
    strategy: &'static str,
    workload: &'static str,
}

impl Cases {
    fn on(&mut self, base: &str) {
        self.suite.on(&[base]);
        self.strategy = if base == BLUE_GREEN {
            "spec.strategy.blueGreen"
        } else {
            "spec.strategy.canary"
        };
        self.workload = if [V1ALPHA1, FIRST].contains(&base) {
            "spec.objectRef.workloadRef"
        } else {
            "spec.workloadRef"
        };
    }

    fn spell(&self, text: &str) -> String {
        let edits = text.split("; ").map(|edit| match edit.split_at_checked(1) {
            Some(("S", rest)) => format!("{}{rest}", self.strategy),
            Some(("T", rest)) => format!("{}.trafficRoutings[0]{rest}", self.strategy),
            Some(("W", rest)) => format!("{}{rest}", self.workload),
            _ => edit.to_owned(),
        });
        edits.collect::<Vec<_>>().join("; ")
    }

    fn rule(&mut self, id: &str, path: &str, good: &str, bad: &str) {
        let [path, good, bad] = [path, good, bad].map(|it| self.spell(it));
        self.suite.rule(id, &path, &good, &bad);
    }

    /// `good` and `bad` are values for `path`, after the edits `setup`.
    fn value(&mut self, id: &str, setup: &str, path: &str, good: &str, bad: &str) {
        self.rule(
            id,
            path,
            &format!("{setup}; {path}={good}"),
            &format!("{setup}; {path}={bad}"),
        );
    }

    /// After `setup`, the change `bad` is refused during a release and during a deletion.
    fn frozen(&mut self, id: &str, path: &str, setup: &str, good: &str, bad: &str) {
        let [path, setup, good, bad] = [path, setup, good, bad].map(|it| self.spell(it));
        for phase in ["Progressing", "Terminating"] {
            self.suite.update(
                id,
                &path,
                &format!("{setup}; status.phase={phase}"),
                &good,
                &bad,
            );
        }
    }

    fn accepts(&mut self, edits: &str) {
        self.suite.accepts(&self.spell(edits));
    }
}

#[test]
fn every_rule_passes_and_fails() {
    let suite = RuleSuite::new(kruise_rollouts::KINDS, "Rollout");
    let mut cases = Cases {
        suite,
        strategy: "",
        workload: "",
    };
    for base in [V1ALPHA1, V1BETA1, BLUE_GREEN] {
        cases.on(base);
        steps(&mut cases);
        routing(&mut cases);
        headers(&mut cases);
        updates(&mut cases);
    }
    for base in [V1ALPHA1, V1BETA1] {
        cases.on(base);
        canary(&mut cases);
        hangs(&mut cases);
        ignored(&mut cases);
        neighbours(&mut cases);
    }
    cases.on(V1ALPHA1);
    only_v1alpha1(&mut cases);
    for base in [V1BETA1, BLUE_GREEN] {
        cases.on(base);
        only_v1beta1(&mut cases);
    }
    strategies(&mut cases);
    extras(&mut cases);
    providers(&mut cases);
    release_0_5(&mut cases);
    release_0_1(&mut cases);
    super::unreleased::rules(&mut cases.suite);
    cases.suite.finish();
}

#[rustfmt::skip]
fn steps(c: &mut Cases) {
    c.rule("rollout.workload-name", "W.name", "", "W.name=''");
    c.value("rollout.steps-required", "", "S.steps", "[{replicas: 1}]", "[]");
    c.rule("rollout.steps-required", "S.steps", "", "S.steps=null");
    for (good, bad) in [("1", "0"), ("2147483647", "-1"), ("1%", "0%"), ("100%", "101%"), ("+020%", "'5'"), ("5%", "2.5%"), ("5%", "4294967297%")] {
        c.value("rollout.step-replicas-range", "S.steps=[{}]", "S.steps[0].replicas", good, bad);
    }
    let order = "rollout.steps-replicas-order";
    c.value(order, "", "S.steps", "[{replicas: 2}, {replicas: 2}]", "[{replicas: 2}, {replicas: 1}]");
    c.value(order, "", "S.steps", "[{replicas: 30%}, {replicas: 1}, {replicas: 20%}]", "[{replicas: 30%}, {replicas: 20%}]");
}

#[rustfmt::skip]
fn routing(c: &mut Cases) {
    c.rule("rollout.traffic-single", "S.trafficRoutings", "S.trafficRoutings=[]", "S.trafficRoutings[1]={service: b, ingress: {name: b}}");
    c.value("rollout.traffic-grace", "", "T.gracePeriodSeconds", "0", "-1");
    c.value("rollout.traffic-service", "", "T.service", "web", "''");
    c.value("rollout.traffic-provider", "", "T", "{service: a, customNetworkRefs: []}", "{service: a}");
    c.value("rollout.traffic-ingress-name", "T.ingress.classType=own", "T.ingress.name", "web", "''");
    for bad in ["''", "null"] {
        c.value("rollout.traffic-gateway-route", "T.gateway={}", "T.gateway.httpRouteName", "web", bad);
    }
    let unrouted = "S.trafficRoutings=null; S.steps=[{replicas: 1, matches: [{}]}]";
    c.rule("rollout.step-unrouted", "S.steps[0].matches", &format!("{unrouted}; {SHARED_ROUTING}=shop"), unrouted);
}

#[rustfmt::skip]
fn headers(c: &mut Cases) {
    for list in ["set", "add"] {
        let list = format!("S.steps[0].requestHeaderModifier.{list}");
        let first = format!("{list}=[{{name: a, value: b}}]");
        c.value("rollout.names-unique", &first, &format!("{list}[1]"), "{name: A, value: b}", "{name: a, value: c}");
        c.value("crd.pattern", &first, &format!("{list}[0].name"), "'x`~!'", "'x:'");
    }
    let (header, setup) = ("S.steps[0].matches[0].headers[0]", "S.steps[0].matches=[{headers: [{name: a, value: b}]}]");
    // The server counts characters, and each of these has two bytes.
    c.value("crd.length", setup, &format!("{header}.value"), &"é".repeat(4096), &"é".repeat(4097));
    c.value("crd.length", setup, &format!("{header}.value"), "b", "''");
    c.value("crd.length", setup, &format!("{header}.name"), &"a".repeat(256), &"a".repeat(257));
    c.value("crd.enum", setup, &format!("{header}.type"), "RegularExpression", "Prefix");
    let names = |count| format!("{:?}", vec!["a"; count]);
    c.value("crd.length", "", "S.steps[0].requestHeaderModifier.remove", &names(16), &names(17));
}

#[rustfmt::skip]
fn updates(c: &mut Cases) {
    c.frozen("rollout.update-workload", "W", "", "spec.strategy.paused=true", "W.name=other");
    let (id, path) = ("rollout.update-traffic", "S.trafficRoutings");
    c.frozen(id, path, "T={service: a, ingress: {name: a}}", "T.gracePeriodSeconds=3; T.ingress.classType=''", "T.ingress.classType=nginx");
    c.frozen(id, path, "S.trafficRoutings=null", "", "S.trafficRoutings=[]");
}

#[rustfmt::skip]
fn canary(c: &mut Cases) {
    let one = "S.steps=[{replicas: 1}]";
    for (good, bad) in [
        ("{apiVersion: apps/v9, kind: ReplicaSet, name: a}", "{apiVersion: apps/v1, kind: DaemonSet, name: a}"),
        ("{apiVersion: apps.kruise.io/v1alpha1, kind: DaemonSet, name: a}", "{apiVersion: apps, kind: Deployment, name: a}"),
        ("{apiVersion: apps.kruise.io/v1beta1, kind: StatefulSet, name: a}", "{apiVersion: apps/v1/x, kind: Deployment, name: a}"),
    ] {
        c.value("rollout.workload-supported", one, "W", good, bad);
    }
    c.value("rollout.failure-threshold", "", "S.failureThreshold", "0", "few");

    let (id, path) = ("rollout.step-partition-limit", "S.steps[0].replicas");
    let routed = "W.kind=StatefulSet; S.steps=[{matches: [{}]}]";
    c.value(id, routed, path, "50%", "51%");
    c.value(id, routed, path, "900", "100%");
    c.accepts("W.kind=StatefulSet; S.steps=[{replicas: 100%}]");
    c.suite.config.partition_percent_limit = 80;
    c.value(id, routed, path, "80%", "81%");
    c.suite.config.filter_workload_type = false;
    c.accepts(&format!("{one}; W={{apiVersion: example.com/v1, kind: Fleet, name: a}}"));
    c.suite.config = OperatorConfig::bare();
}

#[rustfmt::skip]
fn only_v1alpha1(c: &mut Cases) {
    c.rule("rollout.workload-required", "W", "", "W=null");
    c.rule("rollout.canary-required", "S", "", "S=null");
    for good in ["''", "CANARY"] {
        c.rule("rollout.style-annotation", "metadata.annotations", &format!("{STYLE}={good}"), &format!("{STYLE}=bluegreen"));
    }
    c.accepts(&format!("{STYLE}=PARTİTİON; S.steps=[{{replicas: 1}}]"));
    c.value("rollout.step-weight-or-replicas", "", "S.steps[1]", "{weight: 5}", "{pause: {}}");
    c.value("rollout.step-weight-range", "S.steps=[{}]", "S.steps[0].weight", "1", "0");
    c.value("rollout.step-weight-range", "S.steps=[{}]", "S.steps[0].weight", "100", "101");
    c.value("rollout.step-weight-share", "S.steps=[{replicas: 1}]", "S.steps[0].weight", "0", "101");

    c.value("rollout.step-unrouted", "S.trafficRoutings=null; S.steps=[{replicas: 20%}]", "S.steps[0].weight", "20", "5");

    let partition = format!("{STYLE}=Partition; S.steps=[{{}}]");
    c.value("rollout.step-weight-partition-limit", &partition, "S.steps[0].weight", "50", "51");
    for routing in ["weight=1", "matches=[]"] {
        c.value("rollout.step-partition-limit", &format!("{partition}; S.steps[0].{routing}"), "S.steps[0].replicas", "50%", "51%");
    }

    let falling = "S.steps=[{replicas: 1, weight: 20}, {replicas: 2, weight: 10}]";
    c.rule("rollout.steps-weight-order", "S.steps", &format!("{falling}; S.trafficRoutings=[]"), falling);
    c.value("rollout.steps-replicas-order", "", "S.steps", "[{weight: 30}, {replicas: 20}]", "[{weight: 30}, {replicas: 20%}]");
    c.accepts("S.steps[0].matches[0].headers[1]={name: x-tester, value: guest}");

    c.value("rollout.field-not-stored", "", "spec.rolloutID", "''", "'7'");
    c.value("rollout.field-not-stored", "", "S.disableGenerateCanaryService", "false", "true");

    let (id, path) = ("rollout.update-style-annotation", "metadata.annotations");
    c.frozen(id, path, &format!("{STYLE}=canary"), &format!("{STYLE}=Canary; S.steps[3]={{weight: 100}}"), &format!("{STYLE}=null"));
    c.frozen(id, path, "", &format!("{STYLE}=canary"), &format!("{STYLE}=partition"));
}

#[rustfmt::skip]
fn only_v1beta1(c: &mut Cases) {
    c.value("rollout.step-replicas-required", "", "S.steps[0].replicas", "1", "null");
    for (good, bad) in [("1%", "-1%"), ("100%", "101%"), ("5%", "'5'")] {
        c.value("rollout.step-traffic-range", "", "S.steps[1].traffic", good, bad);
    }
    c.accepts("S.steps=[{replicas: 1, traffic: 90%}, {replicas: 2, traffic: 10%}]");
    c.value("rollout.step-unrouted", "S.trafficRoutings=null; S.steps=[{replicas: 20%}]", "S.steps[0].traffic", "20%", "5%");
    for list in ["headers", "queryParams"] {
        let list = format!("S.steps[0].matches[0].{list}");
        c.value("rollout.names-unique", &format!("{list}=[{{name: a, value: b}}]"), &format!("{list}[1]"), "{name: b, value: b}", "{name: a, value: c}");
    }
    c.value("crd.length", "", "S.steps[0].matches[0].path.value", &"é".repeat(1024), &"a".repeat(1025));
    c.rule("rollout.traffic-routing-ref", "S.trafficRoutingRef", &format!("S.trafficRoutingRef=shop; {SHARED_ROUTING}=shop"), "S.trafficRoutingRef=shop");
    c.frozen("rollout.update-step-count", "S.steps", "", "S.steps[0].replicas=2", "S.steps[3]={replicas: 100%}");
}

#[rustfmt::skip]
fn strategies(c: &mut Cases) {
    c.on(V1BETA1);
    c.rule("rollout.strategy-required", "spec.strategy", "", "S=null");
    c.rule("rollout.strategy-exclusive", "spec.strategy", "", "spec.strategy.blueGreen={}");
    c.value("rollout.step-traffic-range", "", "S.steps[1].traffic", "1%", "0%");
    let partition = "S.enableExtraWorkloadForCanary=false";
    c.rule("rollout.step-partition-limit", "S.steps[2].replicas",
        &format!("{partition}; S.steps[2]={{replicas: 100%, matches: []}}"), partition);
    // The declared style counts, although both act as partition here.
    c.frozen("rollout.update-style", "spec.strategy", "W.kind=StatefulSet; S.steps=[{replicas: 1}]", "", partition);

    c.on(BLUE_GREEN);
    c.rule("rollout.bluegreen-workload", "W", "W.apiVersion=apps/v1; W.kind=Deployment", "W.kind=StatefulSet");
    c.frozen("rollout.update-style", "spec.strategy", "", "", "S=null; spec.strategy.canary.steps=[{replicas: 1}]");
}

#[rustfmt::skip]
fn hangs(c: &mut Cases) {
    c.rule("rollout.workload-releasable", "W", "", "W.kind=ReplicaSet; S.steps=[{replicas: 1}]");
    c.value("rollout.ingress-class", "", "T.ingress.classType", "''", "traefik");
    let is_v1alpha1 = c.workload.contains("objectRef");
    let partition = if is_v1alpha1 { format!("{STYLE}=partition") } else { "S.enableExtraWorkloadForCanary=false".into() };
    let id = "rollout.step-hangs";
    c.value(id, &format!("{partition}; S.steps=[{{replicas: 10%}}, {{}}]"), "S.steps[1].replicas", "50%", "5");
    c.value(id, "T.ingress.classType=aliyun-alb", "S.steps[0].matches[0]", "{headers: [{name: a, value: b}]}", "{}");
    c.value(id, "", "S.steps[0].requestHeaderModifier", "{set: [{name: a, value: b}]}", "{remove: [a]}");
}

#[rustfmt::skip]
fn extras(c: &mut Cases) {
    let patch = "S.patchPodTemplateMetadata";
    let name = |length| "a".repeat(length);
    let steps = "S.steps=[{replicas: 1}]";
    for (base, partition) in [
        (V1BETA1, "S.enableExtraWorkloadForCanary=false".to_owned()),
        (V1ALPHA1, format!("{STYLE}=partition")),
    ] {
        c.on(base);
        let labelled = format!("{steps}; {patch}.labels.wave=one");
        c.rule("rollout.field-ignored", patch, &labelled, &format!("{labelled}; {partition}"));
        c.value("rollout.name-leaves-room", "", "T.service", &name(56), &name(57));
        c.value("rollout.name-leaves-room", "", "W.name", &name(63), &name(64));
        c.value("rollout.name-leaves-room", &format!("{SHARED_ROUTING}=shop"), "metadata.name", &name(63), &name(64));
    }
    c.on(V1BETA1);
    let clone_set = format!("{steps}; {patch}=null; W.apiVersion=apps.kruise.io/v1alpha1; W.kind=CloneSet");
    c.value("rollout.field-ignored", &clone_set, "S.enableExtraWorkloadForCanary", "false", "true");
}

#[rustfmt::skip]
fn ignored(c: &mut Cases) {
    let (id, step) = ("rollout.step-ignored", "S.steps[0]");
    let modifier = &format!("{step}.requestHeaderModifier");
    c.rule(id, modifier, "", "T.ingress.classType=nginx");
    c.rule(id, modifier, "", &format!("{step}.matches=null"));
    c.rule(id, modifier, "", "T={service: a, gateway: {httpRouteName: a}}");
    c.value(id, "", &format!("{modifier}.remove"), "[]", "[a]");
    c.rule(id, &format!("{step}.matches[0].headers[1]"), "", &format!("{step}.matches[0].headers[1]={{name: a, value: b}}"));
    let second = |name| format!("{step}.matches[1].headers=[{{name: {name}, value: b}}]");
    c.rule(id, &format!("{step}.matches[0].headers"), &second("canary-by-cookie"), &second("x-ring"));
}

#[rustfmt::skip]
fn providers(c: &mut Cases) {
    let id = "rollout.step-ignored";
    let header = "matches: [{headers: [{name: a, value: b}]}]";
    let gateway = "T={service: a, gateway: {httpRouteName: a}}";
    let istio = "T={service: a, customNetworkRefs: [{apiVersion: networking.istio.io/v1, kind: VirtualService, name: a}]}";
    c.on(V1BETA1);
    c.value(id, "", "S.steps[0].matches[0].path", "null", "{value: /a}");
    let query = "S.steps=[{replicas: 1, matches: [{queryParams: [{name: a, value: b}]}]}]";
    c.rule(id, "S.steps[0].matches[0].queryParams", query, &format!("{query}; T.ingress.classType=nginx"));
    for provider in [gateway, istio] {
        c.value(id, &format!("{provider}; S.steps=[{{replicas: 1, {header}}}]"), "S.steps[0].traffic", "null", "5%");
    }
    c.rule(id, "S.steps[1].requestHeaderModifier", istio, &format!("{istio}; S.steps[1].requestHeaderModifier.remove=[a]"));
    c.value("rollout.step-deletes-route", gateway, "S.steps[2].matches", "null", "[{path: {}}]");

    c.on(BLUE_GREEN);
    let zero = format!("T={{service: a, ingress: {{name: a}}}}; S.steps[0]={{replicas: 100%, {header}}}");
    c.rule(id, "S.steps[0].matches", &zero, &format!("{zero}; S.steps[0].traffic=0%"));
    let id = "rollout.step-hangs";
    c.value(id, "", "S.disableGenerateCanaryService", "false", "true");
    c.value(id, "S.steps=[{replicas: 40%}, {}]", "S.steps[1].replicas", "60%", "61%");
    c.value(id, "S.steps=[{replicas: 1}, {}]", "S.steps[1].replicas", "90%", "100%");

    c.on(V1ALPHA1);
    let id = "rollout.never-reconciled";
    for bad in ["0", "-1", "101"] {
        c.value(id, "S.steps=[{replicas: 1}]", "S.steps[0].weight", "1", bad);
    }
    c.value(id, "T={service: a}", "T.customNetworkRefs", "[{apiVersion: example.com/v1, kind: Route, name: a}]", "[]");
}

#[rustfmt::skip]
fn neighbours(c: &mut Cases) {
    let mut among = |id, path: &str, edits: &str, good: &[&str], bad: &[&str]| {
        let (path, edits) = (c.spell(path), c.spell(edits));
        c.suite.rule_among(id, &path, &edits, good, bad);
    };
    let all = [DEPLOYMENT, SERVICE, INGRESS];
    among("rollout.workload-missing", "W.name", "", &all, &all[1..]);
    among("rollout.routing-missing", "T.service", "", &all, &[DEPLOYMENT, INGRESS]);
    among("rollout.routing-missing", "T.ingress.name", "", &all, &all[..2]);

    let rival = |edits: &str| {
        let plain = "metadata.name=rival; spec.strategy.canary={steps: [{replicas: 1}]}";
        edited(V1BETA1, &format!("{plain}; {edits}")).to_string()
    };
    among("rollout.workload-conflict", "W", "", &[&rival("spec.workloadRef.name=other")], &[&rival("spec.disabled=true")]);
    among("rollout.workload-conflict", "W", "", &[&rival("metadata.namespace=other")], &[&rival("")]);
    among("rollout.workload-shared", "W", "", &[], &[&rival("spec.workloadRef.apiVersion=apps/v1beta2")]);

    let stateful = |strategy| edited(DEPLOYMENT, &format!("kind=StatefulSet; spec.serviceName=a; spec.updateStrategy.type={strategy}")).to_string();
    among("rollout.workload-strategy", "W", "W.kind=StatefulSet; S.steps=[{replicas: 1}]", &[&stateful("RollingUpdate")], &[&stateful("OnDelete")]);
    let bare = edited(INGRESS, "metadata.annotations=null").to_string();
    among("rollout.step-hangs", "T.ingress.name", "", &all, &[DEPLOYMENT, SERVICE, &bare]);
}

#[rustfmt::skip]
fn release_0_5(c: &mut Cases) {
    c.suite.config.set_release(RolloutsV0_5_5);
    c.on(V1BETA1);
    c.accepts("S.enableExtraWorkloadForCanary=false; S.steps=[{replicas: 60%, traffic: 60%}]");
    c.accepts("T.gracePeriodSeconds=-1");
    c.accepts("S.steps[0].matches[0].headers[1]={name: x-tester, value: guest}");
    c.rule("rollout.step-traffic-range", "S.steps[1].traffic", "S.steps[1].traffic=0%; S.trafficRoutings=null", "S.steps[1].traffic=0%");
    c.rule("rollout.strategy-required", "spec.strategy", "", "S=null");
    c.frozen("rollout.update-workload", "W", "", "S.steps[3]={replicas: 100%}", "W.name=other");
    c.frozen("rollout.update-traffic", "S.trafficRoutings", "T.gracePeriodSeconds=null", "T.gracePeriodSeconds=0", "T.gracePeriodSeconds=3");
    c.on(V1ALPHA1);
    c.accepts(&format!("{STYLE}=partition; S.steps=[{{weight: 0}}, {{weight: 101}}]"));
    let zero = "S.steps=[{replicas: 1, weight: 0}]";
    c.rule("rollout.never-reconciled", "S.steps[0].weight", &format!("{zero}; S.trafficRoutings=null"), zero);
    c.rule("rollout.never-reconciled", "S.steps[0].weight", "S.steps=[{weight: 1}]; S.trafficRoutings=null", "S.steps=[{weight: 0}]; S.trafficRoutings=null");
    c.suite.config = OperatorConfig::bare();
}

#[rustfmt::skip]
fn release_0_1(c: &mut Cases) {
    c.suite.config.set_release(RolloutsV0_1_1);
    c.on(FIRST);
    for bad in ["null", "0", "101"] {
        c.value("rollout.step-weight-required", "", "S.steps[1].weight", "100", bad);
    }
    c.value("rollout.step-count-limit", "", "S.steps[1].replicas", "100", "101");
    c.value("rollout.traffic-nginx", "", "T.type", "''", "alb");
    c.value("rollout.traffic-nginx", "", "T.ingress", "{name: a}", "null");
    c.rule("rollout.workload-supported", "W", "W.apiVersion=example.com/v1", "W.kind=StatefulSet");
    c.rule("rollout.steps-weight-order", "S.steps", "S.trafficRoutings=null", "S.trafficRoutings=null; S.steps[1].weight=10");
    c.accepts(&format!("{STYLE}=any; T.gracePeriodSeconds=-1; W.kind=CloneSet; S.steps=[{{weight: 80}}]"));
    c.frozen("rollout.update-workload", "W", "", "S.steps[2]={weight: 100}", "W.name=other");
    c.suite.config = OperatorConfig::bare();
}

#[test]
fn the_fixtures_have_no_finding() {
    for base in [V1ALPHA1, V1BETA1, BLUE_GREEN] {
        assert_eq!(with_rollout!(base, "", |it| it.check().to_string()), "");
    }
}

#[test]
fn anything_may_change_between_releases() {
    let old: v1beta1::Rollout = object(V1BETA1, "status.phase=Healthy");
    let new: v1beta1::Rollout = object(BLUE_GREEN, "metadata.name=storefront");
    assert_eq!(new.check_update(&old).to_string(), "");
}

#[test]
fn all_findings_come_at_once() {
    let edits = "spec.workloadRef.kind=StatefulSet; spec.strategy.canary.steps[0].replicas='1'; \
                 spec.strategy.canary.steps[1].replicas=60%; spec.strategy.canary.steps[2]={replicas: 40%, traffic: '40'}; \
                 spec.strategy.canary.trafficRoutings[0]={gracePeriodSeconds: -5}";
    insta::assert_snapshot!(object::<v1beta1::Rollout>(V1BETA1, edits).check());
}

#[test]
fn a_bad_annotation_does_not_hide_a_bad_name() {
    use kruise_rollouts::{Admission, v1alpha1};

    let metadata = "metadata: {name: Web, annotations: {rollouts.kruise.io/rolling-style: fast}}";
    let findings = testkit::object::<v1alpha1::Rollout>(metadata, "").check();
    for rule in ["rollout.style-annotation", "crd.metadata"] {
        assert!(findings.errors().any(|it| it.rule == rule), "{findings}");
    }
}
