//! A sidecar's JSON, byte for byte as Go writes it. Kruise hashes those bytes.
//!
//! Go writes a struct's fields in the order of their declaration, and leaves some out. The tables
//! give that order for Kubernetes 1.32, the newest that a supported Kruise is built on.

use serde::Serialize;
use serde_json::Value;

use self::Written::{Always, IfPresent, UnlessZero};

/// One field of a Go struct.
pub(super) struct Field {
    name: &'static str,
    written: Written,
    /// Those of its struct, or of the structs in its list. Any other value has none.
    fields: &'static [Field],
}

enum Written {
    /// With this text if it is absent.
    Always(&'static str),
    IfPresent,
    UnlessZero,
}

/// Appends the JSON of a struct with these fields, or of a list of them.
pub(super) fn write(value: &Value, fields: &[Field], out: &mut String) {
    match value {
        Value::Array(items) => {
            out.push('[');
            for item in items {
                separate(out);
                write(item, fields, out);
            }
            out.push(']');
        }
        Value::Object(map) if fields.is_empty() => {
            let mut entries = Vec::from_iter(map);
            entries.sort_by_key(|(key, _)| *key);
            out.push('{');
            for (key, value) in entries {
                write_key(key, out);
                write(value, &[], out);
            }
            out.push('}');
        }
        Value::Object(map) => {
            out.push('{');
            for field in fields {
                write_field(field, map.get(field.name), out);
            }
            out.push('}');
        }
        scalar => out.push_str(&escape_html(&scalar.to_string())),
    }
}

fn write_field(field: &Field, value: Option<&Value>, out: &mut String) {
    match (value, &field.written) {
        (None, Always(zero)) => {
            write_key(field.name, out);
            out.push_str(zero);
        }
        (None, _) => {}
        (Some(value), UnlessZero) if is_zero(value) => {}
        (Some(value), _) => {
            write_key(field.name, out);
            write(value, field.fields, out);
        }
    }
}

/// Appends a key of an object, with the comma before it and the colon after it.
pub(super) fn write_key(key: &str, out: &mut String) {
    separate(out);
    out.push_str(&escape_html(&Value::from(key).to_string()));
    out.push(':');
}

/// Appends a comma, unless a list or an object has just begun.
pub(super) fn separate(out: &mut String) {
    if !out.ends_with(['[', '{']) {
        out.push(',');
    }
}

fn is_zero(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(flag) => !flag,
        Value::Number(number) => number.as_i64() == Some(0),
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(map) => map.is_empty(),
    }
}

/// Go's extra escapes. In JSON these characters can only stand inside a string.
pub(super) fn escape_html(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        match character {
            '<' | '>' | '&' | '\u{2028}' | '\u{2029}' => {
                escaped.push_str(&format!("\\u{:04x}", u32::from(character)));
            }
            _ => escaped.push(character),
        }
    }
    escaped
}

/// The JSON of an API type. That cannot fail, since all their maps have strings for keys.
pub(super) fn value_of(typed: &impl Serialize) -> Value {
    serde_json::to_value(typed).unwrap_or_default()
}

const fn field(name: &'static str, written: Written, fields: &'static [Field]) -> Field {
    Field {
        name,
        written,
        fields,
    }
}

const fn optional(name: &'static str) -> Field {
    field(name, UnlessZero, &[])
}

const fn pointer(name: &'static str) -> Field {
    field(name, IfPresent, &[])
}

const fn text(name: &'static str) -> Field {
    field(name, Always("\"\""), &[])
}

const fn number(name: &'static str) -> Field {
    field(name, Always("0"), &[])
}

const fn list_of(name: &'static str, fields: &'static [Field]) -> Field {
    field(name, UnlessZero, fields)
}

const fn pointer_to(name: &'static str, fields: &'static [Field]) -> Field {
    field(name, IfPresent, fields)
}

const fn nested(name: &'static str, fields: &'static [Field]) -> Field {
    field(name, Always("{}"), fields)
}

pub(super) const SIDECAR: &[Field] = &[
    text("name"),
    optional("image"),
    optional("command"),
    optional("args"),
    optional("workingDir"),
    list_of("ports", PORT),
    list_of("envFrom", ENV_FROM),
    list_of("env", ENV),
    nested("resources", RESOURCES),
    list_of("resizePolicy", RESIZE_POLICY),
    pointer("restartPolicy"),
    list_of("volumeMounts", MOUNT),
    list_of("volumeDevices", &[text("name"), text("devicePath")]),
    pointer_to("livenessProbe", PROBE),
    pointer_to("readinessProbe", PROBE),
    pointer_to("startupProbe", PROBE),
    pointer_to("lifecycle", LIFECYCLE),
    optional("terminationMessagePath"),
    optional("terminationMessagePolicy"),
    optional("imagePullPolicy"),
    pointer_to("securityContext", SECURITY_CONTEXT),
    optional("stdin"),
    optional("stdinOnce"),
    optional("tty"),
    optional("podInjectPolicy"),
    nested("upgradeStrategy", UPGRADE_STRATEGY),
    nested("shareVolumePolicy", &[optional("type")]),
    pointer_to("shareVolumeDevicePolicy", &[optional("type")]),
    list_of("transferEnv", TRANSFER_ENV),
    pointer_to("resourcesPolicy", RESOURCES_POLICY),
];

