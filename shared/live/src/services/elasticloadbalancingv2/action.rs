//! What a listener or a rule does with a request.

use aws_sdk_elasticloadbalancingv2::types::{Action, ActionTypeEnum, ForwardActionConfig};

use crate::reader::*;

pub const ORDER: &str = "the position in the list says the same";

/// In the order in which they run, which need not be that of the reply.
pub fn actions(live: &[Action], recorded: &[Value]) -> Value {
    let mut live: Vec<_> = live.iter().collect();
    live.sort_by_key(|action| action.order());
    // At most one action forwards.
    let spells_out = recorded.iter().any(|action| action["forward"].get(0).is_some());
    blocks(live, |live| action(live, spells_out))
}

/// The one group that an action forwards to, if there is no more to say.
fn only_target(action: &Action) -> Option<&str> {
    let Some(forward) = action.forward_config().filter(|it| !it.target_groups().is_empty()) else {
        return action.target_group_arn();
    };
    let is_sticky = forward.target_group_stickiness_config().and_then(|it| it.enabled()) == Some(true);
    match forward.target_groups() {
        [only] if !is_sticky => only.target_group_arn(),
        _ => None,
    }
}

fn forward(forward: &ForwardActionConfig) -> Value {
    object! {
        "stickiness" => block(forward.target_group_stickiness_config(), |stickiness| object! {
            "duration" => when(stickiness.enabled() == Some(true), stickiness.duration_seconds()),
            "enabled" => stickiness.enabled(),
        }),
        "target_group" => blocks(forward.target_groups(), |group| object! {
            "arn" => group.target_group_arn(),
            // A weight means nothing without another beside it.
            "weight" => when(forward.target_groups().len() > 1 || group.weight() == Some(0), group.weight()),
        }),
    }
}

/// AWS returns a single target both ways, as `target_group_arn` and spelled out in `forward`. This follows the state.
fn action(action: &Action, spells_out: bool) -> Value {
    let is = |kind| action.r#type() == Some(&kind);
    let shorthand = only_target(action).filter(|_| is(ActionTypeEnum::Forward));
    let needs_block = is(ActionTypeEnum::Forward) && (spells_out || shorthand.is_none());
    let forward = block(action.forward_config().filter(|_| needs_block), forward);
    let cognito = action.authenticate_cognito_config().filter(|_| is(ActionTypeEnum::AuthenticateCognito));
    let oidc = action.authenticate_oidc_config().filter(|_| is(ActionTypeEnum::AuthenticateOidc));
    let response = action.fixed_response_config().filter(|_| is(ActionTypeEnum::FixedResponse));
    let redirect = action.redirect_config().filter(|_| is(ActionTypeEnum::Redirect));
    object! {
        "authenticate_cognito" => block(cognito, |cognito| object! {
            "authentication_request_extra_params" => cognito.authentication_request_extra_params(),
            "on_unauthenticated_request" => cognito.on_unauthenticated_request(),
            "scope" => cognito.scope(),
            "session_cookie_name" => cognito.session_cookie_name(),
            "session_timeout" => cognito.session_timeout(),
            "user_pool_arn" => cognito.user_pool_arn(),
            "user_pool_client_id" => cognito.user_pool_client_id(),
            "user_pool_domain" => cognito.user_pool_domain(),
        }),
        "authenticate_oidc" => block(oidc, |oidc| object! {
            "authentication_request_extra_params" => oidc.authentication_request_extra_params(),
            "authorization_endpoint" => oidc.authorization_endpoint(),
            "client_id" => oidc.client_id(),
            "issuer" => oidc.issuer(),
            "on_unauthenticated_request" => oidc.on_unauthenticated_request(),
            "scope" => oidc.scope(),
            "session_cookie_name" => oidc.session_cookie_name(),
            "session_timeout" => oidc.session_timeout(),
            "token_endpoint" => oidc.token_endpoint(),
            "user_info_endpoint" => oidc.user_info_endpoint(),
        }),
        "fixed_response" => block(response, |response| object! {
            "content_type" => response.content_type(),
            "message_body" => response.message_body(),
            "status_code" => response.status_code(),
        }),
        "forward" => forward,
        "jwt_validation" => block(action.jwt_validation_config(), |jwt| object! {
            "additional_claim" => blocks(jwt.additional_claims(), |claim| object! {
                "format" => claim.format(),
                "name" => claim.name(),
                "values" => claim.values(),
            }),
            "issuer" => jwt.issuer(),
            "jwks_endpoint" => jwt.jwks_endpoint(),
        }),
        "redirect" => block(redirect, |redirect| object! {
            "host" => redirect.host(),
            "path" => redirect.path(),
            "port" => redirect.port(),
            "protocol" => redirect.protocol(),
            "query" => redirect.query(),
            "status_code" => redirect.status_code(),
        }),
        "target_group_arn" => when(!spells_out, shorthand),
        "type" => action.r#type(),
    }
}
