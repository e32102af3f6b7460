//! What CloudFormation's stacks own. Its tags do not tell: roles and most parts get none.

use aws_sdk_cloudformation::types::StackStatus;
use truedrift_normalize::unmanaged::StackResource;

use crate::reader::*;

pub const STACK_ACTIONS: &[&str] = &["cloudformation:ListStackResources", "cloudformation:ListStacks"];

pub async fn stack_resources(aws: &Aws) -> Result<Vec<StackResource>> {
    let (client, mut all) = (aws.cloudformation(), Vec::new());
    // Deleted stacks are listed for 90 days.
    let statuses = StackStatus::values().iter().filter(|status| **status != "DELETE_COMPLETE");
    let request = client.list_stacks().set_stack_status_filter(Some(statuses.map(|&status| status.into()).collect()));
    for stack in paged!(request, stack_summaries).await? {
        let request = client.list_stack_resources().set_stack_name(stack.stack_id);
        all.extend(paged!(request, stack_resource_summaries).await?.into_iter().filter_map(|owned| {
            let is_let_go =
                owned.resource_status().is_some_and(|it| ["DELETE_COMPLETE", "DELETE_SKIPPED"].contains(&it.as_str()));
            Some(StackResource {
                type_name: owned.resource_type.filter(|_| !is_let_go)?,
                physical_id: owned.physical_resource_id?,
            })
        }));
    }
    Ok(all)
}
