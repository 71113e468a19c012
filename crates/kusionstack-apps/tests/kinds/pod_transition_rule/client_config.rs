use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use kusionstack_apps::Admission;
use kusionstack_apps::v1alpha1::{ClientConfigBeta1, PodTransitionRule};
use testkit::object;

use super::FIXTURE;

const PEM: &str = include_str!("../../fixtures/ca.pem");

/// The message of the error that a webhook with this URL and bundle gets.
fn refusal(url: &str, bundle: &str) -> Option<String> {
    let mut guard: PodTransitionRule = object(FIXTURE, "");
    let webhook = guard.spec.rules.as_mut().unwrap()[2]
        .webhook
        .as_mut()
        .unwrap();
    webhook.client_config = Some(ClientConfigBeta1 {
        url: url.into(),
        ca_bundle: Some(bundle.into()),
        ..Default::default()
    });
    guard.check().errors().next().map(|it| it.message.clone())
}

#[test]
fn urls_that_go_parses_pass() {
    for url in [
        "",
        "*",
        "drainer",
        "drainer:8080",
        "/a b",
        "//drainer",
        "http://",
        "http://drainer:",
        "http://drainer:99999",
        "http://a_b/c d?e=%zz",
        "http://u:p%40@@drainer/",
        "http://[::1]:80/",
        "http://[fe80::1%25%65n0]/",
        "http://bücher.example",
        "http://b%C3%BCcher.example",
        "mailto:%zz",
        "http://drainer#a\tb",
    ] {
        assert_eq!(refusal(url, ""), None, "{url:?}");
    }
}

#[test]
fn urls_that_go_refuses_name_the_cause() {
    for (url, cause) in [
        ("http://drainer/\n", "line break"),
        ("://drainer", "not a scheme"),
        ("10.0.0.1:8080/drain", "not a scheme"),
        (" http://drainer", "not a scheme"),
        ("http://drainer:${PORT}/", "port"),
        ("http://[::1]80/", "port"),
        ("http://[::1/", "closing ]"),
        ("http://drain er/", "host"),
        ("http://{{host}}/", "host"),
        ("http://%41/", "host"),
        ("http://u:p^@drainer/", "password"),
        ("http://drainer/100%", "hexadecimal"),
        ("http://drainer/%é", "hexadecimal"),
        ("http://drainer/#%1", "hexadecimal"),
    ] {
        let message = refusal(url, "").unwrap_or_default();
        assert!(message.contains(cause), "{url:?}: {message}");
    }
}

#[test]
fn a_certificate_passes_however_it_was_saved() {
    let lines: Vec<&str> = PEM.lines().collect();
    let one_line = format!(
        "{}\n{}\n{}",
        lines[0],
        lines[1..lines.len() - 1].concat(),
        lines[lines.len() - 1]
    );
    for pem in [
        PEM.to_owned(),
        PEM.replace('\n', "\r\n"),
        one_line,
        format!("subject=CN = drainer\n\n{PEM}{PEM}trailing text"),
        PEM.replacen('\n', "\nComment: ours\n\n", 1),
        format!("-----BEGIN CERTIFICATE-----\n!\n-----END CERTIFICATE-----\n{PEM}"),
    ] {
        let bundle = STANDARD.encode(&pem);
        assert_eq!(refusal("", &bundle), None, "{pem}");
        let (start, end) = bundle.split_at(76);
        assert_eq!(
            refusal("", &format!("{start}\n{end}\n")),
            None,
            "wrapped: {pem}"
        );
    }
}

#[test]
fn a_bad_bundle_names_the_cause() {
    let key = "-----BEGIN PRIVATE KEY-----\nAAAA\n-----END PRIVATE KEY-----\n";
    for (bundle, cause) in [
        (PEM.to_owned(), "not been encoded"),
        ("${CA_BUNDLE}".to_owned(), "not padded base64"),
        (STANDARD.encode(&PEM[..200]), "no whole PEM block"),
        (STANDARD.encode(format!("\u{feff}{PEM}")), "byte order mark"),
        (
            STANDARD.encode(format!("{key}{PEM}")),
            "not an X.509 certificate",
        ),
    ] {
        let message = refusal("", &bundle).unwrap_or_default();
        assert!(message.contains(cause), "{cause}: {message}");
    }
}

#[test]
fn no_url_panics_or_slips_past_with_a_control_character() {
    let pieces = [
        "http", ":", "//", "/", "[", "]", "%", "25", "4", "@", "?", "é", "\n", "a",
    ];
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..500 {
        let url: String = (0..random.usize(..10))
            .map(|_| random.choice(pieces).unwrap())
            .collect();
        assert!(
            refusal(&url, "").is_some() || !url.contains('\n'),
            "{url:?}"
        );
    }
}
