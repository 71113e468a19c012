use super::keys::POD_UNAVAILABLE_BUDGET_PROTECT_OPERATIONS_ANNOTATION as OPERATIONS;
use super::v1alpha1::{PodUnavailableBudget, PubOperation};

const USUAL: [PubOperation; 3] = [
    PubOperation::Update,
    PubOperation::Delete,
    PubOperation::Evict,
];

impl PodUnavailableBudget {
    /// The operations that the annotation `kruise.io/pub-protect-operations` lists; without it,
    /// `UPDATE`, `DELETE` and `EVICT`.
    ///
    /// Like Kruise, it trims no spaces, so a faulty item comes back as `Other`. Whether Kruise
    /// really guards an operation also depends on its feature gates.
    ///
    /// ```
    /// use kruise_policy::v1alpha1::{PodUnavailableBudget, PubOperation};
    ///
    /// let operations = PodUnavailableBudget::default().protected_operations();
    /// assert!(operations.contains(&PubOperation::Evict));
    /// assert!(!operations.contains(&PubOperation::Resize));
    /// ```
    pub fn protected_operations(&self) -> Vec<PubOperation> {
        let annotations = self.metadata.annotations.as_ref();
        match annotations.and_then(|it| it.get(OPERATIONS)) {
            Some(list) => list.split(',').map(PubOperation::from).collect(),
            None => USUAL.into(),
        }
    }
}

#[cfg(feature = "unreleased")]
impl super::v1beta1::PodUnavailableBudget {
    /// `spec.protectOperations`; without it, those that the annotation of v1alpha1 lists, and else
    /// `UPDATE`, `DELETE` and `EVICT`.
    pub fn protected_operations(&self) -> Vec<PubOperation> {
        let annotation = self
            .metadata
            .annotations
            .as_ref()
            .and_then(|it| it.get(OPERATIONS));
        let annotated = annotation
            .iter()
            .flat_map(|it| it.split(','))
            .filter(|it| !it.is_empty());
        let lists = [
            self.spec.protect_operations.clone().unwrap_or_default(),
            annotated.map(PubOperation::from).collect(),
        ];
        lists
            .into_iter()
            .find(|it| !it.is_empty())
            .unwrap_or(USUAL.into())
    }
}

/// The annotation's items as the next release reads them: without spaces, and without empty ones.
#[cfg(any(feature = "unreleased", feature = "validate"))]
pub(super) fn trimmed(list: &str) -> Vec<PubOperation> {
    let items = list.split(',').map(str::trim).filter(|it| !it.is_empty());
    items.map(PubOperation::from).collect()
}
