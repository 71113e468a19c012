# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: rollouthistories.rollouts.kruise.io
spec:
  group: rollouts.kruise.io
  names:
    kind: RolloutHistory
    listKind: RolloutHistoryList
    plural: rollouthistories
    singular: rollouthistory
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: "The record of one release: the specs that took part, and the pods of each step."
        properties:
          apiVersion:
            description: Always `rollouts.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `RolloutHistory`.
            type: string
          metadata:
            type: object
          spec:
            description: >-
              The specs that took part in a release. In a new record all names are still
              empty.
            properties:
              rollout:
                description: The Rollout. Its `data` is a v1alpha1 spec.
                properties:
                  data:
                    description: The object's `spec` alone, as free-form JSON.
                    x-kubernetes-preserve-unknown-fields: true
                  name:
                    description: The name, in the record's namespace.
                    type: string
                  rolloutID:
                    description: The id of the release.
                    type: string
                required:
                - rolloutID
                - name
                type: object
              service:
                description: The stable Service.
                properties:
                  data:
                    description: The object's `spec` alone, as free-form JSON.
                    x-kubernetes-preserve-unknown-fields: true
                  name:
                    description: The name, in the record's namespace.
                    type: string
                required:
                - name
                type: object
              trafficRouting:
                description: What routed the traffic.
                properties:
                  httpRoute:
                    description: The HTTPRoute.
                    properties:
                      data:
                        description: The object's `spec` alone, as free-form JSON.
                        x-kubernetes-preserve-unknown-fields: true
                      name:
                        description: The name, in the record's namespace.
                        type: string
                    required:
                    - name
                    type: object
                  ingress:
                    description: The stable Ingress.
                    properties:
                      data:
                        description: The object's `spec` alone, as free-form JSON.
                        x-kubernetes-preserve-unknown-fields: true
                      name:
                        description: The name, in the record's namespace.
                        type: string
                    required:
                    - name
                    type: object
                type: object
              workload:
                description: The workload.
                properties:
                  apiVersion:
                    description: Its group and version.
                    type: string
                  data:
                    description: The object's `spec` alone, as free-form JSON.
                    x-kubernetes-preserve-unknown-fields: true
                  kind:
                    description: Its kind, which tells what `data` holds.
                    type: string
                  name:
                    description: The name, in the record's namespace.
                    type: string
                required:
                - name
                type: object
            type: object
          status:
            description: The pods of each step of a release.
            properties:
              canarySteps:
                description: One item for each step.
                items:
                  description: The pods that one step released.
                  properties:
                    canaryStepIndex:
                      description: The step, counted from 1.
                      format: int32
                      type: integer
                    pods:
                      description: Its pods.
                      items:
                        description: A released pod, as it was then. This is not Kubernetes' Pod.
                        properties:
                          ip:
                            description: Its address.
                            type: string
                          name:
                            description: Its name.
                            type: string
                          nodeName:
                            description: The node that it ran on.
                            type: string
                        type: object
                      type: array
                  type: object
                type: array
              phase:
                description: Empty until the record is whole.
                type: string
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
