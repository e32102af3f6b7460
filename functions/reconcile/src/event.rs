//! From the many envelopes in which news arrives, to jobs.

use aws_lambda_events::eventbridge::EventBridgeEvent;
use aws_lambda_events::s3::S3Entity;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use truedrift_alert::runtime::job::{Check, FollowUp, Job, Written};
use truedrift_alert::runtime::sweep_job::SweepJob;
use truedrift_check::Location;
use truedrift_check::trail::Record;

/// Does not quote the event, which could be anything.
#[derive(Debug, thiserror::Error)]
#[error("it is neither a job nor an event of S3 or CloudTrail; an EventBridge target must pass the event on unchanged")]
pub struct Unrecognised;

#[derive(Deserialize)]
#[serde(untagged)]
enum Event {
    Job(Job),
    FollowUp(FollowUp),
    Written(Written),
    Sweep(SweepJob),
    Records {
        #[serde(rename = "Records")]
        records: Vec<Event>,
    },
    S3 {
        #[serde(rename = "eventName")]
        name: String,
        s3: Box<S3Entity>,
    },
    Bridge(Box<EventBridgeEvent<Detail>>),
    SnsRecord {
        #[serde(rename = "Sns")]
        sns: Box<Event>,
    },
    SnsEnvelope {
        #[serde(rename = "Message")]
        message: String,
    },
    /// What S3 sends when a bucket's notifications are saved.
    Test {
        #[serde(rename = "Event")]
        _event: TestEvent,
    },
}

#[derive(Deserialize)]
enum TestEvent {
    #[serde(rename = "s3:TestEvent")]
    S3,
}

#[derive(Serialize, Deserialize)]
struct Detail {
    bucket: Bucket,
    object: Object,
}

