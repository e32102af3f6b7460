//! The command's contract, on plans: they need no AWS.

use std::io::Read;
use std::process::{Output, Stdio};

use assert_cmd::Command;
use serde_json::{Value, json};

const CLEAN: &str = include_str!("../../shared/sources/tests/recorded/aurora-clean.plan.json");
const PHANTOMS: &str = include_str!("../../shared/sources/tests/recorded/aurora-phantoms.plan.json");
const GENUINE: &str = include_str!("../../shared/sources/tests/recorded/aurora-genuine.plan.json");

fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_truedrift"));
    command.env_clear().env("AWS_EC2_METADATA_DISABLED", "true");
    command
}

fn check(input: impl Into<Vec<u8>>, options: &[&str]) -> Output {
    command().args(["check", "-"]).args(options).write_stdin(input).output().unwrap()
}

fn stdout(output: &Output) -> &str {
    std::str::from_utf8(&output.stdout).unwrap()
}

fn stderr(output: &Output) -> &str {
    std::str::from_utf8(&output.stderr).unwrap()
}

/// A plan of one resource, whose sides differ in its tags.
fn plan(address: &str, [recorded, live, desired]: [Value; 3]) -> String {
    let entry = |before: &Value, after: &Value| {
        let change = json!({"actions": ["update"], "before": {"tags": before}, "after": {"tags": after}});
        json!([{"address": address, "mode": "managed", "type": "aws_vpc", "change": change}])
    };
    json!({"format_version": "1.2", "resource_drift": entry(&recorded, &live), "resource_changes": entry(&live, &desired)}).to_string()
}

#[test]
fn the_exit_status_tells_drift_from_errors() {
    let edit = plan("aws_vpc.a", [json!({}), json!({}), json!({"a": "b"})]);
    let partial =
        CLEAN.replace("\"resource_changes\":", "\"unread\":").replace("\"complete\":true", "\"complete\":false");
    let errored = GENUINE.replace("\"errored\":false", "\"errored\":true");
    let runs: [(&str, &[&str], i32); 9] = [
        (CLEAN, &[], 0),
        (PHANTOMS, &["--fail-on", "pending,unchecked"], 0),
        (GENUINE, &[], 2),
        (&edit, &["--fail-on", "unchecked"], 0),
        (&edit, &["--fail-on", "pending"], 2),
        (&partial, &[], 0),
        (&partial, &["--fail-on", "unchecked"], 2),
        (&errored, &[], 1),
        (CLEAN, &["--no-such-option"], 1),
    ];
    for (index, (input, options, status)) in runs.into_iter().enumerate() {
        assert_eq!(check(input, options).status.code(), Some(status), "run {index}");
    }
}

/// A plan that replaces a cluster for its zones, which were `recorded`, are `live` and are to be `desired`.
fn replacement([recorded, live, desired]: [&[&str]; 3]) -> String {
    let entry = |actions: Value, before, after| {
        let [before, after] = [before, after].map(|zones: &[&str]| json!({"id": "a", "availability_zones": zones}));
        let change =
            json!({"actions": actions, "before": before, "after": after, "replace_paths": [["availability_zones"]]});
        json!([{"address": "aws_rds_cluster.a", "mode": "managed", "type": "aws_rds_cluster", "change": change}])
    };
    let (drift, changes) =
        (entry(json!(["update"]), recorded, live), entry(json!(["delete", "create"]), live, desired));
    json!({"format_version": "1.2", "resource_drift": drift, "resource_changes": changes}).to_string()
}

