//! A generated table, read a line at a time, and the attributes that it describes.

use std::sync::OnceLock;

/// The type of an attribute's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Text.
    String,
    /// An integer or a decimal.
    Number,
    /// A flag.
    Bool,
    /// A string that holds a JSON document.
    Json,
    /// Members in an order.
    List,
    /// Members in no order.
    Set,
    /// Its keys are data.
    Map,
    /// Fields that the schema names.
    Object,
    /// The schema allows several kinds here, or refers back to itself.
    Any,
}

/// An attribute or block. The fields of a collection of objects are the collection's own children.
pub struct Attribute {
    kind: Kind,
    flags: &'static str,
    element: Option<Box<Attribute>>,
    fields: Option<&'static Line>,
    property: Option<&'static str>,
    default: Option<&'static str>,
}

/// How Cloud Control knows an awscc type.
#[derive(Debug, PartialEq, Eq)]
pub struct CloudControl {
    /// Such as `AWS::RDS::DBCluster`.
    pub type_name: &'static str,
    /// The attributes whose values, joined by `|`, identify a resource. A nested one is a dotted path.
    pub identifier: Vec<&'static str>,
    /// The actions that a read needs, or `None` if the type cannot be read.
    pub read_permissions: Option<Vec<&'static str>>,
}

impl Attribute {
    /// The type of its value.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The kind and children of what a list, set or map holds. Every other fact is on the collection itself.
    pub fn element(&self) -> Option<&Attribute> {
        self.element.as_deref()
    }

    /// The field called `name`.
    pub fn child(&self, name: &str) -> Option<&'static Attribute> {
        let fields = self.fields?.fields();
        let position = fields.binary_search_by_key(&name, |(name, _)| name).ok()?;
        Some(&fields[position].1)
    }

    /// In alphabetical order.
    pub fn children(&self) -> impl Iterator<Item = (&'static str, &'static Attribute)> + use<> {
        self.fields.map_or(&[][..], Line::fields).iter().map(|(name, attribute)| (*name, attribute))
    }

    /// CloudFormation's name for an awscc attribute.
    pub fn property_name(&self) -> Option<&'static str> {
        self.property
    }

    /// A configuration can set it. Otherwise it is read-only.
    pub fn is_configurable(&self) -> bool {
        self.is_required() || self.flags.contains('o')
    }

    /// A configuration must set it.
    pub fn is_required(&self) -> bool {
        self.flags.contains('r')
    }

    /// The provider may choose its value. False for a block.
    pub fn is_computed(&self) -> bool {
        self.flags.contains('c')
    }

    /// Declared as a nested block, not as an attribute.
    pub fn is_block(&self) -> bool {
        self.flags.contains('b')
    }

    /// CloudFormation has no such mark, so this is false throughout awscc.
    pub fn is_sensitive(&self) -> bool {
        self.flags.contains('s')
    }

    /// The service takes it and never returns it.
    pub fn is_write_only(&self) -> bool {
        self.flags.contains('w')
    }

    /// Another value takes a new resource.
    pub fn is_create_only(&self) -> bool {
        self.flags.contains('f')
    }

    /// A set, or a list whose order the service ignores.
    pub fn is_order_free(&self) -> bool {
        self.kind == Kind::Set || self.flags.contains('u')
    }

    /// The service stores it in lower case.
    pub fn is_lower_cased(&self) -> bool {
        self.flags.contains('l')
    }

    /// The service stores it in upper case.
    pub fn is_upper_cased(&self) -> bool {
        self.flags.contains('p')
    }

    /// What the schema says that the service fills in. Known for awscc only.
    pub fn default_value(&self) -> Option<serde_json::Value> {
        serde_json::from_str(self.default?).ok()
    }
}

pub(super) struct Table {
    text: &'static str,
    lines: OnceLock<Vec<Line>>,
}

/// A resource type, or a nested object that any number of attributes share.
pub(super) struct Line {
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
