use super::rule::{Logic, Rule};
use crate::forms::document;

pub(crate) static RULE: Rule = Rule {
    id: document::RULE_ID,
    summary: "the documents differ only in layout and the order of keys",
    cause: "Services parse the JSON that they are given and print it again in their own way.",
    evidence: "Both strings parse to the same document, as JSON or, where the attribute takes it, as YAML \
        without tags. Tags, variables, file contents and user data are compared as \
        text, since they are delivered byte for byte.",
    cure: "Build the document with `jsonencode`.",
    logic: Logic::Procedure,
};
