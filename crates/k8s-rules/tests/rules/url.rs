use k8s_rules::Url;

#[test]
fn a_url_is_cut_into_its_parts() {
    let url = Url::parse("HTTPS://u:p@[::1]:80/a%20b?c=d#e").unwrap();
    let parts = (url.user, url.host, url.path, url.query);
    assert_eq!(parts, (Some("u:p"), "[::1]:80", "/a%20b", "c=d"));
    assert_eq!(url.name_and_port(), ("::1", "80"));
    assert!(url.is_absolute_http() && !Url::parse("http://:80").unwrap().is_absolute_http());
    assert_eq!(Url::unescape(url.path).unwrap(), b"/a b");
}

#[test]
fn an_absolute_url_has_a_scheme_or_a_first_slash_and_no_fragment() {
    for (text, is_any, is_absolute) in [
        ("a/b", true, false),
        ("", true, false),
        ("*", true, true),
        ("mailto:%", true, true),
        ("//a b", false, true),
        ("http://a#b", true, false),
        ("/a?b#%", false, true),
        ("http://[fe80::1%25a]/", true, true),
        ("http://%41/", false, false),
        ("http://a:b/", false, false),
        ("1:2", false, false),
    ] {
        let found = (Url::parse(text).is_ok(), Url::parse_absolute(text).is_ok());
        assert_eq!(found, (is_any, is_absolute), "{text}");
    }
}
