//! Runs garde's derive on one field.

/// What garde finds, each message with the name of the bound.
pub fn broken(
    bound: &'static str,
    field: &impl garde::Validate<Context = ()>,
) -> Vec<(&'static str, String)> {
    let report = field.validate().err();
    report
        .iter()
        .flat_map(garde::Report::iter)
        .map(|(_, error)| (bound, error.to_string()))
        .collect()
}
