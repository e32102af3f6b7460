use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::model::value;
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "storage-autoscaling",
    summary: "storage autoscaling grew the volume",
    cause: "With a storage limit set, the service grows a database's volume as it fills. Storage never shrinks \
        again.",
    evidence: "Autoscaling is on, and the live size is larger than the declared one and within the limit. Past its \
        threshold, a gp3 volume also gains the higher baseline of IOPS and throughput.",
    cure: "Add the size to `ignore_changes`, or raise it to the live one.",
    logic: Logic::Explanation(explain),
};

/// An RDS gp3 volume's baseline below its striping threshold, and from it on.
const BASELINES: [(&str, f64, f64); 2] = [("iops", 3000.0, 12000.0), ("storage_throughput", 125.0, 500.0)];

fn explain(difference: &Difference) -> Option<Reason> {
    let (live, declared) = (value::number(difference.live)?, value::number(difference.declared)?);
    if difference.place.type_name == "aws_db_instance"
        && BASELINES.contains(&(&difference.place.attribute, declared, live))
    {
        return has_crossed_the_threshold(difference)
            .then(|| Reason::new("a gp3 volume of this size has this baseline"));
    }
    let grows = |fact| if let Fact::Grows { switch, limit } = fact { Some((switch, limit)) } else { None };
    let (switch, limit) = difference.place.known(grows).next()?;
    let setting = |name| difference.nearest(name).or_else(|| difference.attribute(name));
    let is_on =
        setting(switch).is_some_and(|switch| switch == true || value::number(switch).is_some_and(|limit| limit > 0.0));
    let limit = setting(limit).and_then(value::number).filter(|limit| *limit > 0.0).unwrap_or(f64::MAX);
    (is_on && declared < live && live <= limit).then(|| {
        Reason::new("storage autoscaling is on, and the size grew within its limit")
            .with_warning("the apply will try to shrink the storage")
    })
}

fn has_crossed_the_threshold(difference: &Difference) -> bool {
    let threshold =
        if difference.text("engine").is_some_and(|engine| engine.contains("oracle")) { 200.0 } else { 400.0 };
    let (live, declared) = difference.surroundings();
    let is_past = |side: &Value| value::number(&side["allocated_storage"]).map(|size| size >= threshold);
    difference.text("storage_type") == Some("gp3") && is_past(live) == Some(true) && is_past(declared) == Some(false)
}
