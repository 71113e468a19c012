//! Conversion between versions that differ in the names of a few fields.

use kcrd_core::internal::Root;
use kcrd_core::{ConversionError, Converted};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The path of a struct, with `*` for each item of a list, and a field's name in v1alpha1 and in
/// v1beta1.
pub(crate) type Renaming = (&'static str, [&'static str; 2]);

/// The object in the other version, whichever that is, with all that it holds.
pub(crate) fn renamed<To: Root + DeserializeOwned>(
    from: &impl Serialize,
    renamings: &[Renaming],
) -> Result<Converted<To>, ConversionError> {
    let mut json = serde_json::to_value(from)?;
    json["apiVersion"] = To::API_VERSION.into();
    for (path, names) in renamings {
        swap(&mut json, path, *names);
    }
    Ok(Converted::new(serde_json::from_value(json)?, Vec::new()))
}

fn swap(value: &mut Value, path: &str, names @ [first, second]: [&str; 2]) {
    let (step, rest) = path.split_once('.').unwrap_or((path, ""));
    match (step, value) {
        ("", Value::Object(fields)) => {
            let [of_first, of_second] = names.map(|it| fields.remove(it));
            fields.extend(of_first.map(|it| (second.to_owned(), it)));
            fields.extend(of_second.map(|it| (first.to_owned(), it)));
        }
        ("*", Value::Array(items)) => items.iter_mut().for_each(|it| swap(it, rest, names)),
        (name, value) => {
            if let Some(field) = value.get_mut(name) {
                swap(field, rest, names);
            }
        }
    }
}
