//! The patterns of an ignore, which unlike a [`Pattern`](crate::Pattern) can hold a literal star.

const LITERAL_STAR: &str = "{*}";

/// The pattern that stands for `text` itself.
pub(crate) fn escape(text: &str) -> String {
    text.replace('*', LITERAL_STAR)
}

/// The literal pieces between the wildcards. There is at least one.
#[derive(Clone, Debug)]
pub(crate) struct Glob(Vec<String>);

impl Glob {
    /// What `text` can mean. Files exist in which `{*}` is a wildcard between braces, so it is that as well, unless
    /// `is_strict`.
    pub fn readings(text: &str, is_strict: bool) -> Vec<Self> {
        let mut pieces: Vec<String> = Vec::new();
        for part in text.split(LITERAL_STAR) {
            let mut between = part.split('*').map(str::to_owned);
            if let Some(last) = pieces.last_mut() {
                last.push('*');
                last.extend(between.next());
            }
            pieces.extend(between);
        }
        let mut readings = vec![Self(pieces)];
        if !is_strict && text.contains(LITERAL_STAR) {
            readings.push(Self(text.split('*').map(str::to_owned).collect()));
        }
        readings
    }

    /// What every match starts and ends with.
    pub fn ends(&self) -> (&str, &str) {
        (&self.0[0], self.0[1..].last().map_or("", String::as_str))
    }

    pub fn matches(&self, text: &str) -> bool {
        let [head, middle @ .., tail] = &self.0[..] else { return self.0[0] == text };
        let inner = text.strip_prefix(head.as_str()).and_then(|rest| rest.strip_suffix(tail.as_str()));
        inner.is_some_and(|inner| {
            middle.iter().try_fold(inner, |rest, piece| Some(rest.split_once(piece.as_str())?.1)).is_some()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pattern::Pattern;

    #[test]
    fn an_escaped_text_matches_only_itself_and_no_pattern_loses_a_match() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut text = || (0..random.usize(..6)).map(|_| ['a', 'é', '*', '{', '}'][random.usize(..5)]).collect();
        for _ in 0..50_000 {
            let (pattern, text): (String, String) = (text(), text());
            let matches =
                |pattern: &str, is_strict| Glob::readings(pattern, is_strict).iter().any(|glob| glob.matches(&text));
            assert_eq!(matches(&escape(&pattern), true), pattern == text, "{pattern} on {text}");
            let plainly = Pattern::new(&pattern).matches(&text);
            let literally = pattern.contains(LITERAL_STAR) && matches(&pattern, true);
            assert_eq!(matches(&pattern, false), plainly || literally, "{pattern} on {text}");
        }
    }
}
