//! The two containers of a hot-upgrade sidecar.

use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::{Container, EnvVar, EnvVarSource, ObjectFieldSelector};
use serde_json::{Map, Value};

use crate::sidecar_set::go_json;
use crate::sidecar_set::keys::{
    SIDECAR_SET_VERSION_ALT_ANNOTATION_PREFIX as VERSION_ALT, SIDECAR_SET_VERSION_ALT_ENV,
    SIDECAR_SET_VERSION_ANNOTATION_PREFIX as VERSION, SIDECAR_SET_VERSION_ENV,
    SIDECAR_SET_WORKING_CONTAINER_ANNOTATION as WORKING,
};

type Annotations = BTreeMap<String, String>;

/// The working half and the idle half. Their versions go into the pod's `annotations`.
pub(super) fn pair(
    built: &Container,
    idle_image: &str,
    annotations: &mut Annotations,
) -> Result<[Container; 2], String> {
    let working = half(built, 1, ["1", "0"], annotations);
    let idle = Container {
        image: Some(idle_image.to_owned()),
        ..half(built, 2, ["0", "1"], annotations)
    };
    note_working(&built.name, &working.name, annotations)?;
    Ok([working, idle])
}

/// Kruise keeps what it can read of the pod's own map, but fails on `null`.
fn note_working(sidecar: &str, half: &str, annotations: &mut Annotations) -> Result<(), String> {
    let text = annotations.entry(WORKING.into()).or_default();
    let known = match serde_json::from_str(text) {
        Ok(Value::Null) => {
            return Err(format!("the pod's annotation {WORKING} is null; remove it"));
        }
        Ok(Value::Object(known)) => known,
        _ => Map::new(),
    };
    let as_text = |(key, value): (String, Value)| (key, value.as_str().unwrap_or_default().into());
    let mut all: Map<String, Value> = known.into_iter().map(as_text).collect();
    all.insert(sidecar.into(), half.into());
    text.clear();
    go_json::write(&all.into(), &[], text);
    Ok(())
}

fn half(
    built: &Container,
    number: u8,
    [own, other]: [&str; 2],
    annotations: &mut Annotations,
) -> Container {
    let mut half = Container {
        name: format!("{}-{number}", built.name),
        ..built.clone()
    };
    let versions = [
        (SIDECAR_SET_VERSION_ENV, VERSION, own),
        (SIDECAR_SET_VERSION_ALT_ENV, VERSION_ALT, other),
    ];
    for (variable, prefix, version) in versions {
        let key = format!("{prefix}{}", half.name);
        let field_path = format!("metadata.annotations['{key}']");
        let field_ref = Some(ObjectFieldSelector {
            field_path,
            api_version: None,
        });
        half.env.get_or_insert_default().push(EnvVar {
            name: variable.into(),
            value: None,
            value_from: Some(EnvVarSource {
                field_ref,
                ..Default::default()
            }),
        });
        annotations.insert(key, version.into());
    }
    half
}
