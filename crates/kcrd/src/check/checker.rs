//! The library's way in: one object, and what the cluster already holds.

use std::fmt;

use crd_conform::structural::{SchemaError, Unevaluated};
use k8s_rules::Kubernetes;
use kcrd_admission::Lookup;
use kcrd_core::OperatorConfig;
use serde_json::Value;

use super::catalog::Catalog;
use super::finding::Problem;

/// Judges objects as a cluster with the operators would. It can be shared between threads.
///
/// Each schema is built when an object first needs it, so keep one checker for many objects.
pub struct Checker {
    pub(crate) catalog: Catalog,
    pub(crate) config: OperatorConfig,
    pub(crate) schema_only: bool,
    pub(crate) status: bool,
    pub(crate) kubernetes: Option<Kubernetes>,
}

impl Checker {
    /// A checker for the releases and settings in `config`.
    pub fn new(config: OperatorConfig) -> Self {
        Self {
            catalog: Catalog::new(&config),
            config,
            schema_only: false,
            status: false,
            kubernetes: None,
        }
    }

    /// Reports only what the API server would, and not what the operators would.
    #[must_use]
    pub fn schema_only(self, schema_only: bool) -> Self {
        Self {
            schema_only,
            ..self
        }
    }

    /// Also judges the values in `status`, which a create or an update ignores.
    #[must_use]
    pub fn status(self, status: bool) -> Self {
        Self { status, ..self }
    }

    /// Judges Kubernetes' own kinds as this version of it would. Without it they get the rules of
    /// [`Kubernetes::RECORDED`], and may have the fields of any version.
    #[must_use]
    pub fn kubernetes(mut self, version: Kubernetes) -> Self {
        self.kubernetes = Some(version);
        self
    }

    /// The verdict on sending `object` to a cluster that holds `context`.
    pub fn judge(&self, mut object: Value, context: Context<'_>) -> Judgement {
        let (coverage, mut problems) = self.dispatch(&mut object, context);
        // The segments may hold a key that the path hides, and `Debug` would print them.
        for problem in &mut problems {
            problem.field.take_if(|it| it.to_string() != problem.path);
        }
        Judgement {
            problems,
            object,
            coverage,
        }
    }

    /// Also judges by this CRD. Of two for one kind, the later counts.
    pub(crate) fn learn(&mut self, crd: &Value) -> Result<(), SchemaError> {
        self.catalog.add(crd)
    }

    /// The same checker, with these CRDs too. One that cannot be read is passed over.
    pub(crate) fn with_crds<'a>(&self, crds: impl Iterator<Item = &'a Value>) -> Self {
        let mut catalog = self.catalog.clone();
        crds.for_each(|it| _ = catalog.add(it));
        Self {
            catalog,
            config: self.config.clone(),
            ..*self
        }
    }

    /// Judges a new object on its own, and leaves it as [`Judgement::object`] is.
    pub(crate) fn check(&self, object: &mut Value) -> (Coverage, Vec<Problem>) {
        self.dispatch(object, Context::default())
    }
}

impl fmt::Debug for Checker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Checker");
        fields.field("config", &self.config).finish_non_exhaustive()
    }
}

/// What the cluster holds before an object is sent. The default is nothing.
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct Context<'a> {
    pub(crate) old: Option<&'a Value>,
    pub(crate) others: Option<&'a dyn Lookup>,
}

impl<'a> Context<'a> {
    /// The object's earlier form, which makes the request an update.
    pub fn old(mut self, old: &'a Value) -> Self {
        self.old = Some(old);
        self
    }

    /// The cluster's other objects, for the rules about two objects. They may include this one.
    pub fn among(mut self, others: &'a dyn Lookup) -> Self {
        self.others = Some(others);
        self
    }
}

/// What a [`Checker`] makes of one object.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[must_use]
pub struct Judgement {
    /// The errors and the warnings.
    pub problems: Vec<Problem>,
    /// The object after pruning and defaults. If it is accepted, the cluster would store this.
    pub object: Value,
    pub(crate) coverage: Coverage,
}

impl Judgement {
    /// Whether no problem is an error.
    pub fn is_accepted(&self) -> bool {
        !self.problems.iter().any(Problem::is_error)
    }

    /// Whether the checker does not know the object's kind, and so did not judge it.
    pub fn is_skipped(&self) -> bool {
        self.coverage == Coverage::Skipped
    }
}

/// How much of an object was judged.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Coverage {
    Full,
    /// All but those of its CRD's CEL rules and patterns that only a server can evaluate.
    WithoutCel(Vec<Unevaluated>),
    /// The schema alone, because the operator's rules cannot run on so faulty an object.
    WithoutAdmission,
    /// A given CRD and the pod rules, for a version of one of our kinds that has no type here.
    OtherVersion,
    /// All but the values that hold a `${...}` variable, and what depends on them.
    WithVariables,
    /// All but the values that SOPS has encrypted.
    Encrypted,
    /// All but what kustomize would complete or rename.
    Completed,
    /// One of Kubernetes' kinds whose own rules are not known here.
    FieldsAndTypes,
    /// An object that kustomize and kpt keep from the cluster, which would find fault with it.
    LocalConfig,
    Skipped,
}
