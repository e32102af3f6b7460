use aws_sdk_elasticloadbalancingv2::types::{Listener, MutualAuthenticationAttributes};

use super::action::{ORDER, actions};
use super::settings::Settings;
use super::tags_of;
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_lb_listener", "aws_alb_listener"],
    actions: &[
        "elasticloadbalancing:DescribeListenerAttributes",
        "elasticloadbalancing:DescribeListeners",
        "elasticloadbalancing:DescribeTags",
    ],
    gone: &["LoadBalancerNotFound"],
    compared: COMPARED,
    left_out: &[
        (ORDER, &["default_action.order"]),
        (NEVER_RETURNED, &["default_action.authenticate_oidc.client_secret"]),
    ],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let arn = resource.id()?;
    let listeners = aws.shared(resource.required("load_balancer_arn")?, listeners_of).await?;
    let listener = listeners.iter().find(|it| it.listener_arn() == Some(arn)).ok_or(Error::GoneFromParent)?;
    let (settings, tags) = futures::join!(settings(aws, arn, listener), tags_of(aws, arn));
    Ok(attributes(listener, settings.as_ref(), tags, resource))
}

async fn listeners_of(aws: Aws, balancer: String) -> Result<Vec<Listener>> {
    let request = aws.elasticloadbalancingv2().describe_listeners().load_balancer_arn(balancer);
    paged!(request, listeners, next_marker => set_marker).await
}

async fn settings(aws: &Aws, arn: &str, listener: &Listener) -> Result<Settings> {
    // A gateway's listener names no protocol. Those for UDP and TLS have no settings.
    if listener.protocol().is_some_and(|protocol| !["GENEVE", "HTTP", "HTTPS", "TCP"].contains(&protocol.as_str())) {
        return Ok(Settings::new(std::iter::empty()));
    }
    let reply = aws.elasticloadbalancingv2().describe_listener_attributes().listener_arn(arn).send().await?;
    Ok(Settings::new(reply.attributes().iter().map(|it| (it.key(), it.value()))))
}

fn request_header<'a>(settings: Result<&Settings, &'a Error>, name: &str) -> Result<Maybe, &'a Error> {
    settings.map(|it| it.text(&format!("routing.http.request.x_amzn_{name}.header_name")))
}

fn response_header<'a>(settings: Result<&Settings, &'a Error>, name: &str) -> Result<Maybe, &'a Error> {
    settings.map(|it| it.text(&format!("routing.http.response.{name}.header_value")))
}

fn mutual_authentication(tls: &MutualAuthenticationAttributes) -> Value {
    let is_on = tls.mode() != Some("off");
    object! {
        "advertise_trust_store_ca_names" => when(is_on, tls.advertise_trust_store_ca_names()),
        "ignore_client_certificate_expiry" => when(is_on, tls.ignore_client_certificate_expiry()),
        "mode" => tls.mode(),
        "trust_store_arn" => when(is_on, tls.trust_store_arn()),
    }
}

table! {
    const COMPARED = fn attributes(
        listener: &Listener,
        settings: Result<&Settings, &Error>,
        tags: Result<Value>,
        resource: &Resource,
    ) {
        "alpn_policy" => listener.alpn_policy().first(),
        "certificate_arn" => listener.certificates().first().map(|certificate| certificate.certificate_arn()),
        "default_action" => actions(listener.default_actions(), resource.recorded_list("default_action")),
        "load_balancer_arn" => listener.load_balancer_arn(),
        "mutual_authentication" => block(listener.mutual_authentication(), mutual_authentication),
        "port" => listener.port(),
        "protocol" => listener.protocol(),
        "routing_http_request_x_amzn_mtls_clientcert_header_name" => request_header(settings, "mtls_clientcert"),
        "routing_http_request_x_amzn_mtls_clientcert_issuer_header_name" =>
            request_header(settings, "mtls_clientcert_issuer"),
        "routing_http_request_x_amzn_mtls_clientcert_leaf_header_name" =>
            request_header(settings, "mtls_clientcert_leaf"),
        "routing_http_request_x_amzn_mtls_clientcert_serial_number_header_name" =>
            request_header(settings, "mtls_clientcert_serial_number"),
        "routing_http_request_x_amzn_mtls_clientcert_subject_header_name" =>
            request_header(settings, "mtls_clientcert_subject"),
        "routing_http_request_x_amzn_mtls_clientcert_validity_header_name" =>
            request_header(settings, "mtls_clientcert_validity"),
        "routing_http_request_x_amzn_tls_cipher_suite_header_name" => request_header(settings, "tls_cipher_suite"),
        "routing_http_request_x_amzn_tls_version_header_name" => request_header(settings, "tls_version"),
        "routing_http_response_access_control_allow_credentials_header_value" =>
            response_header(settings, "access_control_allow_credentials"),
        "routing_http_response_access_control_allow_headers_header_value" =>
            response_header(settings, "access_control_allow_headers"),
        "routing_http_response_access_control_allow_methods_header_value" =>
            response_header(settings, "access_control_allow_methods"),
        "routing_http_response_access_control_allow_origin_header_value" =>
            response_header(settings, "access_control_allow_origin"),
        "routing_http_response_access_control_expose_headers_header_value" =>
            response_header(settings, "access_control_expose_headers"),
        "routing_http_response_access_control_max_age_header_value" =>
            response_header(settings, "access_control_max_age"),
        "routing_http_response_content_security_policy_header_value" =>
            response_header(settings, "content_security_policy"),
        "routing_http_response_strict_transport_security_header_value" =>
            response_header(settings, "strict_transport_security"),
        "routing_http_response_x_content_type_options_header_value" =>
            response_header(settings, "x_content_type_options"),
        "routing_http_response_x_frame_options_header_value" => response_header(settings, "x_frame_options"),
        "routing_http_response_server_enabled" => settings.map(|it| it.switch("routing.http.response.server.enabled")),
        "ssl_policy" => listener.ssl_policy(),
        "tags" => tags,
        "tcp_idle_timeout_seconds" => settings.map(|it| it.number("tcp.idle_timeout.seconds")),
    }
}
