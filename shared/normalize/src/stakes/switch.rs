//! Values that turn something on or off.

use serde_json::Value;

use super::guard;
use crate::model::pattern::{matches, words};
use crate::model::value;
use crate::place::{Place, Role};

const ON: &str = "true|yes|on|enable|enabled|active|issued|enforced|required|allow|allowed";
const OFF: &str = "false|no|optional|inherited|deny|denied|blocked";

/// These are off, whatever the other value is.
const STOPPED: &str = "off|disable|disabled|inactive|deactivated|suspended|paused|revoked";

/// Names whose `true` stops something.
const STOPS: &str = "*_disable*|*_suspend*|*_paused_*|*_archived_*|*_muted_*|*_silenced_*|*_skip_*";

/// Values that let everyone in, under any name.
const OPEN: &str = "public|public-read*|publicread*|external|internet-facing|loadbalancer|nodeport|everyone|anonymous|\
    allusers|allauthenticatedusers|0.0.0.0/0|::/0";

/// Whether a switch was thrown.
pub(crate) fn is_thrown(place: &Place, from: &Value, to: &Value) -> bool {
    if guard::is_label(place) || guard::is_in_status(place) {
        return false;
    }
    if is_stopped(to) && !is_stopped(from) {
        return true;
    }
    let is_open = |value: &Value| value.as_str().is_some_and(|word| matches(OPEN, &word.to_ascii_lowercase()));
    // A newer provider fills in defaults, so a field that was null has not been opened.
    if is_open(to) && !is_open(from) && (!from.is_null() || place.role == Role::Member) && !guard::is_report(place) {
        return true;
    }
    let is_listed = place.role != Role::Field || to.is_array() || to.is_object();
    if is_listed
        && value::is_blank(from)
        && !value::is_blank(to)
        && matches(STOPS, &words(&place.attribute))
        && !guard::is_report(place)
    {
        return true;
    }
    match (position(from), position(to)) {
        // A flag may only report, as `ready` does. A status that reads like a switch is one.
        (Some(was), Some(is)) => was != is && !(to.is_boolean() && guard::is_report(place)),
        (_, None) if is_stopped(from) => !guard::is_report(place),
        // A newer provider fills in defaults, which keep things running.
        (None, Some(is)) if from.is_null() => {
            let name = words(place.name());
            if is { matches(STOPS, &name) } else { matches("*_enabled_|_enable_*|_active_", &name) }
        }
        _ => is_on_inside(place, from) != is_on_inside(place, to),
    }
}

/// Whether it went from running to stopped.
pub(crate) fn is_turned_off(place: &Place, from: &Value, to: &Value) -> bool {
    position(from) == Some(true) && (is_stopped(to) || to == false && place.is_named("*enabled"))
}

/// For a block that comes or goes as a whole.
fn is_on_inside(place: &Place, value: &Value) -> bool {
    let is_on = |(name, field): (&String, &Value)| {
        matches("enabled|enable|disabled", name) && field == true || is_on_inside(&place.key(name), field)
    };
    match value {
        Value::Array(members) => members.iter().any(|member| is_on_inside(&place.member(), member)),
        Value::Object(fields) => !guard::is_in_status(place) && fields.iter().any(is_on),
        _ => false,
    }
}

fn position(value: &Value) -> Option<bool> {
    let by_word = || {
        let word = value.as_str()?.to_ascii_lowercase();
        (matches(ON, &word) || matches(OFF, &word) || matches(STOPPED, &word)).then(|| matches(ON, &word))
    };
    value.as_bool().or_else(by_word)
}

fn is_stopped(value: &Value) -> bool {
    value.as_str().is_some_and(|word| matches(STOPPED, &word.to_ascii_lowercase()))
}
