//! The crate without its feature `cel`.

use crd_conform::structural::{Crd, Options, judge_crd};
use serde_json::json;

use crate::{widget, widget_crd};

#[test]
fn no_rule_passes() {
    let size = json!({"type": "integer", "x-kubernetes-validations": [{"rule": "true"}]});
    let crd = widget_crd(json!({"sizes": {"type": "array", "items": size}}));
    assert!(judge_crd(&crd).to_string().contains("feature `cel`"));
    let crd = Crd::new(&crd).unwrap();
    let judge = |spec| crd.judge(&mut widget(spec), Options::default());
    assert!(judge(json!({"sizes": []})).is_accepted());
    let found = judge(json!({"sizes": [1]})).to_string();
    assert!(
        found.starts_with("spec.sizes[0]: the rule `true` cannot be evaluated"),
        "{found}"
    );
}
