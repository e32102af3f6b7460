//! Where each object is, below the ledger's prefix.

/// The folder of the [`StoredSource`](crate::records::StoredSource) objects.
pub const SOURCES: &str = "sources/";
/// The [`Dispatch`](crate::records::Dispatch) object.
pub const DISPATCH: &str = "dispatch.json";
/// The [`Audit`](crate::records::Audit) object.
pub const DEPLOYMENT: &str = "deployment.json";
/// The [`EventLog`](crate::records::EventLog) object.
pub const EVENTS: &str = "events.json";

const HINTS: &str = "hints/";
const SEATS: &str = "seats/";
const REPORTS: &str = "reports/";
pub(crate) const INVENTORY: &str = "inventory/";

/// What stands for a name in keys and ids.
pub fn fingerprint(parts: &[&str]) -> String {
    truedrift_normalize::digest(parts, 12)
}

/// The object of the source called `name`.
pub fn source(name: &str) -> String {
    format!("{SOURCES}{}.json", fingerprint(&[name]))
}

/// The [`Hints`](crate::records::Hints) on the source called `name`.
pub fn hints(name: &str) -> String {
    format!("{HINTS}{}.json", fingerprint(&[name]))
}

/// The [`HeldIndex`](crate::records::HeldIndex) of `service`.
pub fn held(service: &str) -> String {
    format!("{INVENTORY}held/{service}.json")
}

/// The folder in which each worker that reads `account` has an object.
pub fn seats(account: &str) -> String {
    format!("{SEATS}{account}/")
}

/// The whole of an alert that was sent only in part.
pub fn report(alert_id: &str) -> String {
    format!("{REPORTS}{alert_id}.json")
}

/// The last name in `key`, without its ending.
pub fn stem(key: &str) -> &str {
    let name = key.rsplit('/').next().unwrap_or(key);
    name.strip_suffix(".json").unwrap_or(name)
}

/// Whether `key` is one of the ledger's own objects, or the configuration that a deployment keeps beside them.
pub fn is_own(key: &str) -> bool {
    let is_in_folder = [SOURCES, REPORTS, INVENTORY, HINTS, SEATS].iter().any(|folder| key.starts_with(folder));
    is_in_folder && key.ends_with(".json") || [DEPLOYMENT, DISPATCH, EVENTS, "truedrift.toml"].contains(&key)
}
