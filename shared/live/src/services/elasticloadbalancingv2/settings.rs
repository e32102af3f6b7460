//! The key-value attributes of a load balancer, listener or target group, which are all text.
//!
//! Which keys exist depends on the kind of resource and on the partition. One that is absent is not compared.

use std::collections::HashMap;

use crate::reader::*;

pub struct Settings(HashMap<String, String>);

impl Settings {
    pub fn new<'a>(pairs: impl Iterator<Item = (Option<&'a str>, Option<&'a str>)>) -> Self {
        Self(pairs.filter_map(|(key, value)| Some((key?.to_owned(), value.unwrap_or_default().to_owned()))).collect())
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    pub fn text(&self, key: &str) -> Maybe {
        returned(self.get(key))
    }

    pub fn switch(&self, key: &str) -> Maybe {
        returned(self.get(key).map(|value| value.eq_ignore_ascii_case("true")))
    }

    pub fn number(&self, key: &str) -> Maybe {
        returned(self.get(key).map(|value| value.parse::<i64>().ok()))
    }
}
