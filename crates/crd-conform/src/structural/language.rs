//! Proves something of every string that a schema's `pattern` and lengths allow.
//!
//! Each constraint becomes an automaton. They are run side by side on all inputs, in search of a
//! string that the schema's accept and the claim's does not. If the search grows too large, nothing
//! is proven.

use std::collections::{HashSet, VecDeque};

use k8s_rules::GoRegex;
use regex_automata::hybrid::LazyStateID;
use regex_automata::hybrid::dfa::{Cache, DFA};
use regex_automata::nfa::thompson;
use regex_automata::util::look::Look;
use regex_automata::util::start;
use serde_json::Value;

const MOST_STATES: usize = 50_000;
const MOST_BYTES: usize = 8 << 20;

/// Whether `pattern`, in Go's syntax, matches each string of the schema `node`.
pub(crate) fn all_match(node: &Value, pattern: &str) -> bool {
    translated(pattern).is_some_and(|it| holds(node, &it))
}

/// Whether the pattern of `node` allows only strings of the length that `other` demands.
pub(crate) fn all_have_length(node: &Value, other: &Value) -> bool {
    node["pattern"].is_string() && holds(node, &lengths(other, other["maxLength"].as_u64()))
}

fn translated(pattern: &str) -> Option<String> {
    GoRegex::new(pattern).and_then(|it| it.translated()).ok()
}

/// This also keeps the search to valid UTF-8.
fn lengths(node: &Value, most: Option<u64>) -> String {
    let least = node["minLength"].as_u64().unwrap_or(0);
    let most = most.map(|it| it.to_string()).unwrap_or_default();
    format!("^(?s:.){{{least},{most}}}$")
}

fn holds(node: &Value, claim: &str) -> bool {
    let own = node["pattern"].as_str().and_then(translated);
    let search = |most| {
        let lengths = lengths(node, most);
        search([claim, &lengths, own.as_deref().unwrap_or_default()])
    };
    // Counting up to the longest length multiplies the states, so it is done only where it can help.
    let outcome = match (search(None), node["maxLength"].as_u64()) {
        (Some(Outcome::FailsAt(bytes)), Some(most)) if bytes > most => search(Some(most)),
        (outcome, _) => outcome,
    };
    outcome == Some(Outcome::Holds)
}

#[derive(PartialEq)]
enum Outcome {
    Holds,
    /// For a string of so many bytes.
    FailsAt(u64),
}

/// Whether the first pattern matches each string that the second and the third do.
fn search(patterns: [&str; 3]) -> Option<Outcome> {
    let [claim, lengths, own] = patterns.map(Automaton::new);
    let mut all = [claim?, lengths?, own?];
    let mut classes = HashSet::new();
    let class = |byte| all.each_ref().map(|it| it.dfa.byte_classes().get(byte));
    let bytes = Vec::from_iter((0..=u8::MAX).filter(|it| classes.insert(class(*it))));

    let start = all.each_ref().map(|it| State::At(it.start));
    let (mut seen, mut waiting) = (HashSet::from([start]), VecDeque::from([(start, 0)]));
    // Most counterexamples are either short or long, so it takes turns at going wide and deep.
    let mut turns = [VecDeque::pop_front, VecDeque::pop_back]
        .into_iter()
        .cycle();
    while let Some((states, length)) = turns.next().and_then(|pop| pop(&mut waiting)) {
        let mut step = |byte| {
            let [a, b, c] = [0, 1, 2].map(|it| all[it].step(states[it], byte));
            Some([a?, b?, c?])
        };
        if let [State::At(_) | State::Failed, State::Matched, State::Matched] = step(None)? {
            return Some(Outcome::FailsAt(length));
        }
        for &byte in &bytes {
            let next = step(Some(byte))?;
            let is_open = next[0] != State::Matched && !next[1..].contains(&State::Failed);
            if is_open && seen.insert(next) {
                waiting.push_back((next, length + 1));
            }
        }
        if seen.len() > MOST_STATES {
            return None;
        }
    }
    Some(Outcome::Holds)
}

struct Automaton {
    dfa: DFA,
    cache: Cache,
    start: LazyStateID,
}

/// A pattern may match anywhere, so a match stays one whatever follows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum State {
    At(LazyStateID),
    Matched,
    Failed,
}

impl Automaton {
    fn new(pattern: &str) -> Option<Self> {
        // Clearing a full cache would change what the states that were seen mean.
        let never_cleared = DFA::config().minimum_cache_clear_count(Some(0));
        let dfa = DFA::builder()
            .configure(never_cleared.cache_capacity(MOST_BYTES))
            .thompson(thompson::Config::new().nfa_size_limit(Some(MOST_BYTES)))
            .build(pattern)
            .ok()?;
        // Read byte by byte, `\B` would also match inside a character.
        if dfa.get_nfa().look_set_any().contains(Look::WordAsciiNegate) {
            return None;
        }
        let mut cache = dfa.create_cache();
        let start = dfa.start_state(&mut cache, &start::Config::new()).ok()?;
        Some(Self { dfa, cache, start })
    }

    /// Reads a byte, or the end of the string.
    fn step(&mut self, state: State, byte: Option<u8>) -> Option<State> {
        let next = match (state, byte) {
            (State::At(id), Some(byte)) => self.dfa.next_state(&mut self.cache, id, byte),
            (State::At(id), None) => self.dfa.next_eoi_state(&mut self.cache, id),
            (settled, _) => return Some(settled),
        };
        Some(match next.ok()? {
            id if id.is_match() => State::Matched,
            id if id.is_dead() => State::Failed,
            id => State::At(id),
        })
    }
}
