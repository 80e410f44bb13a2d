/// Declares a generated item. The lints `dead_code` and `unreachable_pub` skip an item that another
/// crate's macro declares, and unlike `#[allow]`, that also works under `#![forbid]`.
#[doc(hidden)]
#[macro_export]
macro_rules! __item {
    ($(#[$attribute:meta])* pub type $name:ident = $type:ty;) => {
        $(#[$attribute])*
        pub type $name = $type;
    };
    ($(#[$attribute:meta])* pub const $name:ident: $type:ty = $value:expr;) => {
        $(#[$attribute])*
        pub const $name: $type = $value;
    };
    ($(#[$attribute:meta])* pub static $name:ident: $type:ty = $value:expr;) => {
        $(#[$attribute])*
        pub static $name: $type = $value;
    };
}
