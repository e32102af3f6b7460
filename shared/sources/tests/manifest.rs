//! ACK manifests as users have them, and findings in their words.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use truedrift_normalize::{Cause, Finding, Live, Memory, Resource, Unchecked, Unread, Verdict, judge, rules};
use truedrift_sources::{Kind, Source, manifest, parse};

fn source(text: &str) -> Source {
    let source = parse(text.as_bytes()).unwrap();
    assert_eq!(source.kind, Kind::Manifest);
    source
}

fn refusal(text: &str) -> String {
    parse(text.as_bytes()).err().expect("it is refused").to_string()
}

fn object(kind: &str, name: &str, spec: Value) -> Value {
    json!({"apiVersion": "rds.services.k8s.aws/v1alpha1", "kind": kind, "metadata": {"name": name}, "spec": spec})
}

fn only(object: &Value) -> Resource {
    source(&object.to_string()).resources.remove(0)
}

fn recorded(resource: &Resource) -> Value {
    resource.recorded.clone().unwrap().into()
}

fn unread_fields(resource: &Resource) -> Vec<&str> {
    resource.unread.iter().map(|(field, _)| field.as_str()).collect()
}

const HELM: &str = r#"---
# Source: shop/templates/empty.yaml
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {app: shop, app: shop}
  annotations:
    services.k8s.aws/default-region: eu-west-1
    services.k8s.aws/owner-account-id: "111122223333"
---
apiVersion: v1
kind: ConfigMap
metadata: {name: ports}
data: {8080: web, limit: .inf}
---
apiVersion: s3.services.k8s.aws/v1alpha1
kind: Bucket
metadata: {name: uploads}
---
apiVersion: rds.services.k8s.aws/v1alpha1
kind: DBCluster
metadata: {name: orders, namespace: shop}
spec:
  dbClusterIdentifier: Orders
  engineVersion: 16
  port: "5432"
  deletionProtection: yes
  storageType: ~
  serverlessV2ScalingConfiguration: {minCapacity: 0.5}
  dbSubnetGroupRef: {from: {name: private}}
  masterUserPassword: {name: orders, key: password}
  tags: [{key: équipe, value: données}, {key: bare}]
---
apiVersion: rds.services.k8s.aws/v1alpha1
kind: DBSubnetGroup
metadata: {namespace: shop, name: private}
spec: {name: shop-private, subnetIDs: [subnet-1]}
"#;

#[test]
fn rendered_helm_output_gives_its_ack_objects_and_only_what_they_declare() {
    let resources = source(HELM).resources;

    let addresses: Vec<_> = resources.iter().map(|resource| resource.address.as_str()).collect();
    assert_eq!(addresses, ["Bucket/uploads", "DBCluster/shop/orders", "DBSubnetGroup/shop/private"]);
    assert!(matches!(resources[0].live, Live::Unread(Unread { cause: Cause::Unsupported, .. })));
    let cluster = &resources[1];
    assert_eq!((cluster.region.as_deref(), cluster.account.as_deref()), (Some("eu-west-1"), Some("111122223333")));
    assert_eq!(unread_fields(cluster), [""; 0]);
    assert_eq!(
        recorded(cluster),
        json!({
            "id": "orders", "cluster_identifier": "orders", "engine_version": "16", "port": 5432,
            "deletion_protection": true, "serverlessv2_scaling_configuration": [{"min_capacity": 0.5}],
            "db_subnet_group_name": "shop-private", "tags": {"équipe": "données", "bare": ""},
        })
    );
}

