# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: podunavailablebudgets.policy.kruise.io
spec:
  group: policy.kruise.io
  names:
    kind: PodUnavailableBudget
    listKind: PodUnavailableBudgetList
    plural: podunavailablebudgets
    shortNames:
    - pub
    singular: podunavailablebudget
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - description: Pods that may still be disrupted.
      jsonPath: .status.unavailableAllowed
      name: Allowed
      type: integer
    - description: Pods that are available now.
      jsonPath: .status.currentAvailable
      name: Current
      type: integer
    - description: Pods that must stay available.
      jsonPath: .status.desiredAvailable
      name: Desired
      type: integer
    - description: Pods that the workloads ask for.
      jsonPath: .status.totalReplicas
      name: Total
      type: integer
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: >-
          Refuses evictions, deletions and in-place updates that would leave too few pods
          available.
        properties:
          apiVersion:
            description: Always `policy.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `PodUnavailableBudget`.
            type: string
          metadata:
            type: object
          spec:
            description: >-
              Which pods a budget covers, and how many may be down. Set one of `selector` and
              `targetRef`, and one of `maxUnavailable` and `minAvailable`.
            properties:
              maxUnavailable:
                anyOf:
                - type: integer
                - type: string
                description: "The most pods that may be down: a count, or a percentage of the total rounded up. 0 refuses every disruption of an available pod."
                x-kubernetes-int-or-string: true
              minAvailable:
                anyOf:
                - type: integer
                - type: string
                description: "The fewest pods that must stay available: a count, or a percentage of the total rounded up."
                x-kubernetes-int-or-string: true
              selector:
                description: >-
                  The pods, by their labels. It may not be empty, overlap another budget's, or
                  change later.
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
              targetRef:
                description: The pods, by their workload. It cannot be changed later, not even its version.
                properties:
                  apiVersion:
                    description: Group and version, such as `apps/v1`.
                    type: string
                  kind:
                    description: Its kind, such as `Deployment`. Case matters.
                    type: string
                  name:
                    description: Its `metadata.name`.
                    type: string
                type: object
            type: object
          status:
            description: How much of a budget is left.
            properties:
              currentAvailable:
                description: Pods that are ready, and in neither `disruptedPods` nor `unavailablePods`.
                format: int32
                type: integer
              desiredAvailable:
                description: Pods that must stay available.
                format: int32
                type: integer
              disruptedPods:
                additionalProperties:
                  format: date-time
                  type: string
                description: >-
                  When each pod's eviction or deletion was allowed, by name, until the controller
                  sees it go.
                type: object
              observedGeneration:
                description: The `metadata.generation` that this status describes.
                format: int64
                type: integer
              totalReplicas:
                description: >-
                  The pods that the workloads ask for, which may be more than exist. Percentages
                  refer to it.
                format: int32
                type: integer
              unavailableAllowed:
                description: How many more pods may be disrupted now. Each request that is allowed takes one.
                format: int32
                type: integer
              unavailablePods:
                additionalProperties:
                  format: date-time
                  type: string
                description: >-
                  When each pod's in-place update was allowed, by name. It counts as down while
                  it is listed.
                type: object
            required:
            - unavailableAllowed
            - currentAvailable
            - desiredAvailable
            - totalReplicas
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
