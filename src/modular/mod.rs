//! Arithmetic on residues, for the lookups and the generator alike. It needs only `core`.

pub(crate) mod bostan_mori;
pub(crate) mod modulus;
pub(crate) mod products;
