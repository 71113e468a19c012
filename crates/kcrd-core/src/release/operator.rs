//! What holds for every release of an operator.

use std::fmt;

/// One of the programs that serve the API groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Operator {
    /// OpenKruise.
    Kruise,
    /// Kruise Rollouts.
    Rollouts,
    /// KusionStack Kuperator.
    Kuperator,
}

/// Where an operator's Helm chart tells the API server to convert between a kind's versions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ConversionWebhook {
    /// The Service's namespace.
    pub namespace: &'static str,
    /// The Service's name.
    pub service: &'static str,
    /// The path of the request.
    pub path: &'static str,
    /// The CRD's `conversionReviewVersions`.
    pub review_versions: &'static [&'static str],
}

struct Facts {
    title: &'static str,
    name: &'static str,
    /// The names of its chart and its image, and what else people call it.
    aliases: &'static [&'static str],
    repository: &'static str,
    groups: &'static [&'static str],
    conversion_webhook: Option<ConversionWebhook>,
}

impl Operator {
    /// All three.
    pub const ALL: &'static [Self] = &[Self::Kruise, Self::Rollouts, Self::Kuperator];

    const fn facts(self) -> &'static Facts {
        match self {
            Self::Kruise => &Facts {
                title: "Kruise",
                name: "kruise",
                aliases: &["openkruise", "kruise-manager"],
                repository: "https://github.com/openkruise/kruise",
                groups: &["apps.kruise.io", "policy.kruise.io"],
                conversion_webhook: Some(ConversionWebhook {
                    namespace: "kruise-system",
                    service: "kruise-webhook-service",
                    path: "/convert",
                    review_versions: &["v1", "v1beta1"],
                }),
            },
            Self::Rollouts => &Facts {
                title: "Kruise Rollouts",
                name: "rollouts",
                aliases: &["rollout", "kruise-rollout", "kruise-rollouts"],
                repository: "https://github.com/openkruise/rollouts",
                groups: &["rollouts.kruise.io"],
                conversion_webhook: Some(ConversionWebhook {
                    namespace: "kruise-rollout",
                    service: "kruise-rollout-webhook-service",
                    path: "/convert",
                    review_versions: &["v1beta1"],
                }),
            },
            Self::Kuperator => &Facts {
                title: "Kuperator",
                name: "kuperator",
                aliases: &[],
                repository: "https://github.com/KusionStack/kuperator",
                groups: &["apps.kusionstack.io"],
                conversion_webhook: None,
            },
        }
    }

    /// The one that serves an API group, such as `apps.kruise.io`.
    pub fn of_group(group: &str) -> Option<Self> {
        let mut all = Self::ALL.iter().copied();
        all.find(|it| it.groups().contains(&group))
    }

    /// The one with this [`name`](Self::name), or whose chart or image has it.
    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::ALL.iter().copied();
        all.find(|it| it.name() == name || it.facts().aliases.contains(&name))
    }

    /// How the names of its releases begin, such as `kruise`.
    pub const fn name(self) -> &'static str {
        self.facts().name
    }

    /// The URL of upstream's git repository.
    pub const fn repository(self) -> &'static str {
        self.facts().repository
    }

    /// The API groups that it serves.
    pub const fn groups(self) -> &'static [&'static str] {
        self.facts().groups
    }

    /// `None` for an operator whose kinds have one version each.
    pub const fn conversion_webhook(self) -> Option<ConversionWebhook> {
        self.facts().conversion_webhook
    }
}

impl fmt::Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.facts().title)
    }
}
