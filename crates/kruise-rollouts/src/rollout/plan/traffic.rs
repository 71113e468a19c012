//! What each traffic provider makes of a step.

use kcrd_core::Lookup;
use kcrd_core::internal::{FieldPath, Path};
use serde_json::Value;

use super::hang::{Hang, HangCause};
use crate::rollout::view::{Step, View};
use crate::shared::routing::Routing;
use crate::shared::types::IngressClassType;

/// Something that splits the traffic. A Rollout may have several at once.
#[derive(Clone, PartialEq)]
pub(in crate::rollout) enum Provider {
    /// An Ingress of a class that has a built-in script.
    Ingress(IngressClassType),
    HttpRoute,
    VirtualService,
    /// A script of the installation's own, which is taken to apply the whole step.
    OwnScript,
}

/// What a provider sends to the new pods.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::rollout) struct Split {
    pub percent: Option<u8>,
    pub matches: bool,
}

/// One provider as the steps run.
pub(in crate::rollout) struct Route {
    pub provider: Provider,
    /// `None` while the provider's objects are as the user wrote them.
    pub split: Option<Split>,
    /// Whether an earlier step's matches stay in force, since the operator fails to remove them.
    keeps_matches: bool,
}

/// The routing of a release as its steps run.
pub(in crate::rollout) struct Traffic<'a> {
    view: &'a View<'a>,
    pub routes: Vec<Route>,
    /// The stable Ingress, if it is known.
    ingress: Option<&'a Value>,
}

impl<'a> Traffic<'a> {
    pub(in crate::rollout) fn new(view: &'a View<'a>, others: Option<&'a dyn Lookup>) -> Self {
        let routing = view.routing.as_ref();
        let ingress = || routing?.find_ingress(others?, view.metadata);
        let providers = routing.map(|it| providers(it, others)).unwrap_or_default();
        let route = |provider| Route {
            provider,
            split: None,
            keeps_matches: false,
        };
        Self {
            view,
            routes: providers.into_iter().map(route).collect(),
            ingress: ingress(),
        }
    }

    /// The split of the first provider.
    pub(super) fn split(&self) -> Split {
        let first = self.routes.first();
        first.and_then(|it| it.split).unwrap_or_default()
    }

    /// What happens before a step updates its pods.
    pub(in crate::rollout) fn prepare(
        &mut self,
        index: usize,
        step: &Step<'_>,
    ) -> Result<(), Hang> {
        let view = self.view;
        if !step.routes_traffic() {
            for route in &mut self.routes {
                (route.split, route.keeps_matches) = (None, false);
            }
        } else if index == 0
            && view.is_blue_green()
            && view.routing.is_some()
            && view.shares_service
        {
            let strategy = Path::root(view.strategy_path());
            let path = strategy.field("disableGenerateCanaryService");
            let reason = "a blue-green release whose first step routes traffic waits for a change \
                          to the stable Service, which disableGenerateCanaryService rules out; turn \
                          that off, or route nothing in the first step";
            return Err(Hang::at_start(HangCause::Traffic, path, reason.into()));
        }
        Ok(())
    }

    /// What happens once its pods are ready.
    pub(in crate::rollout) fn route(&mut self, index: usize, step: &Step<'_>) -> Result<(), Hang> {
        if !step.routes_traffic() {
            return Ok(());
        }
        let view = self.view;
        for route in &mut self.routes {
            if let Provider::Ingress(class) = &route.provider {
                if route.split.is_none() {
                    if step.weight() == Some(0) {
                        continue;
                    }
                    if let Some(reason) = self.ingress.and_then(|it| uncopyable(it, class, view)) {
                        let at = view.routing_path();
                        return Err(Hang::new(
                            index,
                            HangCause::Traffic,
                            at.as_path().field("ingress.name"),
                            reason,
                        ));
                    }
                    // The canary Ingress is made with a weight of 0, and then changed.
                    route.split = Some(Split {
                        percent: Some(0),
                        matches: false,
                    });
                }
                if let Some((field, reason)) =
                    script_failure(class, step, view.step_path(index).as_path())
                {
                    return Err(Hang::new(
                        index,
                        HangCause::Traffic,
                        field.as_path(),
                        reason,
                    ));
                }
            }
            route.apply(step);
        }
        Ok(())
    }

