//! What a rule costs. Each case of `cel.yaml` is tried just under the server's limit and just over it.

use crd_conform::structural::{Crd, Options, judge_crd};
use serde_json::{Map, Value, json};
use testkit::{Installed, server_accepts};

use crate::cel::{TABLE, with_rule};
use crate::{crd_in_group, widget, widget_crd};

/// The rule's estimate, its counted cost, and its text.
fn rows() -> Vec<(u64, usize, String)> {
    serde_json::from_value(TABLE["costs"].clone()).unwrap()
}

/// A CRD that repeats a rule as often as its estimate allows, or once more.
fn estimated() -> Vec<(Value, bool, String)> {
    let case = |(estimate, _, rule): &(u64, _, String), more: u64| {
        let most = 10_000_000 / estimate + more;
        let list = json!({"type": "array", "maxItems": most, "items": with_rule(rule)});
        let crd = crd_in_group(widget_crd(json!({"list": list})), "estimate.example.com");
        (crd, more == 0, rule.clone())
    };
    let both = |row| [case(&row, 0), case(&row, 1)];
    rows().into_iter().flat_map(both).collect()
}

/// One CRD, and objects on which a rule and its padding cost a million, or one more.
fn counted() -> (Value, Vec<(Value, bool, String)>) {
    const PADDING: &str = "sets.intersects(self.wide, self.tall) && 0 in self.rest";
    let (mut properties, mut cases) = (Map::new(), Vec::new());
    for (_, cost, rule) in rows() {
        let field = format!("f{}", properties.len());
        let mut schema = with_rule(&format!("{PADDING} && ({rule} || true)"));
        for more in [0, 1] {
            let mut value = TABLE["value"].clone();
            // Beside these, the padding reads three fields and makes one call.
            for (name, length) in [("wide", 999), ("tall", 1000), ("rest", 993 - cost + more)] {
                schema["properties"][name] =
                    json!({"type": "array", "maxItems": 1000, "items": {"type": "integer"}});
                value[name] = vec![0; length].into();
            }
            let mut object = widget(json!({&field: value}));
            object["apiVersion"] = "count.example.com/v1".into();
            cases.push((object, more == 0, rule.clone()));
        }
        properties.insert(field, schema);
    }
    let crd = crd_in_group(widget_crd(properties.into()), "count.example.com");
    (crd, cases)
}

#[track_caller]
fn assert_verdicts(cases: &[(Value, bool, String)], accepts: impl Fn(&[Value]) -> Vec<bool>) {
    let found = accepts(&Vec::from_iter(cases.iter().map(|it| it.0.clone())));
    let wrong = cases.iter().zip(found).filter(|(it, found)| it.1 != *found);
    let wrong = Vec::from_iter(wrong.map(|(it, found)| (&it.2, found)));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_rule_has_its_estimate() {
    let accepts = |crd: &Value| judge_crd(crd).is_accepted();
    assert_verdicts(&estimated(), |all| all.iter().map(accepts).collect());
}

#[test]
fn each_rule_is_counted_at_its_cost() {
    let (crd, cases) = counted();
    let crd = Crd::new(&crd).unwrap();
    let accepts = |it: &Value| crd.judge(&mut it.clone(), Options::default()).is_accepted();
    assert_verdicts(&cases, |all| all.iter().map(accepts).collect());
}

#[test]
#[ignore = "needs an API server"]
fn live_server_estimates_and_counts_the_same() {
    let accepts = |all: &[Value]| server_accepts("create", all);
    assert_verdicts(&estimated(), accepts);
    let (crd, cases) = counted();
    let _crd = Installed::crd(&crd);
    assert_verdicts(&cases, accepts);
}

#[test]
fn a_refusal_says_what_is_too_costly() {
    let refusal = |schema: Value| judge_crd(&widget_crd(json!({"a": schema}))).to_string();
    let text = json!({"type": "string", "x-kubernetes-validations": [{"rule": "isIP(self)"}]});
    let list = |most: u64| json!({"type": "array", "maxItems": most, "items": text});
    assert!(refusal(list(32)).contains("may cost 314574 for each of 32 values"));
    let many = Map::from_iter((0..11).map(|it| (format!("f{it}"), list(31))));
    assert!(refusal(json!({"type": "object", "properties": many})).contains("107269734 together"));
    let rules = json!([{"rule": "self < 9", "messageExpression": "'is ' + string(self)"}]);
    let unbounded = refusal(json!({"type": "integer", "x-kubernetes-validations": rules}));
    assert!(
        unbounded.contains("messageExpression: may cost more"),
        "{unbounded}"
    );
}

#[test]
fn the_rules_of_an_object_share_a_limit_and_stop_at_it() {
    let rules = json!([{"rule": "sets.intersects(self, self)"}]);
    let row =
        json!({"type": "array", "items": {"type": "integer"}, "x-kubernetes-validations": rules});
    let crd = Crd::new(&widget_crd(
        json!({"rows": {"type": "array", "items": row}}),
    ))
    .unwrap();
    let judge = |rows: usize, length: usize| {
        let mut object = widget(json!({"rows": vec![vec![0; length]; rows]}));
        crd.judge(&mut object, Options::default()).to_string()
    };
    assert_eq!(judge(10, 999), "");
    for (found, place, limit) in [
        (judge(13, 999), "spec.rows[10]", "10000000 for all rules"),
        (judge(3, 1000), "spec.rows[0]", "1000000 for one rule"),
    ] {
        assert_eq!(found.lines().count(), 1, "{found}");
        assert!(found.starts_with(place) && found.contains(limit), "{found}");
    }
}
