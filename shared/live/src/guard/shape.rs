//! Refuses a success that lacks its expected shape. The SDK would take it for an empty answer.

use std::fmt;

use aws_smithy_runtime_api::box_error::BoxError;
use aws_smithy_runtime_api::client::interceptors::Intercept;
use aws_smithy_runtime_api::client::interceptors::context::FinalizerInterceptorContextMut;
use aws_smithy_runtime_api::client::orchestrator::{Metadata, OrchestratorError};
use aws_smithy_runtime_api::client::runtime_components::RuntimeComponents;
use aws_smithy_types::config_bag::ConfigBag;

use super::body::Body;

const TOKENS: &[&str] = &["Marker", "NextMarker", "NextToken", "nextToken"];

/// What the body of a successful reply holds. Members are named as on the wire, and `a|b` is either.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Shape {
    /// This member, which may be empty, as a list is. A page that leads to another may leave it out.
    Has(&'static str),
    /// This member, with something in it.
    Filled(&'static str),
    /// A whole document, all of whose members are optional.
    Whole,
    /// A whole document, or no body.
    WholeOrNone,
}

/// Why a successful reply is not believed. It quotes nothing of the reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BrokenReply {
    /// The body is empty, cut short or no document.
    Incomplete,
    /// The body lacks this member.
    Lacks(&'static str),
}

impl Shape {
    fn check(self, bytes: &[u8]) -> Result<(), BrokenReply> {
        if matches!(self, Self::WholeOrNone) && bytes.is_empty() {
            return Ok(());
        }
        let body = Body::parse(bytes).ok_or(BrokenReply::Incomplete)?;
        let (Self::Has(names) | Self::Filled(names)) = self else { return Ok(()) };
        let is_there = names.split('|').any(|name| body.has(name, matches!(self, Self::Filled(_))));
        let leads_on = || matches!(self, Self::Has(_)) && TOKENS.iter().any(|token| body.has(token, true));
        if is_there || leads_on() { Ok(()) } else { Err(BrokenReply::Lacks(names)) }
    }
}

/// An SDK interceptor that turns a misshapen success into a [`BrokenReply`], which the SDK retries like a cut connection.
#[derive(Debug)]
#[non_exhaustive]
pub struct ShapeCheck {
    shapes: &'static [(&'static str, Shape)],
}

impl ShapeCheck {
    /// Takes the shape of each operation, by its name in the API. Other operations are not checked.
    pub fn new(shapes: &'static [(&'static str, Shape)]) -> Self {
        Self { shapes }
    }
}

impl Intercept for ShapeCheck {
    fn name(&self) -> &'static str {
        "ShapeCheck"
    }

    fn modify_before_attempt_completion(
        &self,
        context: &mut FinalizerInterceptorContextMut<'_>,
        _: &RuntimeComponents,
        config: &mut ConfigBag,
    ) -> Result<(), BoxError> {
        let operation = config.load::<Metadata>().map(Metadata::name);
        if let Some((_, shape)) = self.shapes.iter().find(|(name, _)| Some(*name) == operation)
            && let Some(response) = context.response()
            && let Some(outcome) = context.output_or_error()
            && outcome.is_ok()
            && let Err(fault) = shape.check(response.body().bytes().unwrap_or_default())
            && let Some(outcome) = context.output_or_error_mut()
        {
            *outcome = Err(OrchestratorError::response(fault.into()));
        }
        Ok(())
    }
}

impl fmt::Display for BrokenReply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Incomplete => f.write_str("the reply is empty or cut short"),
            Self::Lacks(member) => write!(f, "the reply lacks {member}"),
        }
    }
}

impl std::error::Error for BrokenReply {}
