use std::fs;

use jiff::civil::date;
use truedrift_normalize::{Finding, Verdict};

use super::*;
use crate::Config;

fn derive_from<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Result<Derived, Error> {
    let root = tempfile::tempdir().unwrap();
    for (name, content) in files {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    derive(root.path(), &root.path().join(".terraform"))
}

fn listed(derived: &Derived) -> Vec<String> {
    derived.ignores.iter().map(|ignore| format!("{} {}", ignore.address, ignore.attribute.as_ref().unwrap())).collect()
}

#[track_caller]
fn assert_ignores<T: AsRef<[u8]>>(files: &[(&str, T)], expected: &[&str]) {
    let derived = derive_from(files).unwrap();
    assert_eq!(listed(&derived), expected);
    assert_eq!(derived.warnings, [""; 0]);
}

fn resource(type_name: &str, arguments: &str, ignore_changes: &str) -> String {
    format!(
        "resource \"{type_name}\" \"it\" {{\n{arguments}\nlifecycle {{\nignore_changes = {ignore_changes}\n}}\n}}\n"
    )
}

fn service(ignore_changes: &str) -> String {
    resource("aws_ecs_service", "", ignore_changes)
}

/// Whether the ignores, once printed and read back as a configuration, silence this drift.
fn silences(derived: &Derived, address: &str, attribute: Option<&str>) -> bool {
    let printed: String = derived.ignores.iter().map(ToString::to_string).collect();
    let mut findings =
        [Finding { address: address.into(), attribute: attribute.map(Into::into), ..Finding::default() }];
    Config::parse(printed.as_bytes()).unwrap().apply_ignores("a.tfstate", &mut findings, date(2027, 1, 1));
    findings[0].verdict == Verdict::Ignored
}

#[test]
fn attributes_are_spelled_as_findings_spell_them() {
    let entries =
        r#"[desired_count, /* why */ tags["Name"], tags_all["a.b"], rule[0].action, rule.1.action, "quoted"]"#;
    let expected = ["desired_count", "quoted", "rule[0].action", "rule[1].action", "tags.Name", r#"tags["a.b"]"#];
    let derived = derive_from(&[("main.tf", service(entries))]).unwrap();
    assert_eq!(listed(&derived), expected.map(|attribute| format!("aws_ecs_service.it {attribute}")));
    assert!(expected.iter().all(|attribute| silences(&derived, "aws_ecs_service.it", Some(attribute))));
    assert!(!silences(&derived, "aws_ecs_service.it", Some("tags.Owner")));
    assert!(!silences(&derived, "aws_ecs_service.item", Some("desired_count")));
}

#[test]
fn ignoring_all_changes_still_reports_a_deletion() {
    let derived = derive_from(&[("main.tf", service("all"))]).unwrap();
    assert!(silences(&derived, "aws_ecs_service.it", Some("desired_count")));
    assert!(!silences(&derived, "aws_ecs_service.it", None));
}

#[test]
fn local_and_downloaded_modules_are_followed_with_their_instance_keys() {
    let manifest = r#"{"Modules": [{"Key": "apps.ecs", "Source": "x/y/aws", "Dir": ".terraform/modules/apps.ecs"}]}"#;
    let derived = derive_from(&[
        ("main.tf", "module \"apps\" {\nsource = \"./apps\"\nfor_each = var.apps\n}"),
        ("apps/main.tf", r#"module "ecs" { source = "x/y/aws" }"#),
        (".terraform/modules/modules.json", manifest),
        (".terraform/modules/apps.ecs/main.tf", &resource("aws_ecs_service", "count = 2", "[task_definition]")),
        ("unused/main.tf", &service("all")),
    ])
    .unwrap();
    assert_eq!(listed(&derived), ["module.apps[*].module.ecs.aws_ecs_service.it[*] task_definition"]);
    assert!(silences(&derived, r#"module.apps["api"].module.ecs.aws_ecs_service.it[1]"#, Some("task_definition")));
}

#[test]
fn overrides_and_tofu_files_win_and_hidden_files_do_not_count() {
    let files = [
        ("main.tf", service("[shadowed]")),
        ("main.tofu", resource("aws_ecs_service", "count = 1", "[overridden]")),
        ("a_override.tf", service("[kept]")),
        (".#main.tf", "not HCL".to_owned()),
    ];
    assert_ignores(&files, &["aws_ecs_service.it[*] kept"]);
}

#[test]
fn json_reads_like_the_native_syntax() {
    let root = r#"{
        "locals": {"keys": ["Owner"]},
        "provider": {"aws": [{"region": "us-east-1"}, {"alias": "west", "ignore_tags": [{"keys": "${local.keys}"}]}]},
        "module": {"m": {"source": "./m", "count": 2, "providers": {"aws": "aws.west"}}},
        "resource": {"//": {"a": {"lifecycle": {"ignore_changes": "all"}}},
                     "aws_ecs_service": {"it": {"lifecycle": {"ignore_changes": ["tags[\"a b\"]"]}}}}
    }"#;
    assert_ignores(
        &[("cdk.tf.json", root), ("m/main.tf", r#"resource "aws_vpc" "it" {}"#)],
        &[r#"aws_ecs_service.it tags["a b"]"#, "module.m[*].aws_vpc.it tags.Owner"],
    );
}

#[test]
fn how_a_file_was_saved_does_not_matter() {
    let text = format!("\u{feff}# Größe\n{}", resource("aws_ecs_service", "a = <<-X\n  b\n  X", "[tags[\"名前\"]]"));
    let windows = text.replace('\n', "\r\n");
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), windows.into_bytes(), utf16] {
        assert!(silences(&derive_from(&[("main.tf", bytes)]).unwrap(), "aws_ecs_service.it", Some("tags[\"名前\"]")));
    }
}

#[test]
fn function_code_is_ignored_only_where_terraform_does_not_ship_it() {
    let ignores_code = |arguments, ignore_changes| {
        let derived = derive_from(&[("main.tf", resource("aws_lambda_function", arguments, ignore_changes))]).unwrap();
        silences(&derived, "aws_lambda_function.it", Some("code_sha256"))
    };
    assert!(ignores_code("source_code_hash = local.hash", "[source_code_hash]"));
    assert!(ignores_code("s3_key = \"placeholder.zip\"", "[s3_key]"));
    assert!(ignores_code("image_uri = var.image", "[image_uri]"));
    assert!(!ignores_code("source_code_hash = local.hash", "[filename]"));
    assert!(!ignores_code("s3_key = \"v1.zip\"", "[environment]"));
}

#[test]
fn the_community_lambda_module_asks_through_an_input() {
    for (value, ignored) in [("true", true), ("false", false)] {
        let call = format!("module \"f\" {{\nsource = \"./f\"\nignore_source_code_hash = {value}\n}}");
        let function = resource("aws_lambda_function", "source_code_hash = local.hash", "[]");
        let derived = derive_from(&[("main.tf", call), ("f/main.tf", function)]).unwrap();
        assert_eq!(silences(&derived, "module.f.aws_lambda_function.it", Some("code_sha256")), ignored);
    }
}

#[test]
fn ignore_tags_covers_keys_and_prefixes_on_every_aws_resource() {
    let text = r#"
        locals { shared = ["LastScanned"] }
        provider "aws" {
          ignore_tags {
            keys         = concat(local.shared, ["map:id"])
            key_prefixes = ["kubernetes.io/", "Cost"]
          }
        }
        resource "aws_vpc" "it" {}
        resource "aws_autoscaling_group" "it" {}
        resource "awscc_ec2_vpc" "it" {}
    "#;
    let derived = derive_from(&[("main.tf", text)]).unwrap();
    for tag in [".LastScanned", r#"["map:id"]"#, r#"["kubernetes.io/role"]"#, ".CostCentre", r#"["Cost centre"]"#] {
        assert!(silences(&derived, "aws_vpc.it", Some(&format!("tags{tag}"))), "{tag}");
        assert!(silences(&derived, "aws_autoscaling_group.it", Some(&format!("tag{tag}"))), "{tag}");
        assert!(!silences(&derived, "awscc_ec2_vpc.it", Some(&format!("tags{tag}"))), "{tag}");
    }
    assert!(!silences(&derived, "aws_vpc.it", Some("tags.LastScannedBy")));
}

#[test]
fn ignore_tags_reaches_only_the_resources_of_its_provider() {
    let root = r#"
        provider "aws" {
          ignore_tags { keys = ["East"] }
        }
        provider "aws" {
          alias = "west"
          ignore_tags { keys = ["West"] }
        }
        resource "aws_vpc" "east" {}
        resource "aws_vpc" "west" { provider = aws.west }
        module "inherits" { source = "./m" }
        module "given" {
          source    = "./m"
          providers = { aws = aws.west }
        }
    "#;
    assert_ignores(
        &[("main.tf", root), ("m/main.tf", "provider \"aws\" {}\nresource \"aws_vpc\" \"it\" {}")],
        &[
            "aws_vpc.east tags.East",
            "module.inherits.aws_vpc.it tags.East",
            "aws_vpc.west tags.West",
            "module.given.aws_vpc.it tags.West",
        ],
    );
}

#[test]
fn what_the_files_do_not_settle_is_a_warning_and_never_a_wider_ignore() {
    let provider = r#"
        locals { circle = local.circle }
        provider "aws" {
          ignore_tags {
            keys         = concat(var.keys, ["Known"])
            key_prefixes = local.circle
          }
        }
    "#;
    let derived = derive_from(&[("provider.tf", provider), ("main.tf", &service("[tags[var.key]]"))]).unwrap();
    assert_eq!(listed(&derived), ["*aws_* tags.Known"]);
    assert_eq!(derived.warnings.len(), 3, "{:#?}", derived.warnings);
}

#[test]
fn a_star_in_a_key_stands_for_itself() {
    let provider = "provider \"aws\" {\nignore_tags {\nkeys = [\"a*\"]\nkey_prefixes = [\"b*/\"]\n}\n}";
    let derived = derive_from(&[("provider.tf", provider), ("main.tf", &service(r#"[tags["k8s/*"]]"#))]).unwrap();
    assert_eq!(listed(&derived)[0], r#"aws_ecs_service.it tags["k8s/{*}"]"#);
    assert_eq!(derived.warnings, [""; 0]);
    for (key, other) in [("k8s/*", "k8s/role"), ("a*", "a:b"), ("b*/c", "bb/c")] {
        let silenced =
            [key, other].map(|key| silences(&derived, "aws_ecs_service.it", Some(&format!("tags[{key:?}]"))));
        assert_eq!(silenced, [true, false], "{key}");
    }
}

#[test]
fn errors_name_their_cause_and_quote_nothing() {
    let error = |name, text| derive_from(&[(name, text)]).unwrap_err().to_string();
    assert!(error("README.md", "").contains("holds no Terraform files"));
    assert!(error("main.tf", r#"module "m" { source = "x/y/aws" }"#).starts_with("module.m has not been downloaded"));
    assert!(error("main.tf", r#"module "m" { source = "./" }"#).starts_with("module.m calls a module"));
    assert!(error("main.tf", r#"module "m" { source = "./gone" }"#).starts_with("cannot read"));
    for (name, text) in [("main.tf", "\npassword = \"hunter2\" }"), ("main.tf.json", "{\n\"password\": hunter2}")] {
        let message = error(name, text);
        assert!(message.contains(&format!("{name}, line 2")) && !message.contains("hunter2"), "{message}");
    }
}
