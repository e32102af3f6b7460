//! What the provider's schema and the CloudFormation schemas say about each attribute.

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
}

/// An attribute or block. The fields of a collection of objects are the collection's own children.
pub struct Attribute {
    kind: Kind,
}

/// The facts of a resource type, as an object whose children are its top-level attributes.
pub fn of(_type_name: &str) -> Option<&'static Attribute> {
    None
}

impl Attribute {
    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn child(&self, _name: &str) -> Option<&'static Attribute> {
        None
    }

    pub fn children(&self) -> impl Iterator<Item = (&'static str, &'static Attribute)> {
        std::iter::empty()
    }

    /// A configuration can set it. Otherwise it is read-only.
    pub fn is_configurable(&self) -> bool {
        true
    }

    /// The provider may choose its value. False for a block.
    pub fn is_computed(&self) -> bool {
        false
    }

    pub fn is_sensitive(&self) -> bool {
        false
    }

    /// The service takes it and never returns it.
    pub fn is_write_only(&self) -> bool {
        false
    }

    /// A set, or a list whose order the service ignores.
    pub fn is_order_free(&self) -> bool {
        false
    }

    /// The service stores it in lower case.
    pub fn is_lower_cased(&self) -> bool {
        false
    }

    /// What the schema says that the service fills in.
    pub fn default_value(&self) -> Option<serde_json::Value> {
        None
    }
}
