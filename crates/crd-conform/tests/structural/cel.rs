//! CEL rules. The live test proves that `cel.yaml` is what a server says.

use crd_conform::structural::{Crd, Options, Verdict, judge_crd};
use serde_json::{Map, Value, json};
use testkit::{Installed, edit, kubectl, yaml};

use crate::{crd_in_group, widget, widget_crd};

/// A CRD with one field for each expression, an object that sets them all, and each field's name,
/// expression and outcome.
fn cases() -> (Value, Value, Vec<(String, Value, &'static str)>) {
    let file = yaml(include_str!("cel.yaml"));
    let (mut properties, mut spec, mut cases) = (Map::new(), Map::new(), Vec::new());
    for outcome in ["holds", "fails", "errs"] {
        for rule in file[outcome].as_array().unwrap() {
            let field = format!("f{}", cases.len());
            let schema = json!({
                "type": "object",
                "properties": file["properties"],
                "x-kubernetes-validations": [{"rule": rule, "message": "fails"}],
            });
            properties.insert(field.clone(), schema);
            spec.insert(field.clone(), file["value"].clone());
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
    for (rule, reason) in [
        ("math.sqrt(self.min) > 1", "`math.sqrt` is not supported"),
        (
            "math.sqrt(self.min) > 1 || 1 / 0 > 1",
            "`math.sqrt` is not supported",
        ),
        ("self.min <", "does not compile"),
        (
            "self.list.all(a, self.list.all(b, a == b))",
            "too many steps",
        ),
        ("lists.range(9000000000).size() > 0", "too many steps"),
        (&deep, "so deep"),
    ] {
        let verdict = judge_by(
            json!({"rule": rule}),
            json!({"min": 4, "list": vec![0; 2000]}),
        );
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
fn newer_functions_are_evaluated() {
    let rule = "cel.bind(l, self.list, l.sortBy(n, -n) == [3, 1, 1] && l.distinct().sort() == [1, 3] \
                && [l, l].flatten().slice(2, 4).reverse() == [1, 1] && l.first().value() == 1)";
    let judge = |list| judge_by(json!({"rule": rule}), json!({"list": list}));
    assert_eq!(judge([1, 3, 1]), Verdict::default());
    assert!(!judge([1, 3, 2]).is_accepted());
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

#[test]
fn no_expression_panics() {
    let parts = [
        "self",
        ".min",
        ".list",
        ".?",
        "[",
        "]",
        "(",
        ")",
        "{",
        "}",
        ",",
        ":",
        "?",
        "!",
        "-",
        "+",
        "%",
        " in ",
        "&&",
        "==",
        "<",
        "0",
        "9223372036854775807",
        "1u",
        ".5",
        "'é'",
        "'\\",
        "r\"",
        "x",
        ".all(x,",
        ".map(x,",
        ".substring(",
        ".format(",
        "has(",
        "int(",
        "timestamp(",
        ".getDate()",
    ];
    let mut random = fastrand::Rng::with_seed(3);
    let mut evaluated = 0;
    for _ in 0..3000 {
        let rule: String = (0..random.usize(1..7))
            .map(|_| random.choice(parts).unwrap())
            .collect();
        let verdict = judge_by(json!({"rule": rule}), json!({"min": 1, "list": [1]}));
        evaluated += usize::from(verdict.unevaluated.is_empty());
    }
    assert!((50..2950).contains(&evaluated), "{evaluated}");
}
