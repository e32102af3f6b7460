//! Paths into a resource: as sources spell them out, and as findings print them.

use std::fmt;

use serde_json::Value;

/// One step of a path that a source spells out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// An attribute, or a map's key.
    Key(String),
    /// A position in a list.
    Index(usize),
}

/// Dotted names. Indexes go, since sides differ in their order, and `tags_all` is `tags`.
pub(crate) fn dotted(path: &[Step]) -> String {
    let keys = path.iter().enumerate().filter_map(|(depth, step)| match step {
        Step::Key(key) if depth == 0 => Some(one_name_for_tags(key)),
        Step::Key(key) => Some(key.as_str()),
        Step::Index(_) => None,
    });
    keys.collect::<Vec<_>>().join(".")
}

fn one_name_for_tags(name: &str) -> &str {
    if name == "tags_all" { "tags" } else { name }
}

/// The `attribute` or `path` of a finding, such as `parameter["work_mem"].value`. What it prints, it parses again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AttributePath(Vec<Segment>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Segment {
    /// `.name`
    Bare(String),
    /// `["a.b"]`: a map's key, or a member's.
    Quoted(String),
    /// `[2]`, or whatever a pattern has in its place.
    Position(String),
}

impl AttributePath {
    /// `None` if a bracket or a quote is left open.
    pub fn parse(text: &str) -> Option<Self> {
        let (mut segments, mut rest) = (Vec::new(), text);
        while !rest.is_empty() {
            let segment;
            (segment, rest) = match rest.strip_prefix('[') {
                Some(inside) if inside.starts_with('"') => {
                    let mut quoted = serde_json::Deserializer::from_str(inside).into_iter();
                    (Segment::Quoted(quoted.next()?.ok()?), inside[quoted.byte_offset()..].strip_prefix(']')?)
                }
                Some(inside) => inside.split_once(']').map(|(index, rest)| (Segment::Position(index.into()), rest))?,
                None => {
                    let name = if segments.is_empty() { rest } else { rest.strip_prefix('.')? };
                    let (name, rest) = name.split_at(name.find(['.', '[']).unwrap_or(name.len()));
                    (Segment::Bare(name.to_owned()), rest)
                }
            };
            segments.push(segment);
        }
        Some(Self(segments))
    }

    /// Goes on to an attribute or a map's key, which is quoted where Terraform would quote it.
    pub fn push_key(&mut self, key: &str) {
        let is_plain = key.starts_with(|c: char| c.is_alphabetic() || c == '_')
            && key.chars().all(|c| c.is_alphanumeric() || c == '_');
        self.0.push(if is_plain { Segment::Bare(key.to_owned()) } else { Segment::Quoted(key.to_owned()) });
    }

    pub(crate) fn push_label(&mut self, label: &str) {
        self.0.push(Segment::Quoted(label.to_owned()));
    }

    pub(crate) fn push_position(&mut self, position: impl ToString) {
        self.0.push(Segment::Position(position.to_string()));
    }

    /// The attributes, keys and members' keys on the way. Positions are left out, since members shift.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|segment| match segment {
            Segment::Bare(name) | Segment::Quoted(name) => Some(name.as_str()),
            Segment::Position(_) => None,
        })
    }

    /// The top-level attribute. A change of tags is told under either name, so `tags_all` is `tags`.
    pub fn root(&self) -> &str {
        one_name_for_tags(self.names().next().unwrap_or_default())
    }

    /// The same place below another top-level name, which is taken as it is.
    pub fn with_root(mut self, root: &str) -> Self {
        self.0.splice(..self.0.len().min(1), [Segment::Bare(root.to_owned())]);
        self
    }

    /// One spelling for `tags["cost-centre"]`, `tags.cost-centre` and `tags_all.cost-centre`.
    pub fn plain(mut self) -> Self {
        for (depth, segment) in self.0.iter_mut().enumerate() {
            match segment {
                Segment::Bare(name) if depth == 0 => *name = one_name_for_tags(name).to_owned(),
                Segment::Quoted(key) if key.chars().all(|c| c.is_alphanumeric() || "_-".contains(c)) => {
                    *segment = Segment::Bare(std::mem::take(key));
                }
                _ => {}
            }
        }
        self
    }
}

impl fmt::Display for AttributePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(depth, segment)| match segment {
            Segment::Bare(name) if depth == 0 => f.write_str(name),
            Segment::Bare(name) => write!(f, ".{name}"),
            Segment::Quoted(key) => write!(f, "[{}]", Value::from(key.as_str())),
            Segment::Position(position) => write!(f, "[{position}]"),
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn what_is_printed_is_parsed_again(steps in prop::collection::vec((0..3, r#"[a_é1."\\\[\]* \n-]{0,4}"#), 0..6)) {
            let mut path = AttributePath::default();
            for (kind, text) in &steps {
                match kind {
                    0 => path.push_key(text),
                    1 => path.push_label(text),
                    _ => path.push_position(text.len()),
                }
            }
            let names: Vec<_> = steps.iter().filter(|(kind, _)| *kind < 2).map(|(_, text)| text.as_str()).collect();
            prop_assert_eq!(path.names().collect::<Vec<_>>(), names);
            prop_assert_eq!(AttributePath::parse(&path.to_string()), Some(path));
        }
    }

    #[test]
    fn an_open_bracket_is_no_path() {
        assert!(["a[", "a[\"b]", "a[\"b\"", "a[0]b"].into_iter().all(|text| AttributePath::parse(text).is_none()));
    }
}
