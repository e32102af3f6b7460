//! States and replies written out from the services' documentation, without the facts. See `pairs.json`.

use serde::Deserialize;

use super::*;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pair {
    shows: String,
    #[serde(rename = "type")]
    type_name: String,
    cloudformation_type: String,
    state: Value,
    reply: Value,
    /// Each must make its attribute drift, and no other.
    changes: Vec<Change>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Change {
    /// A JSON pointer into the reply.
    at: String,
    to: Value,
    drift: String,
}

#[test]
fn each_pair_is_clean_and_each_change_to_it_is_drift() {
    let pairs: Vec<Pair> = serde_json::from_str(include_str!("pairs.json")).unwrap();
    assert!(pairs.len() >= 10);
    for Pair { shows, type_name, cloudformation_type, state, reply, changes } in pairs {
        let stub = serving(reply.clone());
        let clean = stub.read_one(&type_name, state.clone());
        assert_eq!(judged(&clean, Verdict::Drift), [""; 0], "{type_name}: {shows}");
        assert_eq!(
            stub.calls("GetResource")[0].json,
            json!({"TypeName": cloudformation_type, "Identifier": state["id"]})
        );

        for change in changes {
            let mut reply = reply.clone();
            *reply.pointer_mut(&change.at).unwrap() = change.to;
            let changed = serving(reply).read_one(&type_name, state.clone());
            assert_eq!(judged(&changed, Verdict::Drift), [change.drift], "{type_name}{}", change.at);
        }
    }
}