/// An item of the annotation in which Kruise keeps the liveness probes that it takes over.
#[cfg(feature = "inject")]
pub(super) const NAMED_PROBE: &[Field] = &[text("name"), nested("livenessProbe", PROBE)];

/// A set's entry in a pod's hash annotations.
#[cfg(feature = "inject")]
pub(super) const UPGRADE_SPEC: &[Field] = &[
    field("updateTimestamp", Always("null"), &[]),
    text("hash"),
    text("sidecarSetName"),
    field("sidecarList", Always("null"), &[]),
    optional("controllerRevision"),
];

const PORT: &[Field] = &[
    optional("name"),
    optional("hostPort"),
    number("containerPort"),
    optional("protocol"),
    optional("hostIP"),
];
const ENV_FROM: &[Field] = &[
    optional("prefix"),
    pointer_to("configMapRef", &[optional("name"), pointer("optional")]),
    pointer_to("secretRef", &[optional("name"), pointer("optional")]),
];
const ENV: &[Field] = &[
    text("name"),
    optional("value"),
    pointer_to("valueFrom", ENV_SOURCE),
];
const ENV_SOURCE: &[Field] = &[
    FIELD_REF,
    pointer_to("resourceFieldRef", RESOURCE_REF),
    pointer_to("configMapKeyRef", KEY_REF),
    pointer_to("secretKeyRef", KEY_REF),
];
const FIELD_REF: Field = pointer_to("fieldRef", &[optional("apiVersion"), text("fieldPath")]);
const RESOURCE_REF: &[Field] = &[
    optional("containerName"),
    text("resource"),
    field("divisor", Always("\"0\""), &[]),
];
const KEY_REF: &[Field] = &[optional("name"), text("key"), pointer("optional")];
const RESOURCES: &[Field] = &[
    optional("limits"),
    optional("requests"),
    list_of("claims", &[text("name"), optional("request")]),
];
const RESIZE_POLICY: &[Field] = &[text("resourceName"), text("restartPolicy")];
const MOUNT: &[Field] = &[
    text("name"),
    optional("readOnly"),
    pointer("recursiveReadOnly"),
    text("mountPath"),
    optional("subPath"),
    pointer("mountPropagation"),
    optional("subPathExpr"),
];

const PROBE: &[Field] = &[
    EXEC,
    pointer_to("httpGet", HTTP_GET),
    TCP_SOCKET,
    pointer_to("grpc", GRPC),
    optional("initialDelaySeconds"),
    optional("timeoutSeconds"),
    optional("periodSeconds"),
    optional("successThreshold"),
    optional("failureThreshold"),
    pointer("terminationGracePeriodSeconds"),
];
const LIFECYCLE: &[Field] = &[pointer_to("postStart", HOOK), pointer_to("preStop", HOOK)];
const HOOK: &[Field] = &[
    EXEC,
    pointer_to("httpGet", HTTP_GET),
    TCP_SOCKET,
    pointer_to("sleep", &[number("seconds")]),
];
const EXEC: Field = pointer_to("exec", &[optional("command")]);
const HTTP_GET: &[Field] = &[
    optional("path"),
    number("port"),
    optional("host"),
    optional("scheme"),
    list_of("httpHeaders", &[text("name"), text("value")]),
];
const TCP_SOCKET: Field = pointer_to("tcpSocket", &[number("port"), optional("host")]);
const GRPC: &[Field] = &[number("port"), field("service", Always("null"), &[])];

const SECURITY_CONTEXT: &[Field] = &[
    pointer_to("capabilities", &[optional("add"), optional("drop")]),
    pointer("privileged"),
    pointer_to("seLinuxOptions", SE_LINUX),
    pointer_to("windowsOptions", WINDOWS),
    pointer("runAsUser"),
    pointer("runAsGroup"),
    pointer("runAsNonRoot"),
    pointer("readOnlyRootFilesystem"),
    pointer("allowPrivilegeEscalation"),
    pointer("procMount"),
    pointer_to("seccompProfile", PROFILE),
    pointer_to("appArmorProfile", PROFILE),
];
const SE_LINUX: &[Field] = &[
    optional("user"),
    optional("role"),
    optional("type"),
    optional("level"),
];
const WINDOWS: &[Field] = &[
    pointer("gmsaCredentialSpecName"),
    pointer("gmsaCredentialSpec"),
    pointer("runAsUserName"),
    pointer("hostProcess"),
];
const PROFILE: &[Field] = &[text("type"), pointer("localhostProfile")];

const UPGRADE_STRATEGY: &[Field] = &[optional("upgradeType"), optional("hotUpgradeEmptyImage")];
const TRANSFER_ENV: &[Field] = &[
    optional("sourceContainerName"),
    pointer_to("sourceContainerNameFrom", &[FIELD_REF]),
    optional("envName"),
    optional("envNames"),
];
const RESOURCES_POLICY: &[Field] = &[
    text("targetContainersMode"),
    optional("targetContainersNameRegex"),
    nested("resourcesExpr", RESOURCES_EXPR),
];
const RESOURCES_EXPR: &[Field] = &[
    pointer_to("limits", &[optional("cpu"), optional("memory")]),
    pointer_to("requests", &[optional("cpu"), optional("memory")]),
];
