use kruise_apps::v1alpha1::SidecarSet;
use kruise_apps::{Admission, Objects, OperatorConfig, Release};
use serde_json::{Value, json};
use testkit::{RuleSuite, edited, object, yaml};

use super::{AS_V1ALPHA1, V1BETA1};

/// Rule, path, edits that pass and edits that fail, with the `SHORTHANDS` below.
#[rustfmt::skip]
const CASES: &[[&str; 4]] = &[
    ["metadata", "metadata.name", "metadata.namespace=ignored", "metadata.name=log.ging"],
    ["selector-required", "spec.selector", "", "spec.selector=null"],
    ["selector-valid", "spec.selector", "", "spec.selector={}"],
    ["namespace-selector-valid", "spec.namespaceSelector", "spec.namespaceSelector.matchLabels.a=b", "spec.namespaceSelector={}"],
    ["containers-required", "spec", "spec.containers=[]; spec.initContainers=[{name: i, image: i}]", "spec.containers=[]"],
    ["native-sidecar-no-rolling-update", "$U", "$NATIVE; $U.type=NotUpdate", "$NATIVE"],
    ["revision-identified", "$R", "", "$R={}"],
    ["revision-identified", "$R.revisionName", "", "$R={revisionName: '', customVersion: v1}"],
    ["revision-policy", "$R.policy", "", "$R={revisionName: r, policy: Never}"],
    ["partition-xor-selector", "$U", "$U.selector.matchLabels.a=b; $U.partition=0", "$U.selector.matchLabels.a=b; $U.partition=0%"],
    ["update-selector-valid", "$U.selector", "$U={type: NotUpdate, selector: {}}", "$U.selector={}"],
    ["partition-valid", "$U.partition", "$U.partition=150%", "$U.partition='5'"],
    ["max-unavailable-valid", "$U.maxUnavailable", "$U.maxUnavailable=0", "$U.maxUnavailable=-1"],
    ["priority-strategy", "$P", "$P.orderPriority=[{orderedKey: a}]", "$P={orderPriority: [{orderedKey: a}], weightPriority: [{}]}"],
    ["priority-strategy", "$P.orderPriority[0].orderedKey", "$P={}", "$P.orderPriority=[{}]"],
    ["priority-strategy", "$P.weightPriority[0].weight", "$P.weightPriority[0].matchSelector.matchLabels.a=b", "$P.weightPriority[0].weight=101"],
    ["scatter-strategy", "$U.scatterStrategy[1]", "$U.scatterStrategy=[{key: a}, {key: b}]", "$U.scatterStrategy=[{key: a}, {key: a}]"],
    ["pod-inject-policy", "$C.podInjectPolicy", "spec.initContainers=[{name: i, image: i, podInjectPolicy: First}]", "$C.podInjectPolicy=First"],
    ["share-volume-policy", "$C.shareVolumePolicy.type", "$C.shareVolumePolicy={}", "$C.shareVolumePolicy.type=Enabled"],
    ["transfer-env-field-ref-required", "$F", "", "$C.transferEnv[0].sourceContainerNameFrom={}"],
    ["transfer-env-api-version", "$F.apiVersion", "$F.fieldPath=metadata.labels['a']", "$F.fieldPath=metadata.labels['a']; $F.apiVersion=v2"],
    ["transfer-env-field-path", "$F.fieldPath", "$F.fieldPath=metadata.annotations['A.io/b']", "$F.fieldPath=metadata.name"],
    ["transfer-env-field-path", "$F.fieldPath", "", "$F.fieldPath=metadata.labels['A.io/b']"],
    ["resources-policy-native-only", "spec.initContainers[0].resourcesPolicy", "$NATIVE; $U.type=NotUpdate; spec.initContainers[0].resourcesPolicy=$SUM", "spec.initContainers=[{name: i, image: i, resourcesPolicy: $SUM}]"],
    ["resources-policy-xor-resources", "$C.resourcesPolicy", "$COMPUTED", "$C.resourcesPolicy=$SUM"],
    ["resources-policy-regex", "$X", "$COMPUTED; $X='^app{x}[[a]\\Q(\\E'", "$COMPUTED; $X='app('"],
    ["resources-policy-regex", "$X", "$COMPUTED; $X='^[\\w-.]+$'", "$COMPUTED; $X='[z-a]'"],
    ["resources-policy-regex", "$X", "$COMPUTED; $X='^\\w{1,253}$'", "$COMPUTED; $X='\\w{2,1}'"],
    ["resources-policy-regex", "$X", "$COMPUTED; $X='app\\055'", "$COMPUTED; $X='(app)\\1'"],
    ["resources-policy-regex", "$X", "$COMPUTED; $X=''", "$COMPUTED; $X='(?x)app'"],
    ["resources-expr-required", "$E", "$COMPUTED; $E={requests: {}}", "$COMPUTED; $E={}"],
    ["resources-expr-valid", "$E.limits.memory", "$COMPUTED; $E.limits.memory=memory + 100Mi", "$COMPUTED; $E.limits.memory=memory - 100Mi"],
    ["resources-expr-valid", "$E.requests.cpu", "$COMPUTED; $E.requests.cpu=cpu * 100m", "$COMPUTED; $E.requests.cpu=cpu - 2"],
    ["resources-expr-valid", "$E.limits.cpu", "$COMPUTED; $E.limits.cpu=1e308 * 10", "$COMPUTED; $E.limits.cpu=9Ti * 1e8"],
    ["pod-core", "$C.lifecycle.preStop", "$C.lifecycle.preStop.exec.command=[sync]", "$C.lifecycle.preStop={}"],
    ["pod-core", "$C.volumeMounts[0].name", "", "spec.volumes=null"],
    ["pod-core", "spec.initContainers[0].name", "", "spec.initContainers=[{name: shipper, image: i}]"],
    ["pod-core", "$C.startupProbe.successThreshold", "$C.startupProbe={tcpSocket: {port: 80}, successThreshold: 1}", "$C.startupProbe.tcpSocket.port=80"],
    ["patch-annotations-required", "$M[0].annotations", "$M=[]", "$M=[{}]"],
    ["patch-annotations-valid", "$M[0].annotations[a b]", "$M[0].annotations[A.io/b]=c", "$M[0].annotations[a b]=c"],
    ["patch-annotation-unique", "$M[1].annotations[a]", "$M[0].annotations.a=b; $M[1].annotations.b=b", "$M[0].annotations.a=b; $M[1].annotations.a=b"],
    ["hot-upgrade-empty-image", "$C.upgradeStrategy.hotUpgradeEmptyImage", "$C.upgradeStrategy={upgradeType: HotUpgrade, hotUpgradeEmptyImage: idle}", "$C.upgradeStrategy.upgradeType=HotUpgrade"],
    ["hot-upgrade-pair", "$C.ports[0].hostPort", "$C.ports=[{containerPort: 80, hostPort: 80}]", "$C.ports=[{containerPort: 80, hostPort: 80}]; $HOT"],
    ["hot-upgrade-pair", "$C.name", "$HOT; $C.name=$LONG", "$HOT; $C.name=$LONGs"],
    ["pod-core", "$C.image", "", "$C.image='shipper:2 '"],
    ["resources-expr-works", "$E.limits.cpu", "$COMPUTED", "$COMPUTED; $E.limits.cpu=cpu * 100m"],
    ["resources-expr-works", "$E.limits.memory", "$COMPUTED", "$COMPUTED; $E.limits.memory=memory + 10K"],
    ["patch-is-json", "$M[0].annotations[a]", "$M=[{patchPolicy: MergePatchJson, annotations: {a: '{}'}}]", "$M=[{patchPolicy: MergePatchJson, annotations: {a: b}}]"],
    ["patch-is-json", "$M[0].annotations[a]", "$M=[{patchPolicy: MergePatchJson, annotations: {a: '[]'}}]", "$M=[{patchPolicy: MergePatchJson, annotations: {a: '5'}}]"],
    ["namespace-served", "spec.namespaceSelector", "spec.namespaceSelector.matchLabels[$NAME]=shop", "spec.namespaceSelector.matchExpressions=[{key: $NAME, operator: In, values: [shop, kruise-system]}]"],
    ["namespace-served", "spec.namespaceSelector", "", "spec.namespaceSelector.matchLabels.control-plane=openkruise"],
];

