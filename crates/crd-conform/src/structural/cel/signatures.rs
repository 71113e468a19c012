//! The functions that Kubernetes 1.34 declares, by the type of their result.

/// An empty name is for a result whose type is not followed.
const FUNCTIONS: [(&str, &str); 14] = [
    (
        "bool",
        "bool contains containsCIDR containsIP endsWith hasValue ip.isCanonical isCIDR \
         isGlobalUnicast isGreaterThan isIP isInteger isLessThan isLinkLocalMulticast \
         isLinkLocalUnicast isLoopback isQuantity isSemver isSorted isURL isUnspecified matches \
         sets.contains sets.equivalent sets.intersects startsWith allowed errored",
    ),
    (
        "int",
        "asInteger compareTo family getDate getDayOfMonth getDayOfWeek getDayOfYear getFullYear \
         getHours getMilliseconds getMinutes getMonth getSeconds indexOf int lastIndexOf major \
         minor patch prefixLength sign size",
    ),
    (
        "string",
        "charAt find format getEscapedPath getHost getHostname getPort getScheme join lowerAscii \
         replace string strings.quote substring trim upperAscii",
    ),
    ("uint", "uint"),
    ("double", "asApproximateFloat double"),
    ("duration", "duration"),
    ("timestamp", "timestamp"),
    ("quantity", "add quantity sub"),
    ("IP", "ip"),
    ("CIDR", "cidr masked"),
    ("URL", "url"),
    ("version", "semver"),
    ("type", "type"),
    (
        "",
        "bytes check distinct dyn error fieldSelector findAll first flatten getQuery group \
         labelSelector last max min name namespace or orValue path reason resource reverse \
         serviceAccount slice sort split subresource sum unwrapOpt validate value",
    ),
];

/// The name of the result's type, which may be empty. `None` if there is no such function.
pub(super) fn result_of(function: &str) -> Option<&'static str> {
    let has_it = |(_, names): &&(_, &str)| names.split(' ').any(|name| name == function);
    let listed = FUNCTIONS.iter().find(has_it).map(|(result, _)| *result);
    // Kubernetes keeps adding functions to its namespaces.
    listed.or(function.contains('.').then_some(""))
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    let macros = ["all", "exists", "exists_one", "filter", "has", "map"];
    FUNCTIONS
        .iter()
        .flat_map(|(_, names)| names.split(' '))
        .chain(macros)
}
