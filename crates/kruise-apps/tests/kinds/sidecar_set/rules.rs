use crd_testkit::{RuleSuite, edited};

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
    ["revision-identified", "$R", "$R.customVersion=''", "$R={}"],
    ["revision-policy", "$R.policy", "$R={revisionName: r, policy: ''}", "$R={revisionName: r, policy: Never}"],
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
    ["resources-policy-regex", "$X", "$COMPUTED", "$COMPUTED; $X=''"],
    ["resources-expr-required", "$E", "$COMPUTED; $E={requests: {}}", "$COMPUTED; $E={}"],
    ["resources-expr-valid", "$E.limits.memory", "$COMPUTED; $E.limits.memory=memory + 100Mi", "$COMPUTED; $E.limits.memory=memory - 100Mi"],
    ["resources-expr-valid", "$E.requests.cpu", "$COMPUTED; $E.requests.cpu=cpu * 100m", "$COMPUTED; $E.requests.cpu=cpu - 2"],
    ["pod-core", "$C.volumeMounts[0].name", "", "spec.volumes=null"],
    ["pod-core", "spec.initContainers[0].name", "", "spec.initContainers=[{name: shipper, image: i}]"],
    ["pod-core", "$C.startupProbe.successThreshold", "$C.startupProbe={tcpSocket: {port: 80}, successThreshold: 1}", "$C.startupProbe.tcpSocket.port=80"],
    ["patch-annotations-required", "$M[0].annotations", "$M=[]", "$M=[{}]"],
    ["patch-annotations-valid", "$M[0].annotations[a b]", "$M[0].annotations[A.io/b]=c", "$M[0].annotations[a b]=c"],
    ["patch-annotation-unique", "$M[1].annotations[a]", "$M[0].annotations.a=b; $M[1].annotations.b=b", "$M[0].annotations.a=b; $M[1].annotations.a=b"],
    ["hot-upgrade-empty-image", "$C.upgradeStrategy.hotUpgradeEmptyImage", "$C.upgradeStrategy={upgradeType: HotUpgrade, hotUpgradeEmptyImage: idle}", "$C.upgradeStrategy.upgradeType=HotUpgrade"],
    ["resources-expr-works", "$E.limits.cpu", "$COMPUTED", "$COMPUTED; $E.limits.cpu=cpu * 100m"],
    ["resources-expr-works", "$E.limits.memory", "$COMPUTED", "$COMPUTED; $E.limits.memory=memory + 10K"],
    ["patch-is-json", "$M[0].annotations[a]", "$M=[{patchPolicy: MergePatchJson, annotations: {a: '{}'}}]", "$M=[{patchPolicy: MergePatchJson, annotations: {a: b}}]"],
];

#[rustfmt::skip]
const SHORTHANDS: &[[&str; 2]] = &[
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
    for case in CASES {
        let [id, path, good, bad] = case.map(expand);
        suite.rule(&format!("sidecarset.{id}"), &path, &good, &bad);
    }
    suite.update(
        "sidecarset.update-no-new-container",
        "spec.containers[1].name",
        "spec.containers[1]={name: old, image: old}",
        "spec.containers=[{name: old, image: new}]; spec.initContainers=[{name: new, image: new}]",
        "spec.containers[1].name=new",
    );
    suite.update(
        "sidecarset.update-upgrade-type-immutable",
        "spec.containers[0].upgradeStrategy.upgradeType",
        "",
        "spec.containers[0].upgradeStrategy.upgradeType=ColdUpgrade",
        "spec.containers[0].upgradeStrategy.upgradeType=HotUpgrade",
    );

    suite.on(&[&v1alpha1]);
    suite.rule(
        "sidecarset.namespace-selector-valid",
        "spec.namespace",
        "spec.namespace=Team_A",
        "spec.namespace=a/b",
    );
    suite.rule(
        "sidecarset.namespace-selector-ignored",
        "spec.namespaceSelector",
        "spec.namespace=shop",
        "spec.namespace=shop; spec.namespaceSelector={}",
    );
    suite.finish();
}