/// The path of a change that running pods do not get, edits that they get, and that change.
#[rustfmt::skip]
const UPDATES: &[[&str; 3]] = &[
    ["$C.args", "$C.image=shipper:9; $C.tty=false; $C.terminationMessagePolicy=File", "$C.image=shipper:9; $C.args=[-v]"],
    ["$C.imagePullPolicy", "$C.image=shipper:latest; $C.imagePullPolicy=IfNotPresent", "$C.image=shipper:latest"],
    ["spec.initContainers[0]", "$U.type=NotUpdate; spec.initContainers=[{name: i, image: i}]", "spec.initContainers=[{name: i, image: i}]"],
    ["spec.volumes[1]", "", "spec.volumes[1].name=spare"],
];

#[rustfmt::skip]
const SHORTHANDS: &[[&str; 2]] = &[
    ["$HOT", "$C.upgradeStrategy={upgradeType: HotUpgrade, hotUpgradeEmptyImage: idle}"],
    ["$LONG", "a-name-that-has-just-enough-room-left-for-a-suffix-of-two-byt"],
    ["$NAME", "kubernetes.io/metadata.name"],
    ["$NATIVE", "spec.initContainers=[{name: i, image: i, restartPolicy: Always}]"],
    ["$COMPUTED", "$C.resources={}; $C.resourcesPolicy=$SUM"],
    ["$SUM", "{targetContainersMode: sum, resourcesExpr: {limits: {cpu: cpu / 2}}}"],
    ["$E", "$C.resourcesPolicy.resourcesExpr"],
    ["$X", "$C.resourcesPolicy.targetContainersNameRegex"],
    ["$F", "$C.transferEnv[0].sourceContainerNameFrom.fieldRef"],
    ["$P", "$U.priorityStrategy"],
    ["$C", "spec.containers[0]"],
    ["$U", "spec.updateStrategy"],
    ["$R", "spec.injectionStrategy.revision"],
    ["$M", "spec.patchPodMetadata"],
];

