//! No value of a Secret or of an environment variable is printed, by any command.

use super::{CLONE_SET, assert_one};
use crate::run::{folder, kcrd, kcrd_in};

/// Each planted value has one of these in each of its pieces.
const MARKS: [&str; 2] = ["Qx7", "86427"];

const SECRET: &str = "apiVersion: v1
kind: Secret
metadata:
  name: login
  labels:
    app: shop
type: Opaque
stringData:
  password: Qx7a-Qx7b
  pin: '9864275'
  key.pem: |
    -----BEGIN KEY-----
    Qx7c+Qx7d
    -----END KEY-----
  app.ini: \"user=Qx7e\\nword=Qx7f\"
data: {token: Qx7gQx7h, other: Qx7i}
";

const VARIABLES: &str = "env:
- name: PASSWORD
  value: Qx7a-Qx7b
- name: PIN
  value: '9864275'
- {name: TOKEN, value: Qx7c}
- value: |
    Qx7d
    Qx7e
  name: LINES
imagePullPolicy: Always
";

fn indented(text: &str, width: usize) -> String {
    text.lines()
        .map(|it| format!("{:width$}{it}\n", ""))
        .collect()
}

fn workload(api_version: &str, kind: &str) -> String {
    format!(
        "apiVersion: {api_version}\nkind: {kind}\nmetadata:\n  name: web\nspec:\n  selector:\n    matchLabels: {{app: web}}\n  \
         template:\n    metadata:\n      labels: {{app: web}}\n    spec:\n      containers:\n      - name: web\n        image: web:1\n{}",
        indented(VARIABLES, 8)
    )
}

fn sidecar_set() -> String {
    "apiVersion: apps.kruise.io/v1alpha1\nkind: SidecarSet\nmetadata:\n  name: log\nspec:\n  selector:\n    \
     matchLabels: {app: web}\n  containers:\n  - name: log\n    image: log:1\n"
        .to_owned()
        + &indented(VARIABLES, 4)
}

fn samples() -> Vec<String> {
    let distribution = "apiVersion: apps.kruise.io/v1alpha1\nkind: ResourceDistribution\nmetadata:\n  name: login\n\
                        spec:\n  targets: {allNamespaces: true}\n  resource:\n";
    let list = "apiVersion: v1\nkind: List\nitems:\n-\n".to_owned() + &indented(SECRET, 2);
    let blocks = [
        SECRET.to_owned(),
        workload("apps/v1", "Deployment"),
        workload("apps.kruise.io/v1alpha1", "CloneSet"),
        sidecar_set(),
        distribution.to_owned() + &indented(SECRET, 4),
    ];
    let json = blocks.iter().take(3).flat_map(|it| {
        let value = testkit::edited(it, "");
        [value.to_string(), format!("{value:#}")]
    });
    json.chain(blocks.clone()).chain([list]).collect()
}

/// One slip of the hand or of a merge. None cuts a mark, or moves one into another field's value.
fn slip(text: &str, random: &mut fastrand::Rng) -> String {
    let mut lines = Vec::from_iter(text.lines().map(String::from));
    lines.push(String::new());
    let at = random.usize(..lines.len());
    let line = lines[at].clone();
    let swaps = [
        ("Qx7", "@Qx7"),
        ("Qx7", "*Qx7"),
        ("Qx7", "&Qx7"),
        ("Qx7", "!!int Qx7"),
        ("Qx7", "[Qx7"),
        ("Qx7", "\"Qx7"),
        ("Qx7", "{{Qx7"),
        ("Qx7", "Qx7,Qx7"),
        ("Qx7", "Qx7: Qx7"),
        ("Qx7", "\u{1}Qx7"),
        ("'", ""),
        ("\"", ""),
        (": ", ":"),
        (": ", "="),
        (": ", " "),
        (",", ""),
        ("}", ""),
        ("|", ""),
        ("- ", ""),
        ("value", "vaule"),
        ("value", "valueFrom"),
        ("env", "evn"),
        ("env", "environment"),
        ("Secret", "Secert"),
        ("stringData", "data"),
        ("stringData", "stringdata"),
        ("kind", "knid"),
        ("name: ", "name: A=Qx7"),
        ("name: PIN", "PIN=Qx7"),
        ("  ", "\t"),
    ];
    let is_variable = ["PASSWORD", "PIN", "TOKEN", "LINES"]
        .iter()
        .any(|it| line.contains(it));
    let fits = |(old, _): &(&str, &str)| line.contains(old) && (*old != "name: " || is_variable);
    let swap = random.choice(Vec::from_iter(swaps.into_iter().filter(fits)));
    match (random.u8(..10), swap) {
        (0, _) => drop(lines.remove(at)),
        (1, _) => lines.insert(at, line),
        (2, _) => lines[at] = line.trim_start().into(),
        (3, _) => lines[at] = line.strip_prefix("  ").unwrap_or(&line).into(),
        (4, _) => lines[at] = format!(" {line}"),
        (5, _) => lines.insert(at, "---".into()),
        (_, Some((old, new))) => lines[at] = line.replace(old, new),
        (_, None) => lines.truncate(at + 1),
    }
    lines.join("\n")
}

