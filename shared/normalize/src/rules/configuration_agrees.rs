use super::{Logic, Rule};

pub(crate) static RULE: Rule = Rule {
    id: "configuration-agrees",
    summary: "the configuration leaves it free, or now asks for it",
    cause: "The live value moved away from the state, and the plan keeps it: the attribute is computed or under \
        `ignore_changes`, or the configuration was edited to match.",
    evidence: "The plan's desired value is the live one. Replaced function code, and a rule, route or policy that \
        nothing owns, stay drift.",
    cure: "None is needed. The next apply records the live value.",
    logic: Logic::Procedure,
};
