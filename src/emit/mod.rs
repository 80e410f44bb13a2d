//! What both generators share: arrays, literals, data files and atomic writes. No other code writes a file.

pub(crate) mod array;
mod directory;
pub(crate) mod files;
pub(crate) mod identifier;
pub(crate) mod literal;
mod lock;
