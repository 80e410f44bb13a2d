use super::builtin_rule::BuiltinRule;
use crate::automaton::Rule;

/// The state is the last part, and so is the column.
pub(super) fn rule() -> BuiltinRule {
    let step = |&last: &Option<u8>, part: u8| (last != Some(part)).then_some(Some(part));
    let mut rule = Rule::new(None, 1..=3, step, Option::is_some).symbol_size(u64::from);
    for part in 1..=3 {
        rule = rule.column(part.to_string(), move |&last| last == Some(part));
    }
    rule
}
