//! Conversion between versions that differ in the names of a few fields.

use kcrd_core::ConversionError;
use kcrd_core::internal::{Field, recast_with};
use serde_json::Value;

/// The path of a struct, with `*` for each item of a list, and a field's name in v1alpha1 and in
/// v1beta1.
pub(crate) type Renaming = (&'static str, [&'static str; 2]);

/// A spec or a status in the other version, whichever that is.
pub(crate) fn renamed<To: Field, From: Field>(
    from: &From,
    renamings: &[Renaming],
) -> Result<To, ConversionError> {
    recast_with(from, |json| {
        for (path, names) in renamings {
            swap(json, path, *names);
        }
    })
}

fn swap(value: &mut Value, path: &str, names @ [first, second]: [&str; 2]) {
    let (step, rest) = path.split_once('.').unwrap_or((path, ""));
    match (step, value) {
        ("", Value::Object(fields)) => {
            let moved = [
                (second, fields.remove(first)),
                (first, fields.remove(second)),
            ];
            fields.extend(
                moved
                    .into_iter()
                    .filter_map(|(to, it)| Some((to.to_owned(), it?))),
            );
        }
        ("*", Value::Array(items)) => items.iter_mut().for_each(|it| swap(it, rest, names)),
        (name, value) => value
            .get_mut(name)
            .into_iter()
            .for_each(|it| swap(it, rest, names)),
    }
}
