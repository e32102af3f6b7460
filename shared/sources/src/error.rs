//! Why bytes are no source. No message quotes the input, which may hold secrets.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, SeqAccess, Visitor};
use serde_json::error::Category;
use serde_json::value::RawValue;

/// The first level of nesting that `serde_json` refuses.
pub(crate) const DEEPEST: usize = 128;

/// Why bytes are no source. Each message says what to do, and none quotes the input.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It has no content.
    #[error("it is empty; if it was piped from Terraform, that command failed")]
    Empty,
    /// `show -json` found no state.
    #[error("it is an empty state: `terraform show -json` found none in that folder or workspace")]
    NoState,
    /// It is in no encoding that is read.
    #[error("it is not UTF-8 text, nor UTF-16 with a byte order mark")]
    NotText,
    /// It is past [`LARGEST_SOURCE`](crate::LARGEST_SOURCE).
    #[error("it is larger than the limit of 1 GiB")]
    TooLarge,
    /// The system refused the memory.
    #[error("there is not enough memory to read it")]
    NoMemory,
    /// The list of a state's resources would take more than 128 MiB, and more than twice its size.
    #[error("it lists too many resources for its size: their names alone would take too much memory")]
    TooManyResources,
    /// Its lists and objects are nested too deeply.
    #[error("its values are nested deeper than the limit of 128 levels")]
    TooDeep,
    /// Its JSON stops early.
    #[error("it is truncated: the JSON stops at line {line}, before its end")]
    Truncated {
        /// The last line.
        line: usize,
    },
    /// It is not JSON.
    #[error("it is not valid JSON at line {line}, column {column}")]
    Syntax {
        /// Counted from 1.
        line: usize,
        /// Counted from 1.
        column: usize,
    },
    /// It is JSON, and a part has the wrong shape.
    #[error("it is damaged: {part} is missing or not as Terraform writes it")]
    Damaged {
        /// Which part.
        part: &'static str,
    },
    /// It is an encrypted state or plan.
    #[error("it is encrypted by OpenTofu; pipe `tofu show -json` into `truedrift check -` instead")]
    Encrypted,
    /// It is a state of this old version.
    #[error("it is a version {0} state, from before Terraform 0.12; apply it once with a newer Terraform")]
    OldState(u64),
    /// It is of this unknown version.
    #[error("its format version, {0}, is newer than this truedrift can read")]
    NewerFormat(u64),
    /// It says only where the state is.
    #[error(
        "it only records the backend, as .terraform/terraform.tfstate does; use `terraform state pull` for the state"
    )]
    BackendRecord,
    /// It is a plan file, and not its JSON.
    #[error("it is a binary plan; run `terraform show -json PLANFILE | truedrift check -`")]
    BinaryPlan,
    /// It is the log of a plan.
    #[error(
        "it is the log of `terraform plan -json`, which holds no values; \
         run `terraform plan -out=tfplan`, then `terraform show -json tfplan | truedrift check -`"
    )]
    PlanLog,
    /// It is the plan that HCP Terraform shows to those who may not see the whole.
    #[error(
        "it is HCP Terraform's redacted plan, which lacks the configuration and the secret values; fetch \
         /api/v2/runs/RUN/plan/json-output with a user or team token that has admin access to the workspace"
    )]
    RedactedPlan,
    /// It is a plan as text.
    #[error("it is a plan as printed for people; run `terraform show -json PLANFILE | truedrift check -`")]
    PrintedPlan,
    /// There is more than the JSON.
    #[error(
        "other output surrounds the JSON, as a CI wrapper adds; set `terraform_wrapper: false` or \
         `tofu_wrapper: false`, or run `terraform-bin show -json PLANFILE`"
    )]
    Wrapped,
    /// It is a manifest that cannot be read.
    #[error(transparent)]
    Manifest(#[from] ManifestError),
    /// It is something else.
    #[error("it is not a Terraform state, the JSON of a plan, or a Kubernetes manifest")]
    NotASource,
}

/// Why a manifest cannot be read. Never quotes the input.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ManifestError {
    /// It is neither YAML nor JSON.
    #[error("it is not valid {format} (line {line})")]
    Syntax {
        /// What it was taken for.
        format: &'static str,
        /// Counted from 1.
        line: u64,
    },
    /// It has yet to be rendered.
    #[error("it looks like a template (line {line}): render it first, as with `helm template`")]
    Template {
        /// Counted from 1.
        line: u64,
    },
    /// It is past this limit.
    #[error("it is past the limit for a manifest, which is {0}")]
    Limit(String),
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

    /// Lines and columns within a part would mislead.
    fn of_part(error: &serde_json::Error, part: &'static str) -> Self {
        match Self::of_json(error, part) {
            Self::TooDeep => Self::TooDeep,
            _ => Self::Damaged { part },
        }
    }
}

/// Parses one part of a document that is known to be JSON.
pub(crate) fn part<'a, T: Deserialize<'a>>(raw: &'a RawValue, name: &'static str) -> Result<T, Error> {
    text_part(raw.get(), name)
}

pub(crate) fn text_part<'a, T: Deserialize<'a>>(json: &'a str, name: &'static str) -> Result<T, Error> {
    serde_json::from_str(json).map_err(|error| Error::of_part(&error, name))
}

/// Parses a part that is a list, one member at a time.
pub(crate) fn for_each<'a, T: Deserialize<'a>>(
    list: &'a RawValue,
    name: &'static str,
    visit: impl FnMut(T) -> Result<(), Error>,
) -> Result<(), Error> {
    struct Each<'e, T, F>(F, &'e mut Result<(), Error>, PhantomData<T>);

    impl<'a, T: Deserialize<'a>, F: FnMut(T) -> Result<(), Error>> Visitor<'a> for Each<'_, T, F> {
        type Value = ();

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'a>>(self, mut members: A) -> Result<(), A::Error> {
            let Self(mut visit, outcome, _) = self;
            while outcome.is_ok() {
                let Some(member) = members.next_element()? else { break };
                *outcome = visit(member);
            }
            Ok(())
        }
    }

    let mut outcome = Ok(());
    let parsed = serde_json::Deserializer::from_str(list.get()).deserialize_seq(Each(visit, &mut outcome, PhantomData));
    outcome.and(parsed.map_err(|error| Error::of_part(&error, name)))
}

/// A part that may be left out.
pub(crate) fn optional_part<'a, T: Deserialize<'a> + Default>(
    raw: Option<&'a RawValue>,
    name: &'static str,
) -> Result<T, Error> {
    raw.map_or_else(|| Ok(T::default()), |raw| part(raw, name))
}
