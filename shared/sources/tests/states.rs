//! States in both forms, and what is said of bytes that are no source.

use serde_json::{Value, json};
use truedrift_normalize::{Cause, Live, Resource, Step};
use truedrift_sources::{Document, Kind, Snapshot, parse};

const AURORA: &str = include_str!("recorded/aurora.tfstate");
const AWS: &str = r#"provider["registry.terraform.io/hashicorp/aws"]"#;

fn state(blocks: Value) -> Vec<Resource> {
    parse(json!({"version": 4, "serial": 1, "lineage": "l", "resources": blocks}).to_string().as_bytes())
        .unwrap()
        .resources
}

fn block(type_name: &str, provider: &str, attributes: Value) -> Value {
    json!({"mode": "managed", "type": type_name, "name": "a", "provider": provider, "instances": [{"attributes": attributes}]})
}

fn message(bytes: impl AsRef<[u8]>) -> String {
    parse(bytes.as_ref()).err().expect("it should be refused").to_string()
}

#[test]
fn a_recorded_state_is_read_whole() {
    let source = parse(AURORA.as_bytes()).unwrap();
    let raw: Value = serde_json::from_str(AURORA).unwrap();
    let snapshot =
        Snapshot { serial: raw["serial"].as_u64().unwrap(), lineage: raw["lineage"].as_str().unwrap().into() };
    assert_eq!((source.kind, source.snapshot, source.resources.len()), (Kind::State, Some(snapshot), 6));
    let cluster = &source.resources[1];
    assert_eq!(cluster.address, "aws_rds_cluster.orders");
    assert_eq!((cluster.account.as_deref(), cluster.region.as_deref()), (Some("123456789012"), Some("us-east-2")));
    assert!(cluster.sensitive.contains(&vec![Step::Key("master_password".into())]));
    assert_eq!(source.resources[4].address, "aws_rds_cluster_instance.orders[1]");
}

#[test]
fn the_shown_form_gives_the_same_resources() {
    let plan: Value = serde_json::from_str(include_str!("recorded/aurora-clean.plan.json")).unwrap();
    let outline = |bytes: &[u8]| {
        let resources = parse(bytes).unwrap().resources.into_iter();
        resources
            .map(|resource| (resource.address, resource.region, resource.recorded.unwrap()["arn"].clone()))
            .collect::<Vec<_>>()
    };
    assert_eq!(outline(plan["prior_state"].to_string().as_bytes()), outline(AURORA.as_bytes()));
}

