# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: collasets.apps.kusionstack.io
spec:
  group: apps.kusionstack.io
  names:
    kind: CollaSet
    listKind: CollaSetList
    plural: collasets
    shortNames:
    - cls
    singular: collaset
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - description: Pods that the spec asks for.
      jsonPath: .spec.replicas
      name: DESIRED
      type: integer
    - description: Pods that exist.
      jsonPath: .status.replicas
      name: CURRENT
      type: integer
    - description: Pods that serve traffic.
      jsonPath: .status.availableReplicas
      name: AVAILABLE
      type: integer
    - description: Pods on the newest revision.
      jsonPath: .status.updatedReplicas
      name: UPDATED
      type: integer
    - description: Ready pods on the newest revision.
      jsonPath: .status.updatedReadyReplicas
      name: UPDATED_READY
      type: integer
    - description: Pods on the newest revision that serve traffic.
      jsonPath: .status.updatedAvailableReplicas
      name: UPDATED_AVAILABLE
      type: integer
    - description: The last revision that was fully rolled out.
      jsonPath: .status.currentRevision
      name: CURRENT_REVISION
      type: string
    - description: The newest revision.
      jsonPath: .status.updatedRevision
      name: UPDATED_REVISION
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: >-
          A set of pods that Kuperator scales and updates, in place where it can, taking
          each pod out of service first.
        properties:
          apiVersion:
            description: Always `apps.kusionstack.io/v1alpha1`.
            type: string
          kind:
            description: Always `CollaSet`.
            type: string
          metadata:
            type: object
          spec:
            description: The pods that a CollaSet keeps, and how it scales and updates them.
            properties:
              historyLimit:
                description: >-
                  How many revisions to keep, beside two spare ones and those that pods are on.
                  Upstream documents 20, but Kuperator assumes 0.
                format: int32
                type: integer
              namingStrategy:
                description: How pods are named.
                properties:
                  podNamingSuffixPolicy:
                    description: Kuperator stores `Random` when it is unset.
                    type: string
                type: object
              paused:
                description: >-
                  Meant to stop scaling and updating, but Kuperator 0.7 does not act on it. Hold
                  an update with a partition.
                type: boolean
              replicas:
                description: The number of pods. Kuperator assumes 0.
                format: int32
                type: integer
              scaleStrategy:
                description: Which pods leave or join, and what becomes of their claims.
                properties:
                  context:
                    description: >-
                      The ResourceContext that the pods' instance ids come from. Kuperator assumes
                      the CollaSet's name, and its own webhook refuses the ResourceContext of any other,
                      so that the set gets no pods. It cannot be changed later.
                    type: string
                  operationDelaySeconds:
                    description: "Kuperator 0.7 never reads it: a scale-in waits for `updateStrategy.operationDelaySeconds`."
                    format: int32
                    type: integer
                  persistentVolumeClaimRetentionPolicy:
                    description: Whether claims outlive their pods.
                    properties:
                      whenDeleted:
                        description: >-
                          When the CollaSet is deleted. Kuperator assumes `Delete`, unlike a StatefulSet.
                          `Retain` needs a selector with `matchLabels`.
                        type: string
                      whenScaled:
                        description: >-
                          When the CollaSet is scaled in, or a changed claim template gives a pod a new
                          claim. Kuperator assumes `Delete`, unlike a StatefulSet. A pod that is replaced
                          loses its claims either way.
                        type: string
                    type: object
                  podToDelete:
                    description: >-
                      Pods to delete. Each is replaced unless `replicas` is lowered too. By default
                      Kuperator leaves the names in the list, so with `PersistentSequence` naming it
                      deletes each successor too.
                    items:
                      type: string
                    type: array
                  podToExclude:
                    description: >-
                      Pods to release from the set without deleting them. Each is replaced unless
                      `replicas` is lowered too. It needs a selector with `matchLabels`.
                    items:
                      type: string
                    type: array
                  podToInclude:
                    description: "Pods to adopt into the set. Each must have no other controller, and carry the label `kusionstack.io/control: \"true\"`."
                    items:
                      type: string
                    type: array
                type: object
              selector:
                description: >-
                  The pods that belong to the set. Kuperator demands it, and it must match the
                  template. It may change, and the set then lets go of the pods that no longer match.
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
                      required:
                      - key
                      - operator
                      type: object
                    type: array
                  matchLabels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
                x-kubernetes-map-type: atomic
              template:
                description: >-
                  The pods to make. Kuperator 0.7 drops each field that Kubernetes 1.22 did not
                  have.
                x-kubernetes-preserve-unknown-fields: true
              updateStrategy:
                description: Which pods move to a new revision, and how.
                properties:
                  operationDelaySeconds:
                    description: >-
                      Seconds to wait between taking a pod out of service and updating it. A scale-in
                      waits as long, and the policy `Replace` does not wait.
                    format: int32
                    type: integer
                  podUpgradePolicy:
                    description: How one pod is updated. Kuperator stores `InPlaceIfPossible` when it is unset.
                    type: string
                  rollingUpdate:
                    description: "Which pods are updated. Kuperator stores `byPartition: {}`, which is all of them, when neither way is set. All that are chosen leave service at once, unless a PodTransitionRule holds some back."
                    properties:
                      byLabel:
                        description: Updates the pods with the label `collaset.kusionstack.io/update-included`.
                        type: object
                      byPartition:
                        description: Updates all but a number of pods.
                        properties:
                          partition:
                            description: The number of pods kept on the old revision. Kuperator assumes 0.
                            format: int32
                            type: integer
                        type: object
                    type: object
                type: object
              volumeClaimTemplates:
                description: >-
                  Claims to make for each pod. Containers mount them by name, with no entry in
                  `volumes`. Any change to one, even to its size, recreates the pods with new, empty
                  claims.
                items:
                  properties:
                    apiVersion:
                      type: string
                    kind:
                      type: string
                    metadata:
                      properties:
                        annotations:
                          additionalProperties:
                            type: string
                          type: object
                        finalizers:
                          items:
                            type: string
                          type: array
                        labels:
                          additionalProperties:
                            type: string
                          type: object
                        name:
                          type: string
                        namespace:
                          type: string
                      type: object
                    spec:
                      properties:
                        accessModes:
                          items:
                            type: string
                          type: array
                        dataSource:
                          properties:
                            apiGroup:
                              type: string
                            kind:
                              type: string
                            name:
                              type: string
                          required:
                          - kind
                          - name
                          type: object
                          x-kubernetes-map-type: atomic
                        dataSourceRef:
                          properties:
                            apiGroup:
                              type: string
                            kind:
                              type: string
                            name:
                              type: string
                          required:
                          - kind
                          - name
                          type: object
                          x-kubernetes-map-type: atomic
                        resources:
                          properties:
                            limits:
                              additionalProperties:
                                anyOf:
                                - type: integer
                                - type: string
                                pattern: >-
                                  ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                x-kubernetes-int-or-string: true
                              type: object
                            requests:
                              additionalProperties:
                                anyOf:
                                - type: integer
                                - type: string
                                pattern: >-
                                  ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                x-kubernetes-int-or-string: true
                              type: object
                          type: object
                        selector:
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
                                required:
                                - key
                                - operator
                                type: object
                              type: array
                            matchLabels:
                              additionalProperties:
                                type: string
                              type: object
                          type: object
                          x-kubernetes-map-type: atomic
                        storageClassName:
                          type: string
                        volumeMode:
                          type: string
                        volumeName:
                          type: string
                      type: object
                    status:
                      properties:
                        accessModes:
                          items:
                            type: string
                          type: array
                        capacity:
                          additionalProperties:
                            anyOf:
                            - type: integer
                            - type: string
                            pattern: >-
                              ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                            x-kubernetes-int-or-string: true
                          type: object
                        conditions:
                          items:
                            properties:
                              lastProbeTime:
                                format: date-time
                                type: string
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
                        phase:
                          type: string
                      type: object
                  type: object
                type: array
            type: object
          status:
            description: The pods of a CollaSet, counted. Kuperator leaves out a count of 0.
            properties:
              availableReplicas:
                description: Pods with the label `podopslifecycle.kusionstack.io/service-available`.
                format: int32
                type: integer
              collisionCount:
                description: Raised to get another revision name when two revisions hash alike.
                format: int32
                type: integer
              conditions:
                description: Whether the last attempts to scale and to update met an error.
                items:
                  description: The outcome of one of a CollaSet's activities.
                  properties:
                    lastTransitionTime:
                      description: When `status` last changed.
                      format: date-time
                      type: string
                    message:
                      description: A sentence for people.
                      type: string
                    reason:
                      description: >-
                        One word for programs, such as `ScaleOutFailed`, `ScaleInFailed` or
                        `UpdateFailed`.
                      type: string
                    status:
                      description: "`False` after an error, which Kuperator retries. `True` does not mean that it is done."
                      type: string
                    type:
                      description: The activity.
                      type: string
                  type: object
                type: array
              currentRevision:
                description: The last revision that was fully rolled out and ready.
                type: string
              observedGeneration:
                description: The `metadata.generation` that was last handled, with or without success.
                format: int64
                type: integer
              operatingReplicas:
                description: Pods that are being operated on.
                format: int32
                type: integer
              readyReplicas:
                description: Pods that are ready.
                format: int32
                type: integer
              replicas:
                description: Pods that exist. Terminating ones count only with `PersistentSequence` naming.
                format: int32
                type: integer
              scheduledReplicas:
                description: Pods that have a node.
                format: int32
                type: integer
              terminatingReplicas:
                description: Pods that are being deleted.
                format: int32
                type: integer
              updatedAvailableReplicas:
                description: Available pods on `updatedRevision`.
                format: int32
                type: integer
              updatedReadyReplicas:
                description: Ready pods on `updatedRevision`.
                format: int32
                type: integer
              updatedReplicas:
                description: Pods on `updatedRevision`.
                format: int32
                type: integer
              updatedRevision:
                description: The revision of the present template.
                type: string
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
