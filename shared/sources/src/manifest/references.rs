//! Fields that name another object in place of a value, such as `dbSubnetGroupRef`.

use serde_json::Value;

use super::kinds::RDS;
use super::object::{Object, Objects};

pub struct Reference {
    name: &'static str,
    /// The field that it stands in for.
    pub field: &'static str,
    target: Target,
}

/// An API group, a kind, and a pointer to the value in an object of that kind.
type Target = (&'static str, &'static str, &'static str);

const ARN: &str = "/status/ackResourceMetadata/arn";
const KEY: Target = ("kms.services.k8s.aws", "Key", ARN);

const fn reference(name: &'static str, field: &'static str, target: Target) -> Reference {
    Reference { name, field, target }
}

const REFERENCES: &[Reference] = &[
    reference(
        "dbClusterParameterGroupRef",
        "dbClusterParameterGroupName",
        (RDS, "DBClusterParameterGroup", "/spec/name"),
    ),
    reference("dbParameterGroupRef", "dbParameterGroupName", (RDS, "DBParameterGroup", "/spec/name")),
    reference("dbSubnetGroupRef", "dbSubnetGroupName", (RDS, "DBSubnetGroup", "/spec/name")),
    reference("kmsKeyRef", "kmsKeyID", KEY),
    reference("masterUserSecretKMSKeyRef", "masterUserSecretKMSKeyID", KEY),
    reference("monitoringRoleRef", "monitoringRoleARN", ("iam.services.k8s.aws", "Role", ARN)),
    reference("performanceInsightsKMSKeyRef", "performanceInsightsKMSKeyID", KEY),
    reference("subnetRefs", "subnetIDs", ("ec2.services.k8s.aws", "Subnet", "/status/subnetID")),
    reference("vpcSecurityGroupRefs", "vpcSecurityGroupIDs", ("ec2.services.k8s.aws", "SecurityGroup", "/status/id")),
];

impl Reference {
    pub fn named(name: &str) -> Option<&'static Self> {
        REFERENCES.iter().find(|reference| reference.name.eq_ignore_ascii_case(name))
    }

    /// `None` unless every object that `written` names is in the source, and has the value.
    pub fn resolve<'a>(&self, written: &'a Value, from: &Object<'a>, objects: &Objects<'a>) -> Option<Value> {
        if let Some(references) = written.as_array() {
            return references.iter().map(|reference| self.resolve(reference, from, objects)).collect();
        }
        let (group, kind, pointer) = self.target;
        let namespace = written["from"]["namespace"].as_str().or(from.namespace);
        let target = objects.get(group, kind, namespace, written["from"]["name"].as_str()?)?;
        target.value.pointer(pointer).filter(|value| value.is_string()).cloned()
    }

    pub fn kind(&self) -> &'static str {
        self.target.1
    }
}