#[derive(Serialize, Deserialize)]
struct Bucket {
    name: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Object {
    key: String,
    version_id: Option<String>,
    etag: Option<String>,
}

/// A job, and whether S3 prompted it. S3 tells of every object, watched or not.
#[derive(Debug, PartialEq)]
pub enum Request {
    Job(Job),
    /// With the ETag of what was written.
    Notice(Check, Option<String>),
    FollowUp(FollowUp),
    Written(Written),
    Sweep(SweepJob),
    /// A write call that CloudTrail has seen.
    Call(Box<Record>),
}

pub fn requests(event: &str) -> Result<Vec<Request>, Unrecognised> {
    let event: Value = serde_json::from_str(event).map_err(|_| Unrecognised)?;
    if event["detail-type"] == "AWS API Call via CloudTrail" {
        return Ok(Vec::from_iter(Record::in_envelope(&event).map(|record| Request::Call(record.into()))));
    }
    unwrap(Event::deserialize(event).map_err(|_| Unrecognised)?)
}

fn unwrap(event: Event) -> Result<Vec<Request>, Unrecognised> {
    Ok(match event {
        Event::Job(job) => vec![Request::Job(job)],
        Event::FollowUp(job) => vec![Request::FollowUp(job)],
        Event::Written(job) => vec![Request::Written(job)],
        Event::Sweep(job) => vec![Request::Sweep(job)],
        Event::Records { records } => {
            records.into_iter().map(unwrap).collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect()
        }
        Event::S3 { name, s3 } => {
            let (bucket, key) = s3.bucket.name.zip(s3.object.key).ok_or(Unrecognised)?;
            let object = Object { key: form_decoded(&key), version_id: s3.object.version_id, etag: s3.object.e_tag };
            vec![notice(&bucket, &object.key, name.contains("ObjectCreated"), &object)]
        }
        Event::Bridge(event) => {
            let Detail { bucket, object } = event.detail;
            // AWS does not say whether this key is encoded. The reading that names no object comes to nothing.
            let mut keys = vec![object.key.clone(), form_decoded(&object.key)];
            keys.dedup();
            let uploaded = event.detail_type == "Object Created";
            keys.iter().map(|key| notice(&bucket.name, key, uploaded, &object)).collect()
        }
        Event::SnsRecord { sns } => unwrap(*sns)?,
        Event::SnsEnvelope { message } => requests(&message)?,
        Event::Test { .. } => Vec::new(),
    })
}

fn notice(bucket: &str, key: &str, uploaded: bool, object: &Object) -> Request {
    let of_upload = |text: &Option<String>| text.clone().filter(|text| uploaded && !text.is_empty() && text != "null");
    let check = Check { uploaded, version: of_upload(&object.version_id), ..Check::of(Location::new(bucket, key)) };
    Request::Notice(check, of_upload(&object.etag))
}

fn form_decoded(key: &str) -> String {
    percent_encoding::percent_decode_str(&key.replace('+', " ")).decode_utf8_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn s3_event(name: &str, key: &str) -> Value {
        json!({"Records": [{
            "eventVersion": "2.6", "eventSource": "aws:s3", "eventName": name,
            "s3": {"bucket": {"name": "states"}, "object": {"key": key, "versionId": "v1", "eTag": "e1"}},
        }]})
    }

    fn bridge_event(detail_type: &str, key: &str) -> Value {
        json!({
            "source": "aws.s3", "detail-type": detail_type,
            "detail": {"bucket": {"name": "states"}, "object": {"key": key, "version-id": "v1", "etag": "e1"}},
        })
    }

    fn parse(event: &Value) -> Vec<Request> {
        requests(&event.to_string()).unwrap()
    }

    fn upload(key: &str) -> Request {
        let check = Check::of(Location::new("states", key));
        Request::Notice(Check { uploaded: true, version: Some("v1".into()), ..check }, Some("e1".into()))
    }

    #[test]
    fn a_direct_key_is_decoded_exactly_once() {
        let event = s3_event("ObjectCreated:CompleteMultipartUpload", "env%3A/my+app%2B1/a=b%2541.tfstate");
        assert_eq!(parse(&event), [upload("env:/my app+1/a=b%41.tfstate")]);
    }

    #[test]
    fn sns_envelopes_are_opened() {
        let message = s3_event("ObjectCreated:Put", "a.tfstate").to_string();
        assert_eq!(parse(&json!({"Type": "Notification", "Message": message})), [upload("a.tfstate")]);
        assert_eq!(parse(&json!({"Records": [{"Sns": {"Message": message}}]})), [upload("a.tfstate")]);
    }

    #[test]
    fn an_eventbridge_key_is_tried_as_it_is_and_decoded() {
        assert_eq!(parse(&bridge_event("Object Created", "env:/a.tfstate")), [upload("env:/a.tfstate")]);
        assert_eq!(
            parse(&bridge_event("Object Created", "a+b.tfstate")),
            [upload("a+b.tfstate"), upload("a b.tfstate")]
        );
    }

    #[test]
    fn a_deletion_is_no_upload_and_names_no_version() {
        let deletion = [Request::Notice(Check::of(Location::new("states", "a.tfstate")), None)];
        assert_eq!(parse(&bridge_event("Object Deleted", "a.tfstate")), deletion);
        assert_eq!(parse(&s3_event("ObjectRemoved:DeleteMarkerCreated", "a.tfstate")), deletion);
    }

    #[test]
    fn the_test_event_of_s3_is_dropped() {
        assert_eq!(parse(&json!({"Service": "Amazon S3", "Event": "s3:TestEvent", "Bucket": "states"})), []);
    }

    #[test]
    fn a_job_needs_only_its_object() {
        let job = json!({"job": "check", "bucket": "states", "key": "a+b.tfstate"});
        assert_eq!(parse(&job), [Request::Job(Job::Check(Check::of(Location::new("states", "a+b.tfstate"))))]);
    }

    #[test]
    fn a_job_comes_back_as_it_was_queued() {
        let job = FollowUp { check: Check::of(Location::new("states", "a.tfstate")), token: "t".to_owned() };
        assert_eq!(parse(&json!(job)), [Request::FollowUp(job.clone())]);
        let job = Written { check: job.check, etag: "e1".to_owned(), is_no_plan: true };
        assert_eq!(parse(&json!(job)), [Request::Written(job)]);
    }

    #[test]
    fn anything_else_is_an_error() {
        for event in ["not JSON", "{}", r#"{"Records": [{}]}"#, r#"{"Event": "other"}"#, r#"{"job": "other"}"#] {
            assert!(requests(event).is_err(), "{event}");
        }
    }
}
