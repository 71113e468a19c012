//! The classes of findings, and their ids.

/// The class of a [`SchemaFinding`](super::SchemaFinding).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SchemaRule {
    /// A field that the schema does not have.
    UnknownField,
    /// A value of the wrong JSON type.
    Type,
    /// A required field that is missing or null.
    Required,
    /// A value outside an `enum`.
    Enum,
    /// A string that does not fit its `format`.
    Format,
    /// A string that does not match its `pattern`.
    Pattern,
    /// A number outside its bounds, or not a multiple of `multipleOf`.
    Range,
    /// A string, list or map that is too short or too long.
    Length,
    /// A repeated item of a set, or a repeated key of a list-map.
    Duplicate,
    /// A broken `anyOf`, `oneOf` or `not`.
    Combination,
    /// An invalid name, label, annotation, finalizer or owner.
    Metadata,
    /// An `apiVersion` or `kind` that is invalid or is not the CRD's.
    Kind,
    /// In a schemaless part, a field that the held type does not have.
    SchemalessUnknownField,
    /// In a schemaless part, a value of the wrong JSON type.
    SchemalessType,
    /// A quantity, time or number that the API server takes and Go cannot decode.
    SchemalessFormat,
    /// A value that breaks a CEL rule of its CRD.
    Cel,
    /// In a CRD, an invalid group or name.
    CrdNames,
    /// In a CRD, an invalid version, subresource, column or conversion.
    CrdVersions,
    /// In a CRD, a schema that is not structural, or a keyword that the server does not support.
    CrdStructural,
    /// In a CRD, a default that does not fit its schema.
    CrdDefault,
    /// In a CRD, a CEL rule that does not compile or may cost too much.
    CrdCel,
}

impl SchemaRule {
    /// Every rule.
    pub const ALL: &[Self] = &[
        Self::UnknownField,
        Self::Type,
        Self::Required,
        Self::Enum,
        Self::Format,
        Self::Pattern,
        Self::Range,
        Self::Length,
        Self::Duplicate,
        Self::Combination,
        Self::Metadata,
        Self::Kind,
        Self::SchemalessUnknownField,
        Self::SchemalessType,
        Self::SchemalessFormat,
        Self::Cel,
        Self::CrdNames,
        Self::CrdVersions,
        Self::CrdStructural,
        Self::CrdDefault,
        Self::CrdCel,
    ];

    /// What the rule demands, in one sentence.
    pub fn summary(self) -> &'static str {
        match self {
            Self::UnknownField => "Each field is one that the schema has.",
            Self::Type => "Each value has the JSON type that the schema states.",
            Self::Required => "Each required field is set.",
            Self::Enum => "A value is one of those that its `enum` lists.",
            Self::Format => "A string fits its `format`.",
            Self::Pattern => "A string matches its `pattern`.",
            Self::Range => "A number is within its bounds, and a multiple of its `multipleOf`.",
            Self::Length => "A string, list or map is neither too short nor too long.",
            Self::Duplicate => "No item of a set, and no key of a list-map, is repeated.",
            Self::Combination => "A value meets its `anyOf`, `oneOf` and `not`.",
            Self::Metadata => "Names, labels, annotations, finalizers and owners are valid.",
            Self::Kind => "The `apiVersion` and the `kind` are valid, and are the CRD's.",
            Self::SchemalessUnknownField => {
                "In a schemaless part, each field is one that the operator reads."
            }
            Self::SchemalessType => {
                "In a schemaless part, each value has the JSON type that the operator reads."
            }
            Self::SchemalessFormat => "The operator can decode each quantity, time and number.",
            Self::Cel => "A value meets the CEL rules of its CRD.",
            Self::CrdNames => {
                "A CRD's group and names are valid, and its own name is the plural and the group."
            }
            Self::CrdVersions => {
                "A CRD stores exactly one version, and its versions and conversion are valid."
            }
            Self::CrdStructural => {
                "A CRD's schema is structural, and has only keywords that the server supports."
            }
            Self::CrdDefault => "Each default in a CRD fits its schema.",
            Self::CrdCel => "Each CEL rule in a CRD compiles, and its cost is bounded.",
        }
    }

    /// The stable id, such as `schema.unknown-field`.
    pub fn id(self) -> &'static str {
        match self {
            Self::UnknownField => "schema.unknown-field",
            Self::Type => "schema.type",
            Self::Required => "schema.required",
            Self::Enum => "schema.enum",
            Self::Format => "schema.format",
            Self::Pattern => "schema.pattern",
            Self::Range => "schema.range",
            Self::Length => "schema.length",
            Self::Duplicate => "schema.duplicate",
            Self::Combination => "schema.combination",
            Self::Metadata => "schema.metadata",
            Self::Kind => "schema.kind",
            Self::SchemalessUnknownField => "schemaless.unknown-field",
            Self::SchemalessType => "schemaless.type",
            Self::SchemalessFormat => "schemaless.format",
            Self::Cel => "schema.cel",
            Self::CrdNames => "crd.names",
            Self::CrdVersions => "crd.versions",
            Self::CrdStructural => "crd.structural",
            Self::CrdDefault => "crd.default",
            Self::CrdCel => "crd.cel",
        }
    }
}
