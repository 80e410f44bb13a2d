//! Detects a class that was meant as a POSIX class, and would match the letters of its name instead.

use super::shortened::shortened;

const CLASS_NAMES: [&str; 14] = [
    "alnum", "alpha", "ascii", "blank", "cntrl", "digit", "graph", "lower", "print", "punct",
    "space", "upper", "word", "xdigit",
];

/// Returns why the bracketed `class` is ambiguous, with a spelling for each meaning.
/// `is_nested` says whether it lies inside another class.
pub(super) fn find_mistake(class: &str, is_nested: bool) -> Option<String> {
    let items = class.strip_circumfix('[', ']')?;
    let (caret, items) = items.split_at(usize::from(items.starts_with('^')));
    if let Some(name) = items.strip_circumfix('.', '.').or(items.strip_circumfix('=', '='))
        && is_nested
        && !name.is_empty()
    {
        let (name, items) = (shortened(name), shortened(items));
        return Some(format!(
            "POSIX collating elements are not supported; write `{name}` for that character, or \
             `[{caret}\\{items}]` for each of these characters"
        ));
    }

    let (before, name, after) = split_at_name(items)?;
    let (name_caret, name) = name.split_at(usize::from(name.starts_with('^')));
    let posix_class = format!("[:{name_caret}{}:]", find_closest_name(name));
    let as_class = match is_nested && before.is_empty() && after.is_empty() && caret.is_empty() {
        true => posix_class,
        false => format!("[{caret}{before}{posix_class}{after}]"),
    };
    let as_characters = format!("[{caret}{}]", items.replace("\\:", ":").replace(':', "\\:"));
    Some(format!(
        "a POSIX class is one of {}, between `[:` and `:]` inside another class; write `{}` for the \
         class, or `{}` for these characters",
        CLASS_NAMES.join(", "),
        shortened(&as_class),
        shortened(&as_characters),
    ))
}

/// Returns the items before what looks like a name with its colons, that name, and the items after it.
fn split_at_name(items: &str) -> Option<(&str, &str, &str)> {
    // No set of characters lists a colon twice, so any text between two is a name.
    if let Some(name) = items.strip_circumfix(':', ':')
        && !name.is_empty()
        && !name.contains(['[', '\\'])
    {
        return Some(("", name, ""));
    }
    if let Some(name) = items.strip_prefix(':').or(items.strip_suffix(':'))
        && CLASS_NAMES.contains(&name)
    {
        return Some(("", name, ""));
    }
    CLASS_NAMES.into_iter().find_map(|name| {
        let (before, after) = items.split_once(&format!(":{name}:"))?;
        (!before.ends_with(['[', '\\'])).then_some((before, name, after))
    })
}

/// Returns the class whose name shares the most letters with `name`, counting a common prefix twice.
fn find_closest_name(name: &str) -> &'static str {
    let name = name.trim().to_ascii_lowercase();
    let score = |candidate: &&str| {
        let prefix_len = name.bytes().zip(candidate.bytes()).take_while(|(a, b)| a == b).count();
        prefix_len + candidate.chars().filter(|&letter| name.contains(letter)).count()
    };
    CLASS_NAMES.into_iter().max_by_key(score).unwrap_or_default()
}
