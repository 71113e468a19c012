//! `kcrd convert --in-place` leaves nothing pointing at what it has converted.

use std::fs;

use crate::run::{Run, folder, kcrd_in};

type Files<'a> = [(&'a str, &'a str)];

const SET: &str = "\
apiVersion: apps.kruise.io/v1alpha1
kind: SidecarSet
metadata: {name: agent}
spec:
  namespace: billing
  selector: {matchLabels: {agent: 'yes'}}
  containers:
    - {name: agent, image: example.com/agent:1}
";

const API: &str = "\
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec:
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      containers:
        - name: api
          image: example.com/api:1
          envFrom: [{configMapRef: {name: settings}}]
";

const SCALER: &str = "\
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: api}
spec:
  scaleTargetRef:
    apiVersion: apps/v1 # Mine.
    kind: Deployment
    name: api
  maxReplicas: 9
";

const NEW_IMAGE: &str =
    "[{op: replace, path: /spec/containers/0/image, value: example.com/agent:2}]";

/// The run, and the text of each file after it. A later file replaces an earlier one of its name.
fn convert(files: &Files<'_>, line: &str) -> (Run, Vec<String>) {
    let folder = folder(files);
    let read = || {
        Vec::from_iter(
            files
                .iter()
                .map(|it| fs::read_to_string(folder.path().join(it.0)).unwrap()),
        )
    };
    let before = read();
    let args = ["convert", "--in-place", "--to=v1beta1"].into_iter();
    let run = kcrd_in(
        folder.path(),
        &Vec::from_iter(args.chain(line.split(' '))),
        "",
    );
    assert_eq!(run.code == 0, read() != before, "{run}{files:#?}");
    (run, read())
}

/// The text of the last file after a run that succeeds.
#[track_caller]
fn last_after(files: &Files<'_>, line: &str) -> String {
    let (run, mut texts) = convert(files, line);
    assert_eq!(run.code, 0, "{run}{files:#?}");
    texts.pop().unwrap()
}

#[track_caller]
fn assert_refused(files: &Files<'_>, line: &str, words: &str) {
    let (run, _) = convert(files, line);
    let is_explained = run.stderr.contains("[convert.reference]") && run.stderr.contains(words);
    assert!(run.code == 1 && is_explained, "{words}: {run}{files:#?}");
}

fn as_clone_set(text: &str) -> String {
    let text = text.replace("apps/v1", "apps.kruise.io/v1alpha1");
    text.replace("Deployment", "CloneSet")
}

/// A base with `objects`, and an overlay whose kustomization is the last file.
fn overlaid<'a>(objects: &'a str, patch: &'a str, overlay: &'a str) -> [(&'a str, &'a str); 4] {
    [
        ("base/kustomization.yaml", "resources: [all.yaml]"),
        ("base/all.yaml", objects),
        ("live/patch.yaml", patch),
        ("live/kustomization.yaml", overlay),
    ]
}

fn overlay(settings: &str) -> String {
    format!("resources: [../base]\n{settings}\n")
}

#[test]
fn each_target_of_a_kustomization_follows_its_object() {
    for settings in [
        "patches:\n  - path: patch.yaml\n    target: {version: v1alpha1, kind: SidecarSet} # All.",
        "patchesJson6902: [{path: patch.yaml, target: {group: apps.kruise.io, version: v1alpha1, kind: SidecarSet, name: ag.*}}]",
        "replacements: [{source: {version: v1alpha1, name: agent}, targets: [{select: {version: v1alpha1}}]}]",
        "vars: [{name: A, objref: {apiVersion: apps.kruise.io/v1alpha1, kind: SidecarSet, name: agent}}]",
        "namePrefix: live-\nreplacements: [{source: {version: v1alpha1, name: live-agent}}]",
    ] {
        let text = overlay(settings);
        let files = overlaid(SET, NEW_IMAGE, &text);
        assert_eq!(last_after(&files, "."), text.replace("v1alpha1", "v1beta1"));
        assert_refused(&files, "base/all.yaml", "not among those to rewrite");
        assert_refused(&files, "--exclude=live .", "not among those to rewrite");
    }
}

#[test]
fn a_target_that_still_fits_or_means_another_object_stays() {
    for target in [
        "kind: SidecarSet",
        "version: 'v1.*'",
        "version: v1alpha1, name: other",
    ] {
        let text = overlay(&format!(
            "patches: [{{path: patch.yaml, target: {{{target}}}}}]"
        ));
        assert_eq!(last_after(&overlaid(SET, NEW_IMAGE, &text), "."), text);
    }
}

