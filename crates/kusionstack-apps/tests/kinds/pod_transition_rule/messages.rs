use kusionstack_apps::v1alpha1::{PollQuery, PollResponse, WebhookRequest, WebhookResponse};
use serde_json::json;
use testkit::{object, yaml};

#[test]
fn a_request_is_read_and_written_back() {
    let text = "{traceId: t1, ruleName: drained, resources: [
        {apiVersion: core/v1, kind: Pod, name: a, parameters: {ip: 10.0.0.7}},
        {apiVersion: core/v1, kind: Pod, name: b}]}";
    let request: WebhookRequest = object(text, "");
    let addresses: Vec<_> = request
        .resources
        .iter()
        .map(|it| it.parameter("ip"))
        .collect();
    assert_eq!(addresses, [Some("10.0.0.7"), None]);
    assert_eq!(json!(request), yaml(text));
    assert_eq!(
        object::<WebhookRequest>("{newer: 1}", "").unknown_fields(),
        ["newer"]
    );
}

#[test]
fn the_usual_answers_have_these_bodies() {
    insta::assert_json_snapshot!([
        ("approve_all", WebhookResponse::approve_all()),
        ("approve_only", WebhookResponse::approve_only(["a"], "busy")),
        ("reject_all", WebhookResponse::reject_all("busy")),
        ("start_task", WebhookResponse::start_task("t1")),
    ]);
    assert_eq!(
        WebhookResponse::approve_only([""; 0], "busy"),
        WebhookResponse::reject_all("busy")
    );
}

#[test]
fn an_answer_passes_pods_or_starts_a_task() {
    // Each answer lists `a`, and not `b`.
    for (edits, approved, task) in [
        ("", [true, false], None),
        ("poll=true; taskId=t1", [true, false], None),
        ("success=true; taskId=t1", [true, true], None),
        (
            "success=true; poll=true; taskId=t1; traceId=t2",
            [true, false],
            Some("t1"),
        ),
        (
            "success=true; async=true; traceId=t2",
            [true, false],
            Some("t2"),
        ),
        ("success=true; poll=true", [false, false], None),
    ] {
        let response: WebhookResponse = object("finishedNames: [a]", edits);
        assert_eq!(
            (["a", "b"].map(|it| response.approves(it)), response.task()),
            (approved, task),
            "{edits}"
        );
    }
}

#[test]
fn a_poll_names_its_task_under_the_default_key() {
    assert_eq!(object::<PollQuery>("task-id: t1", "").task_id, "t1");
}

#[test]
fn the_usual_poll_answers_have_these_bodies() {
    insta::assert_json_snapshot!([
        ("approve_all", PollResponse::approve_all()),
        ("approve_only", PollResponse::approve_only(["a"], "busy")),
        ("wait", PollResponse::wait("busy")),
        ("stop", PollResponse::stop("unknown task")),
    ]);
}

#[test]
fn a_poll_answer_passes_pods_or_ends_the_task() {
    for (edits, approved, ends) in [
        ("", [true, false], false),
        ("success=true", [true, false], false),
        ("finished=true", [true, false], false),
        ("success=true; finished=true", [true, true], true),
        ("success=true; finished=true; stop=true", [true, true], true),
        ("stop=true", [true, false], true),
    ] {
        let response: PollResponse = object("finishedNames: [a]", edits);
        assert_eq!(
            (
                ["a", "b"].map(|it| response.approves(it)),
                response.ends_task()
            ),
            (approved, ends),
            "{edits}"
        );
    }
}
