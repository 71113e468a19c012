//! Any text is a quantity or not, and the canonical text of one has the same value.
#![no_main]

use k8s_rules::quantity;

libfuzzer_sys::fuzz_target!(|text: &str| {
    quantity::matches_pattern(text);
    let nanos = quantity::nanos(text);
    let canonical = quantity::canonical(text);
    assert_eq!(nanos.is_some(), canonical.is_some());
    assert_eq!(nanos.is_some(), quantity::rounded(text).is_some());
    // Kubernetes itself keeps the value only while it fits in 64 bits.
    if let (Some(nanos), Some(canonical)) = (nanos, canonical)
        && i64::try_from(nanos / quantity::NANOS).is_ok()
    {
        assert_eq!(quantity::nanos(&canonical), Some(nanos), "{canonical}");
    }
});
