//! Keeps `docs/reference/rules.md` true. `UPDATE_DOCS=1 cargo test -p conformance rules_page` rewrites it.

use std::collections::BTreeSet;
use std::fs;

use kcrd::kinds;
use kcrd_admission::{Kind, Rule, RuleClass};
use kcrd_core::Release;
use testkit::shared_dir;

const PAGE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../../docs/reference/rules.md"
);
const MARKER: &str = "<!-- The rest is generated from the rules' doc comments. -->\n";

const CLASSES: [(RuleClass, &str); 5] = [
    (RuleClass::Object, "error"),
    (RuleClass::Update, "update"),
    (RuleClass::Conflict, "conflict"),
    (RuleClass::Warning, "warning"),
    (RuleClass::Unchecked, "**not checked**"),
];

fn section(title: &str, rules: &[Rule], releases: &[Release]) -> String {
    let mut text = format!("\n## {title}\n\n");
    if rules.is_empty() {
        return text + "It has no rules of its own.\n";
    }
    text += "| Rule | Class | Releases | Demands |\n|---|---|---|---|\n";
    for rule in rules {
        let (_, class) = CLASSES.iter().find(|it| it.0 == rule.class()).unwrap();
        let having = releases.iter().filter(|it| rule.holds_in(**it));
        let held = match Vec::from_iter(having.map(|it| it.tag())) {
            tags if tags.len() == releases.len() => "all".to_owned(),
            tags => tags.join(", "),
        };
        assert!(!held.is_empty(), "no release has {}", rule.id());
        let demand = rule.description().replace('|', "\\|");
        text += &format!("| `{}` | {class} | {held} | {demand} |\n", rule.id());
    }
    text
}

fn generated() -> String {
    let link = |kind: &Kind| format!("[{}](#{})", kind.name(), kind.name().to_lowercase());
    let mut text = String::from("\n## Kinds\n\n");
    text += "| Kind | Group | Errors | Update rules | Conflicts | Warnings | Not checked |\n";
    text += "|---|---|--:|--:|--:|--:|--:|\n";
    for kind in kinds() {
        text += &format!("| {} | `{}` |", link(kind), kind.group());
        for (class, _) in CLASSES {
            let count = kind.rules().iter().filter(|it| it.class() == class).count();
            text += &format!(" {count} |");
        }
        text += "\n";
    }
    text += &section("Every kind", Kind::COMMON_RULES, Release::ALL);
    for kind in kinds() {
        text += &section(kind.name(), kind.rules(), &Vec::from_iter(kind.releases()));
    }
    let lifecycle = kusionstack_apps::lifecycle::RULES;
    text += &section(
        "A pod's lifecycle labels",
        lifecycle,
        &[Release::KuperatorV0_7_4],
    );
    text += "\n## Outside admission\n\n| Rule | Meaning |\n|---|---|\n";
    for (id, meaning) in BTreeSet::from_iter(kcrd::other_rules()) {
        text += &format!("| `{id}` | {} |\n", meaning.replace('|', "\\|"));
    }
    text
}

#[test]
fn the_page_lists_every_rule() {
    let page = fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let (written, _) = page
        .split_once(MARKER)
        .expect("the marker in docs/reference/rules.md");
    let wanted = format!("{written}{MARKER}{}", generated());
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(PAGE, &wanted).unwrap();
    } else {
        let first = page
            .lines()
            .zip(wanted.lines())
            .find(|(has, wants)| has != wants);
        assert!(
            page == wanted,
            "docs/reference/rules.md is out of date; run `UPDATE_DOCS=1 cargo test -p conformance rules_page`\n{first:#?}"
        );
    }
}

#[test]
fn no_two_rules_share_an_id() {
    let mut seen = BTreeSet::new();
    for rule in kinds().flat_map(Kind::rules).chain(Kind::COMMON_RULES) {
        assert!(seen.insert(rule.id()), "{} is there twice", rule.id());
    }
}

#[test]
#[ignore = "needs the list of upstream's rules"]
fn shared_every_upstream_rule_is_a_rule_of_its_kind() {
    let mut text = String::new();
    for project in ["kruise", "kusionstack", "rollouts"] {
        for file in fs::read_dir(shared_dir().join("reference").join(project)).unwrap() {
            text += &fs::read_to_string(file.unwrap().path()).unwrap();
        }
    }
    let is_slug = |it: &str| {
        it.chars()
            .all(|it| matches!(it, 'a'..='z' | '0'..='9' | '-'))
    };
    let (mut upstream, mut missing) = (0, Vec::new());
    for kind in kinds() {
        let prefix = match kind.name() {
            "PodTransitionRule" => "ptr.".to_owned(),
            name => format!("{}.", name.to_lowercase()),
        };
        let is_id = |it: &&str| it.strip_prefix(&prefix).is_some_and(is_slug);
        let ids: BTreeSet<&str> = text.split('`').filter(is_id).collect();
        upstream += ids.len();
        missing.extend(
            ids.into_iter()
                .filter(|id| kind.rules().iter().all(|it| it.id() != *id)),
        );
    }
    assert!(upstream > 300, "only {upstream} ids were found");
    assert!(missing.is_empty(), "no kind lists {missing:?}");
}
