//! Domain names, which Route 53 returns in lower case, with a final dot and with octal escapes: `\052.example.com.`.

/// One spelling for each name: lower case, no final dot, no escapes.
pub fn plain(name: &str) -> String {
    let mut parts = name.trim_end_matches('.').split('\\');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.get(..3).and_then(|digits| u8::from_str_radix(digits, 8).ok()) {
            Some(byte) => bytes.extend([&[byte], &part.as_bytes()[3..]].concat()),
            None => bytes.extend([b"\\", part.as_bytes()].concat()),
        }
    }
    String::from_utf8_lossy(&bytes).to_ascii_lowercase()
}

/// A plain name as a request must spell it.
pub fn escaped(plain: &str) -> String {
    let spell = |byte: u8| match byte {
        b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' | b'.' | b'*' => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    plain.bytes().chain([b'.']).map(spell).collect()
}

/// The state's own spelling if it is of the same name. Providers differ in what they undo.
pub fn as_recorded(live: &str, recorded: Option<&str>) -> String {
    let live = plain(live);
    recorded.filter(|recorded| plain(recorded) == live).map_or(live, str::to_owned)
}
