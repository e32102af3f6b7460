//! Reads a generated table, a line at a time.

use std::sync::OnceLock;

use super::{Attribute, CloudControl, Kind};

pub struct Table {
    text: &'static str,
    lines: OnceLock<Vec<Line>>,
}

/// A resource type, or a nested object that any number of attributes share.
pub struct Line {
    table: &'static Table,
    key: &'static str,
    rest: &'static str,
    object: OnceLock<Box<Attribute>>,
    fields: OnceLock<Vec<(&'static str, Attribute)>>,
}

impl Table {
    pub const fn new(text: &'static str) -> Self {
        Self { text, lines: OnceLock::new() }
    }

    pub fn line(&'static self, key: &str) -> Option<&'static Line> {
        let lines = self.lines();
        lines.binary_search_by_key(&key, |line| line.key).ok().map(|position| &lines[position])
    }

    pub fn type_names(&'static self) -> impl Iterator<Item = &'static str> {
        self.lines().iter().map(|line| line.key).filter(|key| !key.starts_with('@'))
    }

    fn lines(&'static self) -> &'static [Line] {
        let unparsed = |text: &'static str| {
            let (key, rest) = text.split_once('\t').unwrap_or((text, ""));
            Line { table: self, key, rest, object: OnceLock::new(), fields: OnceLock::new() }
        };
        self.lines.get_or_init(|| self.text.lines().map(unparsed).collect())
    }

    fn field(&'static self, text: &'static str) -> Option<(&'static str, Attribute)> {
        let mut words = text.splitn(5, ' ');
        let (name, kind, flags) = (words.next()?, words.next()?, words.next()?);
        Some((name, Attribute { property: words.next(), default: words.next(), ..self.attribute(kind, flags) }))
    }

    fn attribute(&'static self, kind: &'static str, flags: &'static str) -> Attribute {
        let (outermost, inner) = kind.split_at(1);
        let fields = kind.find('@').and_then(|start| self.line(&kind[start..]));
        let kind = match outermost {
            "L" => Kind::List,
            "S" => Kind::Set,
            "M" => Kind::Map,
            "@" => Kind::Object,
            "s" => Kind::String,
            "n" => Kind::Number,
            "b" => Kind::Bool,
            "j" => Kind::Json,
            _ => Kind::Any,
        };
        let is_collection = matches!(kind, Kind::List | Kind::Set | Kind::Map);
        let element = is_collection.then(|| Box::new(self.attribute(inner, "o")));
        Attribute { kind, flags, element, fields, property: None, default: None }
    }
}

impl Line {
    pub fn object(&'static self) -> &'static Attribute {
        self.object.get_or_init(|| Box::new(Attribute { fields: Some(self), ..self.table.attribute("@", "o") }))
    }

    pub fn fields(&self) -> &[(&'static str, Attribute)] {
        self.fields.get_or_init(|| self.rest.split('\t').skip(1).filter_map(|text| self.table.field(text)).collect())
    }

    pub fn cloud_control(&self) -> Option<CloudControl> {
        let list = |word: &'static str| word.split(',').filter(|item| *item != "-").collect();
        let mut words = self.rest.split('\t').next()?.split(' ');
        Some(CloudControl {
            type_name: words.next()?,
            identifier: list(words.next()?),
            read_permissions: words.next().map(list),
        })
    }
}
