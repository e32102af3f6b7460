//! What the provider's schema and the CloudFormation schemas say about each attribute.
//!
//! `make facts` generates the two tables, and `scripts/facts/table.py` describes their format. A line is parsed when it
//! is first asked for, so a check pays only for the types that it meets.

mod table;

use table::{Line, Table};

static AWS: Table = Table::new(include_str!("facts/aws.txt"));
static AWSCC: Table = Table::new(include_str!("facts/awscc.txt"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    String,
    Number,
    Bool,
    /// A string that holds a JSON document.
    Json,
    List,
    Set,
    /// Its keys are data.
    Map,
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

/// The facts of a resource type, as an object whose children are its top-level attributes.
pub fn of(type_name: &str) -> Option<&'static Attribute> {
    line_of(type_name).map(Line::object)
}

/// `None` for anything but a known awscc type.
pub fn cloud_control(type_name: &str) -> Option<CloudControl> {
    line_of(type_name)?.cloud_control()
}

/// Every type that has facts: the aws_* ones, then the awscc_* ones, each in alphabetical order.
pub fn types() -> impl Iterator<Item = &'static str> {
    AWS.type_names().chain(AWSCC.type_names())
}

fn line_of(type_name: &str) -> Option<&'static Line> {
    match type_name.split_once('_')? {
        ("aws", _) => AWS.line(type_name),
        ("awscc", _) => AWSCC.line(type_name),
        _ => None,
    }
}

impl Attribute {
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The kind and children of what a list, set or map holds. Every other fact is on the collection itself.
    pub fn element(&self) -> Option<&Attribute> {
        self.element.as_deref()
    }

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
