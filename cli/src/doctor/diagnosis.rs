//! What was tried, and what came of it.

use std::fmt;

use anstyle::AnsiColor;
use serde::Serialize;
use truedrift_check::describe::printable;

#[derive(Serialize)]
pub struct Diagnosis {
    format_version: u32,
    items: Vec<Item>,
}

#[derive(Serialize, PartialEq)]
struct Item {
    state: State,
    /// Such as `bucket` or `role`.
    subject: &'static str,
    detail: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    cure: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    Ok,
    Missing,
    /// It could not be tried.
    Unknown,
}

impl Default for Diagnosis {
    fn default() -> Self {
        Self { format_version: 1, items: Vec::new() }
    }
}

impl Diagnosis {
    pub fn ok(&mut self, subject: &'static str, detail: impl ToString) {
        self.add(Item { state: State::Ok, subject, detail: detail.to_string(), cure: None });
    }

    pub fn missing(&mut self, subject: &'static str, detail: impl ToString, cure: impl ToString) {
        self.add(Item { state: State::Missing, subject, detail: detail.to_string(), cure: Some(cure.to_string()) });
    }

    pub fn unknown(&mut self, subject: &'static str, detail: impl ToString) {
        self.add(Item { state: State::Unknown, subject, detail: detail.to_string(), cure: None });
    }

    pub fn count(&self, state: State) -> usize {
        self.items.iter().filter(|item| item.state == state).count()
    }

    fn add(&mut self, item: Item) {
        if !self.items.contains(&item) {
            self.items.push(item);
        }
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Item { state, subject, detail, cure } in &self.items {
            let (word, style) = match state {
                State::Ok => ("ok", AnsiColor::Green.on_default()),
                State::Missing => ("MISSING", AnsiColor::Red.on_default()),
                State::Unknown => ("unknown", AnsiColor::Yellow.on_default()),
            };
            writeln!(f, "{style}{word:<7}{style:#}  {subject:<7}  {}", printable(detail))?;
            cure.iter().try_for_each(|cure| writeln!(f, "{:18}cure: {}", "", printable(cure)))?;
        }
        let [ok, missing, unknown] = [State::Ok, State::Missing, State::Unknown].map(|state| self.count(state));
        writeln!(f, "\n{ok} ok, {missing} missing, {unknown} unknown. Nothing was written.")
    }
}
