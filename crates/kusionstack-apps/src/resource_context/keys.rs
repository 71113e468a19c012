/// In an id's `data`: the name of the CollaSet that holds the id.
pub const RESOURCE_CONTEXT_OWNER_KEY: &str = "Owner";
/// In an id's `data`: the revision to make its pod from.
pub const RESOURCE_CONTEXT_REVISION_KEY: &str = "Revision";
/// In an id's `data`: the PodDecoration revisions to make its pod with.
pub const RESOURCE_CONTEXT_POD_DECORATION_REVISIONS_KEY: &str = "PodDecorationRevisions";
/// In an id's `data`: the id is new.
pub const RESOURCE_CONTEXT_POD_JUST_CREATE_KEY: &str = "PodJustCreate";
/// In an id's `data`: its pod is being recreated for an update.
pub const RESOURCE_CONTEXT_POD_RECREATE_UPDATE_KEY: &str = "PodRecreateUpdate";
/// In an id's `data`: its pod is being scaled in.
pub const RESOURCE_CONTEXT_SCALE_IN_KEY: &str = "ScaleIn";
/// In an id's `data`: the id of the pod that replaces its pod.
pub const RESOURCE_CONTEXT_REPLACE_NEW_POD_ID_KEY: &str = "ReplaceNewPodID";
/// In an id's `data`: the id of the pod that its pod replaces.
pub const RESOURCE_CONTEXT_REPLACE_ORIGIN_POD_ID_KEY: &str = "ReplaceOriginPodID";
