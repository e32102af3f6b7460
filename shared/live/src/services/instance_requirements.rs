//! The block by which launch templates, Auto Scaling groups and capacity providers choose instance types.

/// A macro, since each SDK has types of its own, with the same getters.
macro_rules! instance_requirements {
    (@range $range:expr) => {
        block($range, |range| object! { "max" => range.max(), "min" => range.min() })
    };
    ($requirements:expr) => {
        block($requirements, |it| {
            object! {
                "accelerator_count" => instance_requirements!(@range it.accelerator_count()),
                "accelerator_manufacturers" => it.accelerator_manufacturers(),
                "accelerator_names" => it.accelerator_names(),
                "accelerator_total_memory_mib" => instance_requirements!(@range it.accelerator_total_memory_mib()),
                "accelerator_types" => it.accelerator_types(),
                "allowed_instance_types" => it.allowed_instance_types(),
                "bare_metal" => it.bare_metal(),
                "baseline_ebs_bandwidth_mbps" => instance_requirements!(@range it.baseline_ebs_bandwidth_mbps()),
                "burstable_performance" => it.burstable_performance(),
                "cpu_manufacturers" => it.cpu_manufacturers(),
                "excluded_instance_types" => it.excluded_instance_types(),
                "instance_generations" => it.instance_generations(),
                "local_storage" => it.local_storage(),
                "local_storage_types" => it.local_storage_types(),
                "max_spot_price_as_percentage_of_optimal_on_demand_price" =>
                    it.max_spot_price_as_percentage_of_optimal_on_demand_price(),
                "memory_gib_per_vcpu" => instance_requirements!(@range it.memory_gib_per_v_cpu()),
                "memory_mib" => instance_requirements!(@range it.memory_mib()),
                "network_bandwidth_gbps" => instance_requirements!(@range it.network_bandwidth_gbps()),
                "network_interface_count" => instance_requirements!(@range it.network_interface_count()),
                "on_demand_max_price_percentage_over_lowest_price" =>
                    it.on_demand_max_price_percentage_over_lowest_price(),
                "require_hibernate_support" => it.require_hibernate_support(),
                "spot_max_price_percentage_over_lowest_price" => it.spot_max_price_percentage_over_lowest_price(),
                "total_local_storage_gb" => instance_requirements!(@range it.total_local_storage_gb()),
                "vcpu_count" => instance_requirements!(@range it.v_cpu_count()),
            }
        })
    };
}
pub(super) use instance_requirements;
