//! The places in an object's strings that a tool fills in.

use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::Value;

/// The label or annotation with which an object opts out of Flux's substitution.
const OPT_OUT: &str = "kustomize.toolkit.fluxcd.io/substitute";

/// How a placeholder of the Argo CD Vault plugin starts if it names its own path, and the same in
/// base64. With the annotation, any `<name>` is one.
const WITH_PATH: &str = "<path:";
const ENCODED: &str = "PHBhdGg6";
const PATH_ANNOTATION: &str = "avp.kubernetes.io/path";

/// The text for each hole, by the hole's name. One without an entry stays as it is written.
pub(super) type Filling<'a> = BTreeMap<&'a str, String>;

/// Which holes an object has.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::check) struct Holes {
    /// As in `${NAME}`.
    variables: bool,
    /// What starts a placeholder, which ends with `>`.
    placeholder: Option<&'static str>,
    /// An OpenShift Template's `${NAME}` gives a string, and its `${{NAME}}` any value.
    pub(super) is_template: bool,
    pub(super) ciphertexts: bool,
}

impl Holes {
    /// `None` if it has none. Variables count only where `is_substituted`. The object's `text` is a
    /// quick way to rule holes out.
    pub(in crate::check) fn of(
        object: &Value,
        text: Option<&str>,
        is_substituted: bool,
    ) -> Option<Self> {
        let kind = object["kind"].as_str().unwrap_or_default();
        let is_template = kind == "Template"
            && matches!(
                object["apiVersion"].as_str(),
                Some("v1" | "template.openshift.io/v1")
            );
        let may_have_some = text.is_none_or(|it| {
            is_substituted && it.contains("${")
                || [WITH_PATH, PATH_ANNOTATION]
                    .iter()
                    .any(|mark| it.contains(mark))
                || kind == "Secret" && it.contains(ENCODED)
        });
        let has_sops = object["sops"].is_object();
        if !may_have_some && !has_sops && !is_template {
            return None;
        }
        let (metadata, mut found) = (&object["metadata"], Self::default());
        let annotations = &metadata["annotations"];
        let takes_variables = is_substituted
            && metadata["labels"][OPT_OUT] != "disabled"
            && annotations[OPT_OUT] != "disabled";
        let placeholder = match annotations.get(PATH_ANNOTATION) {
            _ if annotations["avp.kubernetes.io/ignore"] == "true" => None,
            Some(_) => Some("<"),
            None => Some(WITH_PATH),
        };
        each_text(object, "", &mut |_, text| {
            found.variables |= takes_variables && text.contains("${");
            found.ciphertexts |= has_sops && is_ciphertext(text);
            if placeholder.is_some_and(|it| text.contains(it) || text.starts_with(ENCODED)) {
                found.placeholder = placeholder;
            }
        });
        (found.is_template, found.variables) = (is_template, is_template || found.variables);
        (found != Self::default()).then_some(found)
    }

    /// Those that count in a key.
    pub(super) fn of_keys(self) -> Self {
        let placeholder = None;
        Self {
            placeholder,
            ..self
        }
    }

    /// Whether the text can become a number, a flag, a list or a map.
    pub(super) fn may_be_no_string(self, text: &str) -> bool {
        self.has_only(text, |it| it.is_ascii_digit() || it == '-')
            && (!self.is_template || is_parameter(text))
    }

    /// Each hole of a text, with its name. A variable's is its bare name, and any other's its text.
    pub(super) fn within(self, text: &str) -> Vec<(Range<usize>, &str)> {
        if self.ciphertexts && is_ciphertext(text)
            || self.is_template && is_parameter(text)
            || self.placeholder.is_some() && text.starts_with(ENCODED)
        {
            return vec![(0..text.len(), text)];
        }
        let mut found = Vec::new();
        for (range, whole) in enclosed(text, self.placeholder, '>') {
            let has_key = self.placeholder != Some(WITH_PATH) || whole.contains('#');
            found.extend(has_key.then_some((range, whole)));
        }
        for (range, whole) in enclosed(text, self.variables.then_some("${"), '}') {
            let is_part = |it: char| it.is_ascii_alphanumeric() || it == '_';
            let name = whole.split(|it| !is_part(it)).nth(2).unwrap_or_default();
            let is_escaped = text.get(..range.start).is_some_and(|it| it.ends_with('$'));
            found.extend((!name.is_empty() && !is_escaped).then_some((range, name)));
        }
        // A placeholder's path may have a variable in it.
        found.sort_by_key(|it| it.0.start);
        found.dedup_by(|inner, outer| inner.0.start < outer.0.end);
        found
    }

    /// The text with what `fill` gives in the place of each hole.
    pub(super) fn filled<'f>(self, text: &str, fill: impl Fn(&str) -> Option<&'f str>) -> String {
        let (mut done, mut from) = (String::new(), 0);
        for (range, name) in self.within(text) {
            if let Some(filling) = fill(name) {
                done += text.get(from..range.start).unwrap_or_default();
                done += filling;
                from = range.end;
            }
        }
        done + text.get(from..).unwrap_or_default()
    }

    /// Whether the text has a hole, and beside its holes only characters that are `allowed`.
    pub(super) fn has_only(self, text: &str, allowed: fn(char) -> bool) -> bool {
        let rest = self.filled(text, |_| Some(""));
        rest.len() < text.len() && rest.chars().all(allowed)
    }

    /// The filling that turns `text` into `goal`, if the rest of `text` lets it.
    pub(super) fn fitted<'a>(self, text: &'a str, goal: &str) -> Option<Filling<'a>> {
        let holes = self.within(text);
        let ((first, _), (last, last_name)) = (holes.first()?, holes.last()?);
        let rest = goal.strip_prefix(text.get(..first.start)?)?;
        let mut rest = rest.strip_suffix(text.get(last.end..)?)?;
        let mut filling = Filling::new();
        for ((hole, name), (next, _)) in holes.iter().zip(holes.iter().skip(1)) {
            let (part, after) = rest.split_once(text.get(hole.end..next.start)?)?;
            filling.insert(name, part.to_owned());
            rest = after;
        }
        filling.insert(last_name, rest.to_owned());
        Some(filling)
    }
}

/// Each piece of `text` from an `opening` to the next `closing`.
fn enclosed<'a>(
    text: &'a str,
    opening: Option<&'static str>,
    closing: char,
) -> impl Iterator<Item = (Range<usize>, &'a str)> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + text.get(from..)?.find(opening?)?;
        from = start + text.get(start..)?.find(closing)? + 1;
        Some((start..from, text.get(start..from)?))
    })
}

/// How a message writes the hole of this name.
pub(super) fn as_written(name: &str) -> String {
    match name {
        _ if is_ciphertext(name) => "${encrypted}".to_owned(),
        _ if name.starts_with(['<', '$']) => name.to_owned(),
        _ => format!("${{{name}}}"),
    }
}

fn is_parameter(text: &str) -> bool {
    text.starts_with("${{") && text.ends_with("}}")
}

pub(super) fn is_ciphertext(text: &str) -> bool {
    text.starts_with("ENC[") && text.ends_with(']')
}

/// Each key, and each string with the key that it stands under.
pub(super) fn each_text<'a>(
    value: &'a Value,
    key: &'a str,
    found: &mut impl FnMut(&'a str, &'a str),
) {
    match value {
        Value::String(text) => found(key, text),
        Value::Array(items) => items.iter().for_each(|it| each_text(it, key, found)),
        Value::Object(fields) => {
            for (key, value) in fields {
                found("", key);
                each_text(value, key, found);
            }
        }
        _ => {}
    }
}
