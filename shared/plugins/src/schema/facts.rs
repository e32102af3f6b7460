//! A plugin's schema as facts for the rules, in the format that `scripts/facts/table.py` describes.

use truedrift_normalize::facts;

use super::types::{Field, Fields, Form, Type};

pub(super) fn add(type_name: &str, fields: &Fields) {
    if facts::of(type_name).is_none() && is_word(type_name) {
        let mut lines = Vec::new();
        let own = line(type_name, fields, "", &mut lines);
        lines.push(own);
        lines.sort_unstable();
        facts::add(lines.join("\n"));
    }
}

/// `usage` is for fields that have no flags of their own. The lines of nested objects go to `objects`.
fn line(key: &str, fields: &Fields, usage: &str, objects: &mut Vec<String>) -> String {
    let mut line = format!("{key}\t");
    for (name, field) in fields.iter().filter(|(name, _)| is_word(name)) {
        let Field { required, optional, computed, sensitive, write_only, form, .. } = *field;
        let letters = |flags: &[(bool, char)]| String::from_iter(flags.iter().filter(|flag| flag.0).map(|flag| flag.1));
        let own = letters(&[(required, 'r'), (optional, 'o'), (computed, 'c')]);
        let usage = if form == Form::Plain { usage } else { &own };
        let marks = letters(&[(matches!(form, Form::Block | Form::Group), 'b'), (sensitive, 's'), (write_only, 'w')]);
        line += &format!("\t{name} {} {usage}{marks}", kind(&field.kind, usage, objects));
    }
    line
}

fn kind(of: &Type, usage: &str, objects: &mut Vec<String>) -> String {
    match of {
        Type::String => "s".to_owned(),
        Type::Number => "n".to_owned(),
        Type::Bool => "b".to_owned(),
        Type::Dynamic | Type::Tuple(_) => "a".to_owned(),
        Type::List(element) => format!("L{}", kind(element, usage, objects)),
        Type::Set(element) => format!("S{}", kind(element, usage, objects)),
        Type::Map(element) => format!("M{}", kind(element, usage, objects)),
        Type::Object(fields) => {
            let rest = line("", fields, usage, objects);
            let key = format!("@{}", objects.len());
            objects.push(format!("{key}{rest}"));
            key
        }
    }
}

fn is_word(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_ascii_graphic() && c != '@')
}

#[cfg(test)]
mod tests {
    use facts::Kind;

    use super::*;

    #[test]
    fn the_rules_get_kinds_and_flags_at_every_depth() {
        let attribute =
            |json: &str| Field { form: Form::Attribute, ..Field::plain(Type::parse(json.as_bytes()).unwrap()) };
        let rule =
            Fields::from([("token".to_owned(), Field { sensitive: true, required: true, ..attribute(r#""string""#) })]);
        let rules = Field { form: Form::Block, optional: true, ..Field::plain(Type::Set(Type::Object(rule).into())) };
        let status = Field { computed: true, ..attribute(r#"["list", ["object", {"ready": "bool", "a b": "bool"}]]"#) };
        add("acme_thing", &Fields::from([("rule".to_owned(), rules), ("status".to_owned(), status)]));

        let thing = facts::of("acme_thing").unwrap();
        let (rule, ready) = (thing.child("rule").unwrap(), thing.child("status").unwrap().child("ready").unwrap());
        assert!(rule.is_block() && rule.is_order_free() && rule.child("token").unwrap().is_sensitive());
        assert!(ready.kind() == Kind::Bool && ready.is_computed() && !ready.is_configurable());
    }
}
