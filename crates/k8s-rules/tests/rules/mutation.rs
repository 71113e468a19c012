//! Seeded slips that keep each value's JSON type, so that the rules judge them and not a schema.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde_json::Value;

#[rustfmt::skip]
const TEXTS: &[&str] = &[
    "", " ", "a", "A", "a b", " a", "a_b", "a.b", "a/b", "-a", "a-", "1a", "a=b", "é", ".", "..",
    "..a", "../a", "/a", "a/../b", "a//b", "*", "0", "1", "-1", "80", "05", "0.5", "1m", "100u",
    "1Mi", "3Mi", "64Gi", "1e3", "1K", "0%", "50%", "101%", "None", "Never", "Always", "Default",
    "Localhost", "Exists", "NotIn", "UDP", "linux", "windows", "NodePort", "OnDelete", "Recreate",
    "cpu", "hugepages-1Gi", "requests.a/b", "kubernetes.io/a", "a.k8s.io/b", "CAP_SYS_ADMIN",
    "unconfined", "localhost/", "metadata.uid", "status.podIPs", "192.0.2.300", "127.0.0.1",
    "a-name-of-sixty-four-characters-which-is-one-more-than-a-label-has",
];

const NUMBERS: &[i32] = &[
    -1,
    0,
    1,
    2,
    21,
    101,
    256,
    512,
    599,
    65535,
    65536,
    100_001,
    i32::MAX,
];

/// The fields whose keys are the user's.
#[rustfmt::skip]
const MAPS: &[&str] = &[
    "annotations", "data", "labels", "limits", "matchLabels", "nodeSelector", "options",
    "requests", "stringData",
];

pub(crate) struct Mutator {
    random: Rng,
    /// The values of the samples, by the names of their parent and of their field.
    known: BTreeMap<[String; 2], Vec<Value>>,
}

impl Mutator {
    pub(crate) fn new(seed: u64, samples: &[Value]) -> Self {
        let mut known = BTreeMap::<_, Vec<_>>::new();
        for sample in samples {
            for (pointer, names) in places(sample) {
                known
                    .entry(names)
                    .or_default()
                    .extend(sample.pointer(&pointer).cloned());
            }
        }
        let random = Rng::with_seed(seed);
        Self { random, known }
    }

    /// One of the samples after one or two slips, and the slips in words.
    pub(crate) fn slip(&mut self, samples: &[Value]) -> (Value, String) {
        let mut object = samples[self.random.usize(..samples.len())].clone();
        let count = 1 + usize::from(self.random.u8(..4) == 0);
        let slips: Vec<_> = (0..count).map(|_| self.mutate(&mut object)).collect();
        (object, slips.join(" and "))
    }

    fn mutate(&mut self, object: &mut Value) -> String {
        let Some((pointer, names)) = self.random.choice(places(object)) else {
            return String::new();
        };
        let value = object.pointer_mut(&pointer).unwrap();
        let text = *self.random.choice(TEXTS).unwrap();
        match (self.random.u8(..10), &mut *value) {
            (0, _) if !pointer.ends_with(char::is_numeric) => {
                *value = Value::Null;
            }
            (1 | 2, _) => {
                let known = self.known.get(&names).into_iter().flatten();
                let alike: Vec<_> = known.filter(|it| same_type(it, value)).collect();
                *value = self.random.choice(alike).unwrap_or(value).clone();
            }
            (_, Value::Bool(flag)) => *flag = !*flag,
            (_, Value::Number(_)) => *value = (*self.random.choice(NUMBERS).unwrap()).into(),
            (3, Value::String(old)) => *old = old.to_uppercase(),
            (_, Value::String(_)) => *value = text.into(),
            (3 | 4, Value::Array(items)) => items.clear(),
            (_, Value::Array(items)) => items.extend(self.random.choice(items.clone())),
            (3, Value::Object(fields)) => fields.clear(),
            (_, Value::Object(entries))
                if MAPS.contains(&names[1].as_str()) && names[0] != "dnsConfig" =>
            {
                let moved = self
                    .random
                    .choice(entries.values().cloned().collect::<Vec<_>>());
                entries.extend(moved.map(|it| (text.to_owned(), it)));
            }
            // A field that another object of the same name has.
            (_, Value::Object(fields)) => {
                let others = self.known.get(&names).into_iter().flatten();
                let offered = others.filter_map(Value::as_object).flatten();
                let missing: Vec<_> = offered
                    .filter(|(it, _)| !fields.contains_key(*it))
                    .collect();
                fields.extend(
                    self.random
                        .choice(missing)
                        .map(|(name, it)| (name.clone(), it.clone())),
                );
            }
            (_, Value::Null) => {}
        }
        let shown: String = value.to_string().chars().take(300).collect();
        format!("{pointer} = {shown}")
    }
}

fn same_type(one: &Value, other: &Value) -> bool {
    std::mem::discriminant(one) == std::mem::discriminant(other)
}

/// Each value's JSON pointer, with the names of its parent and of its field.
fn places(object: &Value) -> Vec<(String, [String; 2])> {
    let mut found = Vec::new();
    let mut pending = vec![(
        String::new(),
        [String::new(), object["kind"].to_string()],
        object,
    )];
    while let Some((pointer, names, value)) = pending.pop() {
        for (key, value) in value.as_object().into_iter().flatten() {
            let step = key.replace('~', "~0").replace('/', "~1");
            pending.push((
                format!("{pointer}/{step}"),
                [names[1].clone(), key.clone()],
                value,
            ));
        }
        for (index, item) in value.as_array().into_iter().flatten().enumerate() {
            pending.push((format!("{pointer}/{index}"), names.clone(), item));
        }
        if !matches!(pointer.as_str(), "" | "/apiVersion" | "/kind" | "/metadata") {
            found.push((pointer, names));
        }
    }
    found
}
