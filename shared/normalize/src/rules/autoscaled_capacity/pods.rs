//! Kubernetes workloads and their horizontal pod autoscalers, each either typed or a manifest.

use serde_json::Value;

use crate::difference::Difference;
use crate::model::value;

const TYPED: [&str; 4] = [
    "kubernetes_horizontal_pod_autoscaler",
    "kubernetes_horizontal_pod_autoscaler_v1",
    "kubernetes_horizontal_pod_autoscaler_v2",
    "kubernetes_horizontal_pod_autoscaler_v2beta2",
];

/// The least and most replicas of each live autoscaler of this workload.
pub(super) fn bounds<'a>(difference: &Difference<'a>) -> Option<Vec<[&'a Value; 2]>> {
    let (kind, metadata) = workload(difference)?;
    let namespace = metadata["namespace"].as_str()?;
    let of = |spec: &'a Value, [target, min, max]: [&str; 3]| {
        let target = value::block(&spec[target])?;
        (target["kind"] == kind && target["name"] == metadata["name"]).then(|| [&spec[min], &spec[max]])
    };
    let typed = TYPED.into_iter().flat_map(|type_name| difference.find(type_name, "metadata.namespace", namespace));
    let typed = typed.filter_map(|autoscaler| {
        of(value::block(autoscaler.live("spec")?)?, ["scale_target_ref", "min_replicas", "max_replicas"])
    });
    let manifests = difference.find("kubernetes_manifest", "object.kind", "HorizontalPodAutoscaler");
    let manifests = manifests.iter().filter_map(|manifest| manifest.live("object"));
    let manifests = manifests.filter(|object| object["metadata"]["namespace"] == namespace);
    let manifests =
        manifests.filter_map(|object| of(&object["spec"], ["scaleTargetRef", "minReplicas", "maxReplicas"]));
    Some(typed.chain(manifests).collect())
}

/// Its kind and metadata, if this is its number of replicas.
fn workload<'a>(difference: &Difference<'a>) -> Option<(&'a str, &'a Value)> {
    let place = difference.place;
    if place.is("kubernetes_manifest", "object.spec.replicas") {
        let object = difference.attribute("object")?;
        return Some((object["kind"].as_str()?, &object["metadata"]));
    }
    let kinds = [("kubernetes_deployment*", "Deployment"), ("kubernetes_stateful_set*", "StatefulSet")];
    let (_, kind) = kinds.into_iter().find(|(types, _)| place.is(types, "spec.replicas"))?;
    Some((kind, value::block(difference.attribute("metadata")?)?))
}
