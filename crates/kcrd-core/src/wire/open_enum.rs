//! Strings with known values.

/// An enum that holds any string.
#[doc(hidden)]
pub trait OpenEnum {
    /// The values that have a variant.
    const KNOWN: &'static [&'static str];
    /// What becomes of the others.
    const POLICY: Policy;
}

/// How a cluster treats a value that has no variant.
#[derive(Clone, Copy)]
pub enum Policy {
    /// Installations add values of their own.
    Extensible,
    /// The CRD accepts it, but the operator has no use for it.
    Open,
    /// The CRD refuses it.
    Closed,
    /// The CRD refuses it unless it is empty.
    ClosedWithEmpty,
}

/// A string schema, with `enum` where the CRD has one. Only the schema pass gets `x-known-values`.
#[cfg(feature = "schema")]
pub fn schema(
    known: &[&str],
    policy: Policy,
    generator: &schemars::SchemaGenerator,
) -> schemars::Schema {
    let values = match policy {
        Policy::Extensible | Policy::Open if crate::schema::embed::wants_markers(generator) => {
            return schemars::json_schema!({ "type": "string", "x-known-values": known });
        }
        Policy::Extensible | Policy::Open => return schemars::json_schema!({ "type": "string" }),
        Policy::Closed => known.to_vec(),
        Policy::ClosedWithEmpty => [known, &[""]].concat(),
    };
    schemars::json_schema!({ "type": "string", "enum": values })
}
