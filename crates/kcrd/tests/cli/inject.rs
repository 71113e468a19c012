use crate::run::kcrd;

const SET: &str = "
apiVersion: apps.kruise.io/v1alpha1
kind: SidecarSet
metadata: {name: logging}
spec:
  namespaceSelector: {matchLabels: {team: shop}}
  selector: {matchLabels: {app: web}}
  containers:
    - name: shipper
      image: example.com/shipper:2.1
      shareVolumePolicy: {type: enabled}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop, labels: {team: shop}}
---
";

const CRON_JOB: &str = "
apiVersion: batch/v1
kind: CronJob
metadata: {name: report}
spec:
  jobTemplate:
    spec:
      template:
        metadata: {labels: {app: web}}
        spec:
          fromANewerKubernetes: true
          volumes: [{name: logs}]
          containers:
            - name: web
              args: ['on', '0644']
              volumeMounts: [{name: logs, mountPath: /logs}]
";

const POD: &str = "{apiVersion: v1, kind: Pod, metadata: {name: web, namespace: shop, labels: {app: web}}, spec: {containers: [{name: web}]}}";

#[test]
fn previews_a_workloads_template() {
    insta::assert_snapshot!(kcrd(
        &["inject", "-n", "shop", "-"],
        &format!("{SET}{CRON_JOB}")
    ));
}

#[test]
fn a_pod_in_another_namespace_is_left_alone() {
    let run = kcrd(&["inject", "-"], &format!("{SET}{CRON_JOB}---\n{POD}"));
    assert_eq!(
        run.stderr,
        "CronJob \"report\": no SidecarSet applies\nPod \"web\": injected by [\"logging\"]\n"
    );
    assert_eq!(
        (run.code, run.stdout.matches("name: shipper").count()),
        (0, 1)
    );
}

#[test]
fn a_refused_pod_is_a_finding() {
    let policy = "resourcesPolicy: {targetContainersMode: max, targetContainersNameRegex: db, resourcesExpr: {}}";
    let set = SET.replace("shareVolumePolicy: {type: enabled}", policy);
    insta::assert_snapshot!(kcrd(&["inject", "-"], &format!("{set}{POD}")));
}

#[test]
fn incomplete_or_broken_input_could_not_run() {
    let cases = [
        (POD.to_owned(), "no SidecarSet"),
        (SET.to_owned(), "no Pod"),
        (
            SET.replace("SidecarSet", "Sidecarset"),
            "skipped objects of the kinds [\"Sidecarset\"]",
        ),
        (
            format!("{SET}{}", POD.replace("[{name: web}]", "web")),
            "<stdin>:17: cannot read the object",
        ),
        (format!("{SET}kind: ["), "<stdin>:17"),
    ];
    for (input, cause) in cases {
        let run = kcrd(&["inject", "-"], &input);
        assert!(run.code == 2 && run.stderr.contains(cause), "{run}");
    }
}
