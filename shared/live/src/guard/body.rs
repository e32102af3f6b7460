//! Finds the members of a reply, in any of AWS's protocols.

use std::collections::HashMap;

use serde_json::value::RawValue;

/// The root, the result inside a query reply's root, and the members of that.
const XML_LEVELS: usize = 3;

pub enum Body<'a> {
    /// Each member's name, and whether it has any content.
    Members(Vec<(&'a str, bool)>),
    /// The SDK itself notices where CBOR is cut short.
    Cbor(&'a [u8]),
}

impl<'a> Body<'a> {
    /// `None` if it is empty, cut short or no document at all.
    pub fn parse(bytes: &'a [u8]) -> Option<Self> {
        const CBOR_MAP: u8 = 5;
        if bytes.first()? >> 5 == CBOR_MAP {
            return Some(Self::Cbor(bytes));
        }
        let text = str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}').trim();
        if text.starts_with('<') { xml_members(text) } else { json_members(text) }.map(Self::Members)
    }

    pub fn has(&self, member: &str, with_content: bool) -> bool {
        match self {
            Self::Members(members) => members.iter().any(|&(name, filled)| name == member && (filled || !with_content)),
            Self::Cbor(bytes) => bytes.windows(member.len()).any(|window| window == member.as_bytes()),
        }
    }
}

fn json_members(text: &str) -> Option<Vec<(&str, bool)>> {
    let members: HashMap<&str, &RawValue> = serde_json::from_str(text).ok()?;
    let is_filled = |value: &str| value.chars().any(|sign| !sign.is_whitespace() && !"{}[]\"".contains(sign));
    let present = members.into_iter().filter(|(_, value)| value.get() != "null");
    Some(present.map(|(name, value)| (name, is_filled(value.get()))).collect())
}

/// Follows the nesting and nothing else: the SDK checks the rest, but takes the end of the text for closing tags.
fn xml_members(mut rest: &str) -> Option<Vec<(&str, bool)>> {
    let (mut members, mut depth) = (Vec::new(), 0_usize);
    loop {
        rest = rest.split_once('<')?.1;
        let asides = [("?", "?>"), ("!--", "-->"), ("![CDATA[", "]]>")];
        if let Some((_, end)) = asides.iter().find(|(start, _)| rest.starts_with(start)) {
            rest = rest.split_once(end)?.1;
            continue;
        }
        let tag;
        (tag, rest) = rest.split_once('>')?;
        if tag.starts_with('/') {
            depth = depth.checked_sub(1)?;
        } else {
            let is_open = !tag.ends_with('/');
            if depth < XML_LEVELS {
                let name = tag.split(|sign: char| sign == '/' || sign.is_whitespace()).next()?.rsplit(':').next()?;
                members.push((name, is_open && !rest.trim_start().starts_with("</")));
            }
            depth += usize::from(is_open);
        }
        if depth == 0 {
            return Some(members);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Body;

    #[test]
    fn a_document_is_whole_only_at_its_last_byte() {
        let xml = r#"<?xml version="1.0"?><!-- <a> --><a xmlns="b"><b/><c><![CDATA[</c></a>]]></c><a>é</a></a>"#;
        for text in [xml, r#"{"b": [], "c": {"d": "}"}}"#] {
            let whole = Body::parse(text.as_bytes()).unwrap();
            let found = [whole.has("b", false), whole.has("b", true), whole.has("c", true), whole.has("d", false)];
            assert_eq!(found, [true, false, true, false], "{text}");
            for length in 0..text.len() {
                assert!(Body::parse(&text.as_bytes()[..length]).is_none(), "{length} bytes of {text}");
            }
        }
    }
}
