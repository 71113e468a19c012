use kube_core::ObjectMeta;
use kusionstack_apps::keys;
use kusionstack_apps::v1alpha1::{
    LastPodStatus, PodAvailableConditions, PodDecorationRevision, PodTransitionDetail,
    SkipRuleConditions,
};

fn annotated(key: &str, json: &str) -> ObjectMeta {
    ObjectMeta {
        annotations: Some([(key.into(), json.into())].into()),
        ..Default::default()
    }
}

#[test]
fn skipped_rules_are_read_and_written() {
    let json = r#"{"skipRules":["budget"]}"#;
    let pod = annotated(
        "podtransitionrule.kusionstack.io/skip-rule-conditions",
        json,
    );
    let skips = SkipRuleConditions::from_metadata(&pod).unwrap().unwrap();
    assert_eq!(skips.skip_rules.as_deref().unwrap(), ["budget"]);
    assert_eq!(serde_json::to_string(&skips).unwrap(), json);
    assert_eq!(
        SkipRuleConditions::from_metadata(&ObjectMeta::default()),
        Ok(None)
    );
}

#[test]
fn a_verdict_is_read_by_the_name_of_its_object() {
    let key = "detail.podtransitionrule.kusionstack.io/checkout";
    let pod = annotated(
        key,
        r#"{"stage":"PreCheck","passed":false,"rejectInfo":[{"ruleName":"budget","reason":"full"}]}"#,
    );
    let detail = PodTransitionDetail::from_metadata(&pod, "checkout")
        .unwrap()
        .unwrap();
    assert!(!detail.passed);
    assert_eq!(
        detail.reject_info.unwrap()[0].rule_name.as_deref(),
        Some("budget")
    );
    assert_eq!(PodTransitionDetail::from_metadata(&pod, "search"), Ok(None));

    let idle = annotated(key, r#"{"stage":"Unknown","passed":true}"#);
    let detail = PodTransitionDetail::from_metadata(&idle, "checkout")
        .unwrap()
        .unwrap();
    assert_eq!(
        (detail.stage.unwrap().as_str(), detail.passed),
        ("Unknown", true)
    );

    let error = PodTransitionDetail::from_metadata(&annotated(key, "{"), "checkout").unwrap_err();
    assert_eq!(error.key, key);
}

#[test]
fn decoration_revisions_are_a_list() {
    let pod = annotated(
        "poddecoration.kusionstack.io/revisions",
        r#"[{"name":"logging","revision":"logging-5f"}]"#,
    );
    let expected = PodDecorationRevision {
        name: "logging".into(),
        revision: "logging-5f".into(),
        ..Default::default()
    };
    assert_eq!(
        PodDecorationRevision::from_metadata(&pod),
        Ok(Some(vec![expected]))
    );
}

#[test]
fn expected_finalizers_are_read() {
    let json = r#"{"expectedFinalizers":{"Service/shop/checkout":"prot.podopslifecycle.kusionstack.io/lb"}}"#;
    let pod = annotated("pod.kusionstack.io/available-conditions", json);
    let conditions = PodAvailableConditions::from_metadata(&pod)
        .unwrap()
        .unwrap();
    let finalizer = &conditions.expected_finalizers.unwrap()["Service/shop/checkout"];
    assert!(finalizer.starts_with(keys::LIFECYCLE_PROTECTION_FINALIZER_PREFIX));
}

#[test]
fn the_images_before_an_update_are_read() {
    let json =
        r#"{"containerStates":{"server":{"latestImage":"checkout:5","lastImageID":"sha256:ab"}}}"#;
    let status =
        LastPodStatus::from_metadata(&annotated("collaset.kusionstack.io/last-pod-status", json));
    assert_eq!(serde_json::to_string(&status.unwrap()).unwrap(), json);
}
