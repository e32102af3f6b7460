//! Text that others wrote, made safe to show.

use std::borrow::Cow;
use std::fmt::Write;

/// Spells out the characters that could start a line, move a terminal's cursor or reorder the text around them.
/// So is the bracket of `##[`, which starts a command to GitHub's runner wherever it stands in a line.
pub fn printable(text: &str) -> Cow<'_, str> {
    let acts = |c: char| {
        c.is_control() || matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(acts) && !text.contains("##[") {
        return Cow::Borrowed(text);
    }
    let mut safe = String::new();
    for c in text.chars() {
        if acts(c) || c == '[' && safe.ends_with("##") {
            let _ = write!(safe, "\\u{:04x}", u32::from(c));
        } else {
            safe.push(c);
        }
    }
    Cow::Owned(safe)
}