fn expand(text: &str) -> String {
    SHORTHANDS
        .iter()
        .fold(text.to_owned(), |text, [short, long]| {
            text.replace(short, long)
        })
}

#[test]
fn every_rule_passes_and_fails() {
    let v1alpha1 = edited(V1BETA1, AS_V1ALPHA1).to_string();
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "SidecarSet");
    suite.on(&[V1BETA1, &v1alpha1]);
    suite.among(&[&whitelist("{allowedAnnotationKeyExprs: ['.']}")]);
    for case in CASES {
        let [id, path, good, bad] = case.map(expand);
        suite.rule(&id, &path, &good, &bad);
    }
    suite.alone();
    suite.table(
        "update-no-new-container | spec.containers[1].name | spec.containers[1]={name: old, image: old} | spec.containers=[{name: old, image: new}]; spec.initContainers=[{name: new, image: new}] | =new
         update-upgrade-type-immutable | spec.containers[0].upgradeStrategy.upgradeType | | =ColdUpgrade | =HotUpgrade",
    );
    for case in UPDATES {
        let [path, good, bad] = case.map(expand);
        suite.update("update-reaches-pods", &path, "", &good, &bad);
    }
    sleeps(&mut suite);
    clashes(&mut suite);
    whitelists(&mut suite);

    suite.on(&[&v1alpha1]);
    namespaces(&mut suite);
    suite.table(
        "namespace-selector-valid | spec.namespace | =Team_A | =a/b
         namespace-selector-ignored | spec.namespaceSelector | spec.namespace=shop | spec.namespace=shop; spec.namespaceSelector={}",
    );
    crate::unreleased::sidecar_set(&mut suite);
    suite.finish();
}

/// Kruise judges a sleep against a grace period of 30 seconds, and in 1.8 against none.
fn sleeps(suite: &mut RuleSuite) {
    let at = expand("$C.lifecycle.preStop.sleep.seconds");
    suite.rule("pod-core", &at, &format!("{at}=30"), &format!("{at}=31"));
    suite.config.set_release(Release::KruiseV1_8_4);
    suite.rule("pod-core", &at, "", &format!("{at}=1"));
    suite.config.set_release(Release::KruiseV1_9_0);
}

/// Another set for the same pods, which claims nothing of the fixture's until it is edited.
fn rival(edits: &str) -> String {
    let own =
        "metadata.name=rival; spec.containers=[{name: other, image: other}]; spec.volumes=null";
    let all = format!("{AS_V1ALPHA1}; {own}; {}", expand(edits));
    edited(V1BETA1, all.trim_end_matches("; ")).to_string()
}

fn configuration(namespace: &str, whitelist: &str) -> String {
    crate::workload::configuration(
        namespace,
        "SidecarSet_PatchPodMetadata_WhiteList",
        whitelist,
    )
}

fn whitelist(rule: &str) -> String {
    configuration(
        "kruise-system",
        &json!({ "rules": [yaml(rule)] }).to_string(),
    )
}

