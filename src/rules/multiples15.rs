use super::builtin_rule::BuiltinRule;
use crate::automaton::Rule;

/// The state is the number modulo 15. The columns split the numbers that end in 5 by their digit
/// sum modulo 3.
pub(super) fn rule() -> BuiltinRule {
    let step = |&rest: &Option<u8>, digit: u8| Some(Some((rest.unwrap_or(0) * 10 + digit) % 15));
    let mut rule = Rule::new(None, [1, 5], step, |&rest| rest == Some(0));
    for sum in 0..3 {
        let test = move |rest: &Option<u8>| rest.is_some_and(|r| r % 5 == 0 && r % 3 == sum);
        rule = rule.column(sum.to_string(), test);
    }
    rule
}
