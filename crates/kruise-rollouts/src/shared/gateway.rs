//! The parts of Gateway API 0.7 that Kruise Rollouts embeds.

use kcrd_core::internal::api;

/// A test of one request header.
#[api]
pub struct HTTPHeaderMatch {
    /// How `value` is compared.
    #[api(default = "Exact")]
    pub type_: Option<HeaderMatchType>,
    /// The header's name, in any case.
    #[garde(length(chars, min = 1, max = 256))]
    #[garde(pattern(r"^[A-Za-z0-9!#$%&'*+\-.^_\x60|~]+$"))]
    pub name: String,
    /// The text or the expression to look for. It may not be empty.
    #[garde(length(chars, min = 1, max = 4096))]
    pub value: String,
}

/// How a header's value is compared.
#[api(closed)]
pub enum HeaderMatchType {
    /// It is the same text.
    Exact,
    /// It matches an expression, in the dialect of the gateway.
    RegularExpression,
}

/// A test of the request's path.
#[api]
pub struct HTTPPathMatch {
    /// How `value` is compared.
    #[api(default = "PathPrefix")]
    pub type_: Option<PathMatchType>,
    /// The path, its prefix or an expression.
    #[api(default = "/")]
    #[garde(length(chars, max = 1024))]
    pub value: Option<String>,
}

/// How a path is compared. Case always matters.
#[api(closed)]
pub enum PathMatchType {
    /// It is the same text.
    Exact,
    /// It starts with these whole segments: `/api` covers `/api/v2`, but not `/apis`.
    PathPrefix,
    /// It matches an expression, in the dialect of the gateway.
    RegularExpression,
}

/// A test of one query parameter.
#[api]
pub struct HTTPQueryParamMatch {
    /// How `value` is compared.
    #[api(default = "Exact")]
    pub type_: Option<QueryParamMatchType>,
    /// The parameter's name. Unlike in a header's, case matters.
    #[garde(length(chars, min = 1, max = 256))]
    #[garde(pattern(r"^[A-Za-z0-9!#$%&'*+\-.^_\x60|~]+$"))]
    pub name: String,
    /// The text or the expression to look for. It may not be empty.
    #[garde(length(chars, min = 1, max = 1024))]
    pub value: String,
}

/// How a query parameter's value is compared.
#[api(closed)]
pub enum QueryParamMatchType {
    /// It is the same text.
    Exact,
    /// It matches an expression, in the dialect of the gateway.
    RegularExpression,
}

/// Changes to a request's headers, made before it is passed on.
#[api]
pub struct HTTPHeaderFilter {
    /// Headers that replace any of the same name. A name may occur once.
    #[api(keywords("x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["name"]))]
    #[garde(length(max = 16))]
    pub set: Option<Vec<HTTPHeader>>,
    /// Values that join those the request has. A name may occur once.
    #[api(keywords("x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["name"]))]
    #[garde(length(max = 16))]
    pub add: Option<Vec<HTTPHeader>>,
    /// The names of the headers to take out.
    #[garde(length(max = 16))]
    #[api(keywords(since = RolloutsNext, "x-kubernetes-list-type": "set"))]
    pub remove: Option<Vec<String>>,
}

/// A header to write.
#[api]
pub struct HTTPHeader {
    /// Its name, in any case.
    #[garde(length(chars, min = 1, max = 256))]
    #[garde(pattern(r"^[A-Za-z0-9!#$%&'*+\-.^_\x60|~]+$"))]
    pub name: String,
    /// Its value, which may not be empty.
    #[garde(length(chars, min = 1, max = 4096))]
    pub value: String,
}
