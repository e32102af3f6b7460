//! Trees that mirror a value and hold `true` where it is secret, or not known yet.

use serde_json::Value;
use serde_json::value::RawValue;
use truedrift_normalize::{Step, unknown};

use crate::error::{self, Error};

/// The path of each `true`, in marks that are not parsed yet. Most hold none.
pub(crate) fn marked(marks: Option<&RawValue>, part: &'static str) -> Result<Vec<Vec<Step>>, Error> {
    Ok(paths(&error::optional_part(marks.filter(|marks| marks.get().contains("true")), part)?))
}

fn paths(marks: &Value) -> Vec<Vec<Step>> {
    let below = |step: Step, marks| paths(marks).into_iter().map(move |path| [vec![step.clone()], path].concat());
    match marks {
        Value::Bool(true) => vec![Vec::new()],
        Value::Array(members) => {
            members.iter().enumerate().flat_map(|(index, marks)| below(Step::Index(index), marks)).collect()
        }
        Value::Object(fields) => fields.iter().flat_map(|(key, marks)| below(Step::Key(key.clone()), marks)).collect(),
        _ => Vec::new(),
    }
}

/// A plan leaves unknown values out of objects and nulls them in lists, where they would read as removals.
pub(crate) fn put_back_unknowns(value: &mut Value, marks: &Value) {
    match (marks, value) {
        (Value::Bool(true), value) => *value = unknown(),
        (Value::Array(marks), Value::Array(members)) => {
            members.resize(members.len().max(marks.len()), Value::Null);
            members.iter_mut().zip(marks).for_each(|(member, marks)| put_back_unknowns(member, marks));
        }
        (Value::Object(marks), Value::Object(fields)) => {
            for (key, marks) in marks {
                match fields.get_mut(key) {
                    Some(field) => put_back_unknowns(field, marks),
                    None if marks == true => drop(fields.insert(key.clone(), unknown())),
                    None => {}
                }
            }
        }
        _ => {}
    }
}

/// A key or an index, as JSON spells a step.
pub(crate) fn step(step: &Value) -> Option<Step> {
    match step {
        Value::String(key) => Some(Step::Key(key.clone())),
        _ => Some(Step::Index(usize::try_from(step.as_u64()?).ok()?)),
    }
}
