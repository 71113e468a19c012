//! One row for each release. `cargo xtask bump` adds a row here.

use std::ops::RangeInclusive;

use super::operator::Operator;

/// All that differs between releases, apart from their kinds' fields and rules.
#[derive(Clone, Debug)]
pub struct Row {
    /// Whose release it is.
    pub operator: Operator,
    /// The operator's name and the git tag, or a word such as `next` where there is no tag.
    pub name: &'static str,
    /// The commit that the tag names.
    pub commit: &'static str,
    /// The versions of the Helm chart that are known to have these CRDs: a line such as 1.8, and
    /// its patch numbers. `None` for a commit that is not released.
    pub charts: Option<([u32; 2], RangeInclusive<u32>)>,
    /// The kinds whose CRD those charts leave out.
    pub chart_lacks: &'static [&'static str],
    /// The operator is built on Kubernetes 1.x, by its `go.mod`.
    pub kubernetes: u16,
    /// Kubernetes' own types stand in its CRDs as in those of Kubernetes 1.x. Any version before
    /// the list markers of 1.30 gives the same CRDs for Kruise and for Kruise Rollouts.
    pub crd_kubernetes: u8,
    /// controller-gen ran with `generateEmbeddedObjectMeta`.
    pub embeds_metadata: bool,
    /// Its webhook holds a template to the rules of a pod, and not only to those of a template.
    pub judges_templates_as_pods: bool,
    /// It has its own variant of Kubernetes' pod defaults, in which containers always pull.
    pub has_own_pod_defaults: bool,
    /// Its pod defaults cover the `azureDisk`, `iscsi`, `rbd` and `scaleIO` volumes.
    pub defaults_storage_drivers: bool,
}

macro_rules! releases {
    ($($(#[$doc:meta])+ $release:ident = $row:expr;)+) => {
        /// A release of one of the three operators.
        ///
        /// It parses from the ways in which people write one: `kruise-v1.8.4`, `v1.8.4`, `1.8` or an
        /// image such as `openkruise/kruise-manager:v1.8.4`. A number is that of the Helm chart, and
        /// gives the supported release of its line. It serializes as its [`name`](Self::name).
        ///
        /// An older release is less than a newer one. Those of different operators do not compare.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Release {
            $($(#[$doc])+ $release,)+
        }

        impl Release {
            /// Every supported release, each operator's from old to new.
            pub const ALL: &'static [Self] = &[$(Self::$release),+];

            #[doc(hidden)]
            pub const fn row(self) -> &'static Row {
                match self {
                    $(Self::$release => &const { $row },)+
                }
            }
        }
    };
}

// Each operator's from old to new. Its current release is the last that has charts.
releases! {
    /// OpenKruise 1.7.3.
    KruiseV1_7_3 = Row {
        operator: Operator::Kruise,
        name: "kruise-v1.7.3",
        commit: "34efc8d200c8b3d4021b355a73c49ad77eafc1c1",
        charts: Some(([1, 7], 0..=5)),
        chart_lacks: &["EphemeralJob"],
        kubernetes: 28,
        crd_kubernetes: 28,
        embeds_metadata: false,
        judges_templates_as_pods: true,
        has_own_pod_defaults: true,
        defaults_storage_drivers: true,
    };
    /// OpenKruise 1.8.4.
    KruiseV1_8_4 = Row {
        operator: Operator::Kruise,
        name: "kruise-v1.8.4",
        commit: "a081ad61e2202b06ec1731c37f8a600cf12e2f08",
        charts: Some(([1, 8], 0..=4)),
        chart_lacks: &["EphemeralJob"],
        kubernetes: 30,
        crd_kubernetes: 28,
        embeds_metadata: false,
        judges_templates_as_pods: true,
        has_own_pod_defaults: true,
        defaults_storage_drivers: true,
    };
    /// OpenKruise 1.9.0.
    KruiseV1_9_0 = Row {
        operator: Operator::Kruise,
        name: "kruise-v1.9.0",
        commit: "b1e001a957ce62bf87894d0212f5e704a8e9c2b4",
        charts: Some(([1, 9], 0..=0)),
        chart_lacks: &[],
        kubernetes: 32,
        crd_kubernetes: 32,
        embeds_metadata: false,
        judges_templates_as_pods: false,
        has_own_pod_defaults: true,
        defaults_storage_drivers: false,
    };
    /// OpenKruise's main branch of 2026-07-02. An API crate knows it with its feature `unreleased`.
    KruiseNext = Row {
        operator: Operator::Kruise,
        name: "kruise-next",
        commit: "07169cfac7b9cf7800dda1b8652f850cc3184132",
        charts: None,
        chart_lacks: &[],
        kubernetes: 32,
        crd_kubernetes: 32,
        embeds_metadata: false,
        judges_templates_as_pods: false,
        has_own_pod_defaults: true,
        defaults_storage_drivers: false,
    };
    /// Kruise Rollouts 0.1.1, whose Rollout KubeVela 1.9 tests against.
    RolloutsV0_1_1 = Row {
        operator: Operator::Rollouts,
        name: "rollouts-v0.1.1",
        commit: "63c4f60ab54b4d1f66f5df0b466350aba1d9078e",
        charts: Some(([0, 1], 0..=1)),
        chart_lacks: &[],
        kubernetes: 22,
        crd_kubernetes: 28,
        embeds_metadata: false,
        judges_templates_as_pods: false,
        has_own_pod_defaults: false,
        defaults_storage_drivers: true,
    };
    /// Kruise Rollouts 0.5.5.
    RolloutsV0_5_5 = Row {
        operator: Operator::Rollouts,
        name: "rollouts-v0.5.5",
        commit: "163895a6c9e46af700d13e4d83e3afd1bd695b6c",
        charts: Some(([0, 5], 0..=5)),
        chart_lacks: &[],
        kubernetes: 24,
        crd_kubernetes: 28,
        embeds_metadata: false,
        judges_templates_as_pods: false,
        has_own_pod_defaults: false,
        defaults_storage_drivers: true,
    };
    /// Kruise Rollouts 0.6.2.
    RolloutsV0_6_2 = Row {
        operator: Operator::Rollouts,
        name: "rollouts-v0.6.2",
        commit: "6f9f871d13b09067eba3f7cf192fac3117af072e",
        charts: Some(([0, 6], 0..=2)),
        chart_lacks: &[],
        kubernetes: 26,
        crd_kubernetes: 28,
        embeds_metadata: false,
        judges_templates_as_pods: false,
        has_own_pod_defaults: false,
        defaults_storage_drivers: true,
    };
    /// Kruise Rollouts' main branch of 2026-06-27. Its crate knows it with the feature `unreleased`.
    RolloutsNext = Row {
        operator: Operator::Rollouts,
        name: "rollouts-next",
        commit: "9dd6279dff3549d10a26c33e9f5a537320d29d2d",
        charts: None,
        chart_lacks: &[],
        kubernetes: 28,
        crd_kubernetes: 28,
        embeds_metadata: false,
        judges_templates_as_pods: false,
        has_own_pod_defaults: false,
        defaults_storage_drivers: true,
    };
    /// KusionStack Kuperator 0.7.4.
    KuperatorV0_7_4 = Row {
        operator: Operator::Kuperator,
        name: "kuperator-v0.7.4",
        commit: "4c92818c371f72577a861d02ed4b93b64e251667",
        charts: Some(([0, 7], 2..=4)),
        chart_lacks: &[],
        kubernetes: 22,
        crd_kubernetes: 22,
        embeds_metadata: true,
        judges_templates_as_pods: false,
        has_own_pod_defaults: false,
        defaults_storage_drivers: true,
    };
}
