//! The programs are in `src/bin`. This library only has the manual's code compiled and run.
#![doc(test(attr(deny(warnings), allow(dead_code))))]

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/pages.in"));

/// What must not compile. The first block shows that the others fail for their one changed line.
///
/// ```
/// use kruise_apps::v1beta1::StatefulSet;
/// let _ = |client| kube::Api::<StatefulSet>::all(client);
/// let _ = |client| kube::Api::<StatefulSet>::all_with(client, &());
/// let _ = |client| kube::Api::<StatefulSet>::namespaced(client, "shop");
/// let _ = |client| kube::Api::<kruise_apps::Lean<StatefulSet>>::default_namespaced(client);
/// let _ = kruise_apps::is_settled::<StatefulSet>();
/// ```
///
/// Any write through the v1alpha1 StatefulSet erases fields, so there is no `Api` of it.
///
/// ```compile_fail,E0599
/// use kruise_apps::v1alpha1::StatefulSet;
/// let _ = |client| kube::Api::<StatefulSet>::all(client);
/// ```
///
/// ```compile_fail,E0308
/// use kruise_apps::v1alpha1::StatefulSet;
/// let _ = |client| kube::Api::<StatefulSet>::all_with(client, &());
/// ```
///
/// ```compile_fail,E0599
/// use kruise_apps::v1alpha1::StatefulSet;
/// let _ = |client| kube::Api::<StatefulSet>::namespaced(client, "shop");
/// ```
///
/// ```compile_fail,E0599
/// use kruise_apps::v1alpha1::StatefulSet;
/// let _ = |client| kube::Api::<kruise_apps::Lean<StatefulSet>>::default_namespaced(client);
/// ```
///
/// A wait on a Rollout alone would end before its release begins.
///
/// ```compile_fail,E0277
/// let _ = kruise_apps::is_settled::<kruise_rollouts::v1beta1::Rollout>();
/// ```
#[cfg(doctest)]
struct Refused;
