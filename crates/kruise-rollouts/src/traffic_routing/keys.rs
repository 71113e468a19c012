/// On a TrafficRouting, until its routes are restored.
pub const TRAFFIC_ROUTING_FINALIZER: &str = "rollouts.kruise.io/trafficrouting";
/// On a TrafficRouting, followed by the name of each Rollout that is using it now.
pub const TRAFFIC_ROUTING_PROGRESSING_FINALIZER_PREFIX: &str = "progressing.rollouts.kruise.io/";
