use k8s_rules::GoRegex;

#[test]
fn a_pattern_matches_what_it_does_in_go() {
    for (pattern, matching, other) in [
        (r"^[\w-.]+$", "a-b.c", "a/b"),
        (r"^\w+$", "web_1", "wéb"),
        (r"^\d$", "7", "٧"),
        (r"^\s$", "\t", "\x0b"),
        (r"\bb", "éb", "ab"),
        (r"^[^\d-x]$", "a", "-"),
        (r"^[\--9]$", "/", ","),
        (r"^[+--]$", ",", "a"),
        (r"^[a&&b~~[]$", "&", "c"),
        (r"^[]a]$", "]", "b"),
        (r"^[^]]$", "é", "]"),
        (r"^[[:^alpha:]x]$", "x", "y"),
        (r"^a{,2}$", "a{,2}", "aa"),
        (r"^a{01}$", "a{01}", "a"),
        (r"^a{2}?$", "aa", ""),
        (r"^app\0551\x41\x{e9}$", "app-1Aé", "app51Aé"),
        (r"^\Qa.b\E+$", "a.bb", "axb"),
        (r"^\<a\_$", "<a_", "a_"),
        (r"^\p{Letter}\p{ascii}\p{Any}$", "éaé", "1aé"),
        (r"^*a", "ba", "b"),
        (r"^(a(?i)b|c)d$", "Cd", "cD"),
        (r"^(?i:a)(?-i)b$", "Ab", "AB"),
        (r"^(?i)[^a]$", "b", "A"),
        (r"^a.b$", "aéb", "a\nb"),
        (r"(?ms)^a.b$", "x\na\nb\n", "xa\nb"),
        (r"^(?P<n>a)(?<n>b)$", "ab", "a"),
        (r"^[\p{L}\p{N}]{1,255}$", "Größe1", "a b"),
        (r"^\p{^Greek}\PN$", "aa", "αa"),
        (r"^[\x{d800}-\x{dfff}a]$", "a", "b"),
    ] {
        let regex = GoRegex::new(pattern).unwrap_or_else(|it| panic!("{pattern}: {it}"));
        let found = [matching, other].map(|it| regex.matches(it));
        assert_eq!(found, [Some(true), Some(false)], "{pattern}");
    }
}

#[test]
fn what_go_refuses_is_refused() {
    let patterns = r"*a a** a+{2} a|* (* (a a) [a [] [z-a] [a-\d] [[:word] [[:nope:]] a{1001} a{2,1}
        (a{40}){40} \1 \8 \e \C \Z \u0041 \é \xg1 \x{110000} \x{+1} a\ (?x)a (?=a) (?<=a) (?-) (?i
        (?P<>a) (?P=n) \p{Nope} \p{Emoji} \p{L \p";
    let accepted: Vec<_> = (patterns.split_whitespace())
        .filter(|it| GoRegex::new(it).is_ok())
        .collect();
    // With no `:]` ahead, `[:` is two members.
    assert_eq!(accepted, ["[[:word]"]);
}

#[test]
fn whatever_is_accepted_compiles() {
    let parts: Vec<_> =
        r"a é ( ) (?i) (?: [ ] [^ - ^ $ . * + ? {2} { } | \ \w \D \pL \b \Q \E & : 0"
            .split(' ')
            .collect();
    let mut random = fastrand::Rng::with_seed(1);
    let mut accepted = 0;
    for _ in 0..1500 {
        let length = random.usize(0..7);
        let pattern: String = (0..length)
            .map(|_| parts[random.usize(..parts.len())])
            .collect();
        if let Ok(regex) = GoRegex::new(&pattern) {
            assert!(regex.matches("a-0").is_some(), "{pattern}");
            accepted += 1;
        }
    }
    assert!(accepted > 400, "{accepted}");
}

#[test]
fn nesting_is_bounded() {
    let nested = |depth| GoRegex::new(&format!("{}a{}", "(".repeat(depth), "|b)".repeat(depth)));
    assert_eq!(nested(99).unwrap().matches("a"), Some(true));
    assert!(nested(100_000).is_err());
}

#[test]
fn a_lazy_repetition_finds_the_shortest_match() {
    for (pattern, expected) in [
        ("a+", "aa"),
        ("a+?", "a"),
        ("(?U)a+", "a"),
        ("(?U)a+?", "aa"),
    ] {
        assert_eq!(
            GoRegex::new(pattern).unwrap().find_all("aa").unwrap()[0],
            expected
        );
    }
}