#[test]
fn a_merge_patch_gets_the_new_version() {
    let patch = "apiVersion: apps.kruise.io/v1alpha1\nkind: SidecarSet\nmetadata: {name: agent, labels: {a: b}}\n";
    let text = overlay("patches: [{path: patch.yaml}]");
    let (run, texts) = convert(&overlaid(SET, patch, &text), ".");
    assert_eq!(texts[2], patch.replace("v1alpha1", "v1beta1"), "{run}");
    assert!(
        run.stdout
            .contains("Updated the references in ./live/patch.yaml."),
        "{run}"
    );

    let inline = overlay(&format!("patches: [{{patch: {patch:?}}}]"));
    assert_refused(&overlaid(SET, "", &inline), ".", "edit it first");
}

#[test]
fn a_patch_of_a_field_that_moves_stops_the_conversion() {
    let unset = SET.replace("  namespace: billing\n", "");
    let merge = "{apiVersion: apps.kruise.io/v1alpha1, kind: SidecarSet, metadata: {name: agent}, spec: {namespace: b}}";
    let by_name = "patches: [{path: patch.yaml, target: {name: agent}}]";
    let replacement =
        "replacements: [{targets: [{select: {name: agent}, fieldPaths: [spec.namespace]}]}]";
    for (set, patch, settings) in [
        (
            SET,
            "[{op: replace, path: /spec/namespace, value: b}]",
            by_name,
        ),
        (SET, "[{op: remove, path: /spec/namespace}]", by_name),
        (
            &unset,
            "[{op: add, path: /spec/namespace, value: b}]",
            by_name,
        ),
        (SET, merge, "patchesStrategicMerge: [patch.yaml]"),
        (SET, "", replacement),
        (&unset, "", replacement),
    ] {
        let text = overlay(settings);
        assert_refused(&overlaid(set, patch, &text), ".", "not the same in");
    }
    // The way out that the message shows.
    let rewritten =
        overlay("patches: [{path: patch.yaml, target: {version: v1beta1, name: agent}}]");
    let patch = "[{op: remove, path: /spec/namespaceSelector}]";
    assert_eq!(
        last_after(&overlaid(SET, patch, &rewritten), "."),
        rewritten
    );
}

#[test]
fn a_target_for_several_types_is_left_to_the_user() {
    let both = format!("{SET}---\n{}", as_clone_set(API));
    let labels = "[{op: add, path: /metadata/labels, value: {a: b}}]";
    let text = overlay("patches: [{path: patch.yaml, target: {version: v1alpha1}}]");
    assert_refused(&overlaid(&both, labels, &text), ".", "other objects");

    let remote = text.replace("../base", "../base, 'example.com/team/more?ref=1'");
    assert_refused(&overlaid(SET, labels, &remote), ".", "other objects");
}

#[test]
fn autoscalers_and_rollouts_follow_a_workload_to_kruise() {
    let keda = "apiVersion: keda.sh/v1alpha1\nkind: ScaledObject\nmetadata: {name: a}\nspec:\n  scaleTargetRef:\n    name: api\n";
    let rollout =
        "apiVersion: rollouts.kruise.io/v1beta1\nkind: Rollout\nmetadata: {name: a}\nspec:
  workloadRef: {apiVersion: apps/v1, kind: Deployment, name: api}
  strategy: {canary: {steps: [{replicas: 100%}]}}\n";
    let after = |text: &str| last_after(&[("api.yaml", API), ("more/a.yaml", text)], "--native .");
    assert_eq!(after(SCALER), as_clone_set(SCALER));
    assert_eq!(after(rollout), as_clone_set(rollout));
    assert_eq!(
        after(keda),
        format!("{keda}    apiVersion: apps.kruise.io/v1alpha1\n    kind: CloneSet\n")
    );

    let one_file = last_after(
        &[("a.yaml", &format!("{API}---\n{SCALER}"))],
        "--native a.yaml",
    );
    assert!(one_file.ends_with(&as_clone_set(SCALER)), "{one_file}");
    let other = SCALER.replace("    name: api", "    name: api-2");
    assert_eq!(after(&other), other);
}

