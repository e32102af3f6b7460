use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::place::Place;
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "synonym",
    summary: "the service takes both words for the same thing",
    cause: "A service accepts two names for one choice, and reports whichever it prefers.",
    evidence: "A table lists both words for this very attribute.",
    cure: "Write the word that the service returns.",
    logic: Logic::Equivalence(rewrite),
};

fn rewrite(place: &Place, value: &Value) -> Option<Value> {
    let word = value.as_str()?;
    let mut lists = place.known(|fact| if let Fact::Synonyms(words) = fact { Some(words) } else { None });
    lists.find(|words| words.contains(&word)).map(|words| words[0].into())
}
