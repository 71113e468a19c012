//! No value of a Secret or of an environment variable is printed, by any command.

use std::path::Path;

use crd_conform::manifest::Source;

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

/// The CRD of the `Job` among the samples, with these demands on each variable.
fn crd(of_variable: &str, of_value: &str) -> String {
    "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: jobs.example.com},
      spec: {group: example.com, scope: Namespaced, names: {kind: Job, plural: jobs}, versions: [{name: v1, served: true, storage: true,
        schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {imagePullPolicy: {type: string},
          env: {type: array, maxItems: 9, items: {VARIABLE type: object,
            properties: {name: {type: string}, value: {VALUE type: string, maxLength: 99}}}}}}}}}}]}}"
        .replace("VARIABLE", of_variable)
        .replace("VALUE", of_value)
}

/// The author of a CRD chooses what its messages quote.
const QUOTING: &str = "x-kubernetes-validations: [{rule: 'size(self.value) > 7', messageExpression: \"'too short: ' + self.value\"}],";

fn samples() -> Vec<String> {
    let distribution = "apiVersion: apps.kruise.io/v1alpha1\nkind: ResourceDistribution\nmetadata:\n  name: login\n\
                        spec:\n  targets: {allNamespaces: true}\n  resource:\n";
    let list = "apiVersion: v1\nkind: List\nitems:\n-\n".to_owned() + &indented(SECRET, 2);
    let blocks = [
        SECRET.to_owned(),
        workload("apps/v1", "Deployment"),
        workload("apps.kruise.io/v1alpha1", "CloneSet"),
        sidecar_set(),
        "apiVersion: example.com/v1\nkind: Job\nmetadata:\n  name: mail\nspec:\n".to_owned()
            + &indented(VARIABLES, 2),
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

/// The samples in turn, each with a slip, and every fifth with two.
fn broken(count: usize) -> Vec<String> {
    let seed = std::env::var("FIRST_SEED").map_or(0, |it| it.parse().unwrap());
    let (mut random, samples) = (fastrand::Rng::with_seed(seed), samples());
    let broken = |(number, text): (usize, &String)| match slip(text, &mut random) {
        once if number % 5 == 0 => slip(&once, &mut random),
        once => once,
    };
    let samples = samples.iter().cycle().enumerate();
    samples.take(count).map(broken).collect()
}

fn repository(files: &[(String, String)]) -> tempfile::TempDir {
    folder(&Vec::from_iter(files.iter().map(|(a, b)| (&**a, &**b))))
}

/// Asserts that a command prints no mark, and that it has `words` at least so often. The objects
/// that `convert` and `inject` are asked to print do not count.
#[track_caller]
fn assert_no_leak(dir: &Path, line: &str, (words, least): (&str, usize)) {
    let run = kcrd_in(dir, &Vec::from_iter(line.split(' ')), "");
    let prints_objects = ["inject", "convert"].iter().any(|it| line.starts_with(it));
    let output = match prints_objects && !line.contains("--in-place") {
        true => run.stderr,
        false => run.stdout + &run.stderr,
    };
    let is_leak = |it: &&str| MARKS.iter().any(|mark| it.contains(mark));
    let leaks = Vec::from_iter(output.lines().filter(is_leak));
    assert!(leaks.is_empty(), "kcrd {line:.60}\n{}", leaks.join("\n"));
    let count = output.matches(words).count();
    assert!(count >= least, "kcrd {line:.60}: {count}\n{output:.2000}");
}

#[test]
fn no_planted_value_is_printed_however_its_document_is_broken() {
    let names = Vec::from_iter((0..1300).map(|it| format!("new/{it:04}.yaml")));
    let mut files = Vec::from_iter(names.iter().cloned().zip(broken(names.len())));
    // `diff --objects` stops at a document that does not parse.
    let parses = |text: &str| Source::new("", text).documents().all(|it| it.is_ok());
    let parsed = files.iter().filter(|(_, text)| parses(text));
    let parsed = parsed.map(|(name, text)| (name.replace("new", "parsed"), text.clone()));
    files.extend(Vec::from_iter(parsed));
    let deployed = samples().join("\n---\n").replace("Qx7", "Qx7z");
    files.extend([
        ("old/all.yaml".into(), deployed),
        ("set.yaml".into(), sidecar_set()),
        ("web.yaml".into(), workload("apps/v1", "Deployment")),
        ("lax.yaml".into(), crd("", "")),
        ("strict.yaml".into(), crd(QUOTING, "pattern: '^[a-z]*$',")),
    ]);
    let repository = repository(&files);
    let no_leak = |line: &str, said| assert_no_leak(repository.path(), line, said);

    for format in ["text", "json", "github", "sarif", "junit"] {
        let line = format!("check --format {format} --crds strict.yaml new");
        no_leak(&line, ("error", 800));
    }
    no_leak(&format!("check {}", names.join(" ")), ("error", 800));
    no_leak(
        "check new --base old --together --kubernetes 1.29",
        ("change", 50),
    );
    no_leak(
        "check set.yaml --base new --ignore base.unreadable",
        ("left out", 300),
    );
    no_leak("plan new", ("error", 300));
    for format in ["text", "markdown", "json"] {
        let line = format!("diff lax.yaml strict.yaml --objects parsed --format {format}");
        no_leak(&line, ("schema.pattern", 50));
    }
    no_leak(
        "diff kruise-v1.9.0 kruise-v1.7.3 --objects parsed",
        ("judged", 1),
    );
    // These stop at the first fault.
    for name in names.iter().take(13) {
        no_leak(&format!("inject set.yaml web.yaml {name}"), ("", 0));
        no_leak(&format!("check set.yaml --crds {name}"), ("error", 1));
        no_leak(&format!("diff lax.yaml {name}"), ("error", 1));
        no_leak(
            &format!("diff lax.yaml strict.yaml --objects {name}"),
            ("", 0),
        );
    }
    no_leak("convert --to v1beta1 --native new", ("error", 300));
    no_leak(
        "convert --to v1beta1 --native --in-place new",
        ("error", 300),
    );
}

#[test]
#[ignore = "needs helm and kustomize"]
fn tools_no_planted_value_is_printed_from_a_broken_overlay_or_chart() {
    let (mut files, samples) = (Vec::new(), samples());
    for (number, text) in broken(6 * samples.len()).into_iter().enumerate() {
        let whole = &samples[number % samples.len()];
        let parts: &[(&str, &str)] = match number / samples.len() % 3 {
            0 => &[
                ("kustomization.yaml", "resources: [a.yaml]"),
                ("a.yaml", &text),
            ],
            1 => &[
                (
                    "kustomization.yaml",
                    "{resources: [a.yaml], patches: [{path: b.yaml}]}",
                ),
                ("a.yaml", whole),
                ("b.yaml", &text),
            ],
            _ => &[
                ("Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0}"),
                ("templates/a.yaml", &text),
            ],
        };
        let file = |(name, text): &(&str, &str)| (format!("{number}/{name}"), text.to_string());
        files.extend(parts.iter().map(file));
    }
    let repository = repository(&files);
    for (line, said) in [
        ("check --render .", ("render.failed", 15)),
        ("check --render --format json .", ("producedBy", 5)),
        ("plan --render .", ("failed", 1)),
    ] {
        assert_no_leak(repository.path(), line, said);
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
            web.replace("name: PIN\n          value: ", ""),
            "schemaless.type",
            variable.into(),
            "must be a map, not a string",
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
    let plain = web.replace("value: |", "value:");
    for (manifest, line) in [
        (
            plain.replace("imagePull", "imagPull"),
            "imagPullPolicy: Always\n",
        ),
        (plain.replace("Always", "Often"), "\"Often\""),
        (web.replace("image:", "imgae:"), "imgae: web:1\n"),
        (web.replace("imagePullPolicy", "imgae"), "[0].imgae\n"),
        (
            SECRET.replace("Opaque", "kubernetes.io/ssh-auth"),
            "[ssh-privatekey]\n",
        ),
        (format!("{SECRET}kind: Secret\n"), " at kind\n"),
        (
            web.clone() + &"      - name: a\n        image: a\n".repeat(300) + "      - name: B_\n",
            "\"B_\"",
        ),
        (web.replace("image:", "colour:"), "colour: web:1\n"),
        (plain.replace("imagePullPolicy", "colour"), "[0].colour\n"),
        (web.replace("imagePull", "imagPull"), "[0].imagPullPolicy\n"),
        (web.replace("imagePull", "imagPull"), "`imagePullPolicy`?"),
        (
            web.clone() + "  strategy:\n    colour: red\n",
            "strategy.colour",
        ),
        (
            web.clone() + "        envFrom: [{secretref: {}}]",
            "[0].secretref",
        ),
        (
            format!("{:#}", testkit::edited(&web, "spec.zone=a")),
            "spec.zone",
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
    let rule = |rule: &str, message: &str| {
        format!("x-kubernetes-validations: [{{rule: '{rule}', messageExpression: '{message}'}}],")
    };
    let on_spec = |rule: &str| crd("", "").replace("{spec: {", &format!("{{spec: {{{rule}"));
    let said = |crd: String| {
        let job = "{apiVersion: example.com/v1, kind: Job, metadata: {name: a},
            spec: {imagePullPolicy: Seldom, env: [{name: A, value: \"Qx7a\\n\"}]}}";
        let found = super::findings(&[], &format!("{crd}\n---\n{job}"));
        let found = found.iter().find(|it| it["rule"] == "schema.cel");
        found.unwrap()["message"].as_str().unwrap().to_owned()
    };
    assert_eq!(
        said(crd(QUOTING, "")),
        "must satisfy `size(self.value) > 7`"
    );
    for crd in [
        crd(&rule("false", "self.value.substring(0, 3)"), ""),
        crd("", &rule("false", "self.upperAscii()")),
        on_spec(&rule("false", "self.env[0].value.substring(0, 3)")),
    ] {
        assert_eq!(said(crd), "must satisfy `false`");
    }
    assert_eq!(
        said(on_spec(&rule("false", "self.imagePullPolicy"))),
        "Seldom"
    );
    let failing = said(crd(
        "",
        &rule("quantity(self.substring(0, 3)).isInteger()", "self"),
    ));
    assert!(failing.ends_with("(hidden) is not a quantity"), "{failing}");
}

/// Each line of a block of text is moved to each depth, and so into each map around the value.
#[test]
fn a_line_that_slips_out_of_a_value_is_not_shown() {
    let mut files = vec![("set.yaml".to_owned(), sidecar_set())];
    let slipped = [
        "Qx7: a",
        "a86427: b\nQx7: c",
        "Qx7: a\nQx7: b",
        "port: 86427",
        "workingDir: a\nvolumes: Qx7",
        "replicas: Qx7",
        "- Qx7",
        "Qx7 and more: a",
    ];
    for sample in samples().iter().filter(|it| !it.starts_with('{')) {
        let (before, after) = sample.split_once(": |\n").unwrap();
        let (first, _) = after.split_once('\n').unwrap();
        for (depth, lines) in
            (0..first.find(|it| it != ' ').unwrap()).flat_map(|depth| slipped.map(|it| (depth, it)))
        {
            let text = format!("{before}: |\n{first}\n{}", indented(lines, depth));
            files.push((format!("new/{}.yaml", files.len()), text));
        }
    }
    let set = sidecar_set().replace("imagePullPolicy", "Qx7");
    let far = sidecar_set().replace("imagePullPolicy: Always", "- name: A\n    values: Qx7");
    files.push((
        "new/far.yaml".into(),
        far.replace("    - name: A", "  - name: A"),
    ));
    files.push(("new/cr.yaml".into(), set.replace('\n', "\r")));
    files.push(("slipped.yaml".into(), set));
    let repository = repository(&files);
    for (line, said) in [
        ("check new", ("the key is not shown", 50)),
        ("check --format json new", ("the key is not shown", 50)),
        ("convert --to v1beta1 --native new", ("not shown", 10)),
        ("inject slipped.yaml new/200.yaml", ("error", 1)),
    ] {
        assert_no_leak(repository.path(), line, said);
    }
}

#[test]
fn what_an_open_quote_swallows_is_not_shown() {
    let web = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\nspec:\n  containers:\n  - image: a\n    \
               name: 'b\n    env:\n    - value: Qx7'\n";
    let secret = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: 'a\nstringData:\n  b: Qx7'\n";
    let files = [("a.yaml", web), ("b.yaml", secret)];
    assert_no_leak(folder(&files).path(), "check .", (": error: ", 2));
}

#[test]
fn a_value_inside_a_text_or_in_a_config_map_of_variables_is_hidden() {
    let pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec:\n  containers:";
    let copies = "apiVersion: apps.kruise.io/v1alpha1\nkind: ResourceDistribution\n\
                  metadata: {name: a}\nspec:\n  targets: {allNamespaces: true}\n  resource:";
    for manifest in [
        format!("{pod} |\n    - env: [{{name: a, value: Qx7}}]\n"),
        format!("{pod} '[{{\"env\": [{{\"name\": \"a\", \"value\": \"Qx7\"}}]}}]'\n"),
        format!("{pod}\n  - name: a\n    image: a\n    command: export WORD=Qx7; run\n"),
        format!("{pod}\n  - name: a\n    image: a\n    envFrom: p=Qx7\n"),
        format!("{pod}\n  - name: a\n    image: a\n    envFrom:\n    - Qx7\n"),
        format!("{pod}\n  - name: a\n    image: a\n    args: --word=Qx7\n"),
        format!("{copies} |\n    kind: Secret\n    data: {{a: Qx7}}\n"),
        "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n  DB_PIN: 86427\n".into(),
    ] {
        let run = kcrd(&["check", "-"], &manifest);
        assert!(run.code == 1 && run.stdout.contains(", not a "), "{run}");
        let printed = run.to_string();
        assert!(MARKS.iter().all(|it| !printed.contains(it)), "{run}");
    }
}
