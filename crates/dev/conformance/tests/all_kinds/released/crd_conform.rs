//! Each public item of `crd-conform` in the first release.

use crd_conform::diff;
use crd_conform::manifest;
use crd_conform::structural;

trait Traits1: Clone + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display {}
trait Traits2: Clone + PartialEq + Send + Sync + std::fmt::Debug {}
trait Traits3: Clone + Default + PartialEq + Send + Sync + std::fmt::Debug {}
trait Traits4: Clone + Copy + Eq + PartialEq + Send + Sync + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Debug + std::fmt::Display + std::hash::Hash {}
trait Traits5: Clone + PartialEq + Send + Sync + serde::Serialize + std::fmt::Debug + std::fmt::Display {}
trait Traits6: Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display {}
trait Traits7: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug {}
trait Traits8: Clone + Send + Sync + std::fmt::Debug {}
trait Traits9: Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug {}
trait Traits10: Clone + Eq + PartialEq + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display {}
trait Traits11: Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::hash::Hash {}
trait Traits12: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + std::fmt::Debug + std::fmt::Display + std::hash::Hash {}
trait Traits13: Send + Sync + std::fmt::Debug {}
trait Traits14: Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display {}
trait Traits15: Clone + Default + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display {}
trait Traits16: Clone + Copy + Default + Eq + PartialEq + Send + Sync + std::fmt::Debug {}

