//! What JSON would take once it is parsed, told without parsing it.

/// A `Value` in a vector that has doubled, or a key and its value in a tree's node that is half full.
const MEMBER: usize = 96;
/// The first node of a map, which has room for eleven entries.
const OBJECT: usize = 560;
/// The first four places of a vector.
const ARRAY: usize = 48;
/// What the allocator adds to a string.
const STRING: usize = 24;

#[derive(Default)]
pub(crate) struct Weight {
    /// An estimate, on the high side.
    pub bytes: usize,
    /// How many lists and objects enclose its innermost value.
    pub depth: usize,
}

/// `json` is known to be valid.
pub(crate) fn of(json: &str) -> Weight {
    let (json, mut at) = (json.as_bytes(), 0);
    let (mut bytes, mut depth, mut deepest) = (0_u64, 0_usize, 0);
    while at < json.len() {
        bytes += match json[at] {
            b'"' => {
                let start = at;
                at += 1;
                while at < json.len() && json[at] != b'"' {
                    at += if json[at] == b'\\' { 2 } else { 1 };
                }
                STRING + at - start
            }
            open @ (b'{' | b'[') => {
                depth += 1;
                deepest = deepest.max(depth);
                match (open, json.get(at + 1)) {
                    (_, Some(b'}' | b']')) => 0,
                    (b'{', _) => OBJECT + MEMBER,
                    _ => ARRAY + MEMBER,
                }
            }
            b'}' | b']' => {
                depth = depth.saturating_sub(1);
                0
            }
            b',' => MEMBER,
            _ => 0,
        } as u64;
        at += 1;
    }
    Weight { bytes: usize::try_from(bytes).unwrap_or(usize::MAX), depth: deepest }
}
