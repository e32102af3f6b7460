//! The body for Amazon Q Developer in chat applications, which drops any other shape without an error.

use serde_json::json;
use truedrift_ledger::records::Annex;
use truedrift_ledger::records::alert::Alert;

const LONGEST_DESCRIPTION: usize = 8000;

/// `None` if it is too long.
pub fn body(alert: &Alert, annex: &Annex, title: &str, thread: &str) -> Option<String> {
    // Inside a code block only these still act: they end it, make a link or call people.
    let text = super::text::body(alert, annex).replace('`', "\\u0060").replace('<', "\\u003c").replace('@', "\\u0040");
    let description = format!("```\n{text}\n```");
    let notification = json!({
        "version": "1.0",
        "source": "custom",
        "id": alert.id,
        "content": {"textType": "client-markdown", "title": title, "description": description},
        "metadata": {"threadId": thread, "summary": title, "eventType": alert.kind.as_str()},
    });
    (description.len() <= LONGEST_DESCRIPTION).then(|| notification.to_string())
}
