# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: podprobemarkers.apps.kruise.io
spec:
  group: apps.kruise.io
  names:
    kind: PodProbeMarker
    listKind: PodProbeMarkerList
    plural: podprobemarkers
    singular: podprobemarker
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Runs probes of your own in matching pods, and marks each pod with the results.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `PodProbeMarker`.
            type: string
          metadata:
            type: object
          spec:
            description: Which pods a PodProbeMarker probes, and how.
            properties:
              probes:
                description: At least one.
                items:
                  description: >-
                    One probe, and what its result does to the pod. It needs `podConditionType`,
                    `markerPolicy` or both.
                  properties:
                    containerName:
                      description: The container to probe.
                      type: string
                    markerPolicy:
                      description: Labels and annotations for the pod, with at most one item for each result.
                      items:
                        description: >-
                          What a pod carries while a probe has one result. It needs a label or an
                          annotation.
                        properties:
                          annotations:
                            additionalProperties:
                              type: string
                            description: Set on the pod while the probe is in that state.
                            type: object
                          labels:
                            additionalProperties:
                              type: string
                            description: Set on the pod while the probe is in that state.
                            type: object
                          state:
                            description: "`Succeeded` or `Failed`."
                            type: string
                        required:
                        - state
                        type: object
                      type: array
                    name:
                      description: >-
                        Unique within the marker, without `#`, and not a built-in pod condition such as
                        `Ready`.
                      type: string
                    podConditionType:
                      description: >-
                        A pod condition that is true while the probe succeeds, such as
                        `example.com/idle`. Unique within the marker.
                      type: string
                    probe:
                      description: >-
                        Exactly one of `exec`, `httpGet` and `tcpSocket`, without a `host`; Kruise
                        ignores `grpc`. Nothing is defaulted, so `httpGet` needs its `path` and `scheme`.
                      properties:
                        exec:
                          properties:
                            command:
                              items:
                                type: string
                              type: array
                              x-kubernetes-list-type: atomic
                          type: object
                        failureThreshold:
                          format: int32
                          type: integer
                        grpc:
                          properties:
                            port:
                              format: int32
                              type: integer
                            service:
                              default: ""
                              type: string
                          required:
                          - port
                          type: object
                        httpGet:
                          properties:
                            host:
                              type: string
                            httpHeaders:
                              items:
                                properties:
                                  name:
                                    type: string
                                  value:
                                    type: string
                                required:
                                - name
                                - value
                                type: object
                              type: array
                              x-kubernetes-list-type: atomic
                            path:
                              type: string
                            port:
                              anyOf:
                              - type: integer
                              - type: string
                              x-kubernetes-int-or-string: true
                            scheme:
                              type: string
                          required:
                          - port
                          type: object
                        initialDelaySeconds:
                          format: int32
                          type: integer
                        periodSeconds:
                          format: int32
                          type: integer
                        successThreshold:
                          format: int32
                          type: integer
                        tcpSocket:
                          properties:
                            host:
                              type: string
                            port:
                              anyOf:
                              - type: integer
                              - type: string
                              x-kubernetes-int-or-string: true
                          required:
                          - port
                          type: object
                        terminationGracePeriodSeconds:
                          format: int64
                          type: integer
                        timeoutSeconds:
                          format: int32
                          type: integer
                      type: object
                  required:
                  - name
                  - containerName
                  - probe
                  type: object
                type: array
              selector:
                description: The pods to probe. It may not be empty, and cannot be changed later.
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
            required:
            - selector
            - probes
            type: object
          status:
            description: How many pods a PodProbeMarker covers.
            properties:
              matchedPods:
                description: Selected pods that are being probed, whatever their results.
                format: int64
                type: integer
              observedGeneration:
                description: The `metadata.generation` that this status describes.
                format: int64
                type: integer
            required:
            - observedGeneration
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