#[test]
fn addresses_are_spelled_as_terraform_does() {
    let keys = [json!(3), json!("a.b[0]"), json!("say \"${x}\"\n"), json!("名前")];
    let instances: Vec<_> = keys.iter().map(|key| json!({"index_key": key, "attributes": {}})).collect();
    let resources = state(json!([
        {"module": "module.a[\"x\"].module.b[0]", "mode": "managed", "type": "aws_vpc", "name": "a", "instances": instances},
        {"mode": "data", "type": "aws_ami", "name": "a", "instances": [{"attributes": {}}]},
    ]));
    let keys: Vec<_> = resources
        .iter()
        .map(|resource| resource.address.strip_prefix("module.a[\"x\"].module.b[0].aws_vpc.a").unwrap())
        .collect();
    assert_eq!(keys, ["[3]", r#"["a.b[0]"]"#, r#"["say \"$${x}\"\n"]"#, r#"["名前"]"#]);
}

#[test]
fn a_resource_without_a_region_takes_that_of_its_own_provider() {
    let west = format!("{AWS}.west");
    let mut per_instance = block("aws_route", "", json!({}));
    per_instance["instances"][0]["provider"] = west.clone().into();
    let resources = state(json!([
        block("aws_vpc", AWS, json!({"arn": "arn:aws:ec2:us-east-2:123456789012:vpc/v"})),
        block("aws_vpc", &west, json!({"arn": "arn:aws:ec2:eu-west-1:111122223333:vpc/v"})),
        block("aws_route", AWS, json!({})),
        per_instance,
        block("aws_cloudwatch_event_target", AWS, json!({"arn": "arn:aws:events:ap-south-1:444455556666:event-bus/b"})),
        block("aws_dx_hosted_connection", AWS, json!({"region": "sa-east-1"})),
    ]));
    let places: Vec<_> = resources[2..]
        .iter()
        .map(|found| (found.account.as_deref().unwrap(), found.region.as_deref().unwrap()))
        .collect();
    let east = ("123456789012", "us-east-2");
    assert_eq!(places, [east, ("111122223333", "eu-west-1"), east, east]);
}

#[test]
fn siblings_that_disagree_lend_no_region() {
    let in_region = |region: &str| block("aws_vpc", AWS, json!({"region": region}));
    let resources = state(json!([
        in_region("us-east-2"),
        in_region("eu-west-1"),
        block("aws_route", AWS, json!({})),
        in_region("evil.example/")
    ]));
    assert_eq!(
        resources.iter().map(|found| found.region.as_deref()).collect::<Vec<_>>(),
        [Some("us-east-2"), Some("eu-west-1"), None, None]
    );
}

#[test]
fn tainted_objects_are_checked_and_deposed_or_ancient_ones_are_listed() {
    let resources = state(json!([{"mode": "managed", "type": "aws_vpc", "name": "a", "instances": [
        {"status": "tainted", "attributes": {"id": "new", "arn": null}},
        {"deposed": "00000001", "attributes": {"id": "old"}},
        {"index_key": 1, "attributes_flat": {"id": "flat"}},
    ]}]));
    assert!(matches!(resources[0].live, Live::Unasked));
    assert_eq!(resources[0].recorded.clone().map(Value::from), Some(json!({"id": "new"})));
    assert_eq!(resources[1].address, "aws_vpc.a (deposed object 00000001)");
    assert!(matches!(&resources[1].live, Live::Unread(why) if why.cause == Cause::Superseded));
    assert!(matches!(&resources[2].live, Live::Unread(why) if why.detail.contains("0.11")));
}

#[test]
fn a_state_without_resources_says_so() {
    assert!(
        parse(br#"{"version": 4, "serial": 1, "lineage": "l", "resources": []}"#).unwrap().notes[0].contains("empty")
    );
}

#[test]
fn each_refusal_names_its_cause() {
    let deep = format!(
        r#"{{"version":4,"resources":[{{"mode":"managed","type":"t","name":"n","instances":[{{"attributes":{{"a":{}{}}}}}]}}]}}"#,
        "[".repeat(200),
        "]".repeat(200)
    );
    let refusals: [(&[u8], &str); 16] = [
        (b" \r\n", "empty"),
        (br#"{"format_version":"1.0"}"#, "empty state"),
        (&AURORA.as_bytes()[..5000], "truncated"),
        (br#"{"version": 4,, }"#, "not valid JSON at line 1"),
        (br#"{"serial":1,"lineage":"l","meta":{},"encrypted_data":"AA==","encryption_version":"v0"}"#, "encrypted"),
        (br#"{"version":3,"serial":1,"modules":[]}"#, "version 3"),
        (br#"{"version":5,"serial":1}"#, "newer"),
        (br#"{"version":3,"serial":1,"backend":{"type":"s3"}}"#, "terraform state pull"),
        (br#"{"version":4,"serial":1,"lineage":"l"}"#, "damaged"),
        (br#"{"name":"a package"}"#, "not a Terraform state"),
        (b"PK\x03\x04\x14\x00\xff", "terraform show -json"),
        (b"{\"@level\":\"info\",\"type\":\"version\"}\n{\"@level\":\"info\"}\n", "plan -out"),
        (b"[command]/opt/terraform-bin show -json tfplan\n{\"format_version\":\"1.2\"}\n", "terraform_wrapper"),
        (b"{\"format_version\":\"1.2\",\"planned_values\":{}}\n::debug::exitcode: 0\n", "terraform_wrapper"),
        (b"Terraform will perform the following actions:\n\n  # aws_vpc.a will be created\n", "terraform show -json"),
        (deep.as_bytes(), "128 levels"),
    ];
    for (bytes, cause) in refusals {
        assert!(message(bytes).contains(cause), "{:?} does not say {cause:?}", message(bytes));
    }
}

#[test]
fn no_refusal_quotes_the_input() {
    for text in
        [r#"{"version":4,"resources":[{"instances":"canary-1"}]}"#, r#"{"version":4,"serial":"canary-1"}"#, "canary-1"]
    {
        assert!(!message(text).contains("canary"), "{}", message(text));
    }
}

fn with_instances(name: &str, instances: &str) -> String {
    let block = format!(r#"{{"mode": "managed", "type": "aws_vpc", "name": "{name}", "instances": [{instances}]}}"#);
    format!(r#"{{"version": 4, "resources": [{block}]}}"#)
}

#[test]
fn nesting_is_counted_from_the_list_of_resources_whether_or_not_they_are_parsed_at_once() {
    for (depth, is_read) in [(122, true), (123, false)] {
        let text =
            with_instances("a", &format!(r#"{{"attributes": {{"a": {}{}}}}}"#, "[".repeat(depth), "]".repeat(depth)));
        for size in [0, usize::MAX] {
            let error = Document::parse_outlining(text.clone().into(), size).err();
            assert_eq!(error.map(|error| error.to_string().contains("128 levels")), (!is_read).then_some(true));
        }
    }
}

#[test]
fn a_document_reads_text_behind_any_byte_order_mark() {
    let text = format!("\u{feff}{}", with_instances("é𝄞", r#"{"attributes": {"id": "名"}}"#));
    let utf16 = |order: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(order));
    for bytes in [text.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let vpc = Document::parse_outlining(bytes, 0).unwrap().resources(|_| true).next().unwrap();
        assert_eq!((&*vpc.address, vpc.recorded_str("id")), ("aws_vpc.é𝄞", Some("名")));
    }
}

#[test]
fn a_resource_that_would_not_fit_keeps_its_name_and_place() {
    let arn = "arn:aws:ec2:us-east-2:123456789012:vpc/vpc-1";
    let instance = json!({"attributes": {"id": "vpc-1", "arn": arn, "items": vec![json!({"a": 1}); 60_000]}});
    let document = Document::parse(with_instances("a", &instance.to_string()).into()).unwrap();
    let vpc = document.resources(|_| true).next().unwrap();
    assert!(matches!(&vpc.live, Live::Unread(why) if why.cause == Cause::Failed && why.detail.contains("memory")));
    assert_eq!((document.unread(), vpc.region.as_deref()), (0, Some("us-east-2")));
    assert_eq!(Value::from(vpc.recorded.unwrap()), json!({"id": "vpc-1", "arn": arn}));
}

#[test]
fn a_small_state_with_endless_addresses_is_refused() {
    let text = with_instances(&"a".repeat(1 << 20), &["{}"; 200].join(","));
    assert!(Document::parse(text.into()).err().unwrap().to_string().contains("too many resources"));
}
