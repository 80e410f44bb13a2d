//! A recurrence on any number of indices, as a const table.
//!
//! | File | Job |
//! |---|---|
//! | `axis`, `shape` | the indices, and where each cell lies |
//! | `integer`, `wide`, `residue`, `value` | the types of a cell |
//! | `evaluation`, `mistake` | computing the cells, and reporting a mistake in the recurrence |
//! | `write`, `scalar` | checking the values, and choosing the stored type |
//! | `cells`, `layout` | choosing and filling the smallest arrays |
//! | `source`, `lookup_body` | the generated module |

mod axis;
mod cells;
mod evaluation;
mod integer;
mod integer_operators;
mod layout;
mod lookup_body;
mod mistake;
mod operators;
mod residue;
mod scalar;
mod shape;
mod source;
mod value;
mod wide;
mod write;

pub use axis::Axis;
pub use evaluation::Table;
pub use integer::Integer;
pub use residue::Residue;
pub use value::{CellValue, LookupType};
