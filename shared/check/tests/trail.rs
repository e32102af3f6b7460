//! CloudTrail's records: who made a call, and which resources of a state it names.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use truedrift_check::holdings;
use truedrift_check::trail::Record;
use truedrift_normalize::lead::Via;
use truedrift_sources::Document;

/// `resources` by address, and `calls` with what they name.
const SAMPLES: &str = include_str!("trail.json");

fn detail(action: &str, more: Value) -> Value {
    let (service, name) = action.split_once(':').unwrap();
    let source = format!("{service}.amazonaws.com");
    let mut detail =
        json!({"eventSource": source, "eventName": name, "eventID": "e", "eventTime": "2027-01-04T08:59:12Z"});
    detail.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap());
    detail
}

fn state(resources: &Value) -> Document {
    let block = |(address, attributes): (&String, &Value)| {
        let (type_name, name) = address.split_once('.').unwrap();
        let marks = attributes["secret"].as_str().map(|name| [json!({"type": "get_attr", "value": name})]);
        let instance = json!({"attributes": attributes, "sensitive_attributes": Vec::from_iter(marks)});
        json!({"mode": "managed", "type": type_name, "name": name, "instances": [instance]})
    };
    let resources = Vec::from_iter(resources.as_object().unwrap().iter().map(block));
    Document::parse(json!({"version": 4, "resources": resources}).to_string().into()).unwrap()
}

#[test]
fn each_call_names_its_own_resources_and_no_namesake() {
    let samples: Value = serde_json::from_str(SAMPLES).unwrap();
    let held = Vec::from_iter(holdings::handles(&state(&samples["resources"])));
    let mut services = BTreeSet::new();
    for sample in samples["calls"].as_array().unwrap() {
        let (action, expected) = (sample[0].as_str().unwrap(), &sample[2]);
        let detail = detail(action, json!({"requestParameters": sample[1]}));
        let event = json!({"account": "111122223333", "region": "eu-west-1", "detail": detail});
        let record = Record::in_envelope(&event).unwrap();

        let named = held.iter().filter(|(handle, _)| record.asked.contains(handle)).map(|(_, one)| &one.address);
        assert_eq!(&json!(BTreeSet::from_iter(named)), expected, "{action}");
        services.extend(action.split(':').next().filter(|_| *expected != json!([])));
    }
    assert!(services.len() >= 15);
}

#[test]
fn the_console_the_command_line_terraform_and_services_are_told_apart() {
    let role = json!({"type": "AssumedRole", "arn": "arn:aws:sts::1:assumed-role/Ops/on-call"});
    let terraform = "[APN/1.0 HashiCorp/1.0 Terraform/1.15.5 terraform-provider-aws/6.46.0]";
    let stack = json!({"type": "AssumedRole", "arn": "arn:a", "invokedBy": "cloudformation.amazonaws.com"});
    for (more, via, actor) in [
        (json!({"userIdentity": role, "sessionCredentialFromConsole": "true"}), Via::Console, &role["arn"]),
        (
            json!({"userIdentity": role, "sessionCredentialFromConsole": "true", "userAgent": "aws-cli/2"}),
            Via::Cli,
            &role["arn"],
        ),
        (json!({"userIdentity": role, "userAgent": terraform}), Via::Terraform, &role["arn"]),
        (json!({"userIdentity": role, "userAgent": "Boto3/1.43"}), Via::Other, &role["arn"]),
        (json!({"userIdentity": stack}), Via::Service, &stack["arn"]),
        (json!({"userIdentity": {"type": "AWSService", "invokedBy": "ecs"}}), Via::Service, &json!("ecs")),
        (json!({"userIdentity": {"onBehalfOf": {"userId": "u-1"}}}), Via::Other, &json!("u-1")),
    ] {
        let call = Record::of(&detail("lambda:UpdateFunctionCode20150331v2", more)).unwrap().call;
        assert_eq!((call.via, &json!(call.actor), &*call.action), (via, actor, "lambda:UpdateFunctionCode"));
    }
}

#[test]
fn what_changed_nothing_is_no_record() {
    for more in [
        json!({"readOnly": true}),
        json!({"errorCode": "Denied"}),
        json!({"eventCategory": "Data"}),
        json!({"eventTime": 1}),
    ] {
        assert_eq!(Record::of(&detail("s3:PutObject", more)), None);
    }
}

#[test]
fn only_names_are_kept_of_the_parameters_and_those_of_the_reply_apart() {
    let request = json!({"dBInstanceIdentifier": "orders", "masterUserPassword": "hunter2"});
    let reply = json!({"dBInstanceIdentifier": "orders", "dBSubnetGroupName": "private"});
    let record =
        Record::of(&detail("rds:Modify", json!({"requestParameters": request, "responseElements": reply}))).unwrap();
    let names =
        [&record.asked, &record.answered].map(|handles| Vec::from_iter(handles.iter().map(ToString::to_string)));
    assert_eq!(names, [["rds orders"], ["rds private"]]);
}