    /// The first step whose traffic cannot be routed, if every step gets its pods.
    pub(super) fn first_failure(mut self) -> Option<Hang> {
        let mut steps = self.view.steps.iter().enumerate();
        let run = |(index, step)| {
            self.prepare(index, step)
                .and_then(|()| self.route(index, step))
        };
        steps.try_for_each(run).err()
    }
}

impl Route {
    /// Whether the step would remove the HTTPRoute's rules: the operator takes each rule that names
    /// the canary Service for one that it added, even where it only added a weight.
    pub(in crate::rollout) fn loses_rules_in(&self, step: &Step<'_>) -> bool {
        let is_weighted = self.split.is_some_and(|it| it.percent.is_some());
        self.provider == Provider::HttpRoute && is_weighted && !step.matches.is_empty()
    }

    fn apply(&mut self, step: &Step<'_>) {
        let (weight, has_matches) = (step.weight(), !step.matches.is_empty());
        let (percent, matches, keeps_matches) = match &self.provider {
            Provider::Ingress(class) => {
                let has_header = step.matches.iter().any(|it| !it.headers.is_empty());
                let has_query = step.matches.iter().any(|it| it.query_params > 0);
                let keeps_query =
                    self.keeps_matches || has_query && *class == IngressClassType::Mse;
                (weight, has_header || keeps_query, keeps_query)
            }
            Provider::HttpRoute if self.loses_rules_in(step) => (None, false, false),
            Provider::HttpRoute if has_matches => (None, true, true),
            Provider::HttpRoute => (weight, self.keeps_matches, self.keeps_matches),
            Provider::VirtualService if has_matches => (None, true, false),
            Provider::VirtualService | Provider::OwnScript => (weight, has_matches, false),
        };
        self.split = Some(Split { percent, matches });
        self.keeps_matches = keeps_matches;
    }
}

fn providers(routing: &Routing<'_>, others: Option<&dyn Lookup>) -> Vec<Provider> {
    let ingress = routing.ingress_class().map(|class| {
        if class.is_built_in() && !class.has_own_script(others) {
            Provider::Ingress(class)
        } else {
            Provider::OwnScript
        }
    });
    let gateway = routing.gateway.map(|_| Provider::HttpRoute);
    let custom = routing.custom.iter().map(|it| match it.group_and_kind() {
        ("networking.istio.io", "VirtualService") => Some(Provider::VirtualService),
        // It names a subset, and routes nothing.
        ("networking.istio.io", "DestinationRule") => None,
        _ => Some(Provider::OwnScript),
    });
    let mut all = Vec::new();
    for provider in [ingress, gateway].into_iter().chain(custom).flatten() {
        if !all.contains(&provider) {
            all.push(provider);
        }
    }
    all
}

/// Why no canary Ingress can be made from this stable one.
fn uncopyable(ingress: &Value, class: &IngressClassType, view: &View<'_>) -> Option<String> {
    let service = view.routing.as_ref()?.service;
    let rules = ingress["spec"]["rules"].as_array().into_iter().flatten();
    let mut paths = rules.flat_map(|it| it["http"]["paths"].as_array().into_iter().flatten());
    if !paths.any(|it| it["backend"]["service"]["name"] == service) {
        return Some(format!(
            "no rule of the Ingress leads to the Service {service:?}, so the canary Ingress would \
             be empty, which the API server refuses; add such a rule"
        ));
    }
    let annotations = ingress["metadata"]["annotations"].as_object();
    let reason = "the script for mse fails on an Ingress without annotations; give it one, if the \
                  tool that applies it adds none";
    (*class == IngressClassType::Mse && annotations.is_none_or(|it| it.is_empty()))
        .then(|| reason.into())
}

/// The field of the step at `at` on which the class's script fails, and why.
fn script_failure(
    class: &IngressClassType,
    step: &Step<'_>,
    at: Path<'_>,
) -> Option<(FieldPath, String)> {
    match class {
        IngressClassType::AliyunAlb | IngressClassType::Higress => {
            let index = step.matches.iter().position(|it| it.headers.is_empty())?;
            let reason =
                format!("the script for {class} fails on a match without headers; match a header");
            Some((at.item("matches", index).into(), reason))
        }
        IngressClassType::Mse => {
            let reason = "the script for mse fails on a requestHeaderModifier without `set`; set a \
                          header, or leave the modifier out";
            let sets_nothing = step.modifier?.set.as_ref().is_none_or(Vec::is_empty);
            sets_nothing.then(|| (at.field("requestHeaderModifier").into(), reason.into()))
        }
        _ => None,
    }
}
