pub mod checks;
pub mod model;
pub mod page;
pub mod paths;
pub mod process;
pub mod writers;

use sha2::{Digest, Sha256};

pub fn sha256(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The n that a refusal advises comes from an estimate of costs, which is free to improve.
pub fn without_advised_n(messages: &str) -> String {
    regex::Regex::new("(lower [^,\n]*? to) [0-9]+").unwrap().replace_all(messages, "$1 N").into()
}

/// Runs the body for each built-in problem: its module, its automaton and its model.
macro_rules! each_problem {
    (|$module:ident, $automaton:pat_param, $model:pat_param| $body:block) => {
        $crate::support::each_problem!(@one stairs, $module, $automaton, $model, $body);
        $crate::support::each_problem!(@one sums123, $module, $automaton, $model, $body);
        $crate::support::each_problem!(@one multiples15, $module, $automaton, $model, $body);
    };
    (@one $name:ident, $module:ident, $automaton:pat, $model:pat, $body:block) => {{
        #[allow(unused_imports)]
        use dp_tables::$name as $module;
        let $automaton = dp_tables::rules::$name();
        let $model = $crate::support::model::Model::$name();
        $body
    }};
}
pub(crate) use each_problem;
