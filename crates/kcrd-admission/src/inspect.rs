//! Checks the enums and the bounds that a CRD states.

use kcrd_core::internal::field::{AnyField, View};
use kcrd_core::internal::open_enum::Policy;
use kcrd_core::internal::shape::Zero;

use super::{Check, Path, common_rules};

pub(super) fn inspect(view: View<'_>, at: Path<'_>, check: &mut Check<'_>) {
    match view {
        View::Choice(value, known, policy) => is_known(value, known, policy, at, check),
        View::List(list) => {
            for (index, item) in list.views().enumerate() {
                inspect(item, at.index(index), check);
            }
        }
        View::Map(map) => map
            .views()
            .for_each(|(key, it)| inspect(it, at.key(key), check)),
        View::Record(record) => {
            for (index, member) in record.members().iter().enumerate() {
                let view = record.member(index).map_or(View::Absent, AnyField::viewed);
                if matches!(view, View::Absent) {
                    continue;
                }
                let at = if member.zero == Zero::Inline {
                    at
                } else {
                    at.member(member.name)
                };
                for (bound, error) in record.broken_bounds(index) {
                    let rule = if bound == "pattern" {
                        common_rules::PATTERN
                    } else {
                        common_rules::LENGTH
                    };
                    check.fail_if_first(rule, at, format!("the CRD refuses this value: {error}"));
                }
                inspect(view, at, check);
            }
        }
        _ => {}
    }
}

fn is_known(value: &str, known: &[&str], policy: Policy, at: Path<'_>, check: &mut Check<'_>) {
    let rule = match (policy, value) {
        _ if known.contains(&value) => return,
        (Policy::Extensible, _) | (Policy::Open | Policy::ClosedWithEmpty, "") => return,
        (Policy::Open, _) => common_rules::UNKNOWN_VALUE,
        (Policy::Closed | Policy::ClosedWithEmpty, _) => common_rules::ENUM,
    };
    let message = format!(
        "{value:?} is not a known value; use one of {}",
        known.join(", ")
    );
    check.fail_if_first(rule, at, message);
}
