//! One resource instance, with every side that is known of it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::path::Step;
use super::pattern::matches;

/// The last few keep the result of a request that a server answered once.
const STATE_ONLY: &str = "random_*|null_resource|terraform_data|time_*|tls_*|local_*|archive_file|\
    kubernetes_certificate_signing_request*|kubernetes_token_request_v1|vault_aws_auth_backend_role_tag|\
    vault_pki_secret_backend_intermediate_cert_request|vault_pki_secret_backend_root_sign_intermediate";

/// A resource's attributes, in Terraform's names.
pub type Attributes = serde_json::Map<String, Value>;

/// What the judge is given of one resource instance.
#[derive(Clone, Default)]
pub struct Resource {
    /// Such as `module.db.aws_rds_cluster.this[0]`.
    pub address: String,
    /// Such as `aws_rds_cluster`.
    pub type_name: String,
    /// Where it lives, if that is known.
    pub region: Option<String>,
    /// The account that it belongs to, if that is known.
    pub account: Option<String>,
    /// What the source last recorded. `None` for a resource that a plan has yet to create.
    pub recorded: Option<Attributes>,
    /// What is there now.
    pub live: Live,
    /// The provider itself read the live side, so it is whole. A reader's holds only what that reader compares.
    pub refreshed: bool,
    /// A data source is evidence for others, and is not judged.
    pub is_data: bool,
    /// Only a plan knows what the configuration wants.
    pub planned: Option<Planned>,
    /// Paths that the source marks as secret.
    pub sensitive: Vec<Vec<Step>>,
    /// Live evidence that a reader brought along.
    pub related: Vec<Related>,
    /// Values that wait for the maintenance window, by attribute.
    pub queued: Attributes,
    /// Top-level attributes that could not be read, or whose evidence could not. They are unchecked.
    pub unread: Vec<(String, Unread)>,
}

/// What reading a resource has shown.
#[derive(Clone, Default)]
pub enum Live {
    /// No reader has been asked yet.
    #[default]
    Unasked,
    /// It exists, with these attributes.
    Found(Attributes),
    /// The right account and region answered that it does not exist.
    Gone,
    /// It could not be read.
    Unread(Unread),
}

/// Another live object that bears on a resource, shaped like the Terraform type that would manage it.
///
/// | Brought by | Type | Attributes that rules read |
/// | --- | --- | --- |
/// | a cluster, whose `cluster_members` names them all | `aws_rds_cluster_instance` | `identifier`, `instance_class`, `auto_minor_version_upgrade` |
/// | a cluster instance | `aws_rds_cluster` | `cluster_identifier`, `engine_version` |
/// | a service or table | `aws_appautoscaling_target` | `resource_id`, `scalable_dimension`, `min_capacity`, `max_capacity`, `suspended_state` |
/// | an Auto Scaling group | `aws_autoscaling_policy` | `autoscaling_group_name`, `enabled` |
/// | an Auto Scaling group | `aws_autoscaling_schedule` | `autoscaling_group_name`, `min_size`, `max_size`, `desired_capacity`, `recurrence`, `end_time` |
/// | an Auto Scaling group | `aws_ecs_capacity_provider` | `auto_scaling_group_provider` |
/// | a scaling target | `aws_appautoscaling_scheduled_action` | `resource_id`, `scalable_dimension`, `scalable_target_action`, `schedule`, `start_time`, `end_time` |
/// | a secret's version | `aws_secretsmanager_secret_rotation` | `secret_id`, `rotation_enabled`, `has_rotated` |
/// | whatever names a key by alias | `aws_kms_alias` | `name`, `target_key_id` |
#[derive(Clone)]
pub struct Related {
    /// The Terraform type whose shape it has.
    pub type_name: &'static str,
    /// Its live values.
    pub attributes: Attributes,
}

/// What a plan will do with a resource.
#[derive(Clone, Default)]
pub struct Planned {
    /// What happens to the resource as a whole.
    pub action: Action,
    /// `None` if it will not exist. Values known only after apply are [`unknown`](crate::unknown).
    pub desired: Option<Attributes>,
    /// The paths that force a replacement.
    pub replace_paths: Vec<Vec<Step>>,
    /// The arguments that the configuration writes, as dotted names without indexes. `a` covers `a.b`, and `a.` is a
    /// block that is written without fields.
    pub written: Vec<String>,
    /// Why the whole resource is replaced or destroyed, where the plan says.
    pub remark: Option<String>,
}

/// What a plan does with a resource as a whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Action {
    /// Nothing.
    #[default]
    Keep,
    /// Makes it.
    Create,
    /// Changes it in place.
    Update,
    /// Destroys it and makes it again, in either order.
    Replace,
    /// Destroys it.
    Delete,
    /// Leaves the state and stays in the cloud.
    Forget,
}

/// Why something was not compared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unread {
    /// The kind of obstacle.
    pub cause: Cause,
    /// Never holds a secret.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub detail: String,
}

impl Unread {
    /// `detail` may be empty.
    pub fn new(cause: Cause, detail: impl Into<String>) -> Self {
        Self { cause, detail: detail.into() }
    }
}

/// The kinds of obstacle to comparing something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cause {
    /// No reader knows the type.
    Unsupported,
    /// A deposed object, which the next apply destroys.
    Superseded,
    /// It is in a passing state such as `modifying`, or the plan put it off.
    Busy,
    /// A targeted or failed plan leaves it out.
    NotPlanned,
    /// The credentials lack a permission.
    Denied,
    /// The service kept refusing for the rate of calls.
    Throttled,
    /// The credentials belong to another account than the resource.
    OtherAccount,
    /// Nothing says in which region it is.
    UnknownRegion,
    /// The check's time ran out first.
    OutOfTime,
    /// Any other failed read.
    Failed,
    /// A plugin says that it is gone, and nothing proves that the right place was asked.
    Unconfirmed,
}

impl Cause {
    /// Whether a read that should have worked did not.
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Unsupported | Self::Superseded | Self::Busy | Self::NotPlanned)
    }

    /// As reports spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Unsupported => "unsupported",
            Self::Superseded => "superseded",
            Self::Busy => "busy",
            Self::NotPlanned => "not-planned",
            Self::Denied => "denied",
            Self::Throttled => "throttled",
            Self::OtherAccount => "other-account",
            Self::UnknownRegion => "unknown-region",
            Self::OutOfTime => "out-of-time",
            Self::Failed => "failed",
            Self::Unconfirmed => "unconfirmed",
        }
    }
}

impl Resource {
    /// A recorded top-level string, unless it is empty.
    pub fn recorded_str(&self, name: &str) -> Option<&str> {
        self.recorded.as_ref()?.get(name)?.as_str().filter(|text| !text.is_empty())
    }

    /// Whether it exists only in the state, or on the machine that ran Terraform, so that there is nothing to read.
    pub fn is_state_only(&self) -> bool {
        matches(STATE_ONLY, &self.type_name)
    }

    /// `None` unless it was read and found.
    pub fn live_attributes(&self) -> Option<&Attributes> {
        match &self.live {
            Live::Found(attributes) => Some(attributes),
            _ => None,
        }
    }

    pub(crate) fn desired_attributes(&self) -> Option<&Attributes> {
        self.planned.as_ref()?.desired.as_ref()
    }

    /// The live, recorded and desired attributes, as far as they exist.
    pub(crate) fn sides(&self) -> impl Iterator<Item = &Attributes> {
        [self.live_attributes(), self.recorded.as_ref(), self.desired_attributes()].into_iter().flatten()
    }
}
