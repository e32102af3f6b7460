//! Secrets Manager. No call here returns a secret's value.

mod rotation;
mod secret;
mod version;

use aws_sdk_secretsmanager::operation::describe_secret::DescribeSecretOutput;

use crate::reader::*;

pub const SERVICE: Service = Service {
    name: "secretsmanager",
    namespace: Namespace::Region,
    rate: Rate { burst: 50, per_second: 40 },
    replies: &[
        ("DescribeSecret", Shape::Filled("ARN|Name")),
        ("GetResourcePolicy", Shape::Filled("ARN|Name")),
        ("ListSecrets", Shape::Has("SecretList")),
    ],
    readers: &[rotation::READER, secret::POLICY, secret::READER, version::READER],
};

const GONE: &[&str] = &["ResourceNotFoundException"];

async fn describe_secret(aws: Aws, id: String) -> Result<DescribeSecretOutput> {
    let secret = aws.secretsmanager().describe_secret().secret_id(id).send().await?;
    if secret.deleted_date().is_some() { Err(Error::Gone) } else { Ok(secret) }
}