#[test]
fn a_stop_outranks_drift_and_an_error_outranks_both() {
    let (two, three, other) = (&["a", "b"][..], &["a", "b", "c"][..], &["x", "y", "z"][..]);
    let tagged = plan("aws_vpc.a", [json!({}), json!({"a": "b"}), json!({})]);
    let errored = GENUINE.replace("\"errored\":false", "\"errored\":true");
    let runs: [(&str, &str, i32); 8] = [
        (&replacement([three, other, three]), "replace", 3),
        (&replacement([two, three, two]), "replace", 3),
        (&replacement([two, three, two]), "high", 0),
        (&replacement([three, three, other]), "replace,high", 0),
        (GENUINE, "high", 3),
        (&tagged, "replace,high", 2),
        (CLEAN, "replace,high", 0),
        (&errored, "high", 1),
    ];
    for (index, (input, what, status)) in runs.into_iter().enumerate() {
        assert_eq!(check(input, &["--stop-on", what]).status.code(), Some(status), "run {index}");
    }
}

#[test]
fn the_report_reads_well_in_each_format() {
    for format in ["text", "markdown", "json"] {
        let output = check(GENUINE, &["--format", format, "--name", "orders"]);
        insta::assert_snapshot!(format, stdout(&output));
        assert_eq!(stderr(&output), "");
    }
}

#[test]
fn a_source_that_fails_does_not_stop_the_others() {
    let output = check(GENUINE, &["missing.tfstate", "--format", "json"]);
    let reports = &serde_json::from_str::<Value>(stdout(&output)).unwrap()["reports"];
    assert_eq!((output.status.code(), &reports[0]["findings"][0]["verdict"]), (Some(1), &json!("drift")));
    assert!(reports[1]["error"].as_str().unwrap().starts_with("cannot read it"));
    assert!(stderr(&output).starts_with("error: missing.tfstate: cannot read it"));
}

