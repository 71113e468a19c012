//! Server-side apply with each kind, and each spec inside a user's own CRD.

use std::collections::VecDeque;

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition as Crd;
use kcrd_core::{Apply, Lean, Stored};
use kruise_apps::v1alpha1::CloneSet;
use kube::api::{Patch, PatchParams};
use kube::core::object::HasSpec;
use kube::{CustomResource, CustomResourceExt, Resource, ResourceExt};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use testkit::{Generator, assert_same, dry_run_create, kind_named, object};

use crate::cluster::{Cluster, only_version};

const FIXTURE: &str = include_str!("../../../../kruise-apps/tests/fixtures/clone_set.yaml");

/// One version of one kind.
struct Root {
    crd: Crd,
    /// An object with every field.
    full: Value,
    /// Applies the value at a path, through the type.
    apply: fn(&[String], &Value) -> Patch<Value>,
    /// A user's CRD with the spec in it.
    holder: Crd,
}

impl Root {
    fn of<K>(mut holder: Crd) -> Self
    where
        K: Resource + CustomResourceExt + Default + DeserializeOwned + Serialize,
    {
        let names = K::api_resource();
        let kind = kind_named(&Vec::from_iter(kcrd::kinds()), &names.kind);
        let version = kind.version(&names.version).unwrap();
        let schema = kind.schema(version.name(), kind.current_release().unwrap());
        let mut full = Generator::nth(0).object_of(kind, version, &schema.unwrap());
        full["metadata"] = json!({"name": "one"});
        holder.spec.group = format!("{}.{}.example.com", version.name(), kind.plural());
        holder.metadata.name = Some(format!("holders.{}", holder.spec.group));
        let apply = |at: &[String], value: &Value| {
            let assign = |object: &mut K| {
                let mut json = json!(object);
                *at.iter().fold(&mut json, |it, key| &mut it[key]) = value.clone();
                *object = serde_json::from_value(json).unwrap();
            };
            Apply::new("one")
                .set(assign)
                .patch_over(None, "second")
                .unwrap()
        };
        Self {
            crd: only_version(K::crd(), version.name()),
            full,
            apply,
            holder,
        }
    }
}

macro_rules! roots {
    ($($group:ident::$version:ident: $($kind:ident),+;)*) => {
        vec![$($({
            type Spec = <$group::$version::$kind as HasSpec>::Spec;

            #[derive(Clone, CustomResource, Debug, Deserialize, JsonSchema, Serialize)]
            #[kube(group = "example.com", version = "v1", kind = "Holder", namespaced)]
            struct HolderSpec {
                embedded: Option<Spec>,
            }
            Root::of::<$group::$version::$kind>(Holder::crd())
        }),+),*]
    };
}

fn all() -> Vec<Root> {
    with_roots!(roots)
}

/// The path of the scalar or the list that is nearest to the top of a spec.
fn first_field(object: &Value) -> Vec<String> {
    let mut places = VecDeque::from([(vec!["spec".to_owned()], &object["spec"])]);
    while let Some((at, value)) = places.pop_front() {
        match value.as_object() {
            Some(fields) => places.extend(
                fields
                    .iter()
                    .map(|(key, it)| ([&at[..], std::slice::from_ref(key)].concat(), it)),
            ),
            None if at.ends_with(&["apiVersion".to_owned()])
                || [json!(""), json!([])].contains(value) => {}
            None => return at,
        }
    }
    panic!("{object} has an empty spec")
}

/// The `fieldsV1` of one path. The server marks an entry of a map on the way with a dot.
fn only_field(at: &[String], schema: &Value) -> Value {
    let Some((key, rest)) = at.split_first() else {
        return json!({});
    };
    let entry = schema.get("additionalProperties");
    let mut inner = only_field(rest, entry.unwrap_or(&schema["properties"][key]));
    if entry.is_some() && !rest.is_empty() {
        inner["."] = json!({});
    }
    json!({ format!("f:{key}"): inner })
}

