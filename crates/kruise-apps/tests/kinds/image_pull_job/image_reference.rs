use kruise_apps::Admission;
use kruise_apps::v1beta1::ImagePullJob;
use testkit::object;

use super::V1BETA1;

fn refusal(image: &str) -> Option<String> {
    let mut job: ImagePullJob = object(V1BETA1, "");
    job.spec.image = image.into();
    let found = job
        .check()
        .into_iter()
        .find(|it| it.rule == "imagepulljob.image-valid");
    found.map(|it| it.message)
}

#[test]
fn references_that_docker_reads() {
    let hex = "0a".repeat(32);
    for image in [
        "redis",
        "redis:7.2_RC-1",
        "team/a__b.c---d_e",
        "localhost/app",
        "localhost:5000",
        "Registry.Example.com:5000/team/app:V1",
        "under_score.example/app",
        &format!("app:1@sha256:{hex}"),
        &format!("app@sha512:{hex}{hex}"),
        &format!("app:{}", "t".repeat(128)),
        &"z".repeat(255 - "docker.io/library/".len()),
        &format!("a.io/{}", "z".repeat(250)),
    ] {
        assert_eq!(refusal(image), None, "{image}");
    }
}

#[test]
fn each_fault_is_named() {
    let hex = "0a".repeat(32);
    for (image, cause) in [
        ("", "missing"),
        (&*hex, "ID"),
        ("https://example.com/app", "scheme"),
        ("example.com:http/app", "registry"),
        ("-a.example/app", "registry"),
        ("Redis", "lower-case"),
        ("Team/app", "lower-case"),
        (" redis", "path"),
        ("a___b", "path"),
        ("a..b", "path"),
        ("team//app", "path"),
        ("example.com/", "path"),
        ("caf\u{e9}", "path"),
        (&"z".repeat(256 - "docker.io/library/".len()), "255"),
        ("redis:", "tag"),
        ("redis:-1", "tag"),
        ("redis:1+2", "tag"),
        (&format!("app:{}", "t".repeat(129)), "tag"),
        ("app@sha256:0a", "digest"),
        (&format!("app@sha256:{}", hex.to_uppercase()), "digest"),
        (&format!("app@md5:{hex}"), "digest"),
    ] {
        let message = refusal(image).unwrap_or_default();
        assert!(message.contains(cause), "{image}: {message}");
    }
}
