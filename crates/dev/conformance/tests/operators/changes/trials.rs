//! The changes to try.

use fastrand::Rng;
use kcrd_core::OperatorConfig;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use testkit::{edit, edited, kind_named};

/// An object of `kind` after the edits `setup`, and then after `change`. Both use [`SHORTHAND`].
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub(super) struct Trial {
    pub name: String,
    pub kind: String,
    setup: String,
    change: String,
}

const SHORTHAND: [(&str, &str); 10] = [
    (
        "+data",
        "$V[0]={metadata: {name: data}, spec: $CLAIM}; $C.volumeMounts[0]={name: data, mountPath: /data}",
    ),
    ("+logs", "$V[1]={metadata: {name: logs}, spec: $CLAIM}"),
    (
        "$CLAIM",
        "{accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}",
    ),
    ("$SIZE", "$V[0].spec.resources.requests.storage"),
    ("$W", "spec.template.cloneSetTemplate.spec"),
    ("$V", "spec.volumeClaimTemplates"),
    ("$C", "$T.spec.containers[0]"),
    ("$R", "$U.rollingUpdate"),
    ("$U", "spec.updateStrategy"),
    ("$T", "spec.template"),
];

/// Its pods are bound from the start, since no claim ever is.
const WORKLOAD: &str = "
spec:
  replicas: 4
  selector: {matchLabels: {trial: NAME}}
  template:
    metadata: {labels: {trial: NAME}, annotations: {build: a}}
    spec:
      nodeName: node-0
      readinessGates: [{conditionType: InPlaceUpdateReady}]
      initContainers: [{name: setup, image: 'setup:1'}]
      containers: [{name: web, image: 'web:1', resources: {limits: {cpu: 500m}}}]
";

const SIDECAR_SET: &str = "
spec:
  selector: {matchLabels: {trial: NAME}}
  initContainers: [{name: NAME-setup, image: 'setup:1'}]
  containers: [{name: NAME, image: 'shipper:1', resources: {limits: {cpu: 500m}}}]
";

