use super::keys::POD_UNAVAILABLE_BUDGET_PROTECT_OPERATIONS_ANNOTATION as OPERATIONS;
use super::v1alpha1::{PodUnavailableBudget, PubOperation};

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
            None => vec![
                PubOperation::Update,
                PubOperation::Delete,
                PubOperation::Evict,
            ],
        }
    }
}