#[test]
fn a_reference_means_the_nearest_object_of_its_name() {
    let files = [
        ("stage/api.yaml", API),
        ("stage/scaler.yaml", SCALER),
        ("live/api.yaml", API),
        ("live/scaler.yaml", SCALER),
    ];
    let (run, texts) = convert(&files, "--native stage");
    assert_eq!(
        [&*texts[1], &texts[3]],
        [&as_clone_set(SCALER), SCALER],
        "{run}"
    );
    assert_refused(&files, "--native stage/api.yaml", "stage/scaler.yaml:5:");

    let shared = [files[0], files[2], ("shared/scaler.yaml", SCALER)];
    assert_refused(&shared, "--native stage shared", "other objects");

    let placed = |text: &str, namespace: &str| {
        text.replace(
            "{name: api}",
            &format!("{{name: api, namespace: {namespace}}}"),
        )
    };
    let (api, scaler) = (placed(API, "a"), placed(SCALER, "b"));
    assert_eq!(
        last_after(&[("a.yaml", &api), ("b.yaml", &scaler)], "--native ."),
        scaler
    );
}

#[test]
fn a_reference_that_cannot_be_updated_stops_the_conversion() {
    let canary = "{apiVersion: example.com/v1, kind: Canary, metadata: {name: a},
        spec: {targetRef: {apiVersion: apps/v1, kind: Deployment, name: api}}}";
    let role = "{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: a},
        rules: [{apiGroups: [apps], resources: [deployments/scale], resourceNames: [api], verbs: [get]}]}";
    let flux =
        "{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a},
        spec: {path: ./apps, patches: [{target: {kind: Deployment}, patch: '[]'}]}}";
    let budget =
        "{apiVersion: policy.kruise.io/v1alpha1, kind: PodUnavailableBudget, metadata: {name: a},
        spec: {maxUnavailable: 1, targetRef: {apiVersion: apps/v1, kind: Deployment, name: api}}}";
    for (name, text, words) in [
        ("a.yaml", canary, "may not know that kind"),
        ("a.yaml", role, "edit it first"),
        ("a.yaml", flux, "other objects"),
        (
            "a.yaml",
            &flux.replace("path: ./apps", "sourceRef: {}"),
            "other objects",
        ),
        (
            "a.yaml",
            &flux.replace("./apps", "'${FOLDER}'"),
            "other objects",
        ),
        ("a.yaml", budget, "a cluster would refuse"),
        (".deploy/a.yaml", SCALER, "not among those to rewrite"),
        ("chart/templates/a.yaml", SCALER, "this template refers"),
    ] {
        let files = [
            ("apps/api.yaml", API),
            ("chart/Chart.yaml", "name: a"),
            (name, text),
        ];
        assert_refused(&files, "--native .", words);
    }
    let elsewhere = flux.replace("./apps", "./infrastructure");
    assert_eq!(
        last_after(
            &[("apps/api.yaml", API), ("a.yaml", &elsewhere)],
            "--native ."
        ),
        elsewhere
    );

    let (run, texts) = convert(
        &[("api.yaml", API), ("old/a.yaml", SCALER)],
        "--native --exclude=old .",
    );
    assert!(
        texts[1] == SCALER && run.code == 0 && run.stderr.contains("warning: this refers"),
        "{run}"
    );
}

const ONLY_FOR_KUBERNETES: [&str; 5] = [
    "labels: [{pairs: {a: b}, includeSelectors: true}]",
    "commonAnnotations: {a: b}",
    "replicas: [{name: api, count: 3}]",
    "configMapGenerator: [{name: settings}]",
    "patches: [{path: patch.yaml}]",
];

const MORE_ENV: &str = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: api}
spec: {template: {spec: {containers: [{name: api, env: [{name: A, value: b}]}]}}}\n";

#[test]
fn what_kustomize_does_only_for_kubernetes_kinds_stops_a_move_to_kruise() {
    for settings in ONLY_FOR_KUBERNETES {
        let text = overlay(settings);
        assert_refused(
            &overlaid(API, MORE_ENV, &text),
            "--native .",
            "`kcrd schema`",
        );
    }
    let harmless =
        overlay("namespace: a\nlabels: [{pairs: {a: b}}]\nconfigMapGenerator: [{name: b}]");
    assert_eq!(
        last_after(&overlaid(API, "", &harmless), "--native ."),
        harmless
    );
}

