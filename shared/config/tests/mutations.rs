//! No file makes the parser or the matcher panic: a valid configuration, damaged at random.
//!
//! `MUTATION_SECONDS=600 cargo test -p truedrift-config --test mutations -- --nocapture` runs it for that long.

use std::time::{Duration, Instant};

use fastrand::Rng;
use truedrift_config::{Config, Error, printable};
use truedrift_normalize::Finding;

const SEED: u64 = 0x6d75_7461;
const SHORT_RUN: u64 = 5000;

const VALID: &str = r#"
read = { string_parameters = true, through_plugins = ["aws_s3_*"], plugin_timeout_seconds = 5 }
provider = [{ name = "vault", alias = "eu", source = "*", settings = { address = "a", headers = [{ name = "b" }] } }]
rules.disabled = ["leftover-serverless-range"]
watch = { include = ["*.tfstate"], exclude = ["sandbox/*"], lock_table = "locks" }
alerts.hold_minutes = 30
topic = [{ arn = "arn:aws:sns:eu-west-1:111122223333:drift", format = "chat", sources = ["s3://a/*"], min_severity = "high" }]
severity = [{ address = "aws_sqs_queue.*", attribute = "tags", source = "*", level = "high" }]
accounts = { role = "arn:aws:iam::{account}:role/read", allow = ["*"], external_id = "acme" }
lock = [{ source = "s3://states/eu/*", table = "eu" }]
account = [{ id = "444455556666", role = "arn:aws:iam::444455556666:role/read" }]
source = [{ match = "s3://states/eu/*", region = "eu-west-1" }]

[[ignore]]
source = "s3://states/*"
address = 'module.a[*].aws_vpc.é["{*}"]'
attribute = 'tags_all["名"].rule[*]["a.b"]'
change = "removed"
value = { a = [1, 0.5, "x"], b = true }
reason = "why"
until = 2027-03-01

[[ignore]]
address = "*"
attribute = 'tags["k8s/*'
value_digest = "0123456789abcdef0123456789abcdef"
reason = "why"
"#;

/// Separated by spaces.
const ODDITIES: &str = "* {*} [ ] [\" \"] \" ' \"\"\" \\ \\u0000 \\ud800 . = , { } \n \r \0 # ##[ é 名 \u{202e} \u{feff} \
    -1 1e999 nan 99999999999999999999 0000-00-00 2027-02-30 10:00:00 [[ignore]] [] {} true";

fn damaged(random: &mut Rng, oddities: &[&str]) -> Vec<u8> {
    let mut bytes = VALID.as_bytes().to_vec();
    for _ in 0..random.usize(1..4) {
        let start = random.usize(..=bytes.len());
        let longest = if random.bool() { 2 } else { 40 };
        let end = bytes.len().min(start + random.usize(..longest));
        let instead = match random.usize(..8) {
            0 => vec![random.u8(..)],
            1 => bytes[random.usize(..=start)..start].to_vec(),
            2 => oddities[random.usize(..oddities.len())].repeat(random.usize(..200)).into_bytes(),
            _ => oddities[random.usize(..oddities.len())].into(),
        };
        bytes.splice(start..end, instead);
    }
    bytes
}

/// Whether the file is accepted.
fn use_or_refuse(bytes: &[u8]) -> bool {
    let config = match Config::parse(bytes) {
        Ok(config) => config,
        Err(error) => {
            let lines = bytes.split(|&byte| byte == b'\n').count();
            let message = error.to_string();
            assert_eq!(printable(&message), message);
            if let Error::Mistake { line, message } = error {
                assert!((1..=lines).contains(&line) && !message.is_empty(), "line {line}: {message}");
            }
            return false;
        }
    };
    let mut findings = [r#"tags["名"].rule[0]["a.b"]"#, r#"tags["k8s/é"]"#].map(|path| Finding {
        address: r#"module.a[0].aws_vpc.é["*"]"#.into(),
        path: Some(path.into()),
        expected: serde_json::json!({"a": [1, 0.5, "x"], "b": true}),
        ..Finding::default()
    });
    let mut notes = config.apply_ignores("s3://states/a", &mut findings, jiff::civil::date(2028, 1, 1));
    notes.extend(config.ignores_not_among(&Default::default()));
    assert!(notes.iter().all(|note| printable(note) == *note), "{notes:?}");
    true
}

#[test]
fn a_damaged_file_is_used_or_refused_with_its_line() {
    let seconds = std::env::var("MUTATION_SECONDS").ok();
    let seconds = seconds.map(|text| text.parse().expect("MUTATION_SECONDS must be a whole number of seconds"));
    let deadline = seconds.map(|seconds| Instant::now() + Duration::from_secs(seconds));
    assert!(use_or_refuse(VALID.as_bytes()));

    let oddities: Vec<_> = ODDITIES.split(' ').collect();
    let (mut random, mut tried, mut accepted) = (Rng::with_seed(SEED), 0, 0);
    while tried < SHORT_RUN || deadline.is_some_and(|deadline| Instant::now() < deadline) {
        let bytes = damaged(&mut random, &oddities);
        let outcome = std::panic::catch_unwind(|| use_or_refuse(&bytes));
        accepted += u64::from(outcome.unwrap_or_else(|_| panic!("input {tried}: {}", bytes.escape_ascii())));
        tried += 1;
    }
    println!("tried {tried} inputs, of which {accepted} were accepted");
    assert!(0 < accepted && accepted < tried);
}
