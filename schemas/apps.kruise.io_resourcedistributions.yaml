# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: resourcedistributions.apps.kruise.io
spec:
  group: apps.kruise.io
  names:
    kind: ResourceDistribution
    listKind: ResourceDistributionList
    plural: resourcedistributions
    shortNames:
    - distributor
    singular: resourcedistribution
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - description: Namespaces that should have a copy.
      jsonPath: .status.desired
      name: TOTAL
      type: integer
    - description: Namespaces whose copy is up to date.
      jsonPath: .status.succeeded
      name: SUCCEED
      type: integer
    - description: Namespaces whose copy could not be written.
      jsonPath: .status.failed
      name: FAILED
      type: integer
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Keeps a copy of one Secret or ConfigMap in each of many namespaces.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `ResourceDistribution`.
            type: string
          metadata:
            type: object
          spec:
            description: What a ResourceDistribution copies, and where to.
            properties:
              resource:
                description: >-
                  A whole Secret or ConfigMap, whose `apiVersion`, `kind` and name cannot be
                  changed later. Whoever can read the ResourceDistribution can read a Secret's data
                  here.
                type: object
                x-kubernetes-embedded-resource: true
                x-kubernetes-preserve-unknown-fields: true
              targets:
                description: The namespaces that get a copy. One that stops being a target loses it.
                properties:
                  allNamespaces:
                    description: Adds every namespace, future ones too.
                    type: boolean
                  excludedNamespaces:
                    description: Namespaces that never get a copy. None of them may be in `includedNamespaces`.
                    properties:
                      list:
                        description: Exact names; there are no wildcards.
                        items:
                          description: One namespace.
                          properties:
                            name:
                              description: A DNS label. The CRD lets it be absent, but Kruise does not.
                              type: string
                          type: object
                        type: array
                    type: object
                  includedNamespaces:
                    description: Adds namespaces by name. One that does not exist counts as failed.
                    properties:
                      list:
                        description: Exact names; there are no wildcards.
                        items:
                          description: One namespace.
                          properties:
                            name:
                              description: A DNS label. The CRD lets it be absent, but Kruise does not.
                              type: string
                          type: object
                        type: array
                    type: object
                  namespaceLabelSelector:
                    description: >-
                      Adds namespaces by their labels. Unlike most selectors, an empty one matches
                      none.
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
            required:
            - resource
            - targets
            type: object
          status:
            description: How the copying went. Kruise leaves out a count that is 0.
            properties:
              conditions:
                description: One for each sort of failure, so all are false when all is well.
                items:
                  description: One sort of failure, and the namespaces that have it.
                  properties:
                    failedNamespace:
                      description: The namespaces that have it. Its JSON name is singular.
                      items:
                        type: string
                      type: array
                    lastTransitionTime:
                      description: When `status` last changed.
                      format: date-time
                      type: string
                    reason:
                      description: The text of one of the errors, or `Succeeded`.
                      type: string
                    status:
                      description: True if any namespace has it.
                      type: string
                    type:
                      description: The sort of failure.
                      type: string
                  required:
                  - type
                  - status
                  type: object
                type: array
              desired:
                description: Namespaces that should have a copy.
                format: int32
                type: integer
              failed:
                description: The rest of the desired ones. The conditions name them.
                format: int32
                type: integer
              observedGeneration:
                description: The `metadata.generation` that this status describes.
                format: int64
                type: integer
              succeeded:
                description: Namespaces whose copy is up to date.
                format: int32
                type: integer
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
