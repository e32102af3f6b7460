use std::collections::BTreeMap;

use aws_config::SdkConfig;
use truedrift_live::{ReadOptions, Session, TypeInfo, describe, types};
use truedrift_normalize::{Finding, Resource, Unchecked};
use truedrift_sources::{Error, Kind, LARGEST_SOURCE, Snapshot, Source, decode, manifest, parse};

pub const STATE: &[u8] = br#"{"version": 4, "serial": 7, "lineage": "a", "resources": [
    {"mode": "managed", "type": "example_thing", "name": "a", "instances": [{"attributes": {"id": "1", "size": 2}}]}]}"#;

#[test]
fn a_state_is_parsed_whole() {
    let Source { kind, resources, unchanged: _, snapshot, planned_at: _, notes: _, fault: _ } = parse(STATE).unwrap();
    let (Kind::State | Kind::Plan | Kind::Manifest) = kind;
    assert_eq!(snapshot, Some(Snapshot { serial: 7, lineage: "a".to_owned() }));
    assert_eq!(resources[0].recorded.as_ref().unwrap()["size"], 2);

    assert!(matches!(parse(b""), Err(Error::Empty)));
    assert_eq!((decode(b"a").as_deref(), LARGEST_SOURCE), (Some("a"), 1 << 30));
    let _: fn(manifest::Error) -> Error = Error::Manifest;
    let _: fn(&mut Resource) = manifest::keep_to_the_declared;
    let _: fn(&[Resource], &mut Vec<Finding>, &mut [Unchecked]) = manifest::respell;
}

#[tokio::test]
async fn a_type_without_a_reader_is_not_read() {
    let mut resources = parse(STATE).unwrap().resources;
    let options = ReadOptions { default_region: None, deadline: None, progress: None };
    Session::new(&SdkConfig::builder().build(), BTreeMap::new()).read(&mut resources, &options).await;
    assert!(resources[0].live_attributes().is_none());

    let TypeInfo { name, service: _, compared: _, left_out: _, actions: _, withheld: _, note: _, .. } =
        describe("aws_rds_cluster").unwrap();
    assert!(types().iter().any(|info| info.name == name));
}