#[tokio::test]
#[ignore = "needs an API server"]
async fn live_an_apply_of_one_field_owns_that_field_alone() {
    let roots = all();
    // Two versions of a kind share their CRD's name.
    for version in ["v1alpha1", "v1beta1"] {
        let roots = Vec::from_iter(
            roots
                .iter()
                .filter(|it| it.crd.spec.versions[0].name == version),
        );
        let cluster = Cluster::with_crds(roots.iter().map(|it| it.crd.clone()).collect()).await;
        for Root {
            crd, full, apply, ..
        } in roots
        {
            let api = cluster.dynamic(crd);
            let full = serde_json::from_value(full.clone()).unwrap();
            let created = json!(api.create(&Default::default(), &full).await.unwrap());
            let at = first_field(&created);
            let patch = apply(&at, at.iter().fold(&created, |it, key| &it[key]));
            let applied = api
                .patch("one", &PatchParams::apply("second"), &patch)
                .await;
            let applied = applied.unwrap_or_else(|error| panic!("{}: {error}", crd.name_any()));

            let mut entries = applied.managed_fields().iter();
            let owned = entries.find(|it| it.manager.as_deref() == Some("second"));
            let owned =
                owned.unwrap_or_else(|| panic!("{} owns nothing: {patch:?}", crd.name_any()));
            let expected = only_field(&at, &json!(crd.spec.versions[0].schema)["openAPIV3Schema"]);
            assert_eq!(json!(owned.fields_v1), expected, "{}", crd.name_any());
            assert_same(&created["spec"], &applied.data["spec"], crd.name_any());
        }
    }
}

#[tokio::test]
#[ignore = "needs an API server"]
async fn live_a_status_apply_and_a_lean_write_leave_the_rest_alone() {
    let cluster = Cluster::with::<CloneSet>().await;
    let api = cluster.api::<CloneSet>();
    let set: CloneSet = object(FIXTURE, "metadata={name: web}");
    let own = PatchParams::apply("own");
    api.patch("web", &own, &Apply::from(set).patch())
        .await
        .unwrap();
    let counts = Apply::<CloneSet>::new("web").status(|status| {
        *status = Default::default();
        (status.replicas, status.ready_replicas) = (3, 2);
    });
    api.patch_status("web", &own, &counts.patch())
        .await
        .unwrap();

    let none_ready = Apply::<CloneSet>::new("web").status(|it| it.ready_replicas = 0);
    let other = PatchParams::apply("other").force();
    let before = api
        .patch_status("web", &other, &none_ready.patch())
        .await
        .unwrap();
    let status = before.status.as_ref().unwrap();
    assert_eq!((status.replicas, status.ready_replicas), (3, 0));

    let lean = cluster.api::<Lean<CloneSet>>();
    let read = lean.get("web").await.unwrap();
    lean.replace("web", &Default::default(), &read)
        .await
        .unwrap();
    let after = api.get("web").await.unwrap();
    assert_eq!(
        (read.managed_fields().len(), after.managed_fields().len()),
        (0, 3)
    );
}

#[tokio::test]
#[ignore = "needs an API server"]
async fn live_each_spec_embeds_in_a_users_crd_and_loses_nothing() {
    let roots = all();
    // This is a client-side `kubectl apply`, which has to fit the CRD in an annotation.
    let _cluster = Cluster::with_crds(roots.iter().map(|it| it.holder.clone()).collect()).await;
    let holding = |root: &Root| {
        let api_version = format!("{}/v1", root.holder.spec.group);
        json!({"apiVersion": api_version, "kind": "Holder", "spec": {"embedded": root.full["spec"]}})
    };
    let sent: Vec<Value> = roots.iter().map(holding).collect();
    for (sent, stored) in sent.iter().zip(dry_run_create(&sent)) {
        let stored = stored.unwrap_or_else(|| panic!("{} was refused", sent["apiVersion"]));
        assert_same(&sent["spec"], &stored["spec"], &sent["apiVersion"]);
    }
}

