//! A scenario's recording: a line of JSON for each request and its reply.

use std::collections::HashMap;
use std::path::PathBuf;
use std::{fs, vec};

use conformance::merge_patch;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::scrub::Scrubber;
use super::{Reply, Verb};

const HOW_TO_RECORD: &str = "if that is right, record it again with `cargo xtask record`";

#[derive(Serialize, Deserialize)]
struct Exchange {
    verb: Verb,
    url: String,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    body: Value,
    /// The reply, as a merge patch to the last one for the same object, or the code of a refusal.
    got: Value,
}

/// The last reply for each object.
#[derive(Default)]
struct Replies(HashMap<String, Value>);

impl Replies {
    fn last(&mut self, exchange: &Exchange) -> &mut Value {
        let url = exchange.url.split('?').next().unwrap();
        let url = url.trim_end_matches("/status");
        let url = match exchange.body["metadata"]["name"].as_str() {
            Some(name) if exchange.verb == Verb::Create => format!("{url}/{name}"),
            _ => url.to_owned(),
        };
        self.0.entry(url).or_default()
    }
}

fn file(scenario: &str) -> PathBuf {
    let dir = concat!(env!("CARGO_MANIFEST_DIR"), "/recordings/scenarios");
    PathBuf::from(format!("{dir}/{scenario}.jsonl"))
}

#[derive(Default)]
pub(super) struct Recorder {
    scrubber: Scrubber,
    replies: Replies,
    text: String,
}

impl Recorder {
    pub(super) fn add(&mut self, verb: Verb, url: &str, mut body: Value, reply: Reply) {
        self.scrubber.scrub(&mut body);
        if verb == Verb::Replace {
            // A merge patch cannot hold `null`, so the reply that this is made from will have none.
            let sent = body.take();
            json_patch::merge(&mut body, &sent);
        }
        let mut exchange = Exchange {
            verb,
            url: url.to_owned(),
            body,
            got: Value::Null,
        };
        exchange.got = match reply {
            Ok(mut object) => {
                self.scrubber.scrub(&mut object);
                let last = self.replies.last(&exchange);
                let change = merge_patch(last, &object);
                *last = object;
                change
            }
            Err(code) => code.into(),
        };
        self.text += &(serde_json::to_string(&exchange).unwrap() + "\n");
    }

    pub(super) fn write(self, scenario: &str) {
        let file = file(scenario);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, self.text).unwrap();
    }
}

pub(super) struct Player {
    exchanges: vec::IntoIter<(usize, Exchange)>,
    replies: Replies,
    file: PathBuf,
}

impl Player {
    pub(super) fn of(scenario: &str) -> Self {
        let file = file(scenario);
        let text = fs::read_to_string(&file).unwrap_or_else(|error| {
            panic!("{}: {error}; see `cargo xtask record`", file.display())
        });
        let exchanges = text.lines().map(|line| serde_json::from_str(line).unwrap());
        Self {
            exchanges: (1..).zip(exchanges).collect::<Vec<_>>().into_iter(),
            replies: Replies::default(),
            file,
        }
    }

    pub(super) fn answer(&mut self, verb: Verb, url: &str, body: &Value) -> Reply {
        let file = self.file.display();
        let Some((line, next)) = self.exchanges.next() else {
            panic!("{file} ends before {verb:?} {url}; {HOW_TO_RECORD}");
        };
        assert_eq!(
            (verb, url, body),
            (next.verb, &*next.url, &next.body),
            "the scenario (left) departs from {file}:{line}; {HOW_TO_RECORD}"
        );
        if let Some(code) = next.got.as_u64() {
            return Err(code.try_into().unwrap());
        }
        let object = self.replies.last(&next);
        json_patch::merge(object, &next.got);
        Ok(object.clone())
    }

    pub(super) fn finish(mut self) {
        if let Some((line, _)) = self.exchanges.next() {
            let file = self.file.display();
            panic!("the scenario ends before {file}:{line}; {HOW_TO_RECORD}");
        }
    }
}
