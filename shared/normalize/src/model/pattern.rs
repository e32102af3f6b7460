//! The patterns that tables are keyed on, and dotted names.

/// `|` separates alternatives, and `*` stands for any text.
pub(crate) fn matches(pattern: &str, text: &str) -> bool {
    pattern.as_bytes().split(|&byte| byte == b'|').any(|alternative| fits(alternative, text.as_bytes()))
}

/// Most alternatives differ from the text in their first or last byte, so it works inwards from both ends.
fn fits(pattern: &[u8], text: &[u8]) -> bool {
    match (pattern, text) {
        ([b'*'], _) | ([], []) => true,
        ([b'*', next, .., b'*'], _) => {
            (0..text.len()).any(|skipped| text[skipped] == *next && fits(&pattern[1..], &text[skipped..]))
        }
        ([b'*', .., last], [rest @ .., end]) => last == end && fits(&pattern[..pattern.len() - 1], rest),
        ([first, pattern @ ..], [start, text @ ..]) => first == start && fits(pattern, text),
        _ => false,
    }
}

/// Whether one dotted name is the other, or lies below it.
pub(crate) fn overlaps(a: &str, b: &str) -> bool {
    is_within(a, b) || is_within(b, a)
}

pub(crate) fn is_within(name: &str, outer: &str) -> bool {
    name.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// `spec.hostNetwork` as `_spec_host_network_`, so that one pattern finds a word in any provider's spelling.
pub(crate) fn words(name: &str) -> String {
    let (mut words, mut after_lower) = (String::from("_"), false);
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && after_lower {
            words.push('_');
        }
        words.push(if letter.is_ascii_alphanumeric() { letter.to_ascii_lowercase() } else { '_' });
        after_lower = letter.is_ascii_lowercase();
    }
    words + "_"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_have_alternatives_and_wildcards() {
        assert!(matches("a|b*", "bc") && matches("*_ids", "subnet_ids") && matches("a*b*c", "a-b-c"));
        assert!(!matches("a|b*", "ab") && !matches("a*a", "a") && !matches("a*b*c", "a-c"));
    }

    #[test]
    fn words_are_found_in_any_spelling() {
        assert_eq!(words("spec.hostPID.role-arn"), "_spec_host_pid_role_arn_");
    }
}
