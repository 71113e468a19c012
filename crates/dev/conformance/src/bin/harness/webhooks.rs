//! The webhook configurations that send requests to an operator.
//!
//! A handler's path depends on the release. These name every path that any release has, and the
//! operator, as it starts, removes those that it does not serve and adds its certificate.

use kcrd_admission::Kind;
use kcrd_core::Release;
use serde_json::{Value, json};

const WRITES: &[&str] = &["CREATE", "UPDATE"];

/// A handler, and the requests that it gets.
pub(crate) struct Hook {
    path: String,
    rule: Value,
    namespaces: Value,
    objects: Value,
}

impl Hook {
    /// `resource` is `GROUP VERSION PLURAL`.
    fn new(path: &str, resource: &str, operations: &[&str]) -> Self {
        let mut words = resource.split(' ');
        let rule = json!({
            "apiGroups": [words.next()],
            "apiVersions": [words.next()],
            "resources": [words.next()],
            "operations": operations,
        });
        Self {
            path: path.to_owned(),
            rule,
            namespaces: json!({}),
            objects: json!({}),
        }
    }
}

fn label(key: &str, operator: &str) -> Value {
    json!({"matchExpressions": [{"key": key, "operator": operator}]})
}

/// Kruise's, without those that only protect an object from deletion.
pub(crate) fn of_kruise(kinds: &[&Kind]) -> Vec<Hook> {
    let pods = [
        Hook::new("mutate-pod", " v1 pods", &["CREATE"]),
        Hook::new("validate-pod", " v1 pods", &["UPDATE", "DELETE"]),
        Hook::new("validate-pod", " v1 pods/eviction", &["CREATE"]),
    ];
    let mut hooks = Vec::from(pods.map(|hook| Hook {
        namespaces: label("control-plane", "DoesNotExist"),
        ..hook
    }));
    for kind in kinds {
        let (group, name) = (kind.group().replace('.', "-"), kind.name().to_lowercase());
        let resource = format!("{} * {}", kind.group(), kind.plural());
        for verb in ["mutate", "validate"] {
            for version in ["", "-v1alpha1"] {
                let path = format!("{verb}-{group}{version}-{name}");
                hooks.push(Hook::new(&path, &resource, WRITES));
            }
        }
    }
    hooks
}

pub(crate) fn of_rollouts(release: Release) -> Vec<Hook> {
    let workloads = [
        (
            "apps-kruise-io-v1alpha1-cloneset",
            "apps.kruise.io v1alpha1 clonesets",
            &["UPDATE"][..],
        ),
        (
            "apps-kruise-io-v1alpha1-daemonset",
            "apps.kruise.io v1alpha1 daemonsets",
            &["UPDATE"],
        ),
        ("apps-v1-deployment", "apps v1 deployments", &["UPDATE"]),
        ("apps-v1-statefulset", "apps v1 statefulsets", &["UPDATE"]),
        (
            "apps-kruise-io-statefulset",
            "apps.kruise.io * statefulsets",
            WRITES,
        ),
        ("unified-workload", "* * *", WRITES),
    ];
    // Rollouts puts this label on the workload of a Rollout, and is sent no other. Its first
    // release has no label, and handles only CloneSets and Deployments.
    let objects = |path: &str| match path.rsplit('-').next() {
        Some("cloneset" | "deployment") if release < Release::RolloutsV0_5_5 => json!({}),
        _ => label("rollouts.kruise.io/workload-type", "Exists"),
    };
    let workloads = workloads.map(|(path, resource, operations)| Hook {
        objects: objects(path),
        ..Hook::new(&format!("mutate-{path}"), resource, operations)
    });
    let path = "validate-rollouts-kruise-io-rollout";
    let rollouts = Hook::new(path, "rollouts.kruise.io * rollouts", WRITES);
    workloads.into_iter().chain([rollouts]).collect()
}

/// The mutating and the validating configuration, under the names that the operator looks for.
pub(crate) fn configurations(prefix: &str, hooks: &[Hook], url: &str) -> [Value; 2] {
    [("Mutating", "mutate"), ("Validating", "validate")].map(|(sort, verb)| {
        let hooks = hooks.iter().filter(|hook| hook.path.starts_with(verb));
        let webhook = |(index, hook): (usize, &Hook)| {
            json!({
                "name": format!("{index}.{verb}.{prefix}.example.com"),
                "clientConfig": {"url": format!("{url}/{}", hook.path)},
                "rules": [hook.rule],
                "namespaceSelector": hook.namespaces,
                "objectSelector": hook.objects,
                "admissionReviewVersions": ["v1", "v1beta1"],
                "sideEffects": "None",
                "timeoutSeconds": 30,
            })
        };
        json!({
            "apiVersion": "admissionregistration.k8s.io/v1",
            "kind": format!("{sort}WebhookConfiguration"),
            "metadata": {"name": format!("{prefix}-{}-webhook-configuration", sort.to_lowercase())},
            "webhooks": hooks.enumerate().map(webhook).collect::<Vec<_>>(),
        })
    })
}
