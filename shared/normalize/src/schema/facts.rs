//! What the provider's schema and the CloudFormation schemas say about each attribute.
//!
//! `make facts` generates the two tables, and `scripts/facts/table.py` describes their format. A line is parsed when it
//! is first asked for, so a check pays only for the types that it meets.

mod table;

use std::sync::{PoisonError, RwLock};

pub use self::table::{Attribute, CloudControl, Kind};
use self::table::{Line, Table};

static AWS: Table = Table::new(include_str!("facts/aws.txt"));
static AWSCC: Table = Table::new(include_str!("facts/awscc.txt"));
static ADDED: RwLock<Vec<&'static Table>> = RwLock::new(Vec::new());

/// The facts of a resource type, as an object whose children are its top-level attributes.
pub fn of(type_name: &str) -> Option<&'static Attribute> {
    line_of(type_name).map(Line::object)
}

/// `None` for anything but a known awscc type.
pub fn cloud_control(type_name: &str) -> Option<CloudControl> {
    line_of(type_name)?.cloud_control()
}

/// Every type that has built-in facts: the aws_* ones, then the awscc_* ones, each in alphabetical order.
pub fn types() -> impl Iterator<Item = &'static str> {
    AWS.type_names().chain(AWSCC.type_names())
}

/// Adds a schema that is known only at run time, such as a provider's own, for the rest of the process.
///
/// `table` has the format of the generated ones. A type that already has facts keeps them.
pub fn add(table: String) {
    let table = Box::leak(Box::new(Table::new(table.leak())));
    ADDED.write().unwrap_or_else(PoisonError::into_inner).push(table);
}

fn line_of(type_name: &str) -> Option<&'static Line> {
    let built_in = match type_name.split_once('_')? {
        ("aws", _) => AWS.line(type_name),
        ("awscc", _) => AWSCC.line(type_name),
        _ => None,
    };
    built_in
        .or_else(|| ADDED.read().unwrap_or_else(PoisonError::into_inner).iter().find_map(|table| table.line(type_name)))
}
