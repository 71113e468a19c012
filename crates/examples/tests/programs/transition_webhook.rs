use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use kusionstack_apps::v1alpha1::WebhookResponse;
use serde_json::{Value, json};

use crate::program::{PATIENCE, Program, assert_holds};

const PROGRAM: &str = env!("CARGO_BIN_EXE_transition-webhook");

struct Webhook {
    address: String,
    program: Program,
}

impl Webhook {
    fn start(grace: &str) -> Self {
        let mut program = Program::start(PROGRAM, &["--listen=127.0.0.1:0", "--grace", grace]);
        Self {
            address: program.wait_for("listening on http://"),
            program,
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

    /// Asks about pods, each with its session count and the seconds that it has waited.
    fn drain(&self, pods: &[(&str, &str, u64)]) -> WebhookResponse {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap();
        let pods = pods.iter().map(|(name, sessions, waited)| {
            let since = (now - Duration::from_secs(*waited)).as_nanos();
            let labels = format!(
                "app=\"web\"\npre-check.podopslifecycle.kusionstack.io/collaset=\"{since}\""
            );
            json!({ "name": name, "parameters": { "sessions": sessions, "labels": labels } })
        });
        let request = json!({ "traceId": "5f0c", "ruleName": "drained", "resources": Value::from_iter(pods) });
        let response = self.send("POST /drain", &request.to_string());
        assert_holds(&response, " 200 OK\r\n");
        serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
    }
}

#[test]
fn idle_pods_pass_at_once_and_the_others_after_the_grace_period_without_a_task() {
    let pods = [("a", "0", 0), ("b", "7", 0), ("c", "", 0), ("d", "7", 3601)];
    let answer = Webhook::start("3600").drain(&pods);
    assert_eq!(
        pods.map(|(name, ..)| answer.approves(name)),
        [true, false, false, true]
    );
    assert_eq!(answer.task(), None);
}

#[test]
fn a_broken_request_is_refused_and_the_server_goes_on() {
    let webhook = Webhook::start("0");
    assert_holds(&webhook.send("POST /drain", "{"), " 400 ");
    let answer = webhook.send("POST /drain", r#"{"resources": 1}"#);
    assert_holds(&answer, r#""success":false"#);
    assert!(webhook.drain(&[("a", "0", 0)]).approves("a"));
}

#[test]
fn a_call_in_hand_is_answered_before_the_server_stops() {
    let webhook = Webhook::start("0");
    let mut stream = TcpStream::connect(&webhook.address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let head = "POST /drain HTTP/1.1\r\nContent-Type: application/json\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n";
    stream.write_all(head.as_bytes()).unwrap();
    // The server asks for the body once it has the call in hand.
    stream.read_exact(&mut [0; 12]).unwrap();
    webhook.program.terminate();
    stream.write_all(b"{}").unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    assert_holds(&response, " 200 OK\r\n");
    webhook.program.finish().unwrap();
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
