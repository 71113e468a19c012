//! Each operator and function that a rule may use, with the types that it takes and gives.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::types::Ty;

pub(super) const ORDERED: &str = "bool bytes double duration int string timestamp uint";
const NUMBERS: &str = "double int uint";
const SIZED: &str = "bytes list<A> map<A,B> string";

/// The first minor version of Kubernetes that takes them in a new CRD, their names, their
/// signatures, and each type that `$` stands for. A method's name starts with a dot, and its first
/// parameter is what it is called on.
///
/// That version is mostly one later than the library's, so that a cluster can be rolled back.
#[rustfmt::skip]
const TABLE: &[(u16, &str, &str, &str)] = &[
    (0, "!", "bool -> bool", ""),
    (0, "?:", "bool A A -> A", ""),
    (0, "== !=", "A A -> bool", ""),
    (0, "< <= > >=", "$ $ -> bool", ORDERED),
    (0, "< <= > >=", "int double -> bool; int uint -> bool; uint double -> bool", ""),
    (0, "< <= > >=", "double int -> bool; uint int -> bool; double uint -> bool", ""),
    (0, "in", "A list<A> -> bool; A map<A,B> -> bool", ""),
    (0, "+", "$ $ -> $", "bytes double duration int list<A> string uint"),
    (0, "+", "duration timestamp -> timestamp; timestamp duration -> timestamp", ""),
    (0, "-", "$ $ -> $", "double duration int uint"),
    (0, "-", "timestamp duration -> timestamp; timestamp timestamp -> duration", ""),
    (0, "-", "$ -> $", "double int"),
    (0, "* /", "$ $ -> $", NUMBERS),
    (0, "%", "$ $ -> $", "int uint"),
    (0, "[]", "list<A> int -> A; map<A,B> A -> B", ""),
    (0, "[?]", "list<A> int -> optional<A>; map<A,B> A -> optional<B>", ""),
    (0, "[] [?]", "optional<list<A>> int -> optional<A>; optional<map<A,B>> A -> optional<B>", ""),

    (0, "bool", "$ -> bool", "bool string"),
    (0, "bytes", "$ -> bytes", "bytes string"),
    (0, "double", "$ -> double", "double int string uint"),
    (0, "duration", "$ -> duration", "duration int string"),
    (0, "dyn", "A -> dyn", ""),
    (0, "int", "$ -> int", "double duration int string timestamp uint"),
    (0, "string", "$ -> string", ORDERED),
    (0, "timestamp", "$ -> timestamp", "int string timestamp"),
    (0, "type", "A -> type<A>", ""),
    (0, "uint", "$ -> uint", "double int string uint"),
    (0, "size .size", "$ -> int", SIZED),

    (0, ".contains .endsWith .startsWith .matches matches", "string string -> bool", ""),
    (0, ".charAt .substring", "string int -> string", ""),
    (0, ".substring", "string int int -> string", ""),
    (0, ".indexOf .lastIndexOf", "list<A> A -> int; string string -> int; string string int -> int", ""),
    (0, ".lowerAscii .upperAscii .trim", "string -> string", ""),
    (0, ".replace", "string string string -> string; string string string int -> string", ""),
    (0, ".split .findAll", "string string -> list<string>; string string int -> list<string>", ""),
    (0, ".find", "string string -> string", ""),
    (0, ".join", "list<string> -> string; list<string> string -> string", ""),
    (30, ".format", "string list<dyn> -> string", ""),
    (30, "strings.quote", "string -> string", ""),

    (0, ".getFullYear .getMonth .getDate .getDayOfMonth .getDayOfWeek .getDayOfYear", "timestamp -> int; timestamp string -> int", ""),
    (0, ".getHours .getMinutes .getSeconds .getMilliseconds", "timestamp -> int; timestamp string -> int; duration -> int", ""),

    (0, ".isSorted", "list<$> -> bool", ORDERED),
    (0, ".min .max", "list<$> -> $", ORDERED),
    (0, ".sum", "list<$> -> $", "int uint double duration"),
    (30, "sets.contains sets.equivalent sets.intersects", "list<A> list<A> -> bool", ""),
    (35, ".distinct .reverse", "list<A> -> list<A>", ""),
    (35, ".flatten", "list<list<A>> -> list<A>; list<dyn> int -> list<dyn>", ""),
    (35, ".slice", "list<A> int int -> list<A>", ""),
    (35, ".sort", "list<$> -> list<$>", ORDERED),
    (35, "lists.range", "int -> list<int>", ""),

    (29, "optional.of optional.ofNonZeroValue", "A -> optional<A>", ""),
    (29, "optional.none", "-> optional<A>", ""),
    (29, ".hasValue", "optional<A> -> bool", ""),
    (29, ".value", "optional<A> -> A", ""),
    (29, ".or", "optional<A> optional<A> -> optional<A>", ""),
    (29, ".orValue", "optional<A> A -> A", ""),
    (33, ".first .last", "list<A> -> optional<A>", ""),
    (33, "optional.unwrap .unwrapOpt", "list<optional<A>> -> list<A>", ""),

    (0, "isURL", "string -> bool", ""),
    (0, "url", "string -> URL", ""),
    (0, ".getScheme .getHost .getHostname .getPort .getEscapedPath", "URL -> string", ""),
    (0, ".getQuery", "URL -> map<string,list<string>>", ""),

    (29, "isQuantity", "string -> bool", ""),
    (29, "quantity", "string -> quantity", ""),
    (29, "sign .asInteger", "quantity -> int", ""),
    (29, ".isInteger", "quantity -> bool", ""),
    (29, ".asApproximateFloat", "quantity -> double", ""),
    (29, ".add .sub", "quantity $ -> quantity", "int quantity"),
    (29, ".isGreaterThan .isLessThan", "quantity quantity -> bool", ""),
    (29, ".compareTo", "quantity quantity -> int", ""),

    (31, "isIP isCIDR ip.isCanonical", "string -> bool", ""),
    (31, "ip", "string -> IP", ""),
    (31, "cidr", "string -> CIDR", ""),
    (31, "string", "$ -> string", "IP CIDR"),
    (31, ".family", "IP -> int", ""),
    (31, ".isUnspecified .isLoopback .isLinkLocalMulticast .isLinkLocalUnicast .isGlobalUnicast", "IP -> bool", ""),
    (31, ".containsIP", "CIDR $ -> bool", "IP string"),
    (31, ".containsCIDR", "CIDR $ -> bool", "CIDR string"),
    (31, ".ip", "CIDR -> IP", ""),
    (31, ".masked", "CIDR -> CIDR", ""),
    (31, ".prefixLength", "CIDR -> int", ""),

    (32, "format.dns1123Label format.dns1123Subdomain format.dns1035Label format.qualifiedName", "-> format", ""),
    (32, "format.dns1123LabelPrefix format.dns1123SubdomainPrefix format.dns1035LabelPrefix", "-> format", ""),
    (32, "format.labelValue format.uri format.uuid format.byte format.date format.datetime", "-> format", ""),
    (32, "format.named", "string -> optional<format>", ""),
    (32, ".validate", "format string -> optional<list<string>>", ""),

    (34, "isSemver", "string -> bool; string bool -> bool", ""),
    (34, "semver", "string -> version; string bool -> version", ""),
    (34, ".major .minor .patch", "version -> int", ""),
    (34, ".isGreaterThan .isLessThan", "version version -> bool", ""),
    (34, ".compareTo", "version version -> int", ""),
];