fn clashes(suite: &mut RuleSuite) {
    let (id, at) = ("no-container-clash", "spec.containers[0].name");
    let selecting = |selector: &str| rival(&format!("$C.name=shipper; spec.selector={selector}"));
    let term = |term: &str| selecting(&format!("{{matchExpressions: [{{{term}}}]}}"));
    let apart_and_overlapping = [
        [
            selecting("{matchLabels: {tier: db}}"),
            selecting("{matchLabels: {zone: a}}"),
        ],
        [
            term("key: tier, operator: In, values: [db]"),
            term("key: tier, operator: In, values: [db, web]"),
        ],
        [
            term("key: tier, operator: NotIn, values: [web]"),
            term("key: tier, operator: NotIn, values: [db]"),
        ],
        [
            term("key: zone, operator: Exists"),
            term("key: tier, operator: Exists"),
        ],
        [
            term("key: tier, operator: DoesNotExist"),
            term("key: zone, operator: DoesNotExist"),
        ],
    ];
    for [good, bad] in &apart_and_overlapping {
        suite.rule_among(
            id,
            at,
            "spec.selector={matchLabels: {tier: web}}",
            &[good],
            &[bad],
        );
    }
    let in_team = |team| {
        rival(&format!(
            "$C.name=shipper; spec.namespaceSelector.matchLabels.team={team}"
        ))
    };
    suite.rule_among(
        id,
        at,
        "spec.namespaceSelector.matchLabels.team=a",
        &[&in_team("b")],
        &[&in_team("a")],
    );
    let init = "spec.initContainers=[{name: i, image: i}]";
    suite.rule_among(
        id,
        "spec.initContainers[0].name",
        init,
        &[&rival("$C.name=i")],
        &[&rival(init)],
    );

    let volume = |source| format!("spec.volumes[1]={{name: cache, {source}}}");
    let with = |source| rival(&format!("spec.volumes=[{{name: cache, {source}}}]"));
    for [own, same, other] in [
        [
            "emptyDir: {sizeLimit: 2Gi}",
            "emptyDir: {sizeLimit: 2048Mi, medium: ''}",
            "emptyDir: {sizeLimit: '2147483648'}",
        ],
        [
            "secret: {secretName: s}",
            "secret: {secretName: s, defaultMode: 420}",
            "secret: {secretName: s, optional: false}",
        ],
    ] {
        suite.rule_among(
            "no-volume-clash",
            "spec.volumes[1]",
            &volume(own),
            &[&with(same)],
            &[&with(other)],
        );
    }

    let all = whitelist("{allowedAnnotationKeyExprs: ['.']}");
    let patch = |policy| {
        format!("spec.patchPodMetadata=[{{patchPolicy: {policy}, annotations: {{a: '{{}}'}}}}]")
    };
    for [own, good, bad] in [
        ["Overwrite", "Retain", "MergePatchJson"],
        ["MergePatchJson", "MergePatchJson", "Overwrite"],
    ] {
        let [good, bad] = [good, bad].map(|policy| rival(&patch(policy)));
        let at = "spec.patchPodMetadata[0].annotations[a]";
        suite.rule_among(
            "no-annotation-clash",
            at,
            &patch(own),
            &[&all, &good],
            &[&all, &bad],
        );
    }
}

fn whitelists(suite: &mut RuleSuite) {
    let (id, list) = ("patch-allowed", "spec.patchPodMetadata");
    let key = "spec.patchPodMetadata[0].annotations[example.com/shipped]";
    let edits = format!("metadata.labels.team=logs; {key}=x");
    let for_team = |team| {
        whitelist(&format!(
            "{{selector: {{matchLabels: {{team: {team}}}}}, allowedAnnotationKeyExprs: [shipped]}}"
        ))
    };
    let (ours, theirs) = (for_team("logs"), for_team("mesh"));
    let other_key = whitelist("{allowedAnnotationKeyExprs: ['^shipped']}");
    let elsewhere = configuration(
        "default",
        r#"{"rules": [{"allowedAnnotationKeyExprs": ["."]}]}"#,
    );
    let broken = [
        configuration("kruise-system", "rules: []"),
        whitelist("{allowedAnnotationKeyExprs: ['.', '(']}"),
    ];

    suite.rule_among(id, list, &edits, &[&ours], &[]);
    suite.rule_among(id, key, &edits, &[&ours], &[&other_key]);
    for bad in [&theirs, &elsewhere].into_iter().chain(&broken) {
        suite.rule_among(id, list, &edits, &[&ours], &[bad]);
    }
    suite.config.sidecar_set_patch_defaults_allowed_gate = true;
    suite.rule_among(id, key, &edits, &[], &[&other_key]);
    suite.rule_among(id, list, &edits, &[&theirs], &[&broken[0]]);
    suite.config.sidecar_set_patch_defaults_allowed_gate = false;
}

