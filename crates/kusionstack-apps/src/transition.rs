//! What a PodTransitionRule means for a pod, as stock Kuperator 0.7 would decide.
//!
//! | Question | Call |
//! |---|---|
//! | Is the pod a target? | [`PodTransitionRule::selects`] |
//! | Does it wait in this stage now? | [`TransitionStage::includes`] |
//! | Which rules must it pass there? | [`PodTransitionRule::rules_for`], [`TransitionRule::definition`] |
//! | Does it pass a label check? | [`LabelCheckRule::passes`] |
//! | How many more pods does an availability policy let pass? | [`PodTransitionRule::count_targets`], [`AvailableRule::allowance`] |
//! | What has Kuperator decided? | [`PodTransitionRule::detail`], [`PodTransitionDetail::from_metadata`] |
//! | How do I answer as a rule's webhook? | [`WebhookRequest`], [`WebhookResponse`], [`PollResponse`] |
//!
//! ```
//! use k8s_openapi::api::core::v1::Pod;
//! use kusionstack_apps::transition::{TransitionError, TransitionRuleDefinition};
//! use kusionstack_apps::v1alpha1::{PodTransitionRule, TransitionStage};
//!
//! /// The first label check that would keep this pod from serving again.
//! fn blocker<'a>(guard: &'a PodTransitionRule, pod: &Pod) -> Result<Option<&'a str>, TransitionError> {
//!     for rule in guard.rules_for(pod, &TransitionStage::PostCheck)? {
//!         if let Some(TransitionRuleDefinition::LabelCheck(labels)) = rule.definition() {
//!             if !labels.passes(pod)? {
//!                 return Ok(rule.name.as_deref());
//!             }
//!         }
//!     }
//!     Ok(None)
//! }
//! # assert_eq!(blocker(&Default::default(), &Default::default()), Ok(None));
//! ```

pub use crate::pod_transition_rule::availability::{Allowance, AvailabilityLimit, TargetCounts};
pub use crate::pod_transition_rule::error::TransitionError;
pub use crate::pod_transition_rule::selection::TransitionRuleDefinition;
#[cfg(doc)]
use crate::v1alpha1::*;