/// One signature of an operator or a function.
#[derive(Debug)]
pub(super) struct Overload {
    pub since: u16,
    /// Without a method's dot.
    pub name: &'static str,
    pub is_method: bool,
    pub parameters: Vec<Ty>,
    pub result: Ty,
}

static OVERLOADS: LazyLock<HashMap<&str, Vec<Overload>>> = LazyLock::new(|| {
    let mut all = HashMap::<_, Vec<_>>::new();
    for &(since, names, signatures, each) in TABLE {
        let signatures = signatures.split(';').filter_map(|it| it.split_once("-> "));
        let signatures = signatures.flat_map(|it| each.split(' ').map(move |each| (it, each)));
        for ((parameters, result), each) in signatures {
            let read = |text: &'static str| Ty::read(text, each);
            for name in names.split(' ') {
                all.entry(name).or_default().push(Overload {
                    since,
                    name: name.trim_start_matches('.'),
                    is_method: name.starts_with('.'),
                    parameters: parameters.split_whitespace().map(read).collect(),
                    result: read(result),
                });
            }
        }
    }
    all
});

/// Empty if there is no such function.
pub(super) fn overloads(name: &str) -> &'static [Overload] {
    OVERLOADS.get(name).map_or(&[], Vec::as_slice)
}

/// The names that a user may have meant.
pub(super) fn names<'a>() -> impl Iterator<Item = &'a str> {
    let macros = ["all", "exists", "exists_one", "filter", "has", "map"];
    let functions = OVERLOADS.keys().map(|it| it.trim_start_matches('.'));
    let functions = functions.filter(|it| it.len() > 3);
    functions.chain(macros).map(|it| -> &'a str { it })
}

/// Each name of a type in an expression, and its name here.
pub(super) const TYPE_NAMES: [(&str, &str); 15] = [
    ("bool", "bool"),
    ("bytes", "bytes"),
    ("double", "double"),
    ("google.protobuf.Duration", "duration"),
    ("google.protobuf.Timestamp", "timestamp"),
    ("int", "int"),
    ("list", "list"),
    ("map", "map"),
    ("net.CIDR", "CIDR"),
    ("net.IP", "IP"),
    ("null_type", "null"),
    ("optional_type", "optional"),
    ("string", "string"),
    ("type", "type"),
    ("uint", "uint"),
];
