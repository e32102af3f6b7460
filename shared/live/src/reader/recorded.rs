//! What a reader needs from the source to find a resource.

use serde_json::Value;
use truedrift_normalize::Resource;

use super::error::{Error, Result};

pub trait Recorded {
    /// A top-level attribute, or null.
    fn recorded_value(&self, name: &str) -> &Value;

    /// A string without which the resource cannot be found. [`Resource::recorded_str`] is for an optional one.
    fn required(&self, name: &str) -> Result<&str>;

    fn id(&self) -> Result<&str> {
        self.required("id")
    }

    /// The members of a list or set, or none.
    fn recorded_list(&self, name: &str) -> &[Value] {
        self.recorded_value(name).as_array().map_or(&[], Vec::as_slice)
    }
}

impl Recorded for Resource {
    fn recorded_value(&self, name: &str) -> &Value {
        self.recorded.as_ref().and_then(|attributes| attributes.get(name)).unwrap_or(&Value::Null)
    }

    fn required(&self, name: &str) -> Result<&str> {
        self.recorded_str(name).ok_or_else(|| Error::failed(format!("the source does not record its {name}")))
    }
}
