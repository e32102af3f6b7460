//! The policies of a role, user or group, which it shares with the resources that manage them one by one.

use std::sync::Arc;

use futures::future::try_join_all;

use super::{GONE, document};
use crate::reader::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Group,
    Role,
    User,
}

impl Kind {
    /// The attribute by which a policy or an attachment names an identity of this kind.
    pub fn attribute(self) -> &'static str {
        match self {
            Self::Group => "group",
            Self::Role => "role",
            Self::User => "user",
        }
    }
}

#[derive(Clone)]
pub struct Identity {
    kind: Kind,
    name: String,
}

impl Identity {
    pub fn new(kind: Kind, name: &str) -> Self {
        Self { kind, name: name.to_owned() }
    }

    fn key(&self) -> String {
        format!("{}/{}", self.kind.attribute(), self.name)
    }

    pub async fn attached_arns(&self, aws: &Aws) -> Result<Arc<Vec<String>>> {
        let identity = self.clone();
        aws.shared(&self.key(), move |aws, _| identity.clone().list_attached(aws)).await
    }

    pub async fn inline_names(&self, aws: &Aws) -> Result<Arc<Vec<String>>> {
        let identity = self.clone();
        aws.shared(&self.key(), move |aws, _| identity.clone().list_inline(aws)).await
    }

    pub async fn inline_document(&self, aws: &Aws, policy: &str) -> Result<Arc<String>> {
        let key = format!("{}/{policy}", self.key());
        let (identity, policy) = (self.clone(), policy.to_owned());
        aws.shared(&key, move |aws, _| identity.clone().get_inline(aws, policy.clone())).await
    }

    /// `managed_policy_arns` and `inline_policy`.
    pub async fn policies(&self, aws: &Aws) -> (Result<Value>, Result<Value>) {
        let (attached, inline) = futures::join!(self.attached_arns(aws), self.inline_blocks(aws));
        (attached.map(|arns| list(arns.iter())), inline)
    }

    async fn inline_blocks(&self, aws: &Aws) -> Result<Value> {
        let names = self.inline_names(aws).await?;
        // A policy can be deleted between the two calls.
        let reads = names.iter().map(|name| async move { self.inline_document(aws, name).await.or_absent(GONE) });
        let documents = try_join_all(reads).await?;
        let policies = names.iter().zip(documents).filter_map(|(name, policy)| Some((name, policy?)));
        Ok(blocks(policies, |(name, policy)| object! { "name" => name, "policy" => policy.as_str() }))
    }

    async fn list_attached(self, aws: Aws) -> Result<Vec<String>> {
        let (iam, name) = (aws.iam(), self.name);
        let policies = match self.kind {
            Kind::Group => {
                let request = iam.list_attached_group_policies().group_name(name);
                paged!(request, attached_policies, marker => set_marker, is_truncated).await?
            }
            Kind::Role => {
                let request = iam.list_attached_role_policies().role_name(name);
                paged!(request, attached_policies, marker => set_marker, is_truncated).await?
            }
            Kind::User => {
                let request = iam.list_attached_user_policies().user_name(name);
                paged!(request, attached_policies, marker => set_marker, is_truncated).await?
            }
        };
        Ok(policies.into_iter().filter_map(|policy| policy.policy_arn).collect())
    }

    async fn list_inline(self, aws: Aws) -> Result<Vec<String>> {
        let (iam, name) = (aws.iam(), self.name);
        Ok(match self.kind {
            Kind::Group => {
                paged!(iam.list_group_policies().group_name(name), policy_names, marker => set_marker, is_truncated)
                    .await?
            }
            Kind::Role => {
                paged!(iam.list_role_policies().role_name(name), policy_names, marker => set_marker, is_truncated)
                    .await?
            }
            Kind::User => {
                paged!(iam.list_user_policies().user_name(name), policy_names, marker => set_marker, is_truncated)
                    .await?
            }
        })
    }

    async fn get_inline(self, aws: Aws, policy: String) -> Result<String> {
        let (iam, name) = (aws.iam(), self.name);
        Ok(document(&match self.kind {
            Kind::Group => iam.get_group_policy().group_name(name).policy_name(policy).send().await?.policy_document,
            Kind::Role => iam.get_role_policy().role_name(name).policy_name(policy).send().await?.policy_document,
            Kind::User => iam.get_user_policy().user_name(name).policy_name(policy).send().await?.policy_document,
        }))
    }
}