#[test]
fn an_embedded_spec_is_as_small_as_upstreams_and_has_no_private_marker() {
    for Root { crd, holder, .. } in all() {
        let [own, holder] = [&crd, &holder].map(|it| json!(it).to_string());
        let keywords = holder
            .split('"')
            .filter(|it| it.starts_with("x-") && !it.contains(' '));
        let private = Vec::from_iter(keywords.filter(|it| !it.starts_with("x-kubernetes-")));
        assert_eq!(private, [""; 0], "{}", crd.name_any());
        assert!(
            holder.len() < own.len() * 3 / 2,
            "{}: {}",
            crd.name_any(),
            holder.len()
        );
    }
    let schema = json!(schemars::schema_for!(
        kusionstack_apps::v1alpha1::PodDecorationSpec
    ));
    let sidecar = &schema["properties"]["template"]["properties"]["containers"]["items"];
    let keys = &sidecar["properties"]["ports"]["x-kubernetes-list-map-keys"];
    assert_eq!(*keys, json!(["containerPort", "protocol"]));
    assert!(!schema.to_string().contains("x-known-values"));
}

/// Applies each spec in turn, and holds `would_change` to what the server then does.
async fn predicts<K>(steps: &[(&str, &str, bool)])
where
    K: Stored + CustomResourceExt + Clone + Default + std::fmt::Debug,
    K: Resource<Scope = k8s_openapi::NamespaceResourceScope>,
{
    let cluster = Cluster::with::<K>().await;
    let api = cluster.api::<K>();
    for (manager, spec, changes) in steps {
        let apply = Apply::from(object::<K>(
            "metadata: {name: web}",
            &format!("spec={spec}"),
        ));
        let live = api.get_opt("web").await.unwrap();
        let patch = apply.patch_over(live.as_ref(), manager).unwrap();
        let params = PatchParams::apply(manager).force();
        let applied = api.patch("web", &params, &patch).await.unwrap();
        let (said, done) = live.map_or((true, true), |live| {
            let said = apply.would_change(&live, manager, &Default::default());
            (said, json!(live)["spec"] != json!(applied)["spec"])
        });
        assert_eq!((said, done), (*changes, *changes), "{manager}: {spec}");
    }
}

#[tokio::test]
#[ignore = "needs an API server"]
async fn live_would_change_knows_an_atomic_map_and_a_list_of_two_managers() {
    let narrow = "{selector: {matchLabels: {app: web}}}";
    let narrower = "{selector: {matchLabels: {app: web, tier: a}}, rules: []}";
    predicts::<kusionstack_apps::v1alpha1::PodTransitionRule>(&[
        ("me", narrow, true),
        ("me", narrow, false),
        ("other", narrower, true),
        ("me", narrow, true),
        ("me", "{selector: {}}", true),
        ("me", "{selector: {}}", false),
    ])
    .await;

    let adding = |headers: &[(&str, u8)]| {
        let add = Vec::from_iter(
            headers
                .iter()
                .map(|(name, value)| json!({"name": name, "value": value.to_string()})),
        );
        json!({"objectRef": [{"service": "web"}], "strategy": {"requestHeaderModifier": {"add": add}}}).to_string()
    };
    predicts::<kruise_rollouts::v1alpha1::TrafficRouting>(&[
        ("me", &adding(&[("a", 1)]), true),
        ("other", &adding(&[("b", 1)]), true),
        ("me", &adding(&[("a", 1)]), false),
        ("other", &adding(&[("b", 1)]), false),
        ("me", &adding(&[("a", 2)]), true),
        ("me", &adding(&[("a", 2), ("c", 1)]), true),
        ("me", &adding(&[("c", 1), ("a", 2)]), true),
        ("me", &adding(&[("c", 1), ("a", 2)]), false),
        ("me", &adding(&[("c", 1)]), true),
    ])
    .await;
}
