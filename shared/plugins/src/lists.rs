//! Lists the types that only the AWS plugin can.

use serde_json::Value;
use truedrift_normalize::unmanaged::{Area, Listed, Listing, Unlisted};
use truedrift_normalize::{Attributes, Unread};

use crate::aws;
use crate::fault::{Fault, failed};
use crate::runner::{Runner, Start};

/// All that is kept of an object.
const KEPT: [&str; 5] = ["arn", "id", "name", "tags", "vpc_id"];

/// A type that crashes or hangs the plugin costs only that type. What is done stays in `listing` if this is dropped.
pub(crate) async fn list_all(
    runner: &mut Runner,
    start: &Start<'_>,
    area: &Area,
    listing: &mut Listing,
) -> Result<(), Unread> {
    let mut types = runner.plugin(start).await?.lists();
    types.retain(|(name, _)| is_its_own(name) && aws::is_global(name) == area.region.is_none());
    for (type_name, filters) in types {
        let plugin = runner.plugin(start).await?;
        let (objects, is_broken) = match plugin.list(&type_name, &filters).await {
            Ok(objects) => (objects.into_iter().map(|object| listed(&type_name, object)).collect(), false),
            Err(fault) => {
                let is_broken = matches!(fault, Fault::Ended | Fault::Silent(_));
                (Err(plugin.explain(fault)), is_broken)
            }
        };
        match objects {
            Ok(objects) => listing.objects.extend::<Vec<_>>(objects),
            Err(why) => listing.unlisted.push(Unlisted::new(&type_name, why)),
        }
        listing.types.push(type_name);
        if is_broken {
            runner.stop().await;
        }
    }
    Ok(())
}

/// What is read natively is listed natively, or is a setting that a check compares. So is the rest of S3.
fn is_its_own(type_name: &str) -> bool {
    truedrift_live::iam_prefix(type_name).is_none() && !type_name.starts_with("aws_s3_")
}

fn listed(type_name: &str, mut object: Attributes) -> Result<Listed, Unread> {
    object.retain(|name, value| KEPT.contains(&name.as_str()) && !value.is_null());
    let name =
        ["id", "arn", "name"].iter().find_map(|name| object.get(*name)?.as_str().filter(|text| !text.is_empty()));
    let import_id = name.ok_or_else(|| failed("the plugin gives its objects no id"))?.to_owned();
    Ok(Listed::new(type_name, import_id, Value::Object(object)))
}
