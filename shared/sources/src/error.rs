//! Why bytes are no source. No message quotes the input, which may hold secrets.

use serde::Deserialize;
use serde_json::error::Category;
use serde_json::value::RawValue;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("it is empty; if it was piped from Terraform, that command failed")]
    Empty,
    #[error("it is an empty state: `terraform show -json` found none in that folder or workspace")]
    NoState,
    #[error("it is not UTF-8 text, nor UTF-16 with a byte order mark")]
    NotText,
    #[error("it is larger than the limit of 1 GiB")]
    TooLarge,
    #[error("its values are nested deeper than the limit of 128 levels")]
    TooDeep,
    #[error("it is truncated: the JSON stops at line {line}, before its end")]
    Truncated { line: usize },
    #[error("it is not valid JSON at line {line}, column {column}")]
    Syntax { line: usize, column: usize },
    #[error("it is damaged: {part} is missing or not as Terraform writes it")]
    Damaged { part: &'static str },
    #[error("it is encrypted by OpenTofu; pipe `tofu show -json` into `truedrift check -` instead")]
    Encrypted,
    #[error("it is a version {0} state, from before Terraform 0.12; apply it once with a newer Terraform")]
    OldState(u64),
    #[error("its format version, {0}, is newer than this truedrift can read")]
    NewerFormat(u64),
    #[error(
        "it only records the backend, as .terraform/terraform.tfstate does; use `terraform state pull` for the state"
    )]
    BackendRecord,
    #[error("it is a binary plan; run `terraform show -json PLANFILE | truedrift check -`")]
    BinaryPlan,
    #[error(
        "it is the log of `terraform plan -json`, which holds no values; \
         run `terraform plan -out=tfplan`, then `terraform show -json tfplan | truedrift check -`"
    )]
    PlanLog,
    #[error("it is a plan as printed for people; run `terraform show -json PLANFILE | truedrift check -`")]
    PrintedPlan,
    #[error(
        "other output surrounds the JSON, as a CI wrapper adds; set `terraform_wrapper: false` or \
         `tofu_wrapper: false`, or run `terraform-bin show -json PLANFILE`"
    )]
    Wrapped,
    #[error(transparent)]
    Manifest(#[from] crate::manifest::Error),
    #[error("it is not a Terraform state, the JSON of a plan, or a Kubernetes manifest")]
    NotASource,
}

impl Error {
    /// serde's own message would quote the value that it stumbled on.
    pub(crate) fn of_json(error: &serde_json::Error, part: &'static str) -> Self {
        match error.classify() {
            Category::Eof => Self::Truncated { line: error.line() },
            Category::Syntax if error.to_string().starts_with("recursion limit") => Self::TooDeep,
            Category::Syntax => Self::Syntax { line: error.line(), column: error.column() },
            Category::Data | Category::Io => Self::Damaged { part },
        }
    }
}

/// Parses one part of a document that is known to be JSON.
pub(crate) fn part<'a, T: Deserialize<'a>>(raw: &'a RawValue, name: &'static str) -> Result<T, Error> {
    serde_json::from_str(raw.get()).map_err(|error| match Error::of_json(&error, name) {
        Error::TooDeep => Error::TooDeep,
        _ => Error::Damaged { part: name },
    })
}

/// A part that may be left out.
pub(crate) fn optional_part<'a, T: Deserialize<'a> + Default>(
    raw: Option<&'a RawValue>,
    name: &'static str,
) -> Result<T, Error> {
    raw.map_or_else(|| Ok(T::default()), |raw| part(raw, name))
}
