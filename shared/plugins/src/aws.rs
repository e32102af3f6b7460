//! The AWS plugins get the account, region and credentials that a native reader would use.

use aws_credential_types::provider::ProvideCredentials;
use serde_json::{Value, json};
use truedrift_live::Session;
use truedrift_normalize::{Attributes, Cause, Live, Resource, Unread};

use crate::deletion;
use crate::plugin::Launch;
use crate::reads::Task;
use crate::settings::Settings;

/// With any of these the user has chosen the credentials.
const LOGINS: [&str; 6] =
    ["access_key", "profile", "assume_role", "assume_role_with_web_identity", "shared_credentials_files", "role_arn"];

/// Types that start with these are found from any region.
const GLOBAL: [&str; 4] = ["aws_iam_", "aws_cloudfront_", "aws_organizations_", "aws_route53_"];

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub account: Option<String>,
    region: String,
}

/// Where one provider configuration's resources are, for those that do not say.
pub(crate) struct Placing<'a> {
    pub provider: &'a str,
    pub given: &'a Attributes,
    /// From `--region` or `[[source]]`.
    pub default_region: Option<&'a str>,
    pub session: &'a Session,
}

pub(crate) fn serves(provider: &str) -> bool {
    matches!(provider, "aws" | "awscc")
}

impl Placing<'_> {
    pub fn place(&self, resource: &Resource) -> Result<Place, Unread> {
        let guess = self.session.region().or(is_global(&resource.type_name).then_some("us-east-1"));
        let region = self.named_region(resource).or(guess).ok_or_else(|| {
            Unread::new(Cause::UnknownRegion, "the source names no region: pass --region, or set one in truedrift.toml")
        })?;
        Ok(Place { account: resource.account.clone(), region: region.to_owned() })
    }

    fn is_in_its_account(&self, resource: &Resource) -> bool {
        resource.account.is_some() && (!self.logs_in_itself() || self.is_held_to_the_account())
    }

    /// Whether finding `other` says that what is gone was looked for in the right place. A role or a bucket is found from any
    /// region, and one that names its own region says nothing of where one is that does not.
    fn can_witness(&self, other: &Resource, gone_names_a_region: bool) -> bool {
        let is_found_anywhere = is_global(&other.type_name) || other.type_name.starts_with("aws_s3_");
        gone_names_a_region || !is_found_anywhere && self.named_region(other).is_none()
    }

    /// Confirms the deletions among `tasks`, which were all looked for in one place.
    pub fn confirm_deletions(&self, tasks: &mut [Task]) {
        let is_witnessed = [false, true].map(|is_named| {
            deletion::is_witnessed(tasks.iter().map(|task| &*task.0).filter(|other| self.can_witness(other, is_named)))
        });
        for (resource, _) in tasks {
            let has_region = is_global(&resource.type_name) || self.named_region(resource).is_some();
            if has_region && self.is_in_its_account(resource) || is_witnessed[usize::from(has_region)] {
                deletion::confirm(resource);
            }
        }
    }

    /// All but the credentials, which are new each time.
    pub fn settings(&self, place: &Place) -> Settings {
        let mut imposed = Attributes::from_iter([("region".to_owned(), place.region.clone().into())]);
        if let Some(account) = place.account.as_ref().filter(|_| self.logs_in_itself() && self.is_held_to_the_account())
        {
            imposed.insert("allowed_account_ids".to_owned(), json!([account]));
            imposed.insert("forbidden_account_ids".to_owned(), Value::Null);
        }
        Settings { given: self.given.clone(), imposed }
    }

    pub async fn launch(&self, place: &Place) -> Result<Launch, Unread> {
        let mut launch = Launch { settings: self.settings(place), ..Launch::default() };
        if self.logs_in_itself() {
            return Ok(launch);
        }
        let sdk = self.session.log_in(place.account.as_deref(), &place.region).await?;
        let none = || Unread::new(Cause::Denied, "there are no AWS credentials to give to the plugin");
        let credentials =
            sdk.credentials_provider().ok_or_else(none)?.provide_credentials().await.map_err(|_| none())?;
        launch.settings.imposed.extend([
            ("access_key".to_owned(), credentials.access_key_id().into()),
            ("secret_key".to_owned(), credentials.secret_access_key().into()),
            ("token".to_owned(), credentials.session_token().into()),
        ]);
        // It may come from a profile that the plugin is not told of.
        launch.variables.extend(sdk.endpoint_url().map(|url| ("AWS_ENDPOINT_URL", url.to_owned())));
        Ok(launch)
    }

    fn named_region<'r>(&'r self, resource: &'r Resource) -> Option<&'r str> {
        resource.region.as_deref().or(self.given.get("region").and_then(Value::as_str)).or(self.default_region)
    }

    fn logs_in_itself(&self) -> bool {
        LOGINS.iter().any(|name| self.given.contains_key(*name))
    }

    /// awscc has no `allowed_account_ids`, and a plugin that does not ask for its account cannot compare it.
    fn is_held_to_the_account(&self) -> bool {
        self.provider == "aws" && self.given.get("skip_requesting_account_id").is_none_or(|skips| *skips == false)
    }
}

/// A plugin that is not told of `default_tags` takes them for the resource's own. `tags_all` is compared all the same.
pub(crate) fn set_default_tags_apart(resource: &mut Resource) {
    let (Some(recorded), Live::Found(live)) = (&resource.recorded, &mut resource.live) else { return };
    let has = |side: &Attributes, name: &str, key: &str| side.get(name).and_then(|tags| tags.get(key)).is_some();
    let Some(Value::Object(mut tags)) = live.get("tags").cloned() else { return };
    tags.retain(|key, _| has(recorded, "tags", key) || !has(recorded, "tags_all", key) || !has(live, "tags_all", key));
    live.insert("tags".to_owned(), tags.into());

    // An instance's volumes get them too.
    let is_default = |key: &str, value: &Value| {
        recorded.get("tags_all").and_then(|all| all.get(key)) == Some(value) && !has(recorded, "tags", key)
    };
    let set_apart = |live: &mut Attributes, recorded: Option<&Attributes>, name: &str| {
        let Some(Value::Object(tags)) = live.get_mut(name) else { return };
        tags.retain(|key, value| !is_default(key, value) || recorded.is_some_and(|recorded| has(recorded, name, key)));
    };
    set_apart(live, Some(recorded), "volume_tags");
    for name in ["root_block_device", "ebs_block_device"] {
        let devices = live.get_mut(name).and_then(Value::as_array_mut).into_iter().flatten();
        for device in devices.filter_map(Value::as_object_mut) {
            let mut before = recorded.get(name).and_then(Value::as_array).into_iter().flatten();
            let before = before.find(|before| before.get("device_name") == device.get("device_name"));
            set_apart(device, before.and_then(Value::as_object), "tags");
        }
    }
}

pub(crate) fn is_global(name: &str) -> bool {
    GLOBAL.iter().any(|start| name.starts_with(start)) && !name.starts_with("aws_route53_resolver_")
}
