//! Replies, written without their envelopes and sent in the protocol of the request.

use aws_smithy_runtime_api::client::orchestrator::HttpResponse;
use serde_json::{Value, json};

use super::Request;

#[derive(Clone)]
pub enum Reply {
    Xml(String),
    Json(Value),
    Error {
        status: u16,
        code: &'static str,
        message: &'static str,
    },
    WithHeader(Box<Reply>, &'static str, &'static str),
    /// The body ends after this many bytes.
    #[cfg_attr(not(feature = "all-services"), allow(dead_code))]
    Cut(Box<Reply>, usize),
    /// AWS does not answer.
    Never,
}

impl Reply {
    /// The members of the result. For S3 and Route 53, the whole body.
    pub fn xml(members: impl Into<String>) -> Self {
        Self::Xml(members.into())
    }

    /// Sent as CBOR to a client that speaks it.
    pub fn json(body: Value) -> Self {
        Self::Json(body)
    }

    pub fn error(status: u16, code: &'static str) -> Self {
        Self::Error { status, code, message: "refused" }
    }

    pub fn header(self, name: &'static str, value: &'static str) -> Self {
        Self::WithHeader(Box::new(self), name, value)
    }

    #[cfg(feature = "all-services")]
    pub fn cut(self, length: usize) -> Self {
        Self::Cut(Box::new(self), length)
    }

    pub(super) fn to_http(&self, request: &Request) -> Option<HttpResponse> {
        let (operation, service) = (&request.operation, request.service.as_str());
        let is_query = request.content_type.contains("form-urlencoded");
        let encoded = |value: &Value| match request.content_type.as_str() {
            "application/cbor" => cbor(value),
            _ => value.to_string().into_bytes(),
        };
        let (status, body) = match self {
            Self::Never => return None,
            Self::WithHeader(reply, name, value) => {
                let mut response = reply.to_http(request)?;
                response.headers_mut().insert(*name, *value);
                return Some(response);
            }
            Self::Cut(reply, length) => {
                let mut response = reply.to_http(request)?;
                let body = response.body().bytes().unwrap();
                *response.body_mut() = body[..body.len().min(*length)].to_vec().into();
                return Some(response);
            }
            Self::Json(value) => (200, encoded(value)),
            Self::Xml(xml) if !is_query => (200, xml.clone().into_bytes()),
            Self::Xml(xml) => {
                let result = if service == "ec2" { xml.clone() } else { tag(&format!("{operation}Result"), xml) };
                (200, tag(&format!("{operation}Response"), &result).into_bytes())
            }
            Self::Error { status, code, message } => {
                let error = tag("Error", &(tag("Code", code) + &tag("Message", message)));
                let body = match service {
                    "s3" if operation.starts_with("Head") => Vec::new(),
                    "s3" => error.into_bytes(),
                    "ec2" => tag("Response", &tag("Errors", &error)).into_bytes(),
                    _ if is_query || service == "route53" => tag("ErrorResponse", &error).into_bytes(),
                    _ => encoded(&json!({"__type": code, "message": message})),
                };
                (*status, body)
            }
        };
        let mut response = HttpResponse::new(status.try_into().unwrap(), body.into());
        if request.content_type == "application/cbor" {
            response.headers_mut().insert("smithy-protocol", "rpc-v2-cbor");
        }
        Some(response)
    }
}

fn tag(name: &str, content: &str) -> String {
    format!("<{name}>{content}</{name}>")
}

fn cbor(value: &Value) -> Vec<u8> {
    let head = |major: u8, length: u64| [&[major << 5 | 27][..], &length.to_be_bytes()].concat();
    match value {
        Value::Null => vec![0xf6],
        Value::Bool(yes) => vec![0xf4 + u8::from(*yes)],
        Value::Number(number) => match number.as_i64() {
            Some(whole @ 0..) => head(0, whole as u64),
            Some(negative) => head(1, !negative as u64),
            None => head(7, number.as_f64().unwrap().to_bits()),
        },
        Value::String(text) => [head(3, text.len() as u64), text.clone().into_bytes()].concat(),
        Value::Array(items) => [head(4, items.len() as u64), items.iter().flat_map(cbor).collect()].concat(),
        Value::Object(members) => {
            let pairs = members.iter().flat_map(|(name, value)| [cbor(&json!(name)), cbor(value)].concat());
            [head(5, members.len() as u64), pairs.collect()].concat()
        }
    }
}
