# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: clonesets.apps.kruise.io
spec:
  group: apps.kruise.io
  names:
    kind: CloneSet
    listKind: CloneSetList
    plural: clonesets
    shortNames:
    - clone
    singular: cloneset
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - description: Pods asked for.
      jsonPath: .spec.replicas
      name: DESIRED
      type: integer
    - description: Pods on the newest revision.
      jsonPath: .status.updatedReplicas
      name: UPDATED
      type: integer
    - description: Updated pods that are ready.
      jsonPath: .status.updatedReadyReplicas
      name: UPDATED_READY
      type: integer
    - description: Updated pods that are available.
      jsonPath: .status.updatedAvailableReplicas
      name: UPDATED_AVAILABLE
      type: integer
    - description: Ready pods, on any revision.
      jsonPath: .status.readyReplicas
      name: READY
      type: integer
    - description: Pods that exist.
      jsonPath: .status.replicas
      name: TOTAL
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
    - description: The labels of its pods.
      jsonPath: .status.labelSelector
      name: SELECTOR
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: >-
          Stateless pods, like a Deployment's, with in-place updates, partitions and a
          claim for each pod.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `CloneSet`.
            type: string
          metadata:
            type: object
          spec:
            description: The pods of a CloneSet, and how they are scaled and updated.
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
          status:
            description: >-
              What Kruise last saw of a CloneSet's pods. A pod drops out of the counts once
              it is being deleted or has ended.
            properties:
              availableReplicas:
                description: Ready pods that are past `minReadySeconds` and wait for no lifecycle hook.
                format: int32
                type: integer
              collisionCount:
                description: How often two revisions hashed to the same name. It salts the next name.
                format: int32
                type: integer
              conditions:
                description: Progress, and past failures.
                items:
                  description: One thing that Kruise reports about a CloneSet.
                  properties:
                    lastTransitionTime:
                      description: When `status` last changed.
                      format: date-time
                      type: string
                    lastUpdateTime:
                      description: >-
                        When `reason` last changed. The progress deadline counts from here. Since
                        Kruise 1.9.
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
              currentRevision:
                description: >-
                  The revision before the update. It becomes `updateRevision` once all pods are
                  updated, ready or not.
                type: string
              expectedUpdatedReplicas:
                description: How many pods the partition lets update.
                format: int32
                type: integer
              labelSelector:
                description: The selector as a string, for autoscalers.
                type: string
              observedGeneration:
                description: >-
                  The `metadata.generation` that the rest is for. While it is behind, "updated"
                  means on the previous template.
                format: int64
                type: integer
              readyReplicas:
                description: Ready pods, on any revision.
                format: int32
                type: integer
              replicas:
                description: Pods on any revision.
                format: int32
                type: integer
              updateRevision:
                description: The name of the newest ControllerRevision.
                type: string
              updatedAvailableReplicas:
                description: Updated pods that are available.
                format: int32
                type: integer
              updatedReadyReplicas:
                description: Updated pods that are ready.
                format: int32
                type: integer
              updatedReplicas:
                description: Pods on `updateRevision`.
                format: int32
                type: integer
            required:
            - replicas
            - readyReplicas
            - availableReplicas
            - updatedReplicas
            - updatedReadyReplicas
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
