//! Jobs and CronJobs.

use serde_json::Value;

use super::request::{IMMUTABLE, Request, selects_template};
use crate::cron;
use crate::json::{list, text};
use crate::name::Name;
use crate::node::Node;
use crate::pod::Part;
use crate::pod::edit::{default_if_zero, items};
use crate::selector::Selector;

const ONLY_INDEXED: &str = "it goes only with completionMode: Indexed";

pub(super) fn job(job: Node, request: &Request) {
    job_spec_is_valid(job.get("spec"), request);
    request.template_is_valid(job, "spec.template");
    let spec = job.get("spec");
    if spec.get("manualSelector").is_true() {
        let selector = spec.get("selector");
        if !selector.is_set() {
            selector.missing("manualSelector needs a selector");
        }
        selector.selector(request.rules.since(27));
        selects_template(&Selector::from_json(selector.value), spec);
    } else if request.old.is_none() && !job.has("metadata.uid") {
        leaves_labels_to_the_server(job);
    }
    if let Some(old) = request.old("spec") {
        keeps_its_work(job, old, request);
    } else if let (Some(name), count @ 1..) = (
        job.filled("metadata.name"),
        spec.get("completions").number(),
    ) && is_indexed(spec)
        && !Name::DnsLabel.allows(&format!("{}-{}", name.text(), count - 1))
    {
        name.refuse(
            "and a pod's index make its hostname; use no dots, and at most 63 characters for both",
        );
    }
}

pub(super) fn cron_job(job: Node, request: &Request) {
    let (name, spec) = (job.get("metadata.name"), job.get("spec"));
    if name.text().len() > 52 && request.old.is_none() {
        name.refuse("leaves no room for each Job's suffix; use at most 52 characters");
    }
    schedule_is_valid(spec, request);
    spec.get("concurrencyPolicy")
        .one_of(&["", "Allow", "Forbid", "Replace"]);
    for field in [
        "startingDeadlineSeconds",
        "successfulJobsHistoryLimit",
        "failedJobsHistoryLimit",
    ] {
        spec.get(field).at_least(0);
    }
    let template = spec.get("jobTemplate.spec");
    job_spec_is_valid(template, request);
    request.template_is_valid(job, "spec.jobTemplate.spec.template");
    let manual = Some(template.get("manualSelector")).filter(Node::is_true);
    for field in [template.given("selector"), manual].iter().flatten() {
        field.forbid("each Job gets a selector of its own");
    }
}

fn schedule_is_valid(spec: Node, request: &Request) {
    let (schedule, zone) = (spec.get("schedule"), spec.get("timeZone"));
    if schedule.require("give a schedule such as \"30 2 * * *\"")
        && let Err(error) = cron::parse(schedule.text())
    {
        schedule.fail(error.to_string());
    }
    let had_zone = request
        .old("spec.schedule")
        .is_some_and(|it| text(it).contains("TZ"));
    if schedule.text().contains("TZ") && (zone.is_set() || (request.rules.since(29) && !had_zone)) {
        schedule.fail("it names a time zone; put that in timeZone alone");
    }
    if zone.is_set()
        && request.old("spec.timeZone") != Some(zone.value)
        && let Err(error) = cron::known_zone(zone.text())
    {
        zone.fail(error.to_string());
    }
}

fn is_indexed(spec: Node) -> bool {
    spec.get("completionMode").text() == "Indexed"
}

