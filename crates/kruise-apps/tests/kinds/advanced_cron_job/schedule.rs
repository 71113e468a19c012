use std::sync::LazyLock;

use kruise_apps::v1beta1::AdvancedCronJob;
use kruise_apps::{Admission, Findings};
use testkit::object;

use super::V1BETA1;

static CRON: LazyLock<AdvancedCronJob> = LazyLock::new(|| object(V1BETA1, "spec.timeZone=null"));

fn check(schedule: &str) -> Findings {
    let mut cron = CRON.clone();
    cron.spec.schedule = schedule.into();
    cron.check()
}

#[test]
fn schedules_that_kruise_reads() {
    for schedule in [
        "* * * * *",
        "? ? ? ? ?",
        "  0-59/15\t0,12 1-31 JAN-dec Sun-SAT\n",
        "5/10 +3 007 feb/2 1-fri",
        "*/90 */9223372036854775807 */40 */13 */7",
        "1,,2, *-oddly */+2 ?/3 *",
        "0 0 31 2 mon",
        "0 0 31 2,3 *",
        "@yearly",
        "@annually",
        "@monthly",
        "@weekly",
        "@daily",
        "@midnight",
        "@hourly",
        "@every 1h30m",
        "@every -.5\u{b5}s1.ms",
        "@every 0",
        "@every 2562047h",
        "TZ=Asia/Tokyo 0 9 * * *",
        "CRON_TZ=Local   @daily ",
        "TZ= @daily",
    ] {
        let findings = check(schedule);
        assert!(findings.is_empty(), "{schedule:?}: {findings}");
    }
}

#[test]
fn each_fault_is_named() {
    for (schedule, cause) in [
        ("", "0 fields"),
        ("* * * *", "4 fields"),
        ("0 * * * * *", "6 fields"),
        ("60 * * * *", "valid minute"),
        ("65541 * * * *", "valid minute"),
        ("60/5 * * * *", "valid minute"),
        ("*/0 * * * *", "valid minute"),
        ("*/-1 * * * *", "valid minute"),
        ("*/2/2 * * * *", "valid minute"),
        ("/5 * * * *", "valid minute"),
        ("1-2-3 * * * *", "valid minute"),
        ("0--0 * * * *", "valid minute"),
        ("* 24 * * *", "valid hour"),
        ("* 22-2 * * *", "valid hour"),
        ("* * 0 * *", "valid day"),
        ("* * L * *", "valid day"),
        ("* * 15W * *", "valid day"),
        ("* * * 13 *", "valid month"),
        ("* * * january *", "jan to dec"),
        ("* * * * 7", "0 to 6"),
        ("* * * * sat-sun", "valid weekday"),
        ("* * * * 5#2", "valid weekday"),
        ("@Daily", "named schedule"),
        ("@daily ", "named schedule"),
        ("@reboot", "named schedule"),
        ("@every ", "duration"),
        ("@every 5", "duration"),
        ("@every 1d", "duration"),
        ("@every 1h0", "duration"),
        ("@every --1h", "duration"),
        ("@every 2562048h", "duration"),
        ("TZ=UTC", "only a time zone"),
        ("TZ=Mars/Olympus @daily", "not a time zone"),
        ("CRON_TZ=asia/tokyo @daily", "Asia/Tokyo"),
    ] {
        let errors: Vec<String> = check(schedule).errors().map(ToString::to_string).collect();
        let names_cause = |it: &String| it.contains(cause) && it.contains("schedule-valid");
        assert!(errors.iter().any(names_cause), "{schedule:?}: {errors:?}");
    }
}

#[test]
fn a_zone_may_be_any_file_of_an_installed_database() {
    for zone in ["right/Asia/Tokyo", "posix/UTC", "posixrules"] {
        assert!(check(&format!("TZ={zone} @daily")).is_accepted(), "{zone}");
    }
    assert!(!check("TZ=Asia/right/Tokyo @daily").is_accepted());
}

#[test]
fn a_time_that_never_comes_is_a_warning() {
    for schedule in [
        "0 0 31 apr,jun *",
        "0 0 30-31 2 ?",
        ", * * * *",
        "* * * , mon",
    ] {
        let rules: Vec<&str> = check(schedule).iter().map(|it| it.rule).collect();
        assert_eq!(rules, ["advancedcronjob.schedule-comes"], "{schedule}");
    }
}

#[test]
fn any_text_gets_a_verdict() {
    let pieces = [
        "*", "?", "/", "-", ",", "+", "0", "1", "6", "65535", "mon", "L", "h", ".", "\u{130}",
    ];
    let mut random = fastrand::Rng::with_seed(7);
    let mut accepted = 0;
    for _ in 0..2000 {
        let mut text = random
            .choice(["", "", "@every ", "TZ="])
            .unwrap()
            .to_owned();
        let odd = random.usize(..5);
        for field in 0..5 {
            let length = if field == odd { random.usize(1..6) } else { 0 };
            text.extend((0..length).map(|_| pieces[random.usize(..pieces.len())]));
            text.push_str(if length == 0 { "* " } else { " " });
        }
        accepted += usize::from(check(&text).is_accepted());
    }
    assert!((50..1000).contains(&accepted), "{accepted}");
}
