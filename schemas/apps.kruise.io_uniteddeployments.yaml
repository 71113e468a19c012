# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: uniteddeployments.apps.kruise.io
spec:
  group: apps.kruise.io
  names:
    kind: UnitedDeployment
    listKind: UnitedDeploymentList
    plural: uniteddeployments
    shortNames:
    - ud
    singular: uniteddeployment
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - description: Pods asked for.
      jsonPath: .spec.replicas
      name: DESIRED
      type: integer
    - description: Pods that exist.
      jsonPath: .status.replicas
      name: CURRENT
      type: integer
    - description: Pods on the newest revision.
      jsonPath: .status.updatedReplicas
      name: UPDATED
      type: integer
    - description: Ready pods, on any revision.
      jsonPath: .status.readyReplicas
      name: READY
      type: integer
    - description: Time since it was created.
      jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: >-
          One workload for each group of nodes, such as a zone, made from one template
          and scaled as a whole.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `UnitedDeployment`.
            type: string
          metadata:
            type: object
          spec:
            description: The workload of a UnitedDeployment, and how its pods are divided.
            properties:
              replicas:
                description: How many pods to run in all. Without it, each subset needs a count of its own.
                format: int32
                type: integer
              revisionHistoryLimit:
                description: How many old revisions to keep. Kruise assumes 10.
                format: int32
                type: integer
              selector:
                description: >-
                  The workloads and pods that it owns. It must match the labels of both in the
                  template.
                properties:
                  matchExpressions:
                    items:
                      properties:
                        key:
                          type: string
                        operator:
                          type: string
                        values:
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: atomic
                      required:
                      - key
                      - operator
                      type: object
                    type: array
                    x-kubernetes-list-type: atomic
                  matchLabels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
                x-kubernetes-map-type: atomic
              template:
                description: What each subset's workload is made from.
                properties:
                  advancedStatefulSetTemplate:
                    description: Kruise's StatefulSet.
                    properties:
                      metadata:
                        description: Labels and annotations for each workload. The labels must match `spec.selector`.
                        x-kubernetes-preserve-unknown-fields: true
                      spec:
                        description: >-
                          A v1beta1 spec, without `replicas`. Only `template` and `updateStrategy` can be
                          changed.
                        properties:
                          lifecycle:
                            description: Points at which a pod waits for another controller.
                            properties:
                              inPlaceUpdate:
                                description: >-
                                  Holds a pod in `PreparingUpdate` until the hook's labels and finalizers are
                                  gone from it, and afterwards in `Updated` until they are back.
                                properties:
                                  finalizersHandler:
                                    description: Names of finalizers.
                                    items:
                                      type: string
                                    type: array
                                  labelsHandler:
                                    additionalProperties:
                                      type: string
                                    description: Labels, which count only with these exact values.
                                    type: object
                                  markPodNotReady:
                                    description: Makes the pod not ready while it is held for a deletion or an update.
                                    type: boolean
                                type: object
                              preDelete:
                                description: >-
                                  Holds a pod in `PreparingDelete` until the hook's labels and finalizers are
                                  gone from it.
                                properties:
                                  finalizersHandler:
                                    description: Names of finalizers.
                                    items:
                                      type: string
                                    type: array
                                  labelsHandler:
                                    additionalProperties:
                                      type: string
                                    description: Labels, which count only with these exact values.
                                    type: object
                                  markPodNotReady:
                                    description: Makes the pod not ready while it is held for a deletion or an update.
                                    type: boolean
                                type: object
                              preNormal:
                                description: >-
                                  Holds a new pod in `PreparingNormal` until it has the hook's labels and
                                  finalizers.
                                properties:
                                  finalizersHandler:
                                    description: Names of finalizers.
                                    items:
                                      type: string
                                    type: array
                                  labelsHandler:
                                    additionalProperties:
                                      type: string
                                    description: Labels, which count only with these exact values.
                                    type: object
                                  markPodNotReady:
                                    description: Makes the pod not ready while it is held for a deletion or an update.
                                    type: boolean
                                type: object
                            type: object
                          ordinals:
                            description: Where the numbering of pods begins.
                            properties:
                              start:
                                description: The first ordinal. Kruise assumes 0.
                                format: int32
                                type: integer
                            type: object
                          persistentVolumeClaimRetentionPolicy:
                            description: >-
                              Whether claims outlive their pods. It needs the feature gate
                              `StatefulSetAutoDeletePVC`.
                            properties:
                              whenDeleted:
                                description: When the StatefulSet is deleted. Kruise assumes `Retain`.
                                type: string
                              whenScaled:
                                description: When it is scaled down. Kruise assumes `Retain`.
                                type: string
                            type: object
                          podManagementPolicy:
                            description: >-
                              Whether pods wait for each other. Kruise assumes `OrderedReady`. It cannot be
                              changed.
                            type: string
                          replicas:
                            description: How many pods to run. Kruise assumes 1.
                            format: int32
                            type: integer
                          reserveOrdinals:
                            description: "Ordinals to skip: integers or, since Kruise 1.8, inclusive ranges such as `3-5`. A pod that has one is deleted, and a higher ordinal takes its place unless `replicas` is lowered too."
                            items:
                              anyOf:
                              - type: integer
                              - type: string
                              x-kubernetes-int-or-string: true
                            type: array
                          revisionHistoryLimit:
                            description: How many old revisions to keep. Kruise assumes 10.
                            format: int32
                            type: integer
                          scaleStrategy:
                            description: How fast pods are added.
                            properties:
                              maxUnavailable:
                                anyOf:
                                - type: integer
                                - type: string
                                description: "Holds back new pods while this many are unavailable: a count or a percentage, not zero. Anything but 1 needs the `Parallel` policy."
                                x-kubernetes-int-or-string: true
                            type: object
                          selector:
                            description: >-
                              The pods that it owns. It must match the template's labels, and cannot be
                              changed.
                            properties:
                              matchExpressions:
                                items:
                                  properties:
                                    key:
                                      type: string
                                    operator:
                                      type: string
                                    values:
                                      items:
                                        type: string
                                      type: array
                                      x-kubernetes-list-type: atomic
                                  required:
                                  - key
                                  - operator
                                  type: object
                                type: array
                                x-kubernetes-list-type: atomic
                              matchLabels:
                                additionalProperties:
                                  type: string
                                type: object
                            type: object
                            x-kubernetes-map-type: atomic
                          serviceName:
                            description: The headless Service that gives the pods their DNS names. It cannot be changed.
                            type: string
                          template:
                            description: >-
                              What each pod is made from. For in-place updates it needs the readiness gate
                              `InPlaceUpdateReady`.
                            x-kubernetes-preserve-unknown-fields: true
                          updateStrategy:
                            description: How pods move to a new revision.
                            properties:
                              rollingUpdate:
                                description: Settings for `RollingUpdate`. Kruise refuses them with `OnDelete`.
                                properties:
                                  inPlaceUpdateStrategy:
                                    description: Timing of in-place updates.
                                    properties:
                                      gracePeriodSeconds:
                                        description: >-
                                          Seconds between marking the pod not ready and changing it, so that traffic can
                                          drain.
                                        format: int32
                                        type: integer
                                    type: object
                                  maxUnavailable:
                                    anyOf:
                                    - type: integer
                                    - type: string
                                    description: "Pods that may be unavailable at once: a count or a percentage, not zero. Kruise assumes 1, and anything else needs the `Parallel` policy."
                                    x-kubernetes-int-or-string: true
                                  minReadySeconds:
                                    description: >-
                                      How long a pod must have been ready to count as available, at most 300. Kruise
                                      assumes 0.
                                    format: int32
                                    type: integer
                                  partition:
                                    description: >-
                                      How many pods an update leaves alone; unlike Kubernetes' partition, it is no
                                      ordinal. They are the lowest in use, or any with `unorderedUpdate`. Kruise assumes
                                      0.
                                    format: int32
                                    type: integer
                                  paused:
                                    description: Stops updating pods. Scaling goes on.
                                    type: boolean
                                  podUpdatePolicy:
                                    description: Whether pods survive the update. Kruise assumes `ReCreate`.
                                    type: string
                                  unorderedUpdate:
                                    description: >-
                                      Lets go of the order of ordinals, even when it is empty. It needs the
                                      `Parallel` policy.
                                    properties:
                                      priorityStrategy:
                                        description: Which pods go first.
                                        properties:
                                          orderPriority:
                                            description: >-
                                              Sorts pods by the number at the end of a label's value, highest first. Pods
                                              that have an earlier term's label come before those that only have a later one's.
                                            items:
                                              description: A pod label to sort by.
                                              properties:
                                                orderedKey:
                                                  description: The label's key. Of a value such as `zone-12`, only the 12 counts.
                                                  type: string
                                              required:
                                              - orderedKey
                                              type: object
                                            type: array
                                          weightPriority:
                                            description: >-
                                              Sorts pods by the sum of the weights of the terms that they match, highest
                                              first.
                                            items:
                                              description: A weight for the pods that match a selector.
                                              properties:
                                                matchSelector:
                                                  description: The pods that get the weight. It may not be empty.
                                                  properties:
                                                    matchExpressions:
                                                      items:
                                                        properties:
                                                          key:
                                                            type: string
                                                          operator:
                                                            type: string
                                                          values:
                                                            items:
                                                              type: string
                                                            type: array
                                                            x-kubernetes-list-type: atomic
                                                        required:
                                                        - key
                                                        - operator
                                                        type: object
                                                      type: array
                                                      x-kubernetes-list-type: atomic
                                                    matchLabels:
                                                      additionalProperties:
                                                        type: string
                                                      type: object
                                                  type: object
                                                  x-kubernetes-map-type: atomic
                                                weight:
                                                  description: From 0 to 100.
                                                  format: int32
                                                  type: integer
                                              required:
                                              - weight
                                              - matchSelector
                                              type: object
                                            type: array
                                        type: object
                                    type: object
                                type: object
                              type:
                                description: Kruise assumes `RollingUpdate`.
                                type: string
                            type: object
                          volumeClaimTemplates:
                            description: Claims that each ordinal gets a copy of, mounted by their names.
                            x-kubernetes-preserve-unknown-fields: true
                          volumeClaimUpdateStrategy:
                            description: Whether existing claims follow a change to their templates. Since Kruise 1.8.
                            properties:
                              type:
                                description: Kruise assumes `OnDelete`.
                                type: string
                            type: object
                        required:
                        - selector
                        - template
                        type: object
                    required:
                    - spec
                    type: object
                  cloneSetTemplate:
                    description: A CloneSet. Kruise does not validate it until it creates the workloads.
                    properties:
                      metadata:
                        description: Labels and annotations for each workload.
                        x-kubernetes-preserve-unknown-fields: true
                      spec:
                        description: The spec of each CloneSet.
                        properties:
                          lifecycle:
                            description: Points at which a pod waits for another controller.
                            properties:
                              inPlaceUpdate:
                                description: >-
                                  Holds a pod in `PreparingUpdate` until the hook's labels and finalizers are
                                  gone from it, and afterwards in `Updated` until they are back.
                                properties:
                                  finalizersHandler:
                                    description: Names of finalizers.
                                    items:
                                      type: string
                                    type: array
                                  labelsHandler:
                                    additionalProperties:
                                      type: string
                                    description: Labels, which count only with these exact values.
                                    type: object
                                  markPodNotReady:
                                    description: Makes the pod not ready while it is held for a deletion or an update.
                                    type: boolean
                                type: object
                              preDelete:
                                description: >-
                                  Holds a pod in `PreparingDelete` until the hook's labels and finalizers are
                                  gone from it.
                                properties:
                                  finalizersHandler:
                                    description: Names of finalizers.
                                    items:
                                      type: string
                                    type: array
                                  labelsHandler:
                                    additionalProperties:
                                      type: string
                                    description: Labels, which count only with these exact values.
                                    type: object
                                  markPodNotReady:
                                    description: Makes the pod not ready while it is held for a deletion or an update.
                                    type: boolean
                                type: object
                              preNormal:
                                description: >-
                                  Holds a new pod in `PreparingNormal` until it has the hook's labels and
                                  finalizers.
                                properties:
                                  finalizersHandler:
                                    description: Names of finalizers.
                                    items:
                                      type: string
                                    type: array
                                  labelsHandler:
                                    additionalProperties:
                                      type: string
                                    description: Labels, which count only with these exact values.
                                    type: object
                                  markPodNotReady:
                                    description: Makes the pod not ready while it is held for a deletion or an update.
                                    type: boolean
                                type: object
                            type: object
                          minReadySeconds:
                            description: How long a pod must have been ready to count as available. Kruise assumes 0.
                            format: int32
                            type: integer
                          progressDeadlineSeconds:
                            description: >-
                              How long an update may take before the `Progressing` condition reports a
                              failure; more than `minReadySeconds`. Without it, or at 2147483647, there is no such
                              condition. Since Kruise 1.9.
                            format: int32
                            type: integer
                          replicas:
                            description: How many pods to run. Kruise assumes 1.
                            format: int32
                            type: integer
                          revisionHistoryLimit:
                            description: How many old revisions to keep. Kruise assumes 10.
                            format: int32
                            type: integer
                          scaleStrategy:
                            description: How pods are added and removed.
                            properties:
                              disablePVCReuse:
                                description: >-
                                  Gives new claims to the successor of a pod that something else deleted or
                                  evicted. Otherwise it inherits the old ones.
                                type: boolean
                              maxUnavailable:
                                anyOf:
                                - type: integer
                                - type: string
                                description: "Holds back new pods while this many are unavailable: a count or a percentage. There is no limit when it is absent."
                                x-kubernetes-int-or-string: true
                              podsToDelete:
                                description: >-
                                  Names of pods to delete. Each is replaced unless `replicas` is lowered too.
                                  Kruise takes a name off the list once its pod is going.
                                items:
                                  type: string
                                type: array
                            type: object
                          selector:
                            description: >-
                              The pods that it owns. It must match the template's labels, and cannot be
                              changed.
                            properties:
                              matchExpressions:
                                items:
                                  properties:
                                    key:
                                      type: string
                                    operator:
                                      type: string
                                    values:
                                      items:
                                        type: string
                                      type: array
                                      x-kubernetes-list-type: atomic
                                  required:
                                  - key
                                  - operator
                                  type: object
                                type: array
                                x-kubernetes-list-type: atomic
                              matchLabels:
                                additionalProperties:
                                  type: string
                                type: object
                            type: object
                            x-kubernetes-map-type: atomic
                          template:
                            description: What each pod is made from. Any change to it starts an update.
                            x-kubernetes-preserve-unknown-fields: true
                          updateStrategy:
                            description: How pods move to a new revision.
                            properties:
                              inPlaceUpdateStrategy:
                                description: Timing of in-place updates.
                                properties:
                                  gracePeriodSeconds:
                                    description: >-
                                      Seconds between marking the pod not ready and changing it, so that traffic can
                                      drain.
                                    format: int32
                                    type: integer
                                type: object
                              maxSurge:
                                anyOf:
                                - type: integer
                                - type: string
                                description: >-
                                  Pods that may exist beyond `replicas` during an update. A percentage is rounded
                                  up. Kruise assumes 0, which `InPlaceOnly` demands.
                                x-kubernetes-int-or-string: true
                              maxUnavailable:
                                anyOf:
                                - type: integer
                                - type: string
                                description: "Pods that may be unavailable at once: a count or a percentage. Kruise assumes 20%."
                                x-kubernetes-int-or-string: true
                              partition:
                                anyOf:
                                - type: integer
                                - type: string
                                description: >-
                                  How many pods an update leaves alone. A percentage is rounded up, but one below
                                  100 lets at least one of several pods update. Kruise assumes 0.
                                x-kubernetes-int-or-string: true
                              paused:
                                description: Stops updating pods. Scaling goes on.
                                type: boolean
                              priorityStrategy:
                                description: Which pods go first.
                                properties:
                                  orderPriority:
                                    description: >-
                                      Sorts pods by the number at the end of a label's value, highest first. Pods
                                      that have an earlier term's label come before those that only have a later one's.
                                    items:
                                      description: A pod label to sort by.
                                      properties:
                                        orderedKey:
                                          description: The label's key. Of a value such as `zone-12`, only the 12 counts.
                                          type: string
                                      required:
                                      - orderedKey
                                      type: object
                                    type: array
                                  weightPriority:
                                    description: >-
                                      Sorts pods by the sum of the weights of the terms that they match, highest
                                      first.
                                    items:
                                      description: A weight for the pods that match a selector.
                                      properties:
                                        matchSelector:
                                          description: The pods that get the weight. It may not be empty.
                                          properties:
                                            matchExpressions:
                                              items:
                                                properties:
                                                  key:
                                                    type: string
                                                  operator:
                                                    type: string
                                                  values:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                required:
                                                - key
                                                - operator
                                                type: object
                                              type: array
                                              x-kubernetes-list-type: atomic
                                            matchLabels:
                                              additionalProperties:
                                                type: string
                                              type: object
                                          type: object
                                          x-kubernetes-map-type: atomic
                                        weight:
                                          description: From 0 to 100.
                                          format: int32
                                          type: integer
                                      required:
                                      - weight
                                      - matchSelector
                                      type: object
                                    type: array
                                type: object
                              scatterStrategy:
                                description: Labels whose pods are spread evenly over the update.
                                items:
                                  description: A pod label to spread over an update. No two terms may be equal.
                                  properties:
                                    key:
                                      description: The label's key, which may not be empty.
                                      type: string
                                    value:
                                      description: The value that the label must have.
                                      type: string
                                  required:
                                  - key
                                  - value
                                  type: object
                                type: array
                              type:
                                description: Kruise assumes `ReCreate`.
                                type: string
                            type: object
                          volumeClaimTemplates:
                            description: >-
                              Claims that each pod gets a copy of, mounted by their names. They go when
                              Kruise deletes the pod. A change here alone starts no update.
                            x-kubernetes-preserve-unknown-fields: true
                        required:
                        - selector
                        - template
                        type: object
                    required:
                    - spec
                    type: object
                  deploymentTemplate:
                    description: A Deployment, which ignores partitions.
                    properties:
                      metadata:
                        description: Labels and annotations for each workload. The labels must match `spec.selector`.
                        x-kubernetes-preserve-unknown-fields: true
                      spec:
                        description: An apps/v1 spec, without `replicas`.
                        x-kubernetes-preserve-unknown-fields: true
                    required:
                    - spec
                    type: object
                  statefulSetTemplate:
                    description: Kubernetes' own StatefulSet.
                    properties:
                      metadata:
                        description: Labels and annotations for each workload. The labels must match `spec.selector`.
                        x-kubernetes-preserve-unknown-fields: true
                      spec:
                        description: >-
                          An apps/v1 spec, without `replicas`. Only `template` and `updateStrategy` can
                          be changed.
                        x-kubernetes-preserve-unknown-fields: true
                    required:
                    - spec
                    type: object
                type: object
              topology:
                description: The subsets, and their shares of the pods.
                properties:
                  scheduleStrategy:
                    description: What happens to pods that do not fit their subset's nodes. Since Kruise 1.8.
                    properties:
                      adaptive:
                        description: Settings for `Adaptive`.
                        properties:
                          rescheduleCriticalSeconds:
                            description: >-
                              How long a pod may stay pending before its subset counts as unschedulable.
                              Kruise assumes 30.
                            format: int32
                            type: integer
                          reserveUnschedulablePods:
                            description: >-
                              Keeps a pending pod, and runs a stand-in elsewhere until it is ready. It cannot
                              go with a StatefulSet of either kind. Since Kruise 1.9.
                            type: boolean
                          unschedulableDuration:
                            description: >-
                              Seconds for which such a subset is then passed over. Kruise assumes 300. Since
                              Kruise 1.9.
                            format: int32
                            type: integer
                        type: object
                      type:
                        description: Kruise assumes `Fixed`.
                        enum:
                        - Adaptive
                        - Fixed
                        - ""
                        type: string
                    type: object
                  subsets:
                    description: >-
                      Give them either `replicas`, or `minReplicas` and `maxReplicas`. With bounds,
                      earlier subsets fill first, and one must have no maximum.
                    items:
                      description: A group of nodes, and its share of a UnitedDeployment's pods.
                      properties:
                        maxReplicas:
                          anyOf:
                          - type: integer
                          - type: string
                          description: "The greatest share: a count or a percentage. There is no limit when it is absent."
                          x-kubernetes-int-or-string: true
                        minReplicas:
                          anyOf:
                          - type: integer
                          - type: string
                          description: "The least share: a count or a percentage. Kruise assumes 0."
                          x-kubernetes-int-or-string: true
                        name:
                          description: A DNS label, unique in the list.
                          type: string
                        nodeSelectorTerm:
                          description: The nodes, added to the pods' required affinity. It cannot be changed.
                          properties:
                            matchExpressions:
                              items:
                                properties:
                                  key:
                                    type: string
                                  operator:
                                    type: string
                                  values:
                                    items:
                                      type: string
                                    type: array
                                    x-kubernetes-list-type: atomic
                                required:
                                - key
                                - operator
                                type: object
                              type: array
                              x-kubernetes-list-type: atomic
                            matchFields:
                              items:
                                properties:
                                  key:
                                    type: string
                                  operator:
                                    type: string
                                  values:
                                    items:
                                      type: string
                                    type: array
                                    x-kubernetes-list-type: atomic
                                required:
                                - key
                                - operator
                                type: object
                              type: array
                              x-kubernetes-list-type: atomic
                          type: object
                          x-kubernetes-map-type: atomic
                        patch:
                          description: A strategic merge patch for this subset's pod template.
                          x-kubernetes-preserve-unknown-fields: true
                        replicas:
                          anyOf:
                          - type: integer
                          - type: string
                          description: "A fixed share: a count, or a percentage of `spec.replicas` rounded to the nearest. Subsets without one divide the rest evenly."
                          x-kubernetes-int-or-string: true
                        tolerations:
                          description: Added to the pods' own. They cannot be changed.
                          items:
                            properties:
                              effect:
                                type: string
                              key:
                                type: string
                              operator:
                                type: string
                              tolerationSeconds:
                                format: int64
                                type: integer
                              value:
                                type: string
                            type: object
                          type: array
                      required:
                      - name
                      type: object
                    type: array
                type: object
              updateStrategy:
                description: How far each subset moves to a new revision.
                properties:
                  manualUpdate:
                    description: Settings for `Manual`.
                    properties:
                      partitions:
                        additionalProperties:
                          format: int32
                          type: integer
                        description: >-
                          How many pods an update leaves alone, by subset name; none in a subset that is
                          not listed.
                        type: object
                    type: object
                  type:
                    description: Kruise assumes `Manual`, the only type.
                    type: string
                type: object
            required:
            - selector
            type: object
          status:
            description: >-
              What Kruise last saw of a UnitedDeployment's subsets. A pass that fails writes
              nothing, so a failure shows only as a status that stays behind.
            properties:
              collisionCount:
                description: How often two revisions hashed to the same name. It salts the next name.
                format: int32
                type: integer
              conditions:
                description: The steps that have succeeded.
                items:
                  description: One thing that Kruise reports about a UnitedDeployment.
                  properties:
                    lastTransitionTime:
                      description: When `status` last changed.
                      format: date-time
                      type: string
                    message:
                      description: The cause, for people.
                      type: string
                    reason:
                      description: The cause, for programs.
                      type: string
                    status:
                      description: Whether it holds.
                      type: string
                    type:
                      description: What it is about.
                      type: string
                  type: object
                type: array
              currentRevision:
                description: >-
                  The revision before the update. It becomes `updateStatus.updatedRevision` once
                  all pods are updated and ready.
                type: string
              labelSelector:
                description: The selector as a string, for autoscalers.
                type: string
              observedGeneration:
                description: The `metadata.generation` that the rest is for.
                format: int64
                type: integer
              readyReplicas:
                description: Ready pods, summed from the workloads' statuses, which may themselves be behind.
                format: int32
                type: integer
              replicas:
                description: Pods of all subsets, less `reservedPods`.
                format: int32
                type: integer
              reservedPods:
                description: Pending pods that have a stand-in in another subset. Since Kruise 1.9.
                format: int32
                type: integer
              subsetReplicas:
                additionalProperties:
                  format: int32
                  type: integer
                description: The share that each subset was given, by name.
                type: object
              subsetStatuses:
                description: One item for each subset. Since Kruise 1.8.
                items:
                  description: What Kruise last saw of one subset.
                  properties:
                    conditions:
                      description: Whether it takes new pods.
                      items:
                        description: One thing that Kruise reports about a subset.
                        properties:
                          lastTransitionTime:
                            description: When `status` last changed.
                            format: date-time
                            type: string
                          message:
                            description: The cause, for people.
                            type: string
                          reason:
                            description: The cause, for programs.
                            type: string
                          status:
                            description: Whether it holds.
                            type: string
                          type:
                            description: What it is about.
                            type: string
                        required:
                        - type
                        - status
                        type: object
                      type: array
                    name:
                      description: The subset's name.
                      type: string
                    partition:
                      description: How many of its pods the update leaves alone.
                      format: int32
                      type: integer
                    readyReplicas:
                      description: Its ready pods. Since Kruise 1.9.
                      format: int32
                      type: integer
                    replicas:
                      description: Its share of the pods.
                      format: int32
                      type: integer
                    reservedPods:
                      description: Its pending pods that have a stand-in elsewhere. Since Kruise 1.9.
                      format: int32
                      type: integer
                  type: object
                type: array
              updateStatus:
                description: The newest revision, and what holds it back.
                properties:
                  currentPartitions:
                    additionalProperties:
                      format: int32
                      type: integer
                    description: Each subset's partition, cut down to its share of the pods.
                    type: object
                  updatedRevision:
                    description: The name of the newest ControllerRevision.
                    type: string
                type: object
              updatedReadyReplicas:
                description: Updated pods that are ready.
                format: int32
                type: integer
              updatedReplicas:
                description: Pods on the newest revision.
                format: int32
                type: integer
            required:
            - replicas
            - updatedReplicas
            - currentRevision
            type: object
        type: object
    served: true
    storage: true
    subresources:
      scale:
        labelSelectorPath: .status.labelSelector
        specReplicasPath: .spec.replicas
        statusReplicasPath: .status.replicas
      status: {}
