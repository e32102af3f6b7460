//! The volumes of an instance.

use std::collections::BTreeMap;
use std::sync::Arc;

use aws_sdk_ec2::types::{Instance, InstanceBlockDeviceMapping, Volume};
use futures::future::try_join_all;

use super::describe;
use super::ebs_volume::has_own_iops;
use crate::reader::*;

pub struct Disks<'a> {
    resource: &'a Resource,
    root: Option<Disk<'a>>,
    others: Vec<Disk<'a>>,
}

struct Disk<'a> {
    mapping: &'a InstanceBlockDeviceMapping,
    volume: Arc<Volume>,
}

impl<'a> Disks<'a> {
    pub async fn read(aws: &Aws, instance: &'a Instance, resource: &'a Resource) -> Result<Self> {
        let mut reads = Vec::new();
        for mapping in instance.block_device_mappings() {
            if let Some(id) = mapping.ebs().and_then(|ebs| ebs.volume_id()) {
                reads.push(async move { describe::volume(aws, id).await.map(|volume| Disk { mapping, volume }) });
            }
        }
        let mut others = try_join_all(reads).await?;
        let root = others.iter().position(|disk| disk.mapping.device_name() == instance.root_device_name());
        Ok(Self { resource, root: root.map(|position| others.remove(position)), others })
    }

    /// `None` for an instance that boots from its own store.
    pub fn root(&self) -> Option<Value> {
        let recorded = &self.resource.recorded_value("root_block_device")[0];
        self.root.as_ref().map(|disk| vec![self.fields(disk, recorded)].into())
    }

    pub fn others(&self) -> Value {
        let recorded = |disk: &Disk| {
            let blocks = self.resource.recorded_list("ebs_block_device");
            blocks.iter().find(|block| block["device_name"].as_str() == disk.mapping.device_name())
        };
        // A configuration may describe the root volume in this block as well.
        let root = self.root.iter().filter(|disk| recorded(disk).is_some());
        blocks(root.chain(&self.others), |disk| self.fields(disk, recorded(disk).unwrap_or(&Value::Null)))
    }

    /// `volume_tags`, if the configuration uses it. Where the volumes disagree, the changed value wins.
    pub fn shared_tags(&self) -> Option<Value> {
        let recorded = self.resource.recorded_value("volume_tags").as_object().filter(|tags| !tags.is_empty())?;
        let known =
            ["root_block_device", "ebs_block_device"].into_iter().flat_map(|it| self.resource.recorded_list(it));
        let is_known = |disk: &&Disk| known.clone().any(|block| block["volume_id"].as_str() == disk.volume.volume_id());
        // The provider's default tags reach the volumes too. The instance's own show which keys they might have.
        let may_be_default = |key| self.resource.recorded_value("tags_all").get(key).is_some();
        let mut merged = BTreeMap::new();
        for (key, value) in self.root.iter().chain(&self.others).filter(is_known).flat_map(Disk::tags) {
            match recorded.get(key) {
                Some(expected) if expected == value => _ = merged.entry(key).or_insert(value),
                None if may_be_default(key) => {}
                _ => _ = merged.insert(key, value),
            }
        }
        Some(map(merged))
    }

    fn fields(&self, disk: &Disk, recorded: &Value) -> Value {
        let volume = &disk.volume;
        let shares_tags = self.resource.recorded_value("volume_tags").as_object().is_some_and(|tags| !tags.is_empty());
        let is_default = |key, value| recorded["tags"].get(key).is_none() && recorded["tags_all"][key] == value;
        object! {
            "delete_on_termination" => disk.mapping.ebs().map(|ebs| ebs.delete_on_termination()),
            "device_name" => disk.mapping.device_name(),
            "encrypted" => volume.encrypted(),
            "iops" => when(has_own_iops(volume), volume.iops()),
            "kms_key_id" => volume.kms_key_id(),
            "snapshot_id" => when(recorded.get("snapshot_id").is_some(), volume.snapshot_id()),
            "tags" => when(!shares_tags, map(disk.tags().filter(|&(key, value)| !is_default(key, value)))),
            "throughput" => volume.throughput(),
            "volume_id" => volume.volume_id(),
            "volume_size" => volume.size(),
            "volume_type" => volume.volume_type(),
        }
    }
}

impl Disk<'_> {
    fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        let tags = self.volume.tags().iter().filter_map(|tag| Some((tag.key()?, tag.value().unwrap_or_default())));
        tags.filter(|(key, _)| !key.starts_with("aws:"))
    }
}
