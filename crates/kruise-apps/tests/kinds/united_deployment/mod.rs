mod rules;
mod runtime;
mod wire;

const SHOP: &str = include_str!("../../fixtures/united_deployment.yaml");

const MEMBERS: [&str; 4] = [
    "statefulSetTemplate",
    "advancedStatefulSetTemplate",
    "cloneSetTemplate",
    "deploymentTemplate",
];

/// The fixture with its workload under this member of `spec.template`.
fn shop_of(member: &str) -> String {
    SHOP.replace("cloneSetTemplate", member)
}
