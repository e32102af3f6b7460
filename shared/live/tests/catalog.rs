//! Holds every reader's declarations to the provider's schema, and the types page to the declarations.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use truedrift_live::{TypeInfo, types};
use truedrift_normalize::facts;

#[test]
fn every_configurable_attribute_is_compared_or_left_out_with_a_reason() {
    let mut faults = Vec::new();
    for info in types() {
        let schema = facts::of(info.name).unwrap_or_else(|| panic!("the provider has no {}", info.name));
        for (name, _) in schema.children().filter(|(_, attribute)| attribute.is_configurable()) {
            let is_left_out = info.left_out.iter().any(|&(left_out, _)| left_out == name);
            match (info.compared.contains(&name), is_left_out) {
                (false, false) => faults.push(format!("{}.{name} is neither compared nor left out", info.name)),
                (true, true) => faults.push(format!("{}.{name} is both compared and left out", info.name)),
                _ => {}
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn what_is_left_out_is_in_the_schema() {
    let mut unknown = Vec::new();
    for info in types() {
        for (path, _) in info.left_out {
            if facts::of(info.name)
                .and_then(|schema| path.split('.').try_fold(schema, facts::Attribute::child))
                .is_none()
            {
                unknown.push(format!("{}.{path}", info.name));
            }
        }
    }
    assert!(unknown.is_empty(), "{unknown:#?}");
}

#[test]
fn readers_declare_only_actions_that_read_settings() {
    for info in types() {
        assert!(!info.actions.is_empty(), "{} declares no action", info.name);
        for action in info.actions {
            let (_, name) = action.split_once(':').expect("an action names its service");
            assert!(["Describe", "Get", "List"].iter().any(|verb| name.starts_with(verb)), "{action} does not read");
            assert!(!name.contains('*'), "{action} grants more than one call");
            assert!(!["s3:GetObject", "secretsmanager:GetSecretValue"].contains(&action), "{action} returns secrets");
        }
    }
}

#[test]
#[cfg_attr(not(feature = "all-services"), ignore = "the page lists every service")]
fn the_types_page_is_current() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/types.md");
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        std::fs::write(&path, page()).unwrap();
    }
    let written = std::fs::read_to_string(path).unwrap_or_default();
    assert!(written == page(), "docs/types.md is stale: run this test with UPDATE_GENERATED=1");
}

const INTRODUCTION: &str = "\
<!-- Generated from the readers: UPDATE_GENERATED=1 cargo test --test catalog -->

# Resource types

These are the `aws_*` types that truedrift reads from AWS when it checks a state. Any other `aws_*` type in a state is
reported as unchecked. A plan needs no reader, so every type in it is checked. [awscc types](awscc.md) and
[ACK manifests](ack.md) have their own pages. `truedrift types TYPE` prints one entry of this page.

Each attribute that a configuration can set is either compared or left out for the reason given. One that the state's
provider version lacks is not compared.
";

fn page() -> String {
    let types = types();
    let mut by_service = BTreeMap::<&str, Vec<String>>::new();
    for info in &types {
        by_service.entry(info.service).or_default().push(format!("[{0}](#{0})", info.name));
    }
    let mut page = format!("{INTRODUCTION}\n| Service | Types |\n| --- | --- |\n");
    for (service, links) in by_service {
        writeln!(page, "| {service} | {} |", links.join(", ")).unwrap();
    }
    page + &types.iter().map(section).collect::<String>()
}

fn section(info: &TypeInfo) -> String {
    let mut by_reason = BTreeMap::<&str, Vec<&str>>::new();
    for &(attribute, reason) in &info.left_out {
        by_reason.entry(reason).or_default().push(attribute);
    }
    let mut section = format!("\n## {}\n\n", info.name);
    if let Some(note) = info.note {
        writeln!(section, "{note}\n").unwrap();
    }
    writeln!(section, "- Compared: {}", code(&info.compared)).unwrap();
    writeln!(section, "- Needs: {}", code(&info.actions)).unwrap();
    writeln!(section, "- Left out:").unwrap();
    for (reason, attributes) in by_reason {
        writeln!(section, "  - {}: {reason}", code(&attributes)).unwrap();
    }
    section
}

fn code(names: &[&str]) -> String {
    names.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

#[test]
fn can_read_agrees_with_the_catalog() {
    assert!(truedrift_live::can_read("aws_rds_cluster") && !truedrift_live::can_read("kubernetes_namespace"));
    for name in truedrift_normalize::facts::types() {
        assert_eq!(truedrift_live::can_read(name), truedrift_live::describe(name).is_some(), "{name}");
    }
}