#[test]
fn it_reads_the_same_however_it_was_saved() {
    let all = |bytes: &[u8]| parse(bytes).unwrap().resources.into_iter().map(|it| it.recorded).collect::<Vec<_>>();
    let windows = format!("\u{feff}{}", HELM.replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(all(windows.as_bytes()), all(HELM.as_bytes()));
    assert_eq!(all(&utf16), all(HELM.as_bytes()));
}

#[test]
fn json_may_be_a_list_an_array_or_one_object_after_another() {
    let [a, b] = ["a", "b"].map(|name| object("DBSubnetGroup", name, json!({"name": name})));
    let list = json!({"apiVersion": "v1", "kind": "List", "items": [a, b]});
    for text in [format!("{list:#}"), json!([a, b]).to_string(), format!("{a}\n{b}"), format!("{a}\n---\n{b}")] {
        assert_eq!(source(&text).resources.len(), 2, "{text}");
    }
    assert_eq!(source("apiVersion: v1\nkind: List\nitems: []").notes, ["it holds no ACK object"]);
}

#[test]
fn the_last_applied_annotation_wins_over_what_the_controller_wrote_back() {
    let applied = object("DBInstance", "main", json!({"dbInstanceIdentifier": "main", "multiAZ": true}));
    let mut exported =
        object("DBInstance", "main", json!({"dbInstanceIdentifier": "main", "multiAZ": false, "port": 1}));
    exported["metadata"]["annotations"] = json!({
        "kubectl.kubernetes.io/last-applied-configuration": applied.to_string(),
        "services.k8s.aws/region": "eu-west-1",
    });
    exported["status"] = json!({"ackResourceMetadata": {"arn": "arn:aws:rds:us-east-2:111122223333:db:main"}});

    let instance = only(&exported);

    assert_eq!(recorded(&instance), json!({"id": "main", "identifier": "main", "multi_az": true}));
    assert_eq!((instance.region.as_deref(), instance.account.as_deref()), (Some("us-east-2"), Some("111122223333")));
}

#[test]
fn an_adopted_object_is_found_by_its_annotation_and_a_nameless_one_fails_alone() {
    let mut adopted = object("DBCluster", "orders", json!({}));
    assert!(matches!(only(&adopted).live, Live::Unread(Unread { cause: Cause::Failed, .. })));

    adopted["metadata"]["annotations"] =
        json!({"services.k8s.aws/adoption-fields": r#"{"dbClusterIdentifier": "old"}"#});
    assert_eq!(recorded(&only(&adopted))["cluster_identifier"], "old");
}

#[test]
fn references_resolve_only_if_every_object_is_there() {
    let group = |name: &str, status: Value| json!({"apiVersion": "ec2.services.k8s.aws/v1alpha1", "kind": "SecurityGroup", "metadata": {"name": name}, "status": status});
    let references = json!([{"from": {"name": "a"}}, {"from": {"name": "b"}}]);
    let cluster = object("DBCluster", "c", json!({"dbClusterIdentifier": "c", "vpcSecurityGroupRefs": references}));
    let with = |b| only(&json!([cluster, group("a", json!({"id": "sg-a"})), group("b", b)]));

    assert_eq!(recorded(&with(json!({"id": "sg-b"})))["vpc_security_group_ids"], json!(["sg-a", "sg-b"]));
    assert_eq!(recorded(&with(Value::Null)).get("vpc_security_group_ids"), None);
    assert_eq!(unread_fields(&with(Value::Null)), ["vpcSecurityGroupRefs"]);
}

#[test]
fn a_member_leaves_to_its_cluster_what_the_cluster_decides() {
    let spec = json!({"dbInstanceIdentifier": "a", "dbClusterIdentifier": "c", "promotionTier": 2, "storageType": "gp3", "zNew": 1});
    let member = only(&object("DBInstance", "a", spec));

    assert_eq!(member.type_name, "aws_rds_cluster_instance");
    assert_eq!(
        recorded(&member),
        json!({"id": "a", "identifier": "a", "cluster_identifier": "c", "promotion_tier": 2})
    );
    assert_eq!(unread_fields(&member), ["storageType", "zNew"]);
}

#[test]
fn a_terminal_condition_is_noted_without_what_may_be_a_secret() {
    let notes = |status: &str, message: &str| {
        let mut cluster = object("DBCluster", "c", json!({"dbClusterIdentifier": "c"}));
        cluster["status"] = json!({"conditions": [{"type": "ACK.Terminal", "status": status, "message": message}]});
        source(&cluster.to_string()).notes.concat()
    };
    assert_eq!(notes("False", "fine"), "");
    assert!(notes("True", "InvalidParameterValue: no such zone").ends_with(": InvalidParameterValue: no such zone"));
    assert!(notes("True", "InvalidParameterValue: password hunter2 is short").ends_with(": InvalidParameterValue"));
}

#[test]
fn a_refusal_names_the_line_or_the_limit_and_quotes_nothing() {
    assert_eq!(refusal("apiVersion: v1\ndata:\n  password: \"hunter2\\q\"\n"), "it is not valid YAML (line 3)");
    assert!(refusal("apiVersion: v1\nmetadata:\n  name: {{ .Release.Name }}-db\n").contains("helm template"));
    assert!(refusal("{{- if .Values.db }}\napiVersion: v1\n{{- end }}").contains("helm template"));
    assert!(refusal("replicas: 3\n").contains("not a Terraform state"));

    assert!(refusal(&format!("a: {}{}", "[".repeat(100), "]".repeat(100))).contains("64 levels"));
    assert!(refusal(&format!("a: {}", "[".repeat(100_000))).contains("64 levels"));
    let deep_json = format!(r#"{{"apiVersion": "v1", "items": {}{}}}"#, "[".repeat(200), "]".repeat(200));
    assert!(refusal(&deep_json).contains("128 levels"));
    let laughs = (1..12).map(|n| format!("l{n}: &l{n} [{}]\n", format!("*l{},", n - 1).repeat(9)));
    assert!(refusal(&format!("l0: &l0 ha\n{}", laughs.collect::<String>())).contains("alias expansion"));
    let long_laughs = format!("l: &l {}\nall: [{}]", "ha".repeat(50_000), "*l,".repeat(1000));
    assert!(refusal(&long_laughs).contains("64 MiB with aliases expanded"));
}

/// The findings and what is unchecked, had the reader found `live` and failed to read `unread`.
fn judged(object: &Value, live: Value, unread: &[&str]) -> (Vec<Finding>, Vec<Unchecked>) {
    let mut resources = [Resource { live: Live::Found(live.as_object().unwrap().clone()), ..only(object) }];
    resources[0].unread.extend(unread.iter().map(|&name| (name.to_owned(), Unread::new(Cause::Denied, ""))));
    manifest::keep_to_the_declared(&mut resources[0]);
    let mut judgement = judge("manifest", &resources, rules::ALL, &Memory::default());
    manifest::respell(&resources, &mut judgement.findings, &mut judgement.unchecked);
    (judgement.findings, judgement.unchecked)
}

fn drift(findings: &[Finding]) -> Value {
    let drifted = findings.iter().filter(|finding| finding.verdict == Verdict::Drift);
    drifted.map(|it| (it.attribute.clone().unwrap(), json!([it.expected, it.actual]))).collect()
}

#[test]
fn findings_name_spec_fields_and_pass_over_the_controllers_tags() {
    let spec = json!({"dbClusterIdentifier": "c", "enableIAMDatabaseAuthentication": true, "storageEncrypted": true,
        "serverlessV2ScalingConfiguration": {"maxCapacity": 4}, "tags": []});
    let tags = json!({"services.k8s.aws/namespace": "shop", "Owner": "me"});
    let live = json!({"iam_database_authentication_enabled": false, "storage_encrypted": false, "port": 1,
        "serverlessv2_scaling_configuration": [{"min_capacity": 1, "max_capacity": 64}], "tags": tags, "tags_all": tags});

    let (findings, _) = judged(&object("DBCluster", "c", spec), live, &[]);

    assert_eq!(
        drift(&findings),
        json!({
            "enableIAMDatabaseAuthentication": [true, false], "storageEncrypted": [true, false],
            "serverlessV2ScalingConfiguration.maxCapacity": [4, 64], "tags.Owner": [null, "me"],
        })
    );
    let is_beyond_repair = |it: &&Finding| it.reason.as_ref().is_some_and(|reason| reason.contains("never repair"));
    let beyond_repair: Vec<_> = findings.iter().filter(is_beyond_repair).map(|it| it.attribute.as_deref()).collect();
    assert_eq!(beyond_repair, [Some("storageEncrypted")]);
    assert!(findings.iter().all(|finding| finding.type_name == "DBCluster"));
}

#[test]
fn parameters_are_entries_of_the_overrides() {
    let overrides = json!({"work_mem": 64, "rds.force_ssl": "1", "jit": "off"});
    let group = object("DBParameterGroup", "g", json!({"name": "g", "parameterOverrides": overrides}));
    let live = json!({"parameter": [
        {"name": "work_mem", "value": "128"}, {"name": "jit", "value": "off"}, {"name": "stray", "value": "1"},
    ]});

    assert_eq!(
        drift(&judged(&group, live, &[]).0),
        json!({
            "parameterOverrides.work_mem": ["64", "128"],
            "parameterOverrides[\"rds.force_ssl\"]": ["1", null],
            "parameterOverrides.stray": [null, "1"],
        })
    );
}

#[test]
fn what_could_not_be_read_is_unchecked_only_if_it_was_declared() {
    let group = object("DBParameterGroup", "g", json!({"name": "g", "parameterOverrides": {"jit": "off"}}));
    let (_, unchecked) = judged(&group, json!({}), &["parameter", "tags"]);
    assert_eq!(unchecked.iter().map(|it| it.attribute.as_deref()).collect::<Vec<_>>(), [Some("parameterOverrides")]);
}

#[test]
fn names_and_keys_may_be_spelled_as_the_create_call_takes_them() {
    let spec = json!({"dbClusterIdentifier": "Orders", "dbSubnetGroupName": "Private", "dbClusterParameterGroupName": "Tuned",
        "kmsKeyID": "1234abcd-12ab-34cd-56ef-1234567890ab", "engineVersion": "8.0", "monitoringInterval": 0,
        "vpcSecurityGroupIDs": ["sg-b", "sg-a"], "availabilityZones": []});
    let live = json!({"cluster_identifier": "orders", "db_subnet_group_name": "private", "db_cluster_parameter_group_name": "tuned",
        "kms_key_id": "arn:aws:kms:us-east-2:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab",
        "engine_version": "8.0.mysql_aurora.3.08.1", "monitoring_interval": null, "vpc_security_group_ids": ["sg-a", "sg-b"],
        "availability_zones": ["us-east-2a", "us-east-2b", "us-east-2c"]});

    assert_eq!(drift(&judged(&object("DBCluster", "c", spec), live, &[]).0), json!({}));
}

#[test]
fn accents_that_an_editor_decomposed_are_the_same_letters() {
    let tags = json!([{"key": "e\u{301}quipe", "value": "donne\u{301}es"}]);
    let cluster = only(&object("DBCluster", "c", json!({"dbClusterIdentifier": "c", "tags": tags})));
    assert_eq!(cluster.recorded.unwrap()["tags"], json!({"\u{e9}quipe": "donn\u{e9}es"}));
}

#[test]
fn a_missing_zone_is_one_finding() {
    let (declared, live) = (json!(["eu-west-1b", "eu-west-1d"]), json!(["eu-west-1a", "eu-west-1b", "eu-west-1c"]));
    let cluster = object("DBCluster", "c", json!({"dbClusterIdentifier": "c", "availabilityZones": declared}));

    let (findings, _) = judged(&cluster, json!({"availability_zones": live}), &[]);

    assert_eq!((findings.len(), drift(&findings)), (1, json!({"availabilityZones": [declared, live]})));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_damage_makes_it_panic_or_quote_the_input(
        edits in prop::collection::vec((0..HELM.len(), 0..12_usize, r#"[-\[\]{}&*!|>:,#"' \n\t0a]{0,3}"#), 1..4),
    ) {
        let mut bytes = HELM.replace("orders", "hunter2").into_bytes();
        for (start, length, text) in edits {
            bytes.splice(start.min(bytes.len())..(start + length).min(bytes.len()), text.bytes());
        }
        if let Err(error) = parse(&bytes) {
            prop_assert!(!error.to_string().contains("hunter2"));
        }
    }
}
