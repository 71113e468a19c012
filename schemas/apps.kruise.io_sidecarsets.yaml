# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: sidecarsets.apps.kruise.io
spec:
  group: apps.kruise.io
  names:
    kind: SidecarSet
    listKind: SidecarSetList
    plural: sidecarsets
    singular: sidecarset
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - description: Selected pods that carry the sidecars.
      jsonPath: .status.matchedPods
      name: MATCHED
      type: integer
    - description: Matched pods on the newest revision.
      jsonPath: .status.updatedPods
      name: UPDATED
      type: integer
    - description: Matched pods that are ready.
      jsonPath: .status.readyPods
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
          Containers that Kruise adds to matching pods when they are created, and later
          upgrades in place.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `SidecarSet`.
            type: string
          metadata:
            type: object
          spec:
            description: What a SidecarSet injects, into which pods, and how it upgrades them.
            properties:
              containers:
                description: >-
                  Containers to add. An update may change or remove one, but not add or rename
                  one.
                items:
                  description: >-
                    A Kubernetes container, with Kruise's settings for injecting it beside its own
                    fields.
                  properties:
                    podInjectPolicy:
                      description: >-
                        Where it goes in the pod's list. Kruise assumes before the pod's own
                        containers, and after its own init containers.
                      type: string
                    resourcesPolicy:
                      description: >-
                        Computes its resources from those of the pod's own containers, in place of
                        `resources`. Since Kruise 1.9.
                      properties:
                        resourcesExpr:
                          description: The formulas. It needs `limits` or `requests`.
                          properties:
                            limits:
                              description: Computed from the chosen containers' limits.
                              properties:
                                cpu:
                                  description: A formula in the variable `cpu`, such as `max(cpu * 25%, 100m)`.
                                  type: string
                                memory:
                                  description: A formula in the variable `memory`, such as `memory / 4 + 32Mi`.
                                  type: string
                              type: object
                            requests:
                              description: Computed from the chosen containers' requests.
                              properties:
                                cpu:
                                  description: A formula in the variable `cpu`, such as `cpu * 10%`.
                                  type: string
                                memory:
                                  description: A formula in the variable `memory`, such as `min(memory / 8, 256Mi)`.
                                  type: string
                              type: object
                          type: object
                        targetContainersMode:
                          description: How the values of the chosen containers become one.
                          enum:
                          - sum
                          - max
                          type: string
                        targetContainersNameRegex:
                          default: .*
                          description: A Go regular expression that chooses containers by any part of their name.
                          type: string
                      required:
                      - targetContainersMode
                      - resourcesExpr
                      type: object
                    shareVolumeDevicePolicy:
                      description: >-
                        Whether it also gets the block devices of the pod's own containers. Since
                        Kruise 1.9.
                      properties:
                        type:
                          description: Nothing is shared unless it is `enabled`.
                          type: string
                      type: object
                    shareVolumePolicy:
                      description: Whether it also gets the volume mounts of the pod's own containers.
                      properties:
                        type:
                          description: Nothing is shared unless it is `enabled`.
                          type: string
                      type: object
                    transferEnv:
                      description: Environment variables to copy from the pod's own containers.
                      items:
                        description: >-
                          Environment variables that a sidecar copies from one of the pod's own
                          containers.
                        properties:
                          envName:
                            description: One variable to copy.
                            type: string
                          envNames:
                            description: More variables to copy.
                            items:
                              type: string
                            type: array
                          sourceContainerName:
                            description: The container to copy from.
                            type: string
                          sourceContainerNameFrom:
                            description: Reads that container's name from the pod, and wins over `sourceContainerName`.
                            properties:
                              fieldRef:
                                description: "`metadata.labels['KEY']` or `metadata.annotations['KEY']`. Kruise needs it, and refuses every other path, `metadata.name` too."
                                properties:
                                  apiVersion:
                                    type: string
                                  fieldPath:
                                    type: string
                                required:
                                - fieldPath
                                type: object
                                x-kubernetes-map-type: atomic
                            type: object
                        type: object
                      type: array
                    upgradeStrategy:
                      description: How a new image reaches running pods.
                      properties:
                        hotUpgradeEmptyImage:
                          description: >-
                            The image of the idle half of a hot-upgrade pair. It must pass the sidecar's
                            probes and do nothing else.
                          type: string
                        upgradeType:
                          description: Kruise assumes `ColdUpgrade`. It cannot be changed later.
                          type: string
                      type: object
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              imagePullSecrets:
                description: Pull secrets to add to the pod. They must exist in the pod's namespace.
                items:
                  properties:
                    name:
                      default: ""
                      type: string
                  type: object
                  x-kubernetes-map-type: atomic
                type: array
              initContainers:
                description: "Init containers to add, sorted by name. One with `restartPolicy: Always` is a native sidecar, and rules out the `RollingUpdate` strategy."
                items:
                  description: >-
                    A Kubernetes container, with Kruise's settings for injecting it beside its own
                    fields.
                  properties:
                    podInjectPolicy:
                      description: >-
                        Where it goes in the pod's list. Kruise assumes before the pod's own
                        containers, and after its own init containers.
                      type: string
                    resourcesPolicy:
                      description: >-
                        Computes its resources from those of the pod's own containers, in place of
                        `resources`. Since Kruise 1.9.
                      properties:
                        resourcesExpr:
                          description: The formulas. It needs `limits` or `requests`.
                          properties:
                            limits:
                              description: Computed from the chosen containers' limits.
                              properties:
                                cpu:
                                  description: A formula in the variable `cpu`, such as `max(cpu * 25%, 100m)`.
                                  type: string
                                memory:
                                  description: A formula in the variable `memory`, such as `memory / 4 + 32Mi`.
                                  type: string
                              type: object
                            requests:
                              description: Computed from the chosen containers' requests.
                              properties:
                                cpu:
                                  description: A formula in the variable `cpu`, such as `cpu * 10%`.
                                  type: string
                                memory:
                                  description: A formula in the variable `memory`, such as `min(memory / 8, 256Mi)`.
                                  type: string
                              type: object
                          type: object
                        targetContainersMode:
                          description: How the values of the chosen containers become one.
                          enum:
                          - sum
                          - max
                          type: string
                        targetContainersNameRegex:
                          default: .*
                          description: A Go regular expression that chooses containers by any part of their name.
                          type: string
                      required:
                      - targetContainersMode
                      - resourcesExpr
                      type: object
                    shareVolumeDevicePolicy:
                      description: >-
                        Whether it also gets the block devices of the pod's own containers. Since
                        Kruise 1.9.
                      properties:
                        type:
                          description: Nothing is shared unless it is `enabled`.
                          type: string
                      type: object
                    shareVolumePolicy:
                      description: Whether it also gets the volume mounts of the pod's own containers.
                      properties:
                        type:
                          description: Nothing is shared unless it is `enabled`.
                          type: string
                      type: object
                    transferEnv:
                      description: Environment variables to copy from the pod's own containers.
                      items:
                        description: >-
                          Environment variables that a sidecar copies from one of the pod's own
                          containers.
                        properties:
                          envName:
                            description: One variable to copy.
                            type: string
                          envNames:
                            description: More variables to copy.
                            items:
                              type: string
                            type: array
                          sourceContainerName:
                            description: The container to copy from.
                            type: string
                          sourceContainerNameFrom:
                            description: Reads that container's name from the pod, and wins over `sourceContainerName`.
                            properties:
                              fieldRef:
                                description: "`metadata.labels['KEY']` or `metadata.annotations['KEY']`. Kruise needs it, and refuses every other path, `metadata.name` too."
                                properties:
                                  apiVersion:
                                    type: string
                                  fieldPath:
                                    type: string
                                required:
                                - fieldPath
                                type: object
                                x-kubernetes-map-type: atomic
                            type: object
                        type: object
                      type: array
                    upgradeStrategy:
                      description: How a new image reaches running pods.
                      properties:
                        hotUpgradeEmptyImage:
                          description: >-
                            The image of the idle half of a hot-upgrade pair. It must pass the sidecar's
                            probes and do nothing else.
                          type: string
                        upgradeType:
                          description: Kruise assumes `ColdUpgrade`. It cannot be changed later.
                          type: string
                      type: object
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              injectionStrategy:
                description: Whether new pods are injected, and with which revision.
                properties:
                  paused:
                    description: New pods get no sidecars. Existing pods are still updated.
                    type: boolean
                  revision:
                    description: Injects an earlier revision instead of the newest.
                    properties:
                      customVersion:
                        description: The custom version that the revision was given.
                        type: string
                      policy:
                        default: Always
                        description: Which new pods get it.
                        enum:
                        - Always
                        - Partial
                        type: string
                      revisionName:
                        description: The name of its ControllerRevision, which wins over `customVersion`.
                        type: string
                    type: object
                type: object
              namespace:
                description: >-
                  The one namespace to inject in. Kruise 1.9 then ignores `namespaceSelector`,
                  and earlier releases refuse the two together.
                type: string
              namespaceSelector:
                description: >-
                  The namespaces to inject in, by their labels; all of them when absent. It may
                  not be empty.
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
              patchPodMetadata:
                description: Annotations to set on injected pods. Kruise's configuration must allow each key.
                items:
                  description: >-
                    Annotations to set on injected pods. A key may occur in only one item of the
                    list.
                  properties:
                    annotations:
                      additionalProperties:
                        type: string
                      description: At least one.
                      type: object
                    patchPolicy:
                      description: What happens when the pod has the key already. Kruise assumes `Retain`.
                      type: string
                  type: object
                type: array
              revisionHistoryLimit:
                description: How many old revisions to keep. Kruise assumes 10.
                format: int32
                type: integer
              selector:
                description: The pods to inject. Kruise refuses a selector that is absent or empty.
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
              updateStrategy:
                description: How a new revision reaches the pods that were injected before it.
                properties:
                  maxUnavailable:
                    anyOf:
                    - type: integer
                    - type: string
                    description: "Matched pods that may be unavailable at once: a count or a percentage. Kruise assumes 1."
                    x-kubernetes-int-or-string: true
                  partition:
                    anyOf:
                    - type: integer
                    - type: string
                    description: >-
                      How many pods an update leaves alone. A percentage is rounded up. Kruise
                      assumes 0.
                    x-kubernetes-int-or-string: true
                  paused:
                    description: Holds the update of running pods. Injection goes on.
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
                  selector:
                    description: Updates only the pods that match it. It cannot go with a `partition`.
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
                  type:
                    description: Kruise assumes `RollingUpdate`.
                    type: string
                type: object
              volumes:
                description: Volumes for the sidecars to mount. A pod's own volume of the same name wins.
                x-kubernetes-preserve-unknown-fields: true
            type: object
          status:
            description: >-
              How far a SidecarSet's newest revision has spread. Kruise writes no condition
              for it.
            properties:
              collisionCount:
                description: How often two revisions hashed to the same name. It salts the next name.
                format: int32
                type: integer
              latestRevision:
                description: The name of the newest ControllerRevision.
                type: string
              matchedPods:
                description: >-
                  Active pods that are selected and already carry the sidecars. Pods older than
                  the set do not count.
                format: int32
                type: integer
              observedGeneration:
                description: The `metadata.generation` that the counts are for.
                format: int64
                type: integer
              readyPods:
                description: Matched pods that are ready, on any revision.
                format: int32
                type: integer
              updatedPods:
                description: Matched pods on the newest revision.
                format: int32
                type: integer
              updatedReadyPods:
                description: Matched pods that are on the newest revision and ready.
                format: int32
                type: integer
            required:
            - matchedPods
            - updatedPods
            - readyPods
            type: object
        type: object
    served: true
    storage: false
    subresources:
      status: {}
  - additionalPrinterColumns:
    - description: Selected pods that carry the sidecars.
      jsonPath: .status.matchedPods
      name: MATCHED
      type: integer
    - description: Matched pods on the newest revision.
      jsonPath: .status.updatedPods
      name: UPDATED
      type: integer
    - description: Matched pods that are ready.
      jsonPath: .status.readyPods
      name: READY
      type: integer
    - description: Time since it was created.
      jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1beta1
    schema:
      openAPIV3Schema:
        description: >-
          Containers that Kruise adds to matching pods when they are created, and later
          upgrades in place.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1beta1`.
            type: string
          kind:
            description: Always `SidecarSet`.
            type: string
          metadata:
            type: object
          spec:
            description: What a SidecarSet injects, into which pods, and how it upgrades them.
            properties:
              containers:
                description: >-
                  Containers to add. An update may change or remove one, but not add or rename
                  one.
                items:
                  description: >-
                    A Kubernetes container, with Kruise's settings for injecting it beside its own
                    fields.
                  properties:
                    podInjectPolicy:
                      description: >-
                        Where it goes in the pod's list. Kruise assumes before the pod's own
                        containers, and after its own init containers.
                      type: string
                    resourcesPolicy:
                      description: >-
                        Computes its resources from those of the pod's own containers, in place of
                        `resources`. Since Kruise 1.9.
                      properties:
                        resourcesExpr:
                          description: The formulas. It needs `limits` or `requests`.
                          properties:
                            limits:
                              description: Computed from the chosen containers' limits.
                              properties:
                                cpu:
                                  description: A formula in the variable `cpu`, such as `max(cpu * 25%, 100m)`.
                                  type: string
                                memory:
                                  description: A formula in the variable `memory`, such as `memory / 4 + 32Mi`.
                                  type: string
                              type: object
                            requests:
                              description: Computed from the chosen containers' requests.
                              properties:
                                cpu:
                                  description: A formula in the variable `cpu`, such as `cpu * 10%`.
                                  type: string
                                memory:
                                  description: A formula in the variable `memory`, such as `min(memory / 8, 256Mi)`.
                                  type: string
                              type: object
                          type: object
                        targetContainersMode:
                          description: How the values of the chosen containers become one.
                          enum:
                          - sum
                          - max
                          type: string
                        targetContainersNameRegex:
                          default: .*
                          description: A Go regular expression that chooses containers by any part of their name.
                          type: string
                      required:
                      - targetContainersMode
                      - resourcesExpr
                      type: object
                    shareVolumeDevicePolicy:
                      description: >-
                        Whether it also gets the block devices of the pod's own containers. Since
                        Kruise 1.9.
                      properties:
                        type:
                          description: Nothing is shared unless it is `enabled`.
                          type: string
                      type: object
                    shareVolumePolicy:
                      description: Whether it also gets the volume mounts of the pod's own containers.
                      properties:
                        type:
                          description: Nothing is shared unless it is `enabled`.
                          type: string
                      type: object
                    transferEnv:
                      description: Environment variables to copy from the pod's own containers.
                      items:
                        description: >-
                          Environment variables that a sidecar copies from one of the pod's own
                          containers.
                        properties:
                          envName:
                            description: One variable to copy.
                            type: string
                          envNames:
                            description: More variables to copy.
                            items:
                              type: string
                            type: array
                          sourceContainerName:
                            description: The container to copy from.
                            type: string
                          sourceContainerNameFrom:
                            description: Reads that container's name from the pod, and wins over `sourceContainerName`.
                            properties:
                              fieldRef:
                                description: "`metadata.labels['KEY']` or `metadata.annotations['KEY']`. Kruise needs it, and refuses every other path, `metadata.name` too."
                                properties:
                                  apiVersion:
                                    type: string
                                  fieldPath:
                                    type: string
                                required:
                                - fieldPath
                                type: object
                                x-kubernetes-map-type: atomic
                            type: object
                        type: object
                      type: array
                    upgradeStrategy:
                      description: How a new image reaches running pods.
                      properties:
                        hotUpgradeEmptyImage:
                          description: >-
                            The image of the idle half of a hot-upgrade pair. It must pass the sidecar's
                            probes and do nothing else.
                          type: string
                        upgradeType:
                          description: Kruise assumes `ColdUpgrade`. It cannot be changed later.
                          type: string
                      type: object
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              customVersion:
                description: >-
                  A name of your own for this revision, by which `injectionStrategy.revision` can
                  choose it.
                type: string
              imagePullSecrets:
                description: Pull secrets to add to the pod. They must exist in the pod's namespace.
                items:
                  properties:
                    name:
                      default: ""
                      type: string
                  type: object
                  x-kubernetes-map-type: atomic
                type: array
              initContainers:
                description: "Init containers to add, sorted by name. One with `restartPolicy: Always` is a native sidecar, and rules out the `RollingUpdate` strategy."
                items:
                  description: >-
                    A Kubernetes container, with Kruise's settings for injecting it beside its own
                    fields.
                  properties:
                    podInjectPolicy:
                      description: >-
                        Where it goes in the pod's list. Kruise assumes before the pod's own
                        containers, and after its own init containers.
                      type: string
                    resourcesPolicy:
                      description: >-
                        Computes its resources from those of the pod's own containers, in place of
                        `resources`. Since Kruise 1.9.
                      properties:
                        resourcesExpr:
                          description: The formulas. It needs `limits` or `requests`.
                          properties:
                            limits:
                              description: Computed from the chosen containers' limits.
                              properties:
                                cpu:
                                  description: A formula in the variable `cpu`, such as `max(cpu * 25%, 100m)`.
                                  type: string
                                memory:
                                  description: A formula in the variable `memory`, such as `memory / 4 + 32Mi`.
                                  type: string
                              type: object
                            requests:
                              description: Computed from the chosen containers' requests.
                              properties:
                                cpu:
                                  description: A formula in the variable `cpu`, such as `cpu * 10%`.
                                  type: string
                                memory:
                                  description: A formula in the variable `memory`, such as `min(memory / 8, 256Mi)`.
                                  type: string
                              type: object
                          type: object
                        targetContainersMode:
                          description: How the values of the chosen containers become one.
                          enum:
                          - sum
                          - max
                          type: string
                        targetContainersNameRegex:
                          default: .*
                          description: A Go regular expression that chooses containers by any part of their name.
                          type: string
                      required:
                      - targetContainersMode
                      - resourcesExpr
                      type: object
                    shareVolumeDevicePolicy:
                      description: >-
                        Whether it also gets the block devices of the pod's own containers. Since
                        Kruise 1.9.
                      properties:
                        type:
                          description: Nothing is shared unless it is `enabled`.
                          type: string
                      type: object
                    shareVolumePolicy:
                      description: Whether it also gets the volume mounts of the pod's own containers.
                      properties:
                        type:
                          description: Nothing is shared unless it is `enabled`.
                          type: string
                      type: object
                    transferEnv:
                      description: Environment variables to copy from the pod's own containers.
                      items:
                        description: >-
                          Environment variables that a sidecar copies from one of the pod's own
                          containers.
                        properties:
                          envName:
                            description: One variable to copy.
                            type: string
                          envNames:
                            description: More variables to copy.
                            items:
                              type: string
                            type: array
                          sourceContainerName:
                            description: The container to copy from.
                            type: string
                          sourceContainerNameFrom:
                            description: Reads that container's name from the pod, and wins over `sourceContainerName`.
                            properties:
                              fieldRef:
                                description: "`metadata.labels['KEY']` or `metadata.annotations['KEY']`. Kruise needs it, and refuses every other path, `metadata.name` too."
                                properties:
                                  apiVersion:
                                    type: string
                                  fieldPath:
                                    type: string
                                required:
                                - fieldPath
                                type: object
                                x-kubernetes-map-type: atomic
                            type: object
                        type: object
                      type: array
                    upgradeStrategy:
                      description: How a new image reaches running pods.
                      properties:
                        hotUpgradeEmptyImage:
                          description: >-
                            The image of the idle half of a hot-upgrade pair. It must pass the sidecar's
                            probes and do nothing else.
                          type: string
                        upgradeType:
                          description: Kruise assumes `ColdUpgrade`. It cannot be changed later.
                          type: string
                      type: object
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
              injectionStrategy:
                description: Whether new pods are injected, and with which revision.
                properties:
                  paused:
                    description: New pods get no sidecars. Existing pods are still updated.
                    type: boolean
                  revision:
                    description: Injects an earlier revision instead of the newest.
                    properties:
                      customVersion:
                        description: The custom version that the revision was given.
                        type: string
                      policy:
                        default: Always
                        description: Which new pods get it.
                        enum:
                        - Always
                        - Partial
                        type: string
                      revisionName:
                        description: The name of its ControllerRevision, which wins over `customVersion`.
                        type: string
                    type: object
                type: object
              namespaceSelector:
                description: >-
                  The namespaces to inject in, by their labels; all of them when absent. It may
                  not be empty.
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
              patchPodMetadata:
                description: Annotations to set on injected pods. Kruise's configuration must allow each key.
                items:
                  description: >-
                    Annotations to set on injected pods. A key may occur in only one item of the
                    list.
                  properties:
                    annotations:
                      additionalProperties:
                        type: string
                      description: At least one.
                      type: object
                    patchPolicy:
                      description: What happens when the pod has the key already. Kruise assumes `Retain`.
                      type: string
                  type: object
                type: array
              revisionHistoryLimit:
                description: How many old revisions to keep. Kruise assumes 10.
                format: int32
                type: integer
              selector:
                description: The pods to inject. Kruise refuses a selector that is absent or empty.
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
              updateStrategy:
                description: How a new revision reaches the pods that were injected before it.
                properties:
                  maxUnavailable:
                    anyOf:
                    - type: integer
                    - type: string
                    description: "Matched pods that may be unavailable at once: a count or a percentage. Kruise assumes 1."
                    x-kubernetes-int-or-string: true
                  partition:
                    anyOf:
                    - type: integer
                    - type: string
                    description: >-
                      How many pods an update leaves alone. A percentage is rounded up. Kruise
                      assumes 0.
                    x-kubernetes-int-or-string: true
                  paused:
                    description: Holds the update of running pods. Injection goes on.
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
                  selector:
                    description: Updates only the pods that match it. It cannot go with a `partition`.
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
                  type:
                    description: Kruise assumes `RollingUpdate`.
                    type: string
                type: object
              volumes:
                description: Volumes for the sidecars to mount. A pod's own volume of the same name wins.
                x-kubernetes-preserve-unknown-fields: true
            type: object
          status:
            description: >-
              How far a SidecarSet's newest revision has spread. Kruise writes no condition
              for it.
            properties:
              collisionCount:
                description: How often two revisions hashed to the same name. It salts the next name.
                format: int32
                type: integer
              latestRevision:
                description: The name of the newest ControllerRevision.
                type: string
              matchedPods:
                description: >-
                  Active pods that are selected and already carry the sidecars. Pods older than
                  the set do not count.
                format: int32
                type: integer
              observedGeneration:
                description: The `metadata.generation` that the counts are for.
                format: int64
                type: integer
              readyPods:
                description: Matched pods that are ready, on any revision.
                format: int32
                type: integer
              updatedPods:
                description: Matched pods on the newest revision.
                format: int32
                type: integer
              updatedReadyPods:
                description: Matched pods that are on the newest revision and ready.
                format: int32
                type: integer
            required:
            - matchedPods
            - updatedPods
            - readyPods
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