/// The cases for v1alpha1's `spec.namespace`.
fn namespaces(suite: &mut RuleSuite) {
    suite.table("namespace-xor-selector | spec.namespaceSelector | spec.namespace=shop | spec.namespace=shop; spec.namespaceSelector.matchLabels.team=a");
    suite.accepts_in(Release::KruiseV1_8_4, "spec.namespace=a/b");
    suite.accepts_in(
        Release::KruiseV1_7_3,
        &expand("$U.selector.matchLabels.a=b; $U.partition=2"),
    );

    let namespace = |name, labels| {
        format!(
            "{{apiVersion: v1, kind: Namespace, metadata: {{name: {name}, labels: {{{labels}}}}}}}"
        )
    };
    let (id, at) = ("namespace-served", "spec.namespace");
    let [plain, plane] = ["", "control-plane: openkruise"].map(|labels| namespace("plane", labels));
    suite.rule_among(id, at, "spec.namespace=plane", &[&plain], &[&plane]);
    suite.config.helm_namespaces = true;
    suite.table("namespace-served | spec.namespace | =kube-public | =kube-system");
    suite.config.helm_namespaces = false;

    // Before 1.9, Kruise reads the named namespace's labels and need not guess.
    let (id, at) = ("no-container-clash", "spec.containers[0].name");
    let by_label = rival("$C.name=shipper; spec.namespaceSelector.matchLabels.team=a");
    let by_name = rival("$C.name=shipper; spec.namespace=bank");
    let [inside, outside] = ["team: a", "team: b"].map(|labels| namespace("stall", labels));
    suite.rule_among(
        id,
        at,
        "spec.namespace=stall",
        &[&by_name],
        &[&outside, &by_label],
    );
    suite.config.set_release(Release::KruiseV1_8_4);
    suite.rule_among(
        id,
        at,
        "spec.namespace=stall",
        &[&outside, &by_label],
        &[&inside, &by_label],
    );
    suite.config.set_release(Release::KruiseV1_9_0);
}

/// No case of the suite can pin a revision, which a real operator would look up.
#[test]
fn a_partial_pin_came_with_1_8() {
    let edits = format!(
        "{AS_V1ALPHA1}; spec.injectionStrategy.revision={{revisionName: r, policy: Partial}}"
    );
    let set: SidecarSet = object(V1BETA1, &edits);
    let accepted = [Release::KruiseV1_7_3, Release::KruiseV1_8_4].map(|release| {
        let mut config = OperatorConfig::default();
        config.set_release(release);
        set.check_with(&config).is_accepted()
    });
    assert_eq!(accepted, [false, true]);
}

#[test]
fn a_clash_is_found_among_many_sets_with_the_same_sidecar() {
    let set = |name: &str, aim: &str| {
        edited(
            V1BETA1,
            &format!("{AS_V1ALPHA1}; metadata.name={name}; {aim}"),
        )
    };
    let app = |app: &str| format!("spec.selector.matchLabels.app={app}");
    let crowd = || (0..20).map(|it| set(&format!("s{it}"), &app(&format!("a{it}"))));
    let rivals_of = |aim: &str, more: Vec<Value>| {
        let others: Objects = crowd().chain(more).collect();
        let own: SidecarSet = serde_json::from_value(set("own", aim)).unwrap();
        let findings = own.check_among(None, Some(&others), &OperatorConfig::default());
        Vec::from_iter(
            findings
                .errors()
                .map(|it| it.other.as_ref().unwrap().name.clone()),
        )
    };
    let in_bank = || set("bank", "spec.namespace=bank");
    assert_eq!(rivals_of(&app("a7"), vec![]), ["s7"]);
    assert_eq!(rivals_of(&app("new"), vec![]), [""; 0]);
    assert_eq!(rivals_of(&app("new"), vec![in_bank()]), ["bank"]);
    assert_eq!(
        rivals_of(
            &format!("{}; spec.namespace=shop", app("new")),
            vec![in_bank()]
        ),
        [""; 0]
    );
}
