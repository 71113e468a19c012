use kcrd_admission::checks::items;
use kcrd_admission::{Check, Rules, SPEC, rules};

use super::keys::RESOURCE_CONTEXT_OWNER_KEY;
use super::v1alpha1::ResourceContext;

rules! {
    /// Where an id has an `Owner`, that is the ResourceContext's own name.
    Object OWNER = "resourcecontext.owner";
}

impl Rules for ResourceContext {
    fn on_create(&self, check: &mut Check<'_>) {
        let name = self.metadata.name.as_deref().unwrap_or_default();
        for (index, context) in items(&self.spec.contexts) {
            let owner = context
                .data
                .as_ref()
                .and_then(|it| it.get(RESOURCE_CONTEXT_OWNER_KEY));
            if let Some(owner) = owner.filter(|&it| it != name) {
                let message = format!("{owner:?} is not this object's name; use {name:?}");
                let at = SPEC.item("contexts", index);
                let at = at.field("data");
                check.fail(OWNER, at.key(RESOURCE_CONTEXT_OWNER_KEY), message);
            }
        }
    }
}
