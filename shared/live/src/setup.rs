//! What an account says of its own setup, for a program that looks for missing grants and settings. It only reads.

use truedrift_normalize::Unread;

use crate::session::Session;

impl Session {
    /// Those of the `actions` on `resource` that the policies of `principal`, a role or a user, do not allow.
    ///
    /// IAM's simulator knows boundaries and the organisation's policies, but not a policy on the resource itself.
    pub async fn denied(&self, principal: &str, actions: &[&str], resource: &str) -> Result<Vec<String>, Unread> {
        let region = self.region().unwrap_or("us-east-1");
        let clients = self.account(None, region).await?.clients(region, true);
        Ok(calls::denied(&clients, principal, actions, resource).await?)
    }

    /// Whether a trail logs the write calls in `region` of the session's own account.
    pub async fn logs_write_calls(&self, region: &str) -> Result<bool, Unread> {
        Ok(calls::logs_write_calls(&self.account(None, region).await?.clients(region, false)).await?)
    }
}

#[cfg(all(feature = "iam", feature = "cloudtrail"))]
mod calls {
    use aws_sdk_cloudtrail::types::{AdvancedEventSelector, EventSelector, ReadWriteType};
    use aws_sdk_iam::types::PolicyEvaluationDecisionType::Allowed;

    use crate::clients::Clients;
    use crate::reader::{Error, Result};

    /// Few enough for one page.
    const ACTIONS_PER_CALL: usize = 50;

    pub async fn denied(clients: &Clients, principal: &str, actions: &[&str], resource: &str) -> Result<Vec<String>> {
        let mut denied = Vec::new();
        for actions in actions.chunks(ACTIONS_PER_CALL) {
            let names = actions.iter().map(|&action| action.to_owned()).collect();
            let request = clients.iam().simulate_principal_policy().policy_source_arn(principal);
            let reply = request.set_action_names(Some(names)).resource_arns(resource).send().await?;
            if reply.evaluation_results().len() < actions.len() {
                return Err(Error::failed("SimulatePrincipalPolicy: the reply leaves out an action"));
            }
            let refused = reply.evaluation_results().iter().filter(|result| *result.eval_decision() != Allowed);
            denied.extend(refused.map(|result| result.eval_action_name().to_owned()));
        }
        Ok(denied)
    }

    pub async fn logs_write_calls(clients: &Clients) -> Result<bool> {
        let trails = clients.cloudtrail().describe_trails().include_shadow_trails(true).send().await?;
        for arn in trails.trail_list().iter().filter_map(|trail| trail.trail_arn()) {
            if clients.cloudtrail().get_trail_status().name(arn).send().await?.is_logging() == Some(true) {
                let selectors = clients.cloudtrail().get_event_selectors().trail_name(arn).send().await?;
                let (basic, advanced) = (selectors.event_selectors(), selectors.advanced_event_selectors());
                if basic.iter().any(takes_writes) || advanced.iter().any(matches_writes) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn takes_writes(selector: &EventSelector) -> bool {
        selector.include_management_events() != Some(false)
            && selector.read_write_type() != Some(&ReadWriteType::ReadOnly)
    }

    fn matches_writes(selector: &AdvancedEventSelector) -> bool {
        let asks = |name: &str, value: &str| {
            selector.field_selectors().iter().any(|field| field.field() == name && field.equals() == [value])
        };
        asks("eventCategory", "Management") && !asks("readOnly", "true")
    }
}

#[cfg(not(all(feature = "iam", feature = "cloudtrail")))]
mod calls {
    use truedrift_normalize::{Cause, Unread};

    use crate::clients::Clients;
    use crate::reader::Result;

    const LACKING: &str = "this build lacks the feature `all-services`";

    pub async fn denied(_: &Clients, _: &str, _: &[&str], _: &str) -> Result<Vec<String>> {
        Err(Unread::new(Cause::Unsupported, LACKING).into())
    }

    pub async fn logs_write_calls(_: &Clients) -> Result<bool> {
        Err(Unread::new(Cause::Unsupported, LACKING).into())
    }
}