/// All of a JobSpec but its template and its selector.
fn job_spec_is_valid(spec: Node, request: &Request) {
    let mut kept = spec.value.clone();
    request.rules.decode(&mut kept, Part::JobSpec);
    let spec = spec.holding(&kept);
    for field in [
        "parallelism",
        "completions",
        "activeDeadlineSeconds",
        "backoffLimit",
        "backoffLimitPerIndex",
        "maxFailedIndexes",
        "ttlSecondsAfterFinished",
    ] {
        spec.get(field).at_least(0);
    }
    spec.get("completionMode")
        .optional_one_of(&["NonIndexed", "Indexed"]);
    if is_indexed(spec) {
        indexes_are_bounded(spec);
    } else {
        for field in ["backoffLimitPerIndex", "maxFailedIndexes", "successPolicy"] {
            spec.get(field).forbid(ONLY_INDEXED);
        }
    }
    if let Some(manager) = spec.given("managedBy") {
        let parts = manager.text().split_once('/');
        let is_path = parts
            .is_some_and(|(domain, path)| Name::DnsSubdomain.allows(domain) && !path.is_empty());
        if !is_path || manager.text().len() > 63 {
            manager.refuse("is not valid; use a domain and a path of at most 63 characters, such as example.com/runner");
        }
    }
    let (restart, replacement) = (
        spec.get("template.spec.restartPolicy"),
        spec.get("podReplacementPolicy"),
    );
    if let Some(policy) = spec.given("podFailurePolicy") {
        restart.one_of(&["Never"]);
        replacement.optional_one_of(&["Failed"]);
        failure_rules_are_valid(policy.get("rules"), spec);
    } else {
        if matches!(restart.text(), "" | "Always") {
            restart.one_of(&["OnFailure", "Never"]);
        }
        replacement.optional_one_of(&["Failed", "TerminatingOrFailed"]);
    }
}

fn indexes_are_bounded(spec: Node) {
    let (completions, failed) = (spec.get("completions"), spec.get("maxFailedIndexes"));
    // With neither, both are 1.
    if !completions.is_set() && spec.has("parallelism") {
        completions.missing("an indexed Job needs the number of its indexes");
    }
    let count = if completions.is_set() {
        completions.number()
    } else {
        1
    };
    let is_large = count > 100_000 && spec.has("backoffLimitPerIndex");
    let most = if is_large { 10_000 } else { 100_000 };
    spec.get("parallelism").within(0..=most);
    if failed.is_set() {
        failed.within(0..=most.min(count));
        if !spec.has("backoffLimitPerIndex") {
            spec.get("backoffLimitPerIndex")
                .missing("maxFailedIndexes needs it");
        }
    } else if is_large {
        failed.missing("a Job of more than 100000 indexes needs it");
    }
    let Some(policy) = spec.given("successPolicy") else {
        return;
    };
    policy
        .get("rules")
        .require("add a rule, or remove the policy");
    at_most(policy.get("rules"), 20);
    for rule in policy.items("rules") {
        let indexes = rule.given("succeededIndexes");
        let listed = indexes.map_or(Some(count), |it| count_indexes(it.text(), count));
        match (indexes, listed) {
            (None, _) if !rule.has("succeededCount") => {
                rule.fail("set succeededIndexes or succeededCount")
            }
            (Some(indexes), None) => {
                indexes.refuse("is not valid; list rising indexes below completions, as in 1,3-5")
            }
            _ => rule
                .get("succeededCount")
                .within(0..=listed.unwrap_or(count)),
        }
    }
}

/// How many indexes a list such as `1,3-5` names.
fn count_indexes(text: &str, completions: i64) -> Option<i64> {
    let (mut next, mut count) = (0, 0);
    for part in text.split(',').filter(|_| !text.is_empty()) {
        let (first, last): (i64, i64) = match part.split_once('-') {
            Some((first, last)) => {
                Some((first.parse().ok()?, last.parse().ok()?)).filter(|(a, b)| a < b)?
            }
            None => part.parse().ok().map(|it| (it, it))?,
        };
        if first < next || last >= completions {
            return None;
        }
        (next, count) = (last + 1, count + (last - first + 1));
    }
    Some(count)
}

fn at_most(list: Node, most: usize) {
    if list.count() > most {
        list.fail(format!("the list is too long; keep at most {most} items"));
    }
}