const _: () = { fn f(it: diff::Acceptance) { let _: String = it.kind; let _: Option<String> = it.version; let _: String = it.path; let _: Option<diff::Change> = it.change; let _: String = it.reason; } };
impl Traits1 for diff::Acceptance {}
const _: () = { fn f(crd: impl serde::Serialize) -> Result<diff::Crd, diff::Error> { diff::Crd::new(crd) } };
const _: () = { fn f(crd: impl serde::Serialize) -> Result<diff::Crd, diff::Error> { diff::Crd::exact(crd) } };
const _: () = { fn f(it: &diff::Crd) -> &str { diff::Crd::name(it) } };
const _: () = { fn f(it: &diff::Crd) -> &str { diff::Crd::kind(it) } };
const _: () = { fn f(it: &diff::Crd) -> String { diff::Crd::canonical_json(it) } };
const _: () = { fn f(it: &diff::Crd, new: &diff::Crd) -> Vec<diff::Difference> { diff::Crd::differences(it, new) } };
impl Traits2 for diff::Crd {}
const _: () = { fn f(crds: impl IntoIterator<Item = impl serde::Serialize>) -> Result<diff::CrdSet, diff::Error> { diff::CrdSet::new(crds) } };
const _: () = { fn f(it: &diff::CrdSet) -> impl Iterator<Item = &diff::Crd> { diff::CrdSet::iter(it) } };
const _: () = { fn f(it: &mut diff::CrdSet, keep: impl FnMut(&diff::Crd) -> bool) { diff::CrdSet::retain(it, keep) } };
const _: () = { fn f(path: impl AsRef<std::path::Path>) -> Result<diff::CrdSet, diff::Error> { diff::CrdSet::read(path) } };
const _: () = { fn f(source: &manifest::Source) -> Result<diff::CrdSet, diff::Error> { diff::CrdSet::from_source(source) } };
impl Traits3 for diff::CrdSet {}
const _: () = { use diff::Change as E; fn f(it: diff::Change) { match it { E::CrdAdded => {} E::CrdRemoved => {} E::Scope => {} E::Names => {} E::Metadata => {} E::Conversion => {} E::VersionAdded => {} E::VersionRemoved => {} E::Served => {} E::Storage => {} E::Deprecation => {} E::Subresource => {} E::Column => {} E::SelectableFields => {} E::Order => {} E::FieldAdded => {} E::FieldRemoved => {} E::Type => {} E::Format => {} E::Required => {} E::Enum => {} E::Default => {} E::Pattern => {} E::Nullable => {} E::Bound => {} E::Combinator => {} E::Marker => {} E::UnknownFields => {} E::Rule => {} E::Documentation => {} E::Unclassified => {} _ => {} } } };
impl Traits4 for diff::Change {}
const _: () = { fn f(it: diff::Difference) { let _: String = it.crd; let _: String = it.kind; let _: Option<String> = it.version; let _: String = it.path; let _: Option<String> = it.keyword; let _: diff::Change = it.change; let _: bool = it.breaking; let _: Option<serde_json::Value> = it.old; let _: Option<serde_json::Value> = it.new; let _: Option<String> = it.accepted; } };
impl Traits5 for diff::Difference {}
impl Traits6 for diff::Error {}
const _: () = { use diff::FailOn as E; fn f(it: diff::FailOn) { match it { E::Any => {} E::Breaking => {} _ => {} } } };
impl Traits7 for diff::FailOn {}
const _: () = { fn f(fail_on: diff::FailOn) -> diff::Gate { diff::Gate::new(fail_on) } };
const _: () = { fn f(it: diff::Gate, file: impl AsRef<std::path::Path>) -> Result<diff::Gate, diff::Error> { diff::Gate::accepting(it, file) } };
const _: () = { fn f(it: &diff::Gate, old: &diff::CrdSet, new: &diff::CrdSet) -> diff::Report { diff::Gate::compare(it, old, new) } };
const _: () = { fn f(it: &diff::Gate, old: impl AsRef<std::path::Path>, new: impl IntoIterator<Item = impl serde::Serialize>) { diff::Gate::assert(it, old, new) } };
impl Traits8 for diff::Gate {}
const _: () = { fn f(it: diff::Report) { let _: bool = it.passed; let _: usize = it.compared; let _: Vec<diff::Difference> = it.differences; let _: Vec<diff::Acceptance> = it.unused_acceptances; } };
const _: () = { fn f(it: &diff::Report) -> String { diff::Report::to_markdown(it) } };
impl Traits5 for diff::Report {}
const _: () = { fn f<'a>(it: manifest::Document<'a>) { let _: serde_json::Value = it.value; } };
const _: () = { fn f<'a>(it: &manifest::Document<'a>, path: &str) -> manifest::Location { manifest::Document::locate(it, path) } };
const _: () = { fn f<'a>(it: &manifest::Document<'a>) -> Vec<manifest::DuplicateKey> { manifest::Document::duplicate_keys(it) } };
const _: () = { fn f<'a>(it: &manifest::Document<'a>) -> Option<&'a str> { manifest::Document::text(it) } };
const _: () = { fn f<'a>(it: manifest::Document<'a>) -> Result<serde_json::Value, manifest::Error> { manifest::Document::into_object(it) } };
const _: () = { fn f<'a>(it: manifest::Document<'a>) -> impl Send { it } };
const _: () = { fn f<'a>(it: manifest::Document<'a>) -> impl Sync { it } };
const _: () = { fn f<'a>(it: manifest::Document<'a>) -> impl std::fmt::Debug { it } };
const _: () = { fn f(it: manifest::DuplicateKey) { let _: String = it.path; let _: manifest::Location = it.location; } };
impl Traits9 for manifest::DuplicateKey {}
const _: () = { fn f(it: manifest::Error) { let _: String = it.file; let _: Option<manifest::Location> = it.location; let _: manifest::ErrorKind = it.kind; let _: String = it.message; } };
impl Traits10 for manifest::Error {}
const _: () = { use manifest::ErrorKind as E; fn f(it: manifest::ErrorKind) { match it { E::Io => {} E::Encoding => {} E::Syntax => {} E::Template => {} E::Limit => {} E::DuplicateKey => {} E::NotAnObject => {} _ => {} } } };
impl Traits11 for manifest::ErrorKind {}
const _: () = { fn f(it: manifest::Location) { let _: usize = it.line; let _: usize = it.column; } };
impl Traits12 for manifest::Location {}
const _: () = { fn f(path: impl AsRef<std::path::Path>) -> Vec<Result<std::path::PathBuf, manifest::Error>> { manifest::find_files(path) } };
const _: () = { fn f(path: impl AsRef<std::path::Path>) -> Result<Vec<serde_json::Value>, manifest::Error> { manifest::read_objects(path) } };
const _: () = { fn f(name: impl Into<String>, text: impl Into<String>) -> manifest::Source { manifest::Source::new(name, text) } };
const _: () = { fn f(path: impl AsRef<std::path::Path>) -> Result<manifest::Source, manifest::Error> { manifest::Source::open(path) } };
const _: () = { fn f(name: impl Into<String>, reader: impl std::io::Read) -> Result<manifest::Source, manifest::Error> { manifest::Source::read(name, reader) } };
const _: () = { fn f(it: &manifest::Source) -> &str { manifest::Source::name(it) } };
const _: () = { fn f(it: &manifest::Source) -> impl Iterator<Item = Result<manifest::Document<'_>, manifest::Error>> { manifest::Source::documents(it) } };
const _: () = { fn f(it: &manifest::Source) -> Result<Vec<serde_json::Value>, manifest::Error> { manifest::Source::objects(it) } };
const _: () = { fn f<'s>(it: &'s manifest::Source, number: usize) -> Option<&'s str> { manifest::Source::line(it, number) } };
impl Traits13 for manifest::Source {}
const _: () = { fn f(crd: &impl serde::Serialize) -> Result<structural::Crd, structural::SchemaError> { structural::Crd::new(crd) } };
const _: () = { fn f(it: &structural::Crd) -> &str { structural::Crd::group(it) } };
const _: () = { fn f(it: &structural::Crd) -> &str { structural::Crd::kind(it) } };
const _: () = { fn f(it: &structural::Crd) -> impl Iterator<Item = &str> { structural::Crd::versions(it) } };
const _: () = { fn f<'s>(it: &'s structural::Crd, version: &str) -> Option<&'s structural::Schema> { structural::Crd::schema(it, version) } };
const _: () = { fn f(it: &structural::Crd, object: &mut serde_json::Value, options: structural::Options) -> structural::Verdict { structural::Crd::judge(it, object, options) } };
impl Traits13 for structural::Crd {}
const _: () = { fn f(crd: &impl serde::Serialize, object: &impl serde::Serialize) { structural::assert_accepted(crd, object) } };
const _: () = { fn f(it: structural::Finding) { let _: structural::Rule = it.rule; let _: String = it.path; let _: String = it.message; let _: Option<structural::Suggestion> = it.suggestion; } };
impl Traits14 for structural::Finding {}
const _: () = { use structural::Rule as E; fn f(it: structural::Rule) { match it { E::UnknownField => {} E::Type => {} E::Required => {} E::Enum => {} E::Format => {} E::Pattern => {} E::Range => {} E::Length => {} E::Duplicate => {} E::Combination => {} E::Metadata => {} E::Kind => {} E::SchemalessUnknownField => {} E::SchemalessType => {} E::SchemalessFormat => {} _ => {} } } };
const _: () = { fn f(it: structural::Rule) -> &'static str { structural::Rule::id(it) } };
impl Traits11 for structural::Rule {}
const _: () = { use structural::Suggestion as E; fn f(it: structural::Suggestion) { match it { E::Spelling(a) => { let _: String = a; } E::Elsewhere(a) => { let _: String = a; } _ => {} } } };
impl Traits14 for structural::Suggestion {}
const _: () = { fn f(it: structural::Unevaluated) { let _: String = it.path; let _: String = it.constraint; } };
impl Traits9 for structural::Unevaluated {}
const _: () = { fn f(it: structural::Verdict) { let _: Vec<structural::Finding> = it.findings; let _: Vec<structural::Unevaluated> = it.unevaluated; } };
const _: () = { fn f(it: &structural::Verdict) -> bool { structural::Verdict::is_accepted(it) } };
const _: () = { fn f(it: &structural::Verdict) -> impl Iterator<Item = &str> { structural::Verdict::unknown_fields(it) } };
impl Traits15 for structural::Verdict {}
impl Traits10 for structural::SchemaError {}
const _: () = { fn f(it: structural::Options, status: bool) -> structural::Options { structural::Options::status(it, status) } };
const _: () = { fn f(it: structural::Options, schemaless: bool) -> structural::Options { structural::Options::schemaless(it, schemaless) } };
const _: () = { fn f(it: structural::Options, mend: bool) -> structural::Options { structural::Options::mend(it, mend) } };
impl Traits16 for structural::Options {}
const _: () = { fn f(open_api: &serde_json::Value) -> Result<structural::Schema, structural::SchemaError> { structural::Schema::new(open_api) } };
const _: () = { fn f(it: structural::Schema, namespaced: bool) -> structural::Schema { structural::Schema::namespaced(it, namespaced) } };
const _: () = { fn f(it: structural::Schema, subresources: &serde_json::Value) -> structural::Schema { structural::Schema::subresources(it, subresources) } };
const _: () = { fn f(it: &structural::Schema, object: &mut serde_json::Value, options: structural::Options) -> structural::Verdict { structural::Schema::judge(it, object, options) } };
const _: () = { fn f(it: &structural::Schema, path: &str) -> bool { structural::Schema::has_field(it, path) } };
impl Traits13 for structural::Schema {}
const _: () = { fn f<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> { structural::closest(word, candidates) } };
