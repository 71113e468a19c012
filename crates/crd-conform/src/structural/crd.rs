//! A whole CRD: the schema of each version that it serves.

use serde::Serialize;
use serde_json::Value;

use super::finding::Verdict;
use super::node::Node;
use super::options::Options;
use super::place::Place;
use super::read::SchemaError;
use super::rule::SchemaRule;
use super::schema::Schema;
use super::wording::shown;

/// A `CustomResourceDefinition`, ready to judge objects of the versions that it serves.
#[derive(Debug)]
pub struct Crd {
    group: String,
    kind: String,
    versions: Vec<(String, Schema)>,
}

impl Crd {
    /// Reads an `apiextensions.k8s.io/v1` CRD, given as JSON or as k8s-openapi's type.
    pub fn new(crd: &impl Serialize) -> Result<Self, SchemaError> {
        let crd = serde_json::to_value(crd).map_err(|error| SchemaError(error.to_string()))?;
        let spec = &crd["spec"];
        let missing = |what: &str| SchemaError(format!("the CRD has no {what}"));
        let text = |value: &Value, what| {
            value
                .as_str()
                .map(String::from)
                .ok_or_else(|| missing(what))
        };
        if crd["apiVersion"] == "apiextensions.k8s.io/v1beta1" {
            let message = "Kubernetes 1.22 removed apiextensions.k8s.io/v1beta1; give the v1 CRD";
            return Err(SchemaError(message.into()));
        }
        let group = text(&spec["group"], "spec.group")?;
        let kind = text(&spec["names"]["kind"], "spec.names.kind")?;
        let listed = spec["versions"]
            .as_array()
            .ok_or_else(|| missing("spec.versions"))?;
        let mut versions = Vec::new();
        for version in listed.iter().filter(|version| version["served"] == true) {
            let name = text(&version["name"], "name for a version")?;
            let schema = Schema::new(&version["schema"]["openAPIV3Schema"])
                .map_err(|error| SchemaError(format!("{kind} {name}: {error}")))?
                .namespaced(spec["scope"] != "Cluster")
                .subresources(&version["subresources"]);
            versions.push((name, schema));
        }
        Ok(Self {
            group,
            kind,
            versions,
        })
    }

    /// The API group, such as `apps.kruise.io`.
    pub fn group(&self) -> &str {
        &self.group
    }

    /// The kind, such as `CloneSet`.
    pub fn kind(&self) -> &str {
        &self.kind
    }

    /// The names of the served versions, in the CRD's order.
    pub fn versions(&self) -> impl Iterator<Item = &str> {
        self.versions.iter().map(|(name, _)| name.as_str())
    }

    /// The schema of a served version, such as `v1beta1`.
    pub fn schema(&self, version: &str) -> Option<&Schema> {
        let found = self.versions.iter().find(|(name, _)| name == version);
        found.map(|(_, schema)| schema)
    }

    /// Judges `object` by the version that it names, as [`Schema::judge`] does.
    pub fn judge(&self, object: &mut Value, options: Options) -> Verdict {
        match self.schema_of(object) {
            Ok(schema) => schema.judge(object, options),
            Err(verdict) => verdict,
        }
    }

    /// Judges `object` by the version that it names, as [`Schema::judge_update`] does.
    ///
    /// An `old` of another version is read as a CRD without a conversion webhook would serve it.
    pub fn judge_update(&self, object: &mut Value, old: &Value, options: Options) -> Verdict {
        match self.schema_of(object) {
            Ok(schema) => schema.judge_update(object, old, options),
            Err(verdict) => verdict,
        }
    }

    fn schema_of(&self, object: &Value) -> Result<&Schema, Verdict> {
        let (group, kind) = (&self.group, &self.kind);
        let named = object["apiVersion"]
            .as_str()
            .and_then(|text| text.split_once('/'));
        let schema = named
            .filter(|(named, _)| named == group)
            .and_then(|(_, version)| self.schema(version));
        let (key, wanted) = match schema {
            Some(schema) if object["kind"] == *kind => return Ok(schema),
            Some(_) => ("kind", kind.clone()),
            None => {
                let served: Vec<_> = self
                    .versions()
                    .map(|name| format!("{group}/{name}"))
                    .collect();
                ("apiVersion", served.join(" or "))
            }
        };
        let mut verdict = Verdict::default();
        let message = format!("must be {wanted}, not {}", shown(&object[key]));
        verdict.add(
            SchemaRule::Kind,
            &Place::root(Node::empty()).key(key),
            message,
        );
        Err(verdict)
    }
}

/// Asserts that the API server would take `object` under `crd`, `status` included, and lose nothing.
///
/// Both may be JSON or typed. A CEL rule that cannot be evaluated does not fail it.
///
/// # Panics
///
/// With every finding, or with the reason why the CRD cannot be read.
#[track_caller]
pub fn assert_accepted(crd: &impl Serialize, object: &impl Serialize) {
    let complaints = match (Crd::new(crd), serde_json::to_value(object)) {
        (Ok(crd), Ok(mut object)) => crd
            .judge(&mut object, Options::default().status(true))
            .to_string(),
        (Err(error), _) => error.to_string(),
        (_, Err(error)) => error.to_string(),
    };
    assert!(
        complaints.is_empty(),
        "the object is not accepted:\n{complaints}"
    );
}
