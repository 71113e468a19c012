# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: daemonsets.apps.kruise.io
spec:
  group: apps.kruise.io
  names:
    kind: DaemonSet
    listKind: DaemonSetList
    plural: daemonsets
    shortNames:
    - daemon
    - ads
    singular: daemonset
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - description: Nodes that should have the pod.
      jsonPath: .status.desiredNumberScheduled
      name: DESIRED
      type: integer
    - description: Those of them that have it.
      jsonPath: .status.currentNumberScheduled
      name: CURRENT
      type: integer
    - description: Nodes whose pod is ready.
      jsonPath: .status.numberReady
      name: READY
      type: integer
    - description: Nodes whose pod is on the newest revision.
      jsonPath: .status.updatedNumberScheduled
      name: UP-TO-DATE
      type: integer
    - description: Nodes whose pod is available.
      jsonPath: .status.numberAvailable
      name: AVAILABLE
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
        description: "Kruise's Advanced DaemonSet: one pod on each node, which it can update in place and on some nodes only."
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `DaemonSet`.
            type: string
          metadata:
            type: object
          spec:
            description: The pod of a DaemonSet, and how it is updated.
            properties:
              burstReplicas:
                anyOf:
                - type: integer
                - type: string
                description: The most pods to create or delete in one pass. Kruise assumes 250.
                x-kubernetes-int-or-string: true
              lifecycle:
                description: >-
                  Points at which a pod waits for another controller. Kruise refuses
                  `inPlaceUpdate` here.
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
              template:
                description: >-
                  What each pod is made from. Its node selector, affinity and tolerations choose
                  the nodes.
                x-kubernetes-preserve-unknown-fields: true
              updateStrategy:
                description: How pods move to a new revision.
                properties:
                  rollingUpdate:
                    description: Settings for `RollingUpdate`.
                    properties:
                      maxSurge:
                        anyOf:
                        - type: integer
                        - type: string
                        description: "Nodes that may run the new pod beside the old one at once: a count or a percentage."
                        x-kubernetes-int-or-string: true
                      maxUnavailable:
                        anyOf:
                        - type: integer
                        - type: string
                        description: "Nodes that may lack an available pod at once: a count or a percentage. Kruise assumes 1, but only if `maxSurge` is absent too."
                        x-kubernetes-int-or-string: true
                      partition:
                        anyOf:
                        - type: integer
                        - type: string
                        description: >-
                          How many nodes an update leaves alone. Since Kruise 1.9 it may be a percentage,
                          which is rounded down.
                        x-kubernetes-int-or-string: true
                      paused:
                        description: Stops updating pods. New nodes still get one.
                        type: boolean
                      rollingUpdateType:
                        description: Whether pods survive the update. Kruise assumes `Standard`.
                        type: string
                      selector:
                        description: Updates only the nodes that match it. It selects nodes, not pods.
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
                    type: object
                  type:
                    description: Kruise assumes `RollingUpdate`.
                    type: string
                type: object
            required:
            - selector
            - template
            type: object
          status:
            description: What Kruise last saw of a DaemonSet. It counts nodes, each by its oldest pod.
            properties:
              collisionCount:
                description: How often two revisions hashed to the same name. It salts the next name.
                format: int32
                type: integer
              conditions:
                description: Kruise writes none.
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
              currentNumberScheduled:
                description: Nodes that should have the pod, and do.
                format: int32
                type: integer
              daemonSetHash:
                description: The hash of the newest revision. In v1beta1 it is `updateRevision`.
                type: string
              desiredNumberScheduled:
                description: Nodes that should have the pod.
                format: int32
                type: integer
              numberAvailable:
                description: Nodes whose pod has been ready for `minReadySeconds`.
                format: int32
                type: integer
              numberMisscheduled:
                description: Nodes that have the pod, and should not.
                format: int32
                type: integer
              numberReady:
                description: Nodes whose pod is ready.
                format: int32
                type: integer
              numberUnavailable:
                description: Nodes that should have an available pod, and do not.
                format: int32
                type: integer
              observedGeneration:
                description: >-
                  The last `metadata.generation` that had a full pass. The counts may be ahead of
                  it.
                format: int64
                type: integer
              updatedNumberScheduled:
                description: Nodes whose pod is on the newest revision.
                format: int32
                type: integer
            required:
            - currentNumberScheduled
            - numberMisscheduled
            - desiredNumberScheduled
            - numberReady
            - updatedNumberScheduled
            type: object
        type: object
    served: true
    storage: false
    subresources:
      status: {}
  - additionalPrinterColumns:
    - description: Nodes that should have the pod.
      jsonPath: .status.desiredNumberScheduled
      name: DESIRED
      type: integer
    - description: Those of them that have it.
      jsonPath: .status.currentNumberScheduled
      name: CURRENT
      type: integer
    - description: Nodes whose pod is ready.
      jsonPath: .status.numberReady
      name: READY
      type: integer
    - description: Nodes whose pod is on the newest revision.
      jsonPath: .status.updatedNumberScheduled
      name: UP-TO-DATE
      type: integer
    - description: Nodes whose pod is available.
      jsonPath: .status.numberAvailable
      name: AVAILABLE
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
        description: "Kruise's Advanced DaemonSet: one pod on each node, which it can update in place and on some nodes only."
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1beta1`.
            type: string
          kind:
            description: Always `DaemonSet`.
            type: string
          metadata:
            type: object
          spec:
            description: The pod of a DaemonSet, and how it is updated.
            properties:
              burstReplicas:
                anyOf:
                - type: integer
                - type: string
                description: The most pods to create or delete in one pass. Kruise assumes 250.
                x-kubernetes-int-or-string: true
              lifecycle:
                description: >-
                  Points at which a pod waits for another controller. Kruise refuses
                  `inPlaceUpdate` here.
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
              revisionHistoryLimit:
                description: How many old revisions to keep. Kruise assumes 10.
                format: int32
                type: integer
              scaleStrategy:
                description: Which nodes get a pod in the first place.
                properties:
                  partitionedScaling:
                    description: The partition also holds back new pods, so that some nodes may have none.
                    type: boolean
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
                description: >-
                  What each pod is made from. Its node selector, affinity and tolerations choose
                  the nodes.
                x-kubernetes-preserve-unknown-fields: true
              updateStrategy:
                description: How pods move to a new revision.
                properties:
                  rollingUpdate:
                    description: Settings for `RollingUpdate`.
                    properties:
                      maxSurge:
                        anyOf:
                        - type: integer
                        - type: string
                        description: "Nodes that may run the new pod beside the old one at once: a count or a percentage."
                        x-kubernetes-int-or-string: true
                      maxUnavailable:
                        anyOf:
                        - type: integer
                        - type: string
                        description: "Nodes that may lack an available pod at once: a count or a percentage. Kruise assumes 1, but only if `maxSurge` is absent too."
                        x-kubernetes-int-or-string: true
                      partition:
                        anyOf:
                        - type: integer
                        - type: string
                        description: >-
                          How many nodes an update leaves alone. Since Kruise 1.9 it may be a percentage,
                          which is rounded down.
                        x-kubernetes-int-or-string: true
                      paused:
                        description: Stops updating pods. New nodes still get one.
                        type: boolean
                      rollingUpdateType:
                        description: Whether pods survive the update. Kruise assumes `Standard`.
                        type: string
                      selector:
                        description: Updates only the nodes that match it. It selects nodes, not pods.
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
                    type: object
                  type:
                    description: Kruise assumes `RollingUpdate`.
                    type: string
                type: object
            required:
            - selector
            - template
            type: object
          status:
            description: What Kruise last saw of a DaemonSet. It counts nodes, each by its oldest pod.
            properties:
              collisionCount:
                description: How often two revisions hashed to the same name. It salts the next name.
                format: int32
                type: integer
              conditions:
                description: Kruise writes none.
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
              currentNumberScheduled:
                description: Nodes that should have the pod, and do.
                format: int32
                type: integer
              desiredNumberScheduled:
                description: Nodes that should have the pod.
                format: int32
                type: integer
              numberAvailable:
                description: Nodes whose pod has been ready for `minReadySeconds`.
                format: int32
                type: integer
              numberMisscheduled:
                description: Nodes that have the pod, and should not.
                format: int32
                type: integer
              numberReady:
                description: Nodes whose pod is ready.
                format: int32
                type: integer
              numberUnavailable:
                description: Nodes that should have an available pod, and do not.
                format: int32
                type: integer
              observedGeneration:
                description: >-
                  The last `metadata.generation` that had a full pass. The counts may be ahead of
                  it.
                format: int64
                type: integer
              updateRevision:
                description: The hash of the newest revision.
                type: string
              updatedNumberScheduled:
                description: Nodes whose pod is on the newest revision.
                format: int32
                type: integer
            required:
            - currentNumberScheduled
            - numberMisscheduled
            - desiredNumberScheduled
            - numberReady
            - updatedNumberScheduled
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
