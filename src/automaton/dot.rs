//! Draws an automaton.

use super::explored::Automaton;
use crate::graph::Edge;

/// Graphviz rejects a string of 16,384 bytes. Escaping makes a character at most 8 bytes.
const MAX_LABEL_CHARS: usize = 2000;

impl Automaton {
    /// The automaton as Graphviz text, with its states as the rule has them.
    ///
    /// A node shows its state and its columns, in a double border if it accepts. An edge shows its
    /// run of symbols or its ways, and its size unless that is 1. The text may change between
    /// releases: to keep ranks from moving, pin the [`fingerprint`](Self::fingerprint).
    ///
    /// ```
    /// let dot = dp_tables::rules::sums123().dot();
    /// assert!(dot.contains(r#"0 -> 3 [label="3 (size 3)"];"#));
    /// ```
    pub fn dot(&self) -> String {
        let mut dot = String::from("digraph {\n    rankdir=LR;\n    node [shape=ellipse];\n");
        dot += "    start [shape=point];\n    start -> 0;\n";
        // A state may be in thousands of columns, so each keeps only as many as its label can show.
        let mut shown = vec![ShownColumns::default(); self.labels.len()];
        for (column, states) in self.columns.states.iter().enumerate() {
            let chars = self.columns.names[column].chars().take(MAX_LABEL_CHARS).count();
            for &state in states {
                shown[state as usize].add(column, chars);
            }
        }
        for (state, shown) in shown.into_iter().enumerate() {
            let names = shown.columns.iter().map(|&column| &*self.columns.names[column as usize]);
            let label = label(self.labels.get(state), names);
            let border = if self.graph.accepts(state) { ", peripheries=2" } else { "" };
            dot += &format!("    {state} [label=\"{label}\"{border}];\n");
        }
        let has_letters = self.has_letters();
        for state in 0..self.labels.len() {
            for index in self.graph.edge_indices(state) {
                let (target, text) = self.edge_as_written(index, has_letters);
                dot += &format!("    {state} -> {target} [label=\"{}\"];\n", escape(&text));
            }
        }
        dot + "}\n"
    }

    /// Symbols with sizes are amounts, such as a coin of 50, even where they could be letters.
    fn has_letters(&self) -> bool {
        let is_printable = |symbol: u64| matches!(symbol as u8, b' '..=b'~');
        let mut runs = (0..self.graph.states()).flat_map(|state| self.runs(state));
        runs.all(|(first, end, edge)| edge.size == 1 && (first..end).all(is_printable))
    }

    /// An edge's target and its text.
    fn edge_as_written(&self, index: usize, has_letters: bool) -> (u32, String) {
        if let Ok(at) = self.size_ranges.binary_search_by_key(&index, |range| range.index) {
            let range = self.size_ranges[at];
            let Edge { target, size, ways } = range.edge;
            return (target, format!("×{ways} (sizes {size}-{})", range.largest));
        }
        let Edge { target, size, ways } = self.graph.edges()[index];
        let symbol = |symbol: u8| match has_letters {
            true => format!("'{}'", char::from(symbol)),
            false => symbol.to_string(),
        };
        let mut text = match self.first_symbols.as_ref().map(|symbols| symbols[index]) {
            Some(first) if ways == 1 => symbol(first),
            Some(first) => format!("{}-{}", symbol(first), symbol(first + (ways - 1) as u8)),
            None => format!("×{ways}"),
        };
        if size != 1 {
            text += &format!(" (size {size})");
        }
        (target, text)
    }
}

/// A state's first columns, up to the one that fills its label.
#[derive(Clone, Default)]
struct ShownColumns {
    columns: Vec<u32>,
    chars: usize,
}

impl ShownColumns {
    fn add(&mut self, column: usize, name_chars: usize) {
        if self.chars <= MAX_LABEL_CHARS {
            self.columns.push(column as u32);
            self.chars += name_chars + "[]".len();
        }
    }
}

/// A state and then each of its columns on a line, cut to what Graphviz reads.
fn label<'a>(state: &str, columns: impl Iterator<Item = &'a str>) -> String {
    let columns = columns.map(|name| format!("[{name:.MAX_LABEL_CHARS$}]"));
    let mut shown = Vec::new();
    let mut room = MAX_LABEL_CHARS;
    for line in [state.to_owned()].into_iter().chain(columns) {
        if line.chars().nth(room).is_some() {
            shown.push(escape(&format!("{line:.room$}…")));
            break;
        }
        shown.push(escape(&line));
        room = room.saturating_sub(line.chars().count() + 1);
    }
    shown.join("\\n")
}

/// Makes Graphviz show `text` as it is, with controls as Rust escapes.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '"' | '\\' => escaped.extend(['\\', c]),
            // Graphviz reads entities in every label.
            '&' => escaped += "&amp;",
            _ if c.is_control() => escaped += &format!("\\{}", c.escape_default()),
            _ => escaped.push(c),
        }
    }
    escaped
}