#[test]
#[ignore = "needs kustomize"]
fn tools_an_overlay_builds_the_converted_form_of_what_it_built_before() {
    let objects = format!("{SET}---\n{API}---\n{SCALER}");
    let by_version = format!(
        "patches: [{{target: {{version: v1alpha1, kind: SidecarSet}}, patch: '- {}'}}]",
        NEW_IMAGE.trim_matches(['[', ']'])
    );
    let others = [
        by_version.as_str(),
        "namePrefix: live-",
        "images: [{name: example.com/api, newTag: '2'}]",
    ];
    for settings in ONLY_FOR_KUBERNETES.into_iter().chain(others) {
        let text = overlay(settings);
        let mut files = overlaid(&objects, MORE_ENV, &text);
        files[0].1 = "resources: [all.yaml]\ncomponents: [../schemas/kustomize]";
        let folder = folder(&files);
        let kcrd = |line: &str| {
            let run = kcrd_in(folder.path(), &Vec::from_iter(line.split(' ')), "");
            assert_eq!(run.code, 0, "{settings}: {run}");
        };
        let build = || {
            let mut command = std::process::Command::new("kustomize");
            let output = command
                .arg("build")
                .arg(folder.path().join("live"))
                .output()
                .unwrap();
            assert!(output.status.success(), "{settings}: {output:?}");
            String::from_utf8(output.stdout).unwrap()
        };
        let sorted = |text: String| {
            let mut objects = crd_conform::manifest::Source::new("", text)
                .objects()
                .unwrap();
            objects.sort_by_key(|it| it["kind"].to_string());
            objects
        };
        kcrd("schema --out schemas");
        let expected = last_after(&[("built.yaml", &build())], "--native .");
        kcrd("convert --in-place --native --to=v1beta1 .");
        assert_eq!(sorted(build()), sorted(expected), "{settings}");
    }
}

#[test]
fn a_field_spec_without_a_kind_follows_its_object() {
    let fields = "commonLabels:\n- {version: v1alpha1, path: spec/selector/matchLabels}\n";
    let settings = "resources: [set.yaml]\nconfigurations: [fields.yaml]\ncommonLabels: {a: b}\n";
    let files = [
        ("set.yaml", SET),
        ("kustomization.yaml", settings),
        ("fields.yaml", fields),
    ];
    let expected = fields.replace("v1alpha1", "v1beta1");
    assert_eq!(last_after(&files, "."), expected);
}

#[test]
fn an_autoscaler_that_names_an_old_version_follows_its_workload() {
    let scaler = SCALER.replace("apps/v1", "apps/v1beta2");
    let files = [("api.yaml", API), ("scaler.yaml", &scaler)];
    assert_eq!(last_after(&files, "--native ."), as_clone_set(SCALER));
}

#[test]
fn an_application_is_seen_however_it_names_its_folder() {
    let ignored = "ignoreDifferences: [{group: apps, kind: Deployment}]";
    let application = |spec: &str| {
        format!(
            "apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {{name: a}}\nspec: {spec}\n"
        )
    };
    for spec in [
        "{sources: [{chart: other}, {path: apps/api}], IGNORED}",
        "{template: {spec: {source: {path: 'apps/{{name}}'}, IGNORED}}}",
    ] {
        let own = application(&spec.replace("IGNORED", ignored));
        let files = [("apps/api/all.yaml", API), ("argo.yaml", &own)];
        assert_refused(&files, "--native .", "edit it first");

        let other = own.replace("apps/", "tools/");
        let files = [("apps/api/all.yaml", API), ("argo.yaml", &other)];
        assert_eq!(last_after(&files, "--native ."), other);
    }
}

fn policy(spec: &str) -> String {
    format!("{{apiVersion: example.com/v1, kind: Policy, metadata: {{name: a}}, spec: {spec}}}")
}

