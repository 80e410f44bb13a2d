//! Lays out a generated module.

use std::mem::take;

use crate::emit::array::{Array, MAX_BYTES_16_BIT};
use crate::emit::files::{self, DataLiterals, Files};
use crate::emit::literal::literal;
use crate::limit::Limit;

/// A longer array goes in a data file: rustc takes 30 times as long over a literal.
const MAX_LITERAL_VALUES: usize = 2048;
/// Keeps an item out of the way of its user's lints and formatting, however those are set.
const ITEM_START: &str = "#[rustfmt::skip]\n::dp_tables::__item! {";
const ALLOW: &str = "#[allow(clippy::pedantic, clippy::nursery)]";

/// A module under construction. A static's fields come first, and then [`Module::add_static`].
pub(super) struct Module {
    pub files: Files,
    fields: String,
    /// Lines of doc comment about the fields that are in data files.
    excerpts: String,
    /// What `fields` take on a 16-bit target.
    field_bytes: usize,
    /// What the finished statics take.
    bytes: usize,
}

impl Module {
    pub fn new(files: Files) -> Self {
        Self { files, fields: String::new(), excerpts: String::new(), field_bytes: 0, bytes: 0 }
    }

    /// Whether there is room for the last statics to take `bytes`.
    pub fn fits_last(&self, bytes: u128) -> Result<(), Limit> {
        Limit::ModuleBytes.check(self.bytes as u128 + bytes)
    }

    /// The same for an earlier static, which must leave an eighth as much for those after it.
    pub fn fits(&self, bytes: u128) -> Result<(), Limit> {
        self.fits_last(bytes + bytes / 8)
    }

    pub fn add_constant(&mut self, doc: &str, name_and_type: &str, value: u64) {
        self.files.source += &format!(
            "\n{ITEM_START}\n/// {doc}\n{ALLOW}\npub const {name_and_type} = {value};\n}}\n"
        );
    }

    pub fn field(&mut self, name: &str, expression: &str, bytes: usize) {
        self.fields += &format!("        {name}: {expression},\n");
        self.field_bytes += bytes;
    }

    /// A field of nested arrays whose lengths are `shape`, outermost first.
    pub fn array_field(&mut self, name: &str, array: Array, shape: &[usize]) {
        if array.len() <= MAX_LITERAL_VALUES {
            return self.field(name, &literal(&array.decimals(), shape), array.bytes.len());
        }
        self.field_bytes += array.bytes.len();
        self.excerpts += &array.format_excerpt(name, &|value| value.to_string());
        // The big-endian file depends on the width too.
        let digest = files::digest(&array.bytes, array.width as u64);
        let len = array.bytes.len();
        for (order, extension, bytes) in
            [("big", "be", array.big_endian()), ("little", "le", array.bytes)]
        {
            let DataLiterals { path, damage_message } =
                self.files.add_data(digest, extension, bytes);
            self.fields += &format!(
                "        #[cfg(target_endian = \"{order}\")]
        {name}: ::dp_tables::lookup::must_cast(*::dp_tables::lookup::data_file::<{len}>(
            include_bytes!({path}),
            {damage_message},
        )),\n"
            );
        }
    }

    /// Ends a static of a type in `lookup`, and gives that type an alias: `Counts` for `COUNTS`.
    pub fn add_static(&mut self, doc: &str, name: &str, type_name: &str, parameters: &str) {
        let alias = format!("{}{}", &name[..1], name[1..].to_ascii_lowercase());
        let mut doc = format!("/// {doc}\n{}", take(&mut self.excerpts));
        let mut attributes = ALLOW.to_owned();
        if self.field_bytes > MAX_BYTES_16_BIT {
            doc += "///\n/// Too large for a 16-bit target, and absent there.\n";
            attributes += "\n#[cfg(not(target_pointer_width = \"16\"))]";
        }
        let fields = take(&mut self.fields);
        self.files.source += &format!(
            "
{ITEM_START}
/// The type of `{name}`.
{attributes}
pub type {alias} = ::dp_tables::lookup::{type_name}<{parameters}>;
}}

{ITEM_START}
{doc}{attributes}
pub static {name}: {alias} =
    {alias} {{
{fields}    }};
}}
"
        );
        self.bytes += take(&mut self.field_bytes);
    }
}
