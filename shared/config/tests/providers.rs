//! `[[provider]]`.

use serde_json::json;
use truedrift_config::Config;
use truedrift_sources::Document;

const TABLES: &str = r#"
provider = [
    { name = "postgresql", settings = { host = "any" } },
    { name = "postgresql", source = "prod/*", settings = { host = "prod" } },
    { name = "postgresql", alias = "replica", settings = { host = "replica" } },
    { name = "postgresql", alias = "replica", source = "eu/*", settings = { host = "eu replica" } },
    { name = "acme/vault", settings = { host = "acme" } },
]"#;

fn host(source: &str, provider: &str) -> Option<String> {
    let block = json!({"mode": "managed", "type": "a_b", "name": "c", "provider": provider, "instances": [{}]});
    let document = Document::parse(json!({"version": 4, "resources": [block]}).to_string().into()).unwrap();
    let config = Config::parse(TABLES.as_bytes()).unwrap();
    let settings = config.provider_settings(source, &document.provenance("a_b.c").unwrap().provider);
    Some(settings?["host"].as_str()?.to_owned())
}

#[test]
fn the_narrowest_table_gives_the_settings() {
    for (source, provider, expected) in [
        ("dev/a", r#"provider["r/cyrilgdn/postgresql"]"#, Some("any")),
        ("dev/a", r#"provider["r/cyrilgdn/postgresql"].other"#, Some("any")),
        ("prod/a", r#"provider["r/cyrilgdn/postgresql"]"#, Some("prod")),
        ("prod/a", r#"provider["r/cyrilgdn/postgresql"].replica"#, Some("replica")),
        ("eu/a", r#"provider["r/cyrilgdn/postgresql"].replica"#, Some("eu replica")),
        ("dev/a", r#"provider["r/acme/notpostgresql"]"#, None),
        ("dev/a", r#"provider["r/acme/vault"]"#, Some("acme")),
        ("dev/a", r#"provider["r/hashicorp/vault"]"#, None),
    ] {
        assert_eq!(host(source, provider).as_deref(), expected, "{provider} in {source}");
    }
}

#[test]
fn a_mistake_is_named_and_no_setting_is_ever_shown() {
    for (text, said) in [
        ("[[provider]]\nname = 'a'\nsettings = 'hunter2'", "line 1: settings is a table"),
        ("[[provider]]\nname = 'a'\npassword = 'hunter2'", "line 3: unknown field `password`"),
        ("[[provider]]\nname = 'a'\nsettings = { password = hunter2 }", "line 3: "),
        ("[[provider]]\nname = 'a'\n[[provider]]\nname = 'a'", "line 3: this provider is listed twice"),
        ("[read]\nplugin_timeout_seconds = 0", "line 2: "),
    ] {
        let error = Config::parse(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(said) && !error.contains("hunter2"), "{error}");
    }
    let config = Config::parse(b"[[provider]]\nname = 'a'\nsettings = { password = 'hunter2' }").unwrap();
    assert!(!format!("{config:?}").contains("hunter2"));
}
