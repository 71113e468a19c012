# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: statefulsets.apps.kruise.io
spec:
  group: apps.kruise.io
  names:
    kind: StatefulSet
    listKind: StatefulSetList
    plural: statefulsets
    shortNames:
    - sts
    - asts
    singular: statefulset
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
    - description: The template's containers.
      jsonPath: .spec.template.spec.containers[*].name
      name: CONTAINERS
      priority: 1
      type: string
    - description: The template's images.
      jsonPath: .spec.template.spec.containers[*].image
      name: IMAGES
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: "Kruise's Advanced StatefulSet: pods with stable names and storage, which it can update in place and several at a time."
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `StatefulSet`.
            type: string
          metadata:
            type: object
          spec:
            description: The pods of a StatefulSet, and how they are scaled and updated.
            properties:
              podManagementPolicy:
                description: >-
                  Whether pods wait for each other. Kruise assumes `OrderedReady`. It cannot be
                  changed.
                type: string
              replicas:
                description: How many pods to run. Kruise assumes 1.
                format: int32
                type: integer
              revisionHistoryLimit:
                description: How many old revisions to keep. Kruise assumes 10.
                format: int32
                type: integer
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
            required:
            - selector
            - template
            type: object
          status:
            description: What Kruise last saw of a StatefulSet's pods.
            properties:
              availableReplicas:
                description: Ready pods that are past `minReadySeconds`.
                format: int32
                type: integer
              collisionCount:
                description: How often two revisions hashed to the same name. It salts the next name.
                format: int32
                type: integer
              conditions:
                description: "`FailedCreatePod` and `FailedUpdatePod`, as of the last time that a count changed."
                items:
                  properties:
                    lastTransitionTime:
                      format: date-time
                      type: string
                    message:
                      type: string
                    reason:
                      type: string
                    status:
                      type: string
                    type:
                      type: string
                  required:
                  - status
                  - type
                  type: object
                type: array
              currentReplicas:
                description: Pods on `currentRevision`.
                format: int32
                type: integer
              currentRevision:
                description: >-
                  The revision before the update. It becomes `updateRevision` once all pods are
                  updated and ready, and never under `OnDelete`.
                type: string
              labelSelector:
                description: The selector as a string, for autoscalers.
                type: string
              observedGeneration:
                description: The `metadata.generation` that the rest is for.
                format: int64
                type: integer
              readyReplicas:
                description: Ready pods, on any revision.
                format: int32
                type: integer
              replicas:
                description: Pods on any revision, terminating ones included.
                format: int32
                type: integer
              updateRevision:
                description: The name of the newest ControllerRevision.
                type: string
              updatedReplicas:
                description: Pods on `updateRevision`, without terminating ones.
                format: int32
                type: integer
            required:
            - replicas
            - readyReplicas
            - availableReplicas
            - currentReplicas
            - updatedReplicas
            type: object
        type: object
    served: true
    storage: false
    subresources:
      scale:
        labelSelectorPath: .status.labelSelector
        specReplicasPath: .spec.replicas
        statusReplicasPath: .status.replicas
      status: {}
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
    - description: The template's containers.
      jsonPath: .spec.template.spec.containers[*].name
      name: CONTAINERS
      priority: 1
      type: string
    - description: The template's images.
      jsonPath: .spec.template.spec.containers[*].image
      name: IMAGES
      priority: 1
      type: string
    name: v1beta1
    schema:
      openAPIV3Schema:
        description: "Kruise's Advanced StatefulSet: pods with stable names and storage, which it can update in place and several at a time."
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1beta1`.
            type: string
          kind:
            description: Always `StatefulSet`.
            type: string
          metadata:
            type: object
          spec:
            description: The pods of a StatefulSet, and how they are scaled and updated.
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
          status:
            description: What Kruise last saw of a StatefulSet's pods.
            properties:
              availableReplicas:
                description: Ready pods that are past `minReadySeconds`.
                format: int32
                type: integer
              collisionCount:
                description: How often two revisions hashed to the same name. It salts the next name.
                format: int32
                type: integer
              conditions:
                description: "`FailedCreatePod` and `FailedUpdatePod`, as of the last time that a count changed."
                items:
                  properties:
                    lastTransitionTime:
                      format: date-time
                      type: string
                    message:
                      type: string
                    reason:
                      type: string
                    status:
                      type: string
                    type:
                      type: string
                  required:
                  - status
                  - type
                  type: object
                type: array
              currentReplicas:
                description: Pods on `currentRevision`.
                format: int32
                type: integer
              currentRevision:
                description: >-
                  The revision before the update. It becomes `updateRevision` once all pods are
                  updated and ready, and never under `OnDelete`.
                type: string
              labelSelector:
                description: The selector as a string, for autoscalers.
                type: string
              observedGeneration:
                description: The `metadata.generation` that the rest is for.
                format: int64
                type: integer
              readyReplicas:
                description: Ready pods, on any revision.
                format: int32
                type: integer
              replicas:
                description: Pods on any revision, terminating ones included.
                format: int32
                type: integer
              updateRevision:
                description: The name of the newest ControllerRevision.
                type: string
              updatedAvailableReplicas:
                description: Updated pods that are available. It can lag in the same way.
                format: int32
                type: integer
              updatedReadyReplicas:
                description: >-
                  Updated pods that are ready. It can lag, since a change to it alone is not
                  written.
                format: int32
                type: integer
              updatedReplicas:
                description: Pods on `updateRevision`, without terminating ones.
                format: int32
                type: integer
              volumeClaims:
                description: One item for each claim template. Since Kruise 1.8.
                items:
                  description: How many claims fit one of a StatefulSet's templates.
                  properties:
                    compatibleReadyReplicas:
                      description: Those of them whose volumes have reached that size.
                      format: int32
                      type: integer
                    compatibleReplicas:
                      description: Claims that ask for at least the template's size.
                      format: int32
                      type: integer
                    volumeClaimName:
                      description: The template's name.
                      type: string
                  required:
                  - volumeClaimName
                  - compatibleReplicas
                  - compatibleReadyReplicas
                  type: object
                type: array
            required:
            - replicas
            - readyReplicas
            - availableReplicas
            - currentReplicas
            - updatedReplicas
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
