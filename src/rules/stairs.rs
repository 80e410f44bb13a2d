use super::builtin_rule::BuiltinRule;
use crate::automaton::Rule;

/// The state is the last digit, and so is the column.
pub(super) fn rule() -> BuiltinRule {
    let step = |&last: &Option<u8>, digit: u8| match last {
        None => (digit != 0).then_some(Some(digit)),
        Some(last) => (last.abs_diff(digit) == 1).then_some(Some(digit)),
    };
    let mut rule = Rule::new(None, 0..=9, step, Option::is_some);
    for digit in 0..=9 {
        rule = rule.column(digit.to_string(), move |&last| last == Some(digit));
    }
    rule
}