fn failure_rules_are_valid(rules: Node, spec: Node) {
    at_most(rules, 20);
    for rule in rules.each() {
        let action = rule.get("action");
        action.one_of(&["FailJob", "FailIndex", "Ignore", "Count"]);
        if action.text() == "FailIndex" && !spec.has("backoffLimitPerIndex") {
            action.fail("FailIndex needs backoffLimitPerIndex; set that, or use FailJob");
        }
        let conditions = rule.get("onPodConditions");
        if rule.has("onExitCodes") == (conditions.count() > 0) {
            rule.fail("set exactly one of onExitCodes and onPodConditions");
        }
        at_most(conditions, 20);
        for condition in conditions.each() {
            condition.get("type").name(Name::Qualified);
            condition
                .get("status")
                .one_of(&["", "True", "False", "Unknown"]);
        }
        if let Some(codes) = rule.given("onExitCodes") {
            exit_codes_are_valid(codes, spec.get("template.spec"));
        }
    }
}

fn exit_codes_are_valid(codes: Node, pod: Node) {
    codes.get("operator").one_of(&["In", "NotIn"]);
    if let Some(name) = codes.given("containerName")
        && pod
            .containers()
            .all(|it| it.get("name").text() != name.text())
    {
        name.refuse("names no container of the template; name one, or remove it");
    }
    let values = codes.get("values");
    values.require("list an exit code");
    at_most(values, 255);
    if !values
        .each()
        .map(|it| it.number())
        .is_sorted_by(|a, b| a < b)
    {
        values.fail("the codes must rise; sort them, and remove repeats");
    }
    for zero in values
        .each()
        .filter(|it| it.number() == 0 && codes.get("operator").text() == "In")
    {
        zero.fail("0 is a success, which In cannot match; remove it");
    }
}

/// The API server labels the pods with the Job's name and UID, and selects them by the UID.
fn leaves_labels_to_the_server(job: Node) {
    let (name, spec) = (job.get("metadata.name"), job.get("spec"));
    if name.text().len() > 63 {
        name.refuse("becomes a label of the pods; use at most 63 characters");
    }
    for (key, label) in spec.get("template.metadata.labels").entries() {
        match key.strip_prefix("batch.kubernetes.io/").unwrap_or(key) {
            "job-name" if label.text() == name.text() => {}
            "job-name" | "controller-uid" => label.forbid("the API server sets this label"),
            _ => {}
        }
    }
    let selector = spec.get("selector");
    selector.selector(true);
    let generated = |key: &str| match key.strip_prefix("batch.kubernetes.io/").unwrap_or(key) {
        "job-name" => Some(name.text()),
        "controller-uid" => Some("a UID"),
        _ => None,
    };
    if Selector::from_json(selector.value).matches(generated) == Some(false) {
        selector
            .fail("the API server makes a Job's selector; remove it, or set manualSelector: true");
    }
}

fn keeps_its_work(job: Node, old: &Value, request: &Request) {
    let spec = job.get("spec");
    request.keeps_text(job, "spec.completionMode", "NonIndexed");
    request.keeps_text(job, "spec.managedBy", "");
    let completions = |spec: &Value| match (&spec["completions"], &spec["parallelism"]) {
        (Value::Null, Value::Null) => Some(1),
        (count, _) => count.as_i64(),
    };
    if !is_indexed(spec) && completions(spec.value) != completions(old) {
        spec.get("completions").fail(IMMUTABLE);
    }
    let [new_policies, old_policies] = [spec.value, old].map(|spec| {
        let fields = ["backoffLimitPerIndex", "podFailurePolicy", "successPolicy"];
        let mut policies: Value = fields.iter().map(|it| (*it, spec[it].clone())).collect();
        let rules = items(&mut policies, "podFailurePolicy.rules");
        let conditions = rules.flat_map(|it| items(it, "onPodConditions"));
        conditions.for_each(|it| default_if_zero(it, "status", "True"));
        policies
    });
    request.keeps(spec.holding(&new_policies), &old_policies, Part::JobSpec);
    // A Job that has not started may still be steered to other nodes.
    if old["suspend"] != true && !list(&old["template"]["spec"]["containers"]).is_empty() {
        let [new, old] = [spec.value, old].map(|it| request.prepared(&it["template"]));
        request.keeps(
            spec.get("template.spec").holding(&new["spec"]),
            &old["spec"],
            Part::Spec,
        );
    }
}
