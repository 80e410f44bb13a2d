use crate::automaton::Rule;

/// One type of state for all three, so that a dependent compiles `explore` once.
/// `None` is the state of the empty word.
pub(super) type BuiltinRule = Rule<'static, Option<u8>>;
