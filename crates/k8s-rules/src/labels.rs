//! Labels and annotations.

use crate::name::Name;
use crate::path::Path;
use crate::problem::Problems;

/// Keys are qualified names and values are label values.
pub fn check_labels<'a>(
    labels: impl IntoIterator<Item = (&'a str, &'a str)>,
    at: Path<'_>,
    problems: &mut Problems,
) {
    for (key, value) in labels {
        Name::Qualified.check(key, at.key(key), problems);
        Name::LabelValue.check(value, at.key(key), problems);
    }
}

/// Keys are qualified names in any case, and keys and values together fit in 256 KiB.
pub fn check_annotations<'a>(
    annotations: impl IntoIterator<Item = (&'a str, &'a str)>,
    at: Path<'_>,
    problems: &mut Problems,
) {
    let mut size = 0;
    for (key, value) in annotations {
        if !Name::Qualified.allows(key) && !Name::Qualified.allows(&key.to_lowercase()) {
            Name::Qualified.check(key, at.key(key), problems);
        }
        size += key.len() + value.len();
    }
    if size > 256 * 1024 {
        let message = format!("the annotations take {size} bytes; keep them within 256 KiB");
        problems.add(at, message);
    }
}