/// The ways to set up and to change one kind. A trial takes one edit of each list.
struct Choices {
    kind: &'static str,
    count: usize,
    setups: &'static [&'static [&'static str]],
    changes: &'static [&'static [&'static str]],
    /// Trials that chance should not be left to find.
    fixed: &'static [(&'static str, &'static str)],
}

#[rustfmt::skip]
const TEMPLATE_CHANGES: &[&str] = &[
    "$C.image=web:2", "$C.image=web:2", "$C.image=web:2; $T.metadata.labels.tier=a", "$T.metadata.labels.tier=a",
    "$T.metadata.annotations.build=b", "$T.metadata.annotations=null", "$C.env=[{name: A, value: b}]",
    "$C.resources.limits.cpu='1'", "$T.spec.initContainers[0].image=setup:2", "$C.resources.limits.cpu='0.5'",
    "$T.spec.dnsPolicy=ClusterFirst", "",
];

#[rustfmt::skip]
const CHOICES: [Choices; 5] = [
    Choices {
        kind: "CloneSet",
        count: 34,
        setups: &[
            &["", "$U.type=InPlaceIfPossible", "$U.type=InPlaceIfPossible", "$U.type=InPlaceIfPossible", "$U.type=InPlaceOnly"],
            &["", "$U.maxUnavailable=100%"],
            &["", "+data"],
        ],
        changes: &[
            TEMPLATE_CHANGES,
            &["", "", "$U.partition=1", "$U.partition=60%", "$U.partition=100%", "$U.paused=true"],
            &["", "", "$U.maxSurge=1", "$U.maxSurge=50%", "$U.maxSurge=9; $U.maxUnavailable=0"],
            &["", "", "", "spec.replicas=2", "spec.replicas=3", "spec.replicas=5"],
            &["", "", "", "$SIZE=4Gi", "+logs"],
        ],
        fixed: &[
            ("$U={type: InPlaceIfPossible, maxSurge: 2}", "$T.metadata.annotations.build=b"),
            ("$U={type: InPlaceIfPossible, maxSurge: 2}", "$C.image=web:2; spec.replicas=3"),
            ("$U={type: InPlaceIfPossible, maxSurge: 1}", "$C.image=web:2; spec.replicas=6; $U.partition=1"),
            ("$U.type=InPlaceIfPossible; +data", "$C.image=web:2; $SIZE=4Gi"),
            ("$U.type=InPlaceIfPossible; +data; +logs", "$C.image=web:2; $V=[{metadata: {name: data}, spec: $CLAIM}]"),
        ],
    },
    Choices {
        kind: "StatefulSet",
        count: 28,
        setups: &[
            &["", "$R.podUpdatePolicy=InPlaceIfPossible", "$R.podUpdatePolicy=InPlaceIfPossible", "$R.podUpdatePolicy=InPlaceOnly", "$U.type=OnDelete"],
            &["spec.replicas=3", "spec.podManagementPolicy=Parallel", "spec.podManagementPolicy=Parallel; $R.unorderedUpdate={}"],
            &["", "+data", "+data; spec.persistentVolumeClaimRetentionPolicy={whenScaled: Delete, whenDeleted: Retain}"],
            &["", "", "spec.reserveOrdinals=[1]"],
        ],
        changes: &[
            TEMPLATE_CHANGES,
            &["", "", "", "$R.partition=1", "$R.partition=2", "$R.partition=9", "$R.paused=true"],
            &["", "", "", "spec.replicas=2", "spec.replicas=5", "spec.reserveOrdinals=[0, '2-3']", "spec.reserveOrdinals=null"],
            &["", "", "", "$SIZE=4Gi"],
        ],
        fixed: &[
            ("spec.replicas=2; +data", "+logs; $C.volumeMounts[1]={name: logs, mountPath: /logs}"),
            ("spec.replicas=2; +data; $U.type=OnDelete", "+logs"),
            ("spec.replicas=2; +data", "$V=null; $C.volumeMounts=null"),
            ("spec.replicas=3; spec.reserveOrdinals=[1]", "apiVersion=apps.kruise.io/v1alpha1; spec.reserveOrdinals=null"),
            ("spec.replicas=2; $R.podUpdatePolicy=InPlaceOnly", "$C.imagePullPolicy=Never"),
            ("spec.replicas=2; $U.type=OnDelete", "$C.image=web:2"),
            ("spec.replicas=3; +data", "+logs; spec.replicas=2"),
        ],
    },
    Choices {
        kind: "DaemonSet",
        count: 20,
        setups: &[
            &["", "$R.rollingUpdateType=InPlaceIfPossible", "$R.rollingUpdateType=InPlaceIfPossible", "$R.maxSurge=1", "$U.type=OnDelete"],
        ],
        changes: &[
            TEMPLATE_CHANGES,
            &["", "", "", "$R.partition=1", "$R.partition=70%", "$R.paused=true", "$R.selector.matchLabels[topology.kubernetes.io/zone]=zone-b"],
            &["", "", "", "", "$R.rollingUpdateType=InPlaceIfPossible", "$T.spec.nodeSelector[topology.kubernetes.io/zone]=zone-a"],
        ],
        fixed: &[
            ("$R.maxSurge=1; $C.ports=[{containerPort: 80, hostPort: 8471}]", "$C.image=web:2"),
            ("$U.type=OnDelete", "$T.spec.nodeSelector[topology.kubernetes.io/zone]=zone-b"),
        ],
    },
    Choices {
        kind: "SidecarSet",
        count: 18,
        setups: &[&["", "$U.maxUnavailable=100%", "$U.maxUnavailable=2", ""]],
        changes: &[
            &["spec.containers[0].image=shipper:2", "spec.containers[0].image=shipper:2", "spec.containers[0].image=shipper:latest", ""],
            &[
                "", "", "", "spec.containers[0].args=[-v]", "spec.containers[0].resources.limits.cpu='0.5'", "spec.initContainers[0].image=setup:2",
                "spec.volumes=[{name: NAME, emptyDir: {}}]", "spec.imagePullSecrets=[{name: a}]", "spec.injectionStrategy.paused=true",
            ],
            &["", "", "", "$U.partition=1", "$U.partition=50%", "$U.paused=true", "apiVersion=apps.kruise.io/v1alpha1"],
        ],
        fixed: &[
            ("", "spec.containers[0].image=shipper:2; $U.maxUnavailable=0"),
            // A set that starts with NotUpdate never settles, since Kruise does not follow its pods.
            ("", "spec.containers[0].image=shipper:2; $U.type=NotUpdate"),
        ],
    },
    Choices {
        kind: "UnitedDeployment",
        count: 0,
        setups: &[],
        changes: &[],
        fixed: &[
            ("", "$W.minReadySeconds=1"),
            ("", "spec.replicas=2"),
            ("$W.updateStrategy.type=InPlaceIfPossible", "$W.template.spec.containers[0].image=web:2"),
            ("$W.updateStrategy.type=InPlaceIfPossible", "$W.volumeClaimTemplates=[{metadata: {name: data}, spec: $CLAIM}]"),
        ],
    },
];

/// Distinct trials that Kruise admits.
pub(super) fn all() -> Vec<Trial> {
    let mut random = Rng::with_seed(23);
    let mut trials = Vec::<Trial>::new();
    for choices in CHOICES {
        let trial = |number: usize, setup: &str, change: &str| Trial {
            name: format!("trial-{number}"),
            kind: choices.kind.to_owned(),
            setup: setup.to_owned(),
            change: change.to_owned(),
        };
        for (setup, change) in choices.fixed {
            trials.push(trial(trials.len(), setup, change));
        }
        let goal = trials.len() + choices.count;
        while trials.len() < goal {
            let [setup, change] = [choices.setups, choices.changes].map(|lists| {
                let edits = lists
                    .iter()
                    .map(|list| list[random.u32(..list.len() as u32) as usize]);
                Vec::from_iter(edits.filter(|it| !it.is_empty())).join("; ")
            });
            let is_same =
                |it: &Trial| (&*it.kind, &it.setup, &it.change) == (choices.kind, &setup, &change);
            let next = trial(trials.len(), &setup, &change);
            if !change.is_empty() && !trials.iter().any(is_same) && next.is_admitted() {
                trials.push(next);
            }
        }
    }
    trials
}

impl Trial {
    /// The new object and the old.
    pub(super) fn objects(&self) -> [Value; 2] {
        let mut old = match &*self.kind {
            "SidecarSet" => self.object(SIDECAR_SET, "apiVersion=apps.kruise.io/v1beta1"),
            "CloneSet" => self.clone_set(),
            "UnitedDeployment" => self.united_deployment(),
            "DaemonSet" => self.object(
                WORKLOAD,
                "apiVersion=apps.kruise.io/v1beta1; spec.replicas=null; $T.spec.nodeName=null; $T.spec.readinessGates=null",
            ),
            _ => self.object(WORKLOAD, "apiVersion=apps.kruise.io/v1beta1"),
        };
        edit(&mut old, &self.spelt(&self.setup));
        let mut new = old.clone();
        edit(&mut new, &self.spelt(&self.change));
        [new, old]
    }

    /// It also makes the pods of a SidecarSet's trial.
    pub(super) fn clone_set(&self) -> Value {
        self.object(
            WORKLOAD,
            "apiVersion=apps.kruise.io/v1alpha1; kind=CloneSet; $T.spec.readinessGates=null",
        )
    }

    fn united_deployment(&self) -> Value {
        let mut set = self.clone_set();
        let spec = set["spec"].take();
        let (selector, labels) = (&spec["selector"], &spec["selector"]["matchLabels"]);
        set["kind"] = json!("UnitedDeployment");
        set["spec"] = json!({
            "replicas": spec["replicas"], "selector": selector,
            "template": { "cloneSetTemplate": {
                "metadata": { "labels": labels },
                "spec": { "selector": selector, "template": spec["template"] },
            } },
            "topology": { "subsets": [{ "name": "a" }, { "name": "b" }] },
        });
        set
    }

    fn object(&self, base: &str, edits: &str) -> Value {
        let edits = format!("kind={}; metadata.name=NAME; {edits}", self.kind);
        edited(&self.spelt(base), &self.spelt(&edits))
    }

    fn spelt(&self, text: &str) -> String {
        let text = text.replace("NAME", &self.name);
        SHORTHAND
            .iter()
            .fold(text, |text, (short, long)| text.replace(short, long))
    }

    /// An edit to a claim template that is not there leaves one without a name.
    fn is_admitted(&self) -> bool {
        let (kind, config) = (
            kind_named(kruise_apps::KINDS, &self.kind),
            OperatorConfig::default(),
        );
        let [new, old] = self.objects();
        let passes = |object: &Value, old: Option<&Value>| {
            let mut versions = kind.versions().iter();
            let version = versions
                .find(|it| object["apiVersion"] == it.api_version())
                .unwrap();
            let old = old.map(|it| kind.convert(it, version.name()).unwrap().object);
            version
                .check_among(object, old.as_ref(), None, &config)
                .is_ok_and(|it| it.is_accepted())
        };
        let mut claims = new["spec"]["volumeClaimTemplates"]
            .as_array()
            .into_iter()
            .flatten();
        claims.all(|it| it["metadata"].is_object())
            && passes(&old, None)
            && passes(&new, Some(&old))
    }
}
