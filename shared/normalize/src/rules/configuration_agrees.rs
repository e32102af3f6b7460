use super::rule::{Logic, Rule};

pub(crate) static RULE: Rule = Rule {
    id: "configuration-agrees",
    summary: "the configuration leaves it free, or now asks for it",
    cause: "The live value moved away from the state, and the plan keeps it: the attribute is computed or under \
        `ignore_changes`, or the configuration was edited to match.",
    evidence: "The plan's desired value is the live one, and the configuration writes the argument. If it does not, \
        the change must not touch access, exposure, encryption, protection, backups or logging, throw a switch, or be \
        the only witness of replaced content: those are drift that the apply leaves in place.",
    cure: "None is needed. The next apply records the live value.",
    logic: Logic::Procedure,
};
