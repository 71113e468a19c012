use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::program::{PATIENCE, Program, assert_holds};

const PROGRAM: &str = env!("CARGO_BIN_EXE_transition-webhook");

struct Webhook {
    address: String,
    _program: Program,
}

impl Webhook {
    fn start(grace: &str) -> Self {
        let mut program = Program::start(PROGRAM, &["--listen=127.0.0.1:0", "--grace", grace]);
        Self {
            address: program.wait_for("listening on http://"),
            _program: program,
        }
    }

    /// The whole HTTP response.
    fn send(&self, request: &str, body: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let headers = format!(
            "Content-Type: application/json\r\nContent-Length: {}",
            body.len()
        );
        let message = format!("{request} HTTP/1.0\r\n{headers}\r\n\r\n{body}");
        stream.write_all(message.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    /// These fields of a successful answer, as Kuperator would read them.
    fn ask(&self, request: &str, body: &str, fields: &[&str]) -> Value {
        let response = self.send(request, body);
        assert_holds(&response, " 200 OK\r\n");
        let answer: Value =
            serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap();
        fields.iter().map(|&it| (it, answer[it].clone())).collect()
    }

    /// Asks about pods, each with its session count.
    fn drain(&self, pods: &[(&str, &str)]) -> Value {
        let pods = pods.iter().map(|(name, sessions)| {
            json!({ "apiVersion": "core/v1", "kind": "Pod", "name": name, "parameters": { "sessions": sessions } })
        });
        let request = json!({ "traceId": "5f0c", "ruleName": "drained", "resources": Value::from_iter(pods) });
        self.ask(
            "POST /drain",
            &request.to_string(),
            &["success", "poll", "taskId", "finishedNames"],
        )
    }

    fn poll(&self, task: &str) -> Value {
        self.ask(
            &format!("GET /task?task-id={task}"),
            "",
            &["success", "finished", "stop"],
        )
    }
}

#[test]
fn idle_pods_pass_at_once_and_the_others_wait() {
    let webhook = Webhook::start("3600");
    assert_eq!(
        webhook.drain(&[("a", "0"), ("b", "0")]),
        json!({ "success": true, "poll": false, "taskId": "", "finishedNames": null })
    );
    assert_eq!(
        webhook.drain(&[("a", "0"), ("b", "7"), ("c", "")]),
        json!({ "success": true, "poll": true, "taskId": "5f0c", "finishedNames": ["a"] })
    );
    assert_eq!(
        webhook.poll("5f0c"),
        json!({ "success": true, "finished": false, "stop": false })
    );
}

#[test]
fn a_task_finishes_after_the_grace_period_and_an_unknown_one_is_stopped() {
    let webhook = Webhook::start("0");
    assert_eq!(
        webhook.poll("5f0c"),
        json!({ "success": false, "finished": false, "stop": true })
    );
    webhook.drain(&[("b", "7")]);
    assert_eq!(
        webhook.poll("5f0c"),
        json!({ "success": true, "finished": true, "stop": false })
    );
}

#[test]
fn a_broken_request_is_refused_and_the_server_goes_on() {
    let webhook = Webhook::start("0");
    assert_holds(&webhook.send("POST /drain", "{"), " 400 ");
    assert_holds(&webhook.send("POST /drain", r#"{"resources": 1}"#), " 422 ");
    assert_eq!(webhook.drain(&[("a", "0")])["success"], true);
}

#[test]
fn a_port_in_use_is_named() {
    let first = Webhook::start("0");
    let log = Program::start(PROGRAM, &["--listen", &first.address]).finish();
    assert_holds(
        &log.unwrap_err(),
        &format!("cannot listen on {}", first.address),
    );
}
