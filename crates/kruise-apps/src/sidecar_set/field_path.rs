//! The `fieldPath` from which `transferEnv` reads a container's name.

pub(super) enum MetadataKey<'a> {
    Label(&'a str),
    Annotation(&'a str),
}

impl<'a> MetadataKey<'a> {
    pub(super) fn parse(path: &'a str) -> Option<Self> {
        match path.strip_suffix("']")?.split_once("['")? {
            ("metadata.labels", key) => Some(Self::Label(key)),
            ("metadata.annotations", key) => Some(Self::Annotation(key)),
            _ => None,
        }
    }
}
