use super::rule::{Logic, Rule};

pub(crate) static RULE: Rule = Rule {
    id: "put-back",
    summary: "it undoes drift that a refresh had recorded",
    cause: "A refresh copies into the state a change that the apply leaves in place. Once someone undoes that \
        change, the state differs from what is live again.",
    evidence: "The ledger has told of that change, and the live value is the one from before it.",
    cure: "None is needed. The next apply records the live value.",
    logic: Logic::Procedure,
};
