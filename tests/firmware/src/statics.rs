//! Which statics a program uses. `STATICS` names them when it is built: `all`, one kind (`COMPACT`),
//! or one static (`stairs::COUNTS`).

const STATICS: &str = match option_env!("STATICS") {
    Some(statics) => statics,
    None => "all",
};

pub const fn is(name: &str) -> bool {
    STATICS.as_bytes().eq_ignore_ascii_case(name.as_bytes())
}

macro_rules! chosen {
    ($module:ident::$name:ident) => {
        const {
            use $crate::statics::is;
            is("all")
                || is(stringify!($name))
                || is(concat!(stringify!($module), "::", stringify!($name)))
        }
    };
}
pub(crate) use chosen;
