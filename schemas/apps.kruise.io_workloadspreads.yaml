# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: workloadspreads.apps.kruise.io
spec:
  group: apps.kruise.io
  names:
    kind: WorkloadSpread
    listKind: WorkloadSpreadList
    plural: workloadspreads
    shortNames:
    - ws
    singular: workloadspread
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - description: The name of the workload whose pods are spread.
      jsonPath: .spec.targetRef.name
      name: WorkloadName
      type: string
    - description: The kind of that workload.
      jsonPath: .spec.targetRef.kind
      name: WorkloadKind
      type: string
    - description: Whether pods pass over a subset that has no room.
      jsonPath: .spec.scheduleStrategy.type[?(@ == "Adaptive")]
      name: Adaptive
      type: boolean
    - description: Time since it was created.
      jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: >-
          Shares the pods of an existing workload among subsets of nodes, which it fills
          in order.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `WorkloadSpread`.
            type: string
          metadata:
            type: object
          spec:
            description: Which pods a WorkloadSpread places, and where.
            properties:
              scheduleStrategy:
                description: What happens when a subset's nodes cannot take a pod.
                properties:
                  adaptive:
                    description: >-
                      Needs the type `Adaptive`. With two or more subsets, the last may then have no
                      `maxReplicas`.
                    properties:
                      disableSimulationSchedule:
                        description: >-
                          Kruise never reads it, and makes no estimate of whether a node of the subset
                          fits a new pod.
                        type: boolean
                      rescheduleCriticalSeconds:
                        description: >-
                          How long a pod may stay unschedulable before Kruise deletes it and passes over
                          its subset; for ever when absent. With n subsets it is at most 295 / (n - 1).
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
                  At least one. A new pod goes to the first that has room, and scaling in empties
                  the last ones first.
                items:
                  description: A group of nodes, and the share of the pods that it takes.
                  properties:
                    maxReplicas:
                      anyOf:
                      - type: integer
                      - type: string
                      description: >-
                        The most pods that it takes; no limit when absent. Use counts in all subsets or
                        percentages in all. Any string is a percentage, so `"5"` means 5%. A StatefulSet
                        needs counts.
                      x-kubernetes-int-or-string: true
                    name:
                      description: Unique among the subsets. Any text will do, except the empty one.
                      type: string
                    patch:
                      description: >-
                        A strategic merge patch for each of the subset's pods, with `metadata` and
                        `spec` at its top. A `null` in it deletes a field.
                      x-kubernetes-preserve-unknown-fields: true
                    preferredNodeSelectorTerms:
                      description: Added to the preferred node affinity of the subset's pods.
                      items:
                        properties:
                          preference:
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
                          weight:
                            format: int32
                            type: integer
                        required:
                        - preference
                        - weight
                        type: object
                      type: array
                    requiredNodeSelectorTerm:
                      description: Added to the required node affinity of the subset's pods.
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
                    tolerations:
                      description: Added to the tolerations of the subset's pods.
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
              targetFilter:
                description: Narrows the spread to some of the workload's pods. Since Kruise 1.8.
                properties:
                  replicasPathList:
                    description: >-
                      Dotted paths to integers in the workload, such as `spec.roles.0.replicas`.
                      Their sum is the total that a percentage in `maxReplicas` refers to.
                    items:
                      type: string
                    type: array
                  selector:
                    description: The pods to spread; all of the workload's when absent.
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
              targetRef:
                description: >-
                  A CloneSet, Deployment, ReplicaSet, Job or StatefulSet, or a kind that Kruise's
                  configuration allows. Only the version in its `apiVersion` may change later.
                properties:
                  apiVersion:
                    description: Group and version, such as `apps/v1`.
                    type: string
                  kind:
                    description: Its kind, such as `StatefulSet`. Case matters.
                    type: string
                  name:
                    description: Its `metadata.name`.
                    type: string
                required:
                - apiVersion
                - kind
                - name
                type: object
            required:
            - targetRef
            - subsets
            type: object
          status:
            description: How full the subsets of a WorkloadSpread are.
            properties:
              observedGeneration:
                description: The `metadata.generation` that this status describes.
                format: int64
                type: integer
              subsetStatuses:
                description: One for each subset, over all revisions of the workload.
                items:
                  description: How full one subset is.
                  properties:
                    conditions:
                      description: Whether it can take pods at present.
                      items:
                        description: An observation about one subset.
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
                            description: What was observed.
                            type: string
                        required:
                        - type
                        - status
                        type: object
                      type: array
                    creatingPods:
                      additionalProperties:
                        format: date-time
                        type: string
                      description: >-
                        When each pod was admitted, by name, until the controller sees it. Entries that
                        linger point to creations that failed.
                      type: object
                    deletingPods:
                      additionalProperties:
                        format: date-time
                        type: string
                      description: When each pod's deletion was admitted, by name, until the controller sees it go.
                      type: object
                    missingReplicas:
                      description: How many more pods it has room for, or -1 if it has no limit.
                      format: int32
                      type: integer
                    name:
                      description: The subset's name in the spec.
                      type: string
                    replicas:
                      description: Its active pods.
                      format: int32
                      type: integer
                  required:
                  - name
                  - replicas
                  - missingReplicas
                  type: object
                type: array
              versionedSubsetStatuses:
                additionalProperties:
                  items:
                    description: How full one subset is.
                    properties:
                      conditions:
                        description: Whether it can take pods at present.
                        items:
                          description: An observation about one subset.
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
                              description: What was observed.
                              type: string
                          required:
                          - type
                          - status
                          type: object
                        type: array
                      creatingPods:
                        additionalProperties:
                          format: date-time
                          type: string
                        description: >-
                          When each pod was admitted, by name, until the controller sees it. Entries that
                          linger point to creations that failed.
                        type: object
                      deletingPods:
                        additionalProperties:
                          format: date-time
                          type: string
                        description: When each pod's deletion was admitted, by name, until the controller sees it go.
                        type: object
                      missingReplicas:
                        description: How many more pods it has room for, or -1 if it has no limit.
                        format: int32
                        type: integer
                      name:
                        description: The subset's name in the spec.
                        type: string
                      replicas:
                        description: Its active pods.
                        format: int32
                        type: integer
                    required:
                    - name
                    - replicas
                    - missingReplicas
                    type: object
                  type: array
                description: >-
                  The same for each revision of the workload, so that old pods take no room from
                  new ones during an update.
                type: object
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