#[test]
fn no_planted_value_is_printed_however_its_document_is_broken() {
    let seed = std::env::var("FIRST_SEED").map_or(0, |it| it.parse().unwrap());
    let (mut random, samples) = (fastrand::Rng::with_seed(seed), samples());
    let broken = |number: usize| {
        let once = slip(&samples[number % samples.len()], &mut random);
        let text = if number % 5 == 0 {
            slip(&once, &mut random)
        } else {
            once
        };
        (format!("new/{number:04}.yaml"), text)
    };
    let mut files = Vec::from_iter((0..1200).map(broken));
    files.push((
        "old/all.yaml".into(),
        samples.join("\n---\n").replace("Qx7", "Qx7z"),
    ));
    files.push(("set.yaml".into(), sidecar_set()));
    files.push(("web.yaml".into(), workload("apps/v1", "Deployment")));
    let repository = folder(&Vec::from_iter(files.iter().map(|(a, b)| (&**a, &**b))));

    let mut lines = Vec::from(
        ["json", "github", "sarif", "junit"].map(|it| format!("check --format {it} new")),
    );
    lines.extend(
        [
            "check new --base old --together --kubernetes 1.29",
            "check set.yaml --base new",
            "check set.yaml --crds new",
            "plan new",
            "diff new old",
            "convert --to v1beta1 --native new",
            "convert --to v1beta1 --native --in-place new",
        ]
        .map(String::from),
    );
    // `inject` stops at the first fault.
    let single = files
        .iter()
        .filter(|(_, text)| text.contains("TOKEN"))
        .take(25);
    lines.splice(
        0..0,
        single.map(|(name, _)| format!("inject set.yaml web.yaml {name}")),
    );
    let names = Vec::from_iter(files.iter().map(|it| &*it.0));
    lines.insert(0, format!("check {}", names.join(" ")));
    for line in lines {
        let args = Vec::from_iter(line.split(' '));
        let run = kcrd_in(repository.path(), &args, "");
        let prints_objects =
            args[0] == "inject" || args[0] == "convert" && !args.contains(&"--in-place");
        let output = if prints_objects {
            run.stderr
        } else {
            run.stdout + &run.stderr
        };
        let leaks = output.split("\n\n").flat_map(|it| {
            if it.len() < 2000 {
                vec![it]
            } else {
                it.lines().collect()
            }
        });
        let leaks = Vec::from_iter(leaks.filter(|it| MARKS.iter().any(|mark| it.contains(mark))));
        assert!(leaks.is_empty(), "kcrd {line:.60}\n{}", leaks.join("\n\n"));
        if args.len() > 1000 {
            assert!(output.matches(": error: ").count() > 800, "{output}");
        }
    }
}

#[test]
fn the_place_and_the_cause_are_still_named() {
    let web = workload("apps.kruise.io/v1alpha1", "CloneSet");
    let variable = "spec.template.spec.containers[0].env[1]";
    for (manifest, rule, path, words) in [
        (
            SECRET.replace('\'', ""),
            "schema.type",
            "stringData.pin".into(),
            "; quote it",
        ),
        (
            SECRET.replace("pin:", "password:"),
            "input.duplicate-key",
            "stringData.password".into(),
            "twice",
        ),
        (
            SECRET.replace("pin:", "a pin:"),
            "kubernetes.invalid",
            "stringData[a pin]".into(),
            "\"a pin\"",
        ),
        (
            SECRET.replace("Qx7a", "@"),
            "input.syntax",
            String::new(),
            "quote it",
        ),
        (
            web.replace('\'', ""),
            "schemaless.type",
            format!("{variable}.value"),
            "not a number; quote it",
        ),
        (
            web.replace("value: '", "vaule: '"),
            "schemaless.unknown-field",
            format!("{variable}.vaule"),
            "`value`",
        ),
    ] {
        let finding = assert_one(&[], &manifest, rule, &path, words);
        assert!(finding["line"].as_u64() > Some(8), "{finding}");
    }
}

#[test]
fn other_lines_are_still_shown() {
    let web = workload("apps/v1", "Deployment");
    for (manifest, line) in [
        (
            web.replace("imagePull", "imagPull"),
            "imagPullPolicy: Always\n",
        ),
        (web.replace("web:1", "@web"), "image: @web\n"),
        (
            format!(
                "{SECRET}---\n{}",
                CLONE_SET.replace("replicas: 3", "replicas: @")
            ),
            "replicas: @\n",
        ),
    ] {
        let run = kcrd(&["check", "-"], &manifest);
        assert!(run.stdout.contains(line), "{run}");
    }
}

#[test]
fn a_crds_own_message_does_not_give_a_value_away() {
    let crd = "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: jobs.example.com},
      spec: {group: example.com, scope: Namespaced, names: {kind: Job, plural: jobs}, versions: [{name: v1, served: true, storage: true,
        schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object,
          x-kubernetes-validations: [{rule: 'size(self.env.key) > 9', messageExpression: \"'too short: ' + self.env.key\"}],
          properties: {env: {type: object, properties: {key: {type: string, maxLength: 20}}}}}}}}}]}}";
    let job =
        "{apiVersion: example.com/v1, kind: Job, metadata: {name: a}, spec: {env: {key: Qx7a}}}";
    assert_one(
        &[],
        &format!("{crd}\n---\n{job}"),
        "schema.cel",
        "spec",
        "too short: (hidden)",
    );
}
