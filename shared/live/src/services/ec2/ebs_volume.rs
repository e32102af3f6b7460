use aws_sdk_ec2::types::{Volume, VolumeType};

use super::{describe, exists, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_ebs_volume"],
    actions: &["ec2:DescribeVolumes"],
    gone: &[],
    compared: COMPARED,
    left_out: &[(PROVIDER_ONLY, &["final_snapshot"]), (CREATION_ONLY, &["volume_initialization_rate"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let volume = describe::volume(aws, resource.id()?).await?;
    exists(volume.state(), &["deleting", "deleted"])?;
    Ok(attributes(&volume))
}

table! {
    const COMPARED = fn attributes(volume: &Volume) {
        "availability_zone" => volume.availability_zone(),
        "encrypted" => volume.encrypted(),
        "iops" => when(has_own_iops(volume), volume.iops()),
        "kms_key_id" => volume.kms_key_id(),
        "multi_attach_enabled" => volume.multi_attach_enabled(),
        "outpost_arn" => volume.outpost_arn(),
        "size" => volume.size(),
        "snapshot_id" => volume.snapshot_id(),
        "tags" => tags(volume.tags()),
        "throughput" => volume.throughput(),
        "type" => volume.volume_type(),
    }
}

/// The IOPS of a gp2 volume follow from its size.
pub fn has_own_iops(volume: &Volume) -> bool {
    volume.volume_type() != Some(&VolumeType::Gp2)
}