#[test]
fn what_selects_the_old_type_alone_stops_the_conversion() {
    let rule = |version: &str| {
        format!(
            "{{apiGroups: [apps.kruise.io], apiVersions: [{version}], resources: [sidecarsets]}}"
        )
    };
    let (old, new) = (rule("v1alpha1"), rule("v1beta1"));
    for (spec, is_lost) in [
        ("{kinds: [Pod, apps.kruise.io/v1alpha1/SidecarSet]}", true),
        ("{kinds: [v1alpha1/SidecarSet/status]}", true),
        ("{kinds: [apps.kruise.io/v1alpha1/*]}", true),
        ("{kinds: [v1alpha1/SidecarSet, v1beta1/SidecarSet]}", false),
        ("{kinds: [SidecarSet, apps.kruise.io/*/SidecarSet]}", false),
        ("{kinds: [v1alpha1/SidecarSet], names: [ag*]}", true),
        ("{kinds: [v1alpha1/SidecarSet], names: [other]}", false),
        (
            "[{kinds: [v1alpha1/SidecarSet]}, {kinds: [SidecarSet]}]",
            true,
        ),
        (&format!("{{rules: [{old}]}}"), true),
        (&format!("[{{rules: [{old}]}}, {{rules: [{new}]}}]"), false),
        (&rule("'*'"), false),
        (
            "{apiVersion: apps.kruise.io/v1alpha1, kind: SidecarSet, labelSelector: {}}",
            true,
        ),
        (
            "{apiGroups: [apps], apiVersions: [v1], resources: [deployments/scale]}",
            true,
        ),
        ("{apiGroups: ['', apps], kinds: [Deployment]}", true),
        ("{kinds: [Deployment]}", true),
        ("{kinds: [Deployment, CloneSet]}", false),
        ("{allowed: [{group: apps, kind: Deployment}]}", true),
        (
            "{allowed: [{group: apps, kind: '*'}, {group: apps.kruise.io, kind: '*'}]}",
            false,
        ),
        ("{includedResources: [deployments.apps]}", true),
        ("{resource.customizations.health.apps_Deployment: a}", true),
        (
            "{command: [sh, -c, 'kubectl rollout restart deploy/api']}",
            true,
        ),
        ("{image: kubectl, args: [scale, deployment, api]}", true),
        ("{image: kubectl, args: [scale, deployment, other]}", false),
        (
            "{apiGroups: [apps], resources: [deployments], verbs: [get]}",
            false,
        ),
        ("{values: {controller: {kind: Deployment}}}", false),
    ] {
        let text = policy(spec);
        let files = [
            ("set.yaml", SET),
            ("api.yaml", API),
            ("rules/a.yaml", &text),
        ];
        match is_lost {
            true => assert_refused(&files, "--native set.yaml api.yaml", "select that type too"),
            false => assert_eq!(last_after(&files, "--native ."), text),
        }
    }
}

#[test]
fn a_reference_that_a_variable_completes_stops_the_conversion() {
    let named = |name: &str| SCALER.replace("    name: api", &format!("    name: '{name}'"));
    let variable = API.replace("{name: api}", "{name: '${APP}'}");
    for (api, scaler) in [
        (API, named("${APP}")),
        (API, named("$(APP)i")),
        (API, named("a<path:a#b>")),
        (API, SCALER.replace("Deployment", "${KIND}")),
        (&variable, SCALER.to_owned()),
        (&variable, named("${OTHER}")),
    ] {
        let files = [("api.yaml", api), ("scaler.yaml", &scaler)];
        assert_refused(&files, "--native .", "may make this refer");
    }
    let after =
        |api, scaler: &str| last_after(&[("a.yaml", api), ("b.yaml", scaler)], "--native .");
    assert_eq!(
        after(&variable, &named("${APP}")),
        as_clone_set(&named("${APP}"))
    );
    for settled in [named("web-${STAGE}"), as_clone_set(&named("${APP}"))] {
        assert_eq!(after(API, &settled), settled);
    }
    let placed = |text: &str, it: &str| {
        text.replace("{name: api}", &format!("{{name: api, namespace: '{it}'}}"))
    };
    let (api, scaler) = (placed(API, "shop"), placed(SCALER, "${SPACE}"));
    assert_eq!(after(&api, &scaler), as_clone_set(&scaler));
}

#[test]
fn a_reference_that_an_overlay_completes_stops_the_conversion() {
    let unnamed = SCALER.replace("    name: api", "    name: later");
    let patched = "patches: [{path: patch.yaml, target: {kind: HorizontalPodAutoscaler}}]";
    let replaced = "replacements: [{targets: [{select: {kind: HorizontalPodAutoscaler}, fieldPaths: [spec.scaleTargetRef.name]}]}]";
    for (scaler, patch, settings) in [
        (
            &*unnamed,
            "[{op: replace, path: /spec/scaleTargetRef/name, value: api}]",
            patched,
        ),
        (&unnamed, "", replaced),
        (
            SCALER,
            "[{op: replace, path: /spec/scaleTargetRef/kind, value: Deployment}]",
            patched,
        ),
    ] {
        let (objects, text) = (format!("{API}---\n{scaler}"), overlay(settings));
        assert_refused(
            &overlaid(&objects, patch, &text),
            "--native .",
            "edit it first",
        );
    }
}
