//! The body of the generated `get_value`.
//!
//! Every array read follows a comparison with that array's length, so no panic is linked. The optimiser
//! removes each comparison that an earlier one implies.

use super::axis::Axis;
use super::layout::{Holes, Layout};
use super::scalar::{Kind, ScalarType};

/// How generated code reads one of the module's arrays.
pub(super) struct ArrayReader {
    pub name: &'static str,
    pub scalar_type: ScalarType,
    pub len: usize,
    pub is_data_file: bool,
}

impl ArrayReader {
    fn format_read(&self, index: &str) -> String {
        let Self { name, scalar_type: ScalarType { name: type_name, byte_count, .. }, .. } = self;
        match self.is_data_file {
            true => format!(
                "{type_name}::from_le_bytes({name}.0.as_chunks::<{byte_count}>().0[{index}])"
            ),
            false => format!("{name}[{index}]"),
        }
    }
}

struct Body<'a> {
    axes: &'a [Axis],
    text: String,
}

impl Body<'_> {
    /// Binds `expression`, and returns the variable: `name`, with a suffix if a parameter has that name.
    /// A lone parameter needs no variable.
    fn bind(&mut self, name: &str, expression: &str) -> String {
        if self.axes.iter().any(|axis| axis.get_parameter_name() == expression) {
            return expression.into();
        }
        let mut variable = name.to_owned();
        while self.axes.iter().any(|axis| axis.get_parameter_name() == variable) {
            variable += "1";
        }
        self.text += &format!("    let {variable} = {expression};\n");
        variable
    }

    fn return_none_if(&mut self, condition: &str) {
        self.text += &format!("    if {condition} {{\n        return None;\n    }}\n");
    }

    /// Shadows a parameter by its distance from `first`, as a `usize`. An index below `first` wraps to one
    /// that is too large, so one comparison checks both ends.
    fn rebase_parameter(&mut self, axis: &Axis, first: i64) {
        let name = axis.get_parameter_name();
        let difference =
            if first == 0 { name.clone() } else { format!("{name}.wrapping_sub({first})") };
        let cast = if axis.min < 0 { ".cast_unsigned()" } else { "" };
        if first != 0 || axis.min < 0 {
            self.text += &format!("    let {name} = {difference}{cast};\n");
        }
    }
}

/// `readers` are those of the values, the row starts, the first columns and the hole bits.
pub(super) fn format_body(
    axes: &[Axis],
    layout: &Layout,
    lookup_type: ScalarType,
    [values, row_starts, first_columns, hole_bits]: &[ArrayReader; 4],
) -> String {
    let mut body = Body { axes, text: String::new() };
    // In a ragged layout, a row's own length bounds the last index.
    let checked_axis_count = axes.len() - usize::from(layout.is_ragged);
    let mut row_major = String::new();
    for (position, axis) in axes.iter().enumerate() {
        body.rebase_parameter(axis, layout.region.min[position]);
        if position < checked_axis_count {
            let (name, index_count) =
                (axis.get_parameter_name(), layout.region.count_indices(position));
            body.return_none_if(&format!("{name} >= {index_count}"));
            row_major = match position {
                0 => name,
                1 => format!("{row_major} * {index_count} + {name}"),
                _ => format!("({row_major}) * {index_count} + {name}"),
            };
        }
    }

    let offset = if layout.is_ragged {
        let row = body.bind("row", &row_major);
        if checked_axis_count > 1 {
            body.return_none_if(&format!("{row} >= {}", row_starts.len - 1));
        }
        let start = body.bind("start", &format!("{} as usize", row_starts.format_read(&row)));
        let end = body
            .bind("end", &format!("{} as usize", row_starts.format_read(&format!("{row} + 1"))));
        let mut column = axes[checked_axis_count].get_parameter_name();
        if layout.has_first_columns() {
            let first_column = first_columns.format_read(&row);
            column =
                body.bind("column", &format!("{column}.wrapping_sub({first_column} as usize)"));
        }
        body.return_none_if(&format!("{column} >= {end}.wrapping_sub({start})"));
        body.bind("offset", &format!("{start}.wrapping_add({column})"))
    } else {
        body.bind("offset", &row_major)
    };
    if axes.len() > 1 {
        body.return_none_if(&format!("{offset} >= {}", values.len));
    }

    let value = body.bind("value", &values.format_read(&offset));
    let stored_type = layout.stored_type;
    match layout.holes {
        Holes::Absent => {}
        Holes::Sentinel(_) if stored_type.kind == Kind::Float => {
            body.return_none_if(&format!("{value}.is_nan()"))
        }
        Holes::Sentinel(bits) => {
            body.return_none_if(&format!("{value} == {}", stored_type.format_bits(bits)))
        }
        Holes::Bitmap => {
            let byte = hole_bits.format_read(&format!("{offset} / 8"));
            body.return_none_if(&format!("({byte} >> ({offset} % 8)) & 1 == 1"));
        }
    }
    let cast = if stored_type == lookup_type {
        String::new()
    } else {
        format!(" as {}", lookup_type.name)
    };
    body.text + &format!("    Some({value}{cast})\n")
}