#[test]
fn a_plan_gives_one_result_however_it_was_saved() {
    let plan = GENUINE.replace("aws_rds_cluster.orders", "aws_rds_cluster.注文");
    let pretty = format!("{:#}\n", serde_json::from_str::<Value>(&plan).unwrap()).replace('\n', "\r\n");
    let marked = format!("\u{feff}{pretty}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let clean = check(plan.as_str(), &[]);
    assert!(stdout(&clean).contains("aws_rds_cluster.注文"));
    for saved in
        [pretty.clone().into_bytes(), marked.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
    {
        assert_eq!(check(saved, &[]), clean);
    }
}

#[test]
fn users_text_stays_text() {
    let hostile = "\u{1b}[2J\u{9b}\u{202e}\n# `` <img> @team";
    let plan = plan(&format!("aws_vpc.a[\"{hostile}\"]"), [json!({}), json!({hostile: hostile}), json!({})]);
    for format in ["text", "markdown", "json"] {
        let output = check(plan.as_str(), &["--format", format, "--name", hostile]);
        assert!(!stdout(&output).contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{format}");
        assert!(!stdout(&output).contains("\n# "), "{format}");
    }
    let markdown = check(plan.as_str(), &["--format", "markdown"]);
    let outside_code: String = stdout(&markdown).split("```").step_by(2).collect();
    assert!(stdout(&markdown).contains("<img> @team") && !outside_code.contains(['<', '@']), "{outside_code}");
    let report: Value = serde_json::from_slice(&check(plan, &["--format", "json"]).stdout).unwrap();
    assert_eq!(report["reports"][0]["findings"][0]["actual"], hostile);
}

#[test]
fn colour_is_for_terminals() {
    let forced = command().args(["check", "-"]).env("CLICOLOR_FORCE", "1").write_stdin(GENUINE).output().unwrap();
    assert!(stdout(&forced).contains("\u{1b}[31m") && !stdout(&check(GENUINE, &[])).contains('\u{1b}'));
}

#[test]
fn a_long_list_of_harmless_findings_is_counted_unless_all_are_asked_for() {
    let added = Value::from_iter((0..30).map(|index| (format!("aws:tag-{index}"), "x")));
    let plan = plan("aws_vpc.a", [json!({}), added.clone(), added]);
    assert!(stdout(&check(plan.as_str(), &[])).contains("30 aws-tags"));
    assert_eq!(stdout(&check(plan, &["--all"])).matches("(aws-tags)").count(), 30);
}

#[test]
fn the_configuration_in_the_current_folder_applies() {
    let folder = tempfile::tempdir().unwrap();
    let config = "[rules]\ndisabled = ['tag-never-reached-aws']\n[[ignore]]\naddress = 'aws_rds_cluster.*'\nreason = 'a trial'\n";
    std::fs::write(folder.path().join("truedrift.toml"), config).unwrap();
    let output = command().current_dir(&folder).args(["check", "-"]).write_stdin(GENUINE).output().unwrap();
    assert!(
        stdout(&output)
            .ends_with("1 drifted, 0 unchecked. Differences: 1 drift, 1 pending, 1 suppressed, 2 ignored.\n"),
        "{}",
        stdout(&output)
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly_with_the_same_status() {
    let added = Value::from_iter((0..5000).map(|index| (format!("tag-{index}"), "x")));
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, plan("aws_vpc.a", [json!({}), added, json!({})])).unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_truedrift"));
    let mut child =
        command.arg("check").arg(file.path()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), stderr(&output)), (Some(2), ""));
}

#[test]
fn no_command_minds_that_nobody_reads_its_output_or_its_messages() {
    let module = tempfile::tempdir().unwrap();
    std::fs::write(module.path().join("main.tf"), "locals {}").unwrap();
    // Its schema asks for a secret, which is logged as a warning.
    let secret = json!({"mode": "managed", "type": "awscc_secretsmanager_secret", "name": "a", "instances": [{}]});
    std::fs::write(module.path().join("a.tfstate"), json!({"version": 4, "resources": [secret]}).to_string()).unwrap();
    let runs: [(&[&str], i32); 6] = [
        (&["check", "missing.tfstate"], 1),
        (&["completions", "bash"], 0),
        (&["explain", "nothing"], 1),
        (&["ignores", "."], 0),
        (&["policy", "a.tfstate"], 0),
        (&["--help"], 0),
    ];
    for (arguments, status) in runs {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_truedrift"));
        command.args(arguments).current_dir(&module).stdout(closed.try_clone().unwrap()).stderr(closed);
        assert_eq!(command.status().unwrap().code(), Some(status), "{arguments:?}");
    }
}

#[test]
fn every_command_has_an_example_in_its_help() {
    for name in ["check", "explain", "types", "status", "doctor", "policy", "ignores", "completions"] {
        let help = command().args([name, "--help"]).output().unwrap();
        let (_, examples) = stdout(&help).split_once("Example").unwrap_or_default();
        assert!(examples.contains(&format!("  truedrift {name} ")), "{name}");
    }
}

#[test]
fn the_other_commands_answer_or_say_what_to_do() {
    let runs: [(&[&str], i32, &str); 8] = [
        (&["explain"], 0, "zones-filled-in"),
        (&["explain", "leftover-serverless-range"], 0, "Evidence"),
        (&["explain", "nothing"], 1, "`truedrift explain` lists them"),
        (&["types"], 0, "aws_rds_cluster\n"),
        (&["types", "aws_rds_cluster"], 0, "master_password: "),
        (&["types", "aws_glue_job"], 1, "only in plans"),
        (&["completions", "bash"], 0, "--fail-on"),
        (&["--version"], 0, env!("CARGO_PKG_VERSION")),
    ];
    for (arguments, status, text) in runs {
        let output = command().args(arguments).output().unwrap();
        let printed = if status == 0 { stdout(&output) } else { stderr(&output) };
        assert!(output.status.code() == Some(status) && printed.contains(text), "{arguments:?}: {printed}");
    }
}

#[test]
fn the_policy_reads_parameters_only_if_the_configuration_asks() {
    let folder = tempfile::tempdir().unwrap();
    for on in [false, true] {
        std::fs::write(folder.path().join("truedrift.toml"), format!("read.string_parameters = {on}")).unwrap();
        let output = command().current_dir(&folder).arg("policy").output().unwrap();
        assert!(output.status.success());
        assert_eq!(stdout(&output).contains("\"ssm:GetParameters\""), on);
    }
}
