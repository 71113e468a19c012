//! CEL rules. The live test proves that `cel.yaml` is what a server says.

use std::sync::LazyLock;

use crd_conform::structural::{Crd, Options, Verdict, judge_crd, judge_crd_on};
use k8s_rules::Kubernetes;
use serde_json::{Map, Value, json};
use testkit::{Installed, edit, kubectl, server_accepts, server_version, yaml};

use crate::{crd_in_group, widget, widget_crd};

pub(crate) static TABLE: LazyLock<Value> = LazyLock::new(|| yaml(include_str!("cel.yaml")));

/// The schema of the table's value, with one rule.
pub(crate) fn with_rule(rule: &str) -> Value {
    json!({
        "type": "object",
        "properties": TABLE["properties"],
        "x-kubernetes-validations": [{"rule": rule, "message": "fails"}],
    })
}

/// A CRD with one field for each expression, an object that sets them all, and each field's name,
/// expression and outcome.
fn cases() -> (Value, Value, Vec<(String, Value, &'static str)>) {
    let (mut properties, mut spec, mut cases) = (Map::new(), Map::new(), Vec::new());
    for outcome in ["holds", "fails", "errs"] {
        for rule in TABLE[outcome].as_array().unwrap() {
            let field = format!("f{}", cases.len());
            properties.insert(field.clone(), with_rule(rule.as_str().unwrap()));
            spec.insert(field.clone(), TABLE["value"].clone());
            cases.push((format!("spec.{field}"), rule.clone(), outcome));
        }
    }
    (widget_crd(properties.into()), widget(spec.into()), cases)
}

#[test]
fn each_expression_has_its_outcome() {
    let (crd, mut object, cases) = cases();
    assert_eq!(judge_crd(&crd).to_string(), "");
    let verdict = Crd::new(&crd)
        .unwrap()
        .judge(&mut object, Options::default());
    assert_eq!(verdict.unevaluated, []);
    for (path, rule, outcome) in cases {
        let found = match verdict.findings.iter().find(|it| it.path == path) {
            None => "holds",
            Some(finding) if finding.message == "fails" => "fails",
            Some(_) => "errs",
        };
        assert_eq!(found, outcome, "{rule}");
    }
}

#[test]
#[ignore = "needs an API server"]
fn live_server_gives_each_expression_the_same_outcome() {
    let (crd, mut object, cases) = cases();
    let _crd = Installed::crd(&crd_in_group(crd, "cel.example.com"));
    object["apiVersion"] = "cel.example.com/v1".into();
    let output = kubectl(
        &["create", "--dry-run=server", "-f", "-"],
        &object.to_string(),
    );
    let errors = String::from_utf8(output.stderr).unwrap();
    for (path, rule, outcome) in cases {
        let found = match errors
            .lines()
            .find(|it| it.starts_with(&format!("* {path}: ")))
        {
            None => "holds",
            Some(line) if line.ends_with("\"object\": fails") => "fails",
            Some(_) => "errs",
        };
        assert_eq!(found, outcome, "{rule}\n{errors}");
    }
}

/// A CRD for each rule that not every version compiles, and the first version that does.
fn not_always_compiled() -> Vec<(String, Value, Kubernetes)> {
    let never: Vec<String> = serde_json::from_value(TABLE["refused"].clone()).unwrap();
    let since: Vec<(u16, String)> = serde_json::from_value(TABLE["since"].clone()).unwrap();
    let rules = never.into_iter().map(|it| (u16::MAX, it)).chain(since);
    let case = |(minor, rule): (u16, String)| {
        let crd = widget_crd(json!({"field": with_rule(&rule)}));
        (
            rule,
            crd_in_group(crd, "compile.example.com"),
            Kubernetes::v1(minor),
        )
    };
    rules.map(case).collect()
}

#[test]
fn a_rule_compiles_from_its_version_on_or_never() {
    for (rule, crd, first) in not_always_compiled() {
        for version in (29..=35).map(Kubernetes::v1) {
            let findings = judge_crd_on(&crd, version).findings;
            let ids = Vec::from_iter(findings.iter().map(|it| it.rule.id()));
            let expected = (version < first).then_some("crd.cel");
            assert_eq!(ids, expected.as_slice(), "{rule} on {version}");
        }
    }
}

#[test]
#[ignore = "needs an API server, of any version from 1.29"]
fn live_server_of_any_version_compiles_the_same_rules() {
    let (cases, version) = (
        not_always_compiled(),
        server_version().parse::<Kubernetes>().unwrap(),
    );
    let crds = Vec::from_iter(cases.iter().map(|it| it.1.clone()));
    let verdicts = cases.iter().zip(server_accepts("create", &crds));
    // What no version takes is recorded from the newest one.
    let is_recorded =
        |first: Kubernetes| first.minor() < u16::MAX || version == Kubernetes::RECORDED;
    let wrong = verdicts.filter(|(it, taken)| is_recorded(it.2) && *taken != (it.2 <= version));
    let wrong = Vec::from_iter(wrong.map(|(it, _)| &it.0));
    assert!(wrong.is_empty(), "{version}: {wrong:#?}");
}

#[test]
fn a_rule_that_does_not_compile_is_told_why() {
    for (rule, why) in [
        (
            "self.word.isIP()",
            "`isIP` is not called in this way; write isIP(value)",
        ),
        ("sets.contain([1], [1])", "did you mean `sets.contains`?"),
        (
            "self.word.startsWith(1)",
            "no string.startsWith(int); there is string.startsWith(string)",
        ),
        ("self.?count == 7", "there is no optional<int> == int"),
        ("self.tags.contains('a')", "write `item in list`"),
        ("self.x__y == 1", "write `x__y` as `x__underscores__y`"),
        (
            "self.tags.sort() == []",
            "1.34 does not take `sort` in a new rule; 1.35 is the first",
        ),
    ] {
        let found = judge_crd(&widget_crd(json!({"field": with_rule(rule)}))).to_string();
        assert!(found.contains(why), "{found}");
    }
}

fn judge_by(rule: Value, spec: Value) -> Verdict {
    let list = json!({"type": "array", "items": {"type": "integer"}});
    let crd = widget_crd(json!({"range": {
        "type": "object",
        "properties": {"min": {"type": "integer"}, "a.b": {"type": "integer"}, "list": list},
        "x-kubernetes-validations": [rule],
    }}));
    Crd::new(&crd)
        .unwrap()
        .judge(&mut widget(json!({"range": spec})), Options::default())
}

#[test]
fn a_finding_has_the_rules_own_message_and_path() {
    for (more, expected) in [
        ("{}", "spec.range: must satisfy `self.min < 3`"),
        (
            "{message: too high, fieldPath: .min}",
            "spec.range.min: too high",
        ),
        ("{message: m, fieldPath: \"['a.b']\"}", "spec.range.a.b: m"),
        (
            "messageExpression: \"'is ' + string(self.min)\"",
            "spec.range: is 5",
        ),
        (
            "{message: m, messageExpression: 'string(self.list[0])'}",
            "spec.range: m",
        ),
    ] {
        let mut rule = yaml(more);
        rule["rule"] = "self.min < 3".into();
        let verdict = judge_by(rule, json!({"min": 5}));
        assert_eq!(verdict.to_string(), format!("{expected} [schema.cel]\n"));
    }
}

#[test]
fn a_rule_that_cannot_be_evaluated_gets_a_note() {
    let deep = format!("{}true{}", "(".repeat(5000), ")".repeat(5000));
    let wide = format!("[1]{}.size() > 0", ".map(x, {x: x})".repeat(30));
    let doubling = format!("['a']{}.indexOf([]) < 0", ".map(x, [x, x])".repeat(40));
    let swelling = format!(
        "'{}'.replace('', '{}') != ''",
        "a".repeat(40_000),
        "b".repeat(40_000)
    );
    for (rule, reason) in [
        ("math.sqrt(self.min) > 1", "does not compile"),
        ("self.min <", "does not compile"),
        ("double('0x1p2') > 1.0 || 1 / 0 > 1", "hexadecimal"),
        (&deep, "so deep"),
        (&wide, "so large a type"),
        (&swelling, "so much work"),
        (&doubling, "so much work"),
    ] {
        let verdict = judge_by(json!({"rule": rule}), json!({"min": 4}));
        assert_eq!(verdict.findings, []);
        assert!(
            verdict.unevaluated[0].reason.contains(reason),
            "{verdict:?}"
        );
    }
    let mistyped = judge_by(json!({"rule": "self.min < 3"}), json!({"min": "5"}));
    assert_eq!(
        (mistyped.findings.len(), mistyped.unevaluated.len()),
        (1, 1)
    );
}

#[test]
fn the_deepest_rules_fit_on_a_threads_stack() {
    let nested = |open: &str, close: &str, times: usize| {
        format!("{}true{}", open.repeat(times), close.repeat(times))
    };
    for rule in [
        format!("0{} == 240", " + self.min".repeat(240)),
        format!("'a'{} == 'a'", ".trim()".repeat(240)),
        nested("true && (", ")", 80),
        nested("[1].all(x, ", ")", 60),
    ] {
        assert_eq!(
            judge_by(json!({"rule": rule}), json!({"min": 1})),
            Verdict::default()
        );
    }
}

#[test]
fn a_generated_name_is_judged_as_the_server_makes_it() {
    let mut crd = widget_crd(json!({}));
    let root = &mut crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"];
    root["x-kubernetes-validations"] = json!([{"rule": "self.metadata.name.startsWith('web-')"}]);
    root["properties"]["metadata"] =
        yaml("{type: object, properties: {name: {type: string, maxLength: 9}}}");
    let crd = Crd::new(&crd).unwrap();
    for (prefix, expected) in [
        ("web-", &[][..]),
        ("db-", &[""]),
        ("web-a", &["metadata.name"]),
    ] {
        let mut object = widget(json!({}));
        object["metadata"] = json!({"generateName": prefix});
        let verdict = crd.judge(&mut object, Options::default());
        assert_eq!(
            Vec::from_iter(verdict.findings.iter().map(|it| &it.path)),
            expected
        );
        assert_eq!(object["metadata"], json!({"generateName": prefix}));
    }
}

#[test]
fn a_stored_rule_may_use_the_newest_functions() {
    let rule = "[self.list].all(l, l.sortBy(n, -n) == [3, 1, 1] && l.distinct().sort() == [1, 3] \
                && [l, l].flatten().slice(1, 3).reverse() == [1, 3] && lists.range(2) == [0, 1])";
    let judge = |list| judge_by(json!({"rule": rule}), json!({"list": list}));
    assert_eq!(judge([1, 3, 1]), Verdict::default());
    assert!(!judge([1, 3, 2]).is_accepted());
}

/// No live test has it, since the server's answer depends on its file system.
#[test]
fn the_name_of_a_time_zone_has_capitals() {
    for (zone, is_known) in [("Europe/Paris", true), ("europe/paris", false)] {
        let rule = json!({"rule": format!("timestamp(0).getHours('{zone}') == 1")});
        assert_eq!(judge_by(rule, json!({})).is_accepted(), is_known);
    }
}

#[test]
fn a_rule_at_the_top_sees_the_name_and_the_stored_status() {
    let mut crd = widget_crd(json!({}));
    let rule =
        json!([{"rule": "oldSelf.status.ready == self.status.ready && self.metadata.name == 'w'"}]);
    crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["x-kubernetes-validations"] = rule;
    let (crd, mut old) = (Crd::new(&crd).unwrap(), widget(json!({})));
    let judge = |old: &Value| crd.judge_update(&mut widget(json!({})), old, Options::default());
    assert_eq!(
        (judge(&old).findings.len(), judge(&old).unevaluated.len()),
        (0, 1)
    );
    edit(&mut old, "status.ready=1");
    assert_eq!(judge(&old), Verdict::default());
}

/// Each is one of the table's with a word replaced by a word of another, so that many still compile.
#[test]
fn no_expression_panics() {
    let rules = TABLE["holds"].as_array().unwrap().iter();
    let words = |rule: &Value| {
        let text = rule.as_str().unwrap();
        Vec::from_iter(text.split_inclusive([' ', '(', '.', '[']).map(String::from))
    };
    let (rules, mut random) = (
        Vec::from_iter(rules.map(words)),
        fastrand::Rng::with_seed(3),
    );
    let odd = [
        "9223372036854775807",
        "-1",
        "''",
        "'é'",
        "null",
        "[]",
        "{}",
        "dyn(1)",
        "'\\",
    ];
    let mut evaluated = 0;
    for _ in 0..1500 {
        let mut rule = random.choice(&rules).unwrap().clone();
        let (at, donor) = (random.usize(..rule.len()), random.choice(&rules).unwrap());
        rule[at] = match rule[at].find([')', ',', ' ']).filter(|_| random.bool()) {
            Some(end) => format!("{}{}", random.choice(odd).unwrap(), &rule[at][end..]),
            None => random.choice(donor).unwrap().clone(),
        };
        let crd = widget_crd(json!({"field": with_rule(&rule.concat())}));
        let mut object = widget(json!({"field": TABLE["value"]}));
        let verdict = Crd::new(&crd)
            .unwrap()
            .judge(&mut object, Options::default());
        assert!(
            verdict.unevaluated.is_empty() || !judge_crd(&crd).is_accepted(),
            "{rule:?}"
        );
        evaluated += usize::from(verdict.unevaluated.is_empty());
    }
    assert!((100..1400).contains(&evaluated), "{evaluated}");
}
