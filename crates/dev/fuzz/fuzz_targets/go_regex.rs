//! A pattern that is taken for Go's compiles, and its two ways of searching agree.
#![no_main]

use k8s_rules::GoRegex;

libfuzzer_sys::fuzz_target!(|pattern: &str| {
    let Ok(regex) = GoRegex::new(pattern) else {
        return;
    };
    for text in ["ab-1 \n", "aé"] {
        // A counted class of Unicode takes seconds to compile, and may rightly be too large.
        if text.is_ascii() || !pattern.contains('{') {
            let matches = regex.matches(text).expect("it compiles");
            assert_eq!(regex.find_all(text).map(|it| !it.is_empty()), Some(matches));
        }
    }
});
