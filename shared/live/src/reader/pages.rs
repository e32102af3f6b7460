//! Reads every page of a listing. The SDK's paginators follow a cycle for ever, and take a repeated token for the end.

use super::error::{Error, Result, operation_of};
use crate::guard::PageTokens;

/// The items of all pages: `paged!(request, log_groups).await?`.
///
/// A token that is not called `next_token` is named with its setter, and then the flag that says that there is more,
/// if the reply has one: `paged!(request, policy_names, marker => set_marker, is_truncated)`.
macro_rules! paged {
    ($request:expr, $items:ident) => {
        $crate::reader::paged!($request, $items, next_token => set_next_token)
    };
    ($request:expr, $items:ident, $token:ident => $set_token:ident $(, $is_truncated:ident)?) => {{
        let request = $request;
        $crate::reader::all_pages(
            move |token| request.clone().$set_token(token).send(),
            |page| $crate::reader::Page {
                items: Option::<Vec<_>>::from(page.$items).unwrap_or_default(),
                token: page.$token,
                is_truncated: false $(|| page.$is_truncated)?,
            },
        )
    }};
}
pub(crate) use paged;

pub struct Page<T> {
    pub items: Vec<T>,
    pub token: Option<String>,
    pub is_truncated: bool,
}

pub async fn all_pages<T, O, E, R>(fetch: impl Fn(Option<String>) -> R, open: fn(O) -> Page<T>) -> Result<Vec<T>>
where
    R: Future<Output = Result<O, E>>,
    Error: From<E>,
{
    let (mut items, mut tokens, mut token) = (Vec::new(), PageTokens::default(), None);
    loop {
        let page = open(fetch(token).await?);
        items.extend(page.items);
        token = tokens
            .follow(page.token, page.is_truncated)
            .map_err(|fault| Error::failed(format!("{}: {fault}", operation_of::<O>("Output"))))?;
        if token.is_none() {
            return Ok(items);
        }
    }
}
