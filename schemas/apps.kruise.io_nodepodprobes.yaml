# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: nodepodprobes.apps.kruise.io
spec:
  group: apps.kruise.io
  names:
    kind: NodePodProbe
    listKind: NodePodProbeList
    plural: nodepodprobes
    singular: nodepodprobe
  scope: Cluster
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: The probes that Kruise's daemon runs on one node, and their results.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `NodePodProbe`.
            type: string
          metadata:
            type: object
          spec:
            description: What the daemon on a node should probe.
            properties:
              podProbes:
                description: One for each pod on the node that a PodProbeMarker selects.
                items:
                  description: The probes of one pod.
                  properties:
                    IP:
                      description: >-
                        The pod's address, which TCP and HTTP probes connect to. Its JSON name is in
                        capitals.
                      type: string
                    name:
                      description: The pod's name.
                      type: string
                    namespace:
                      description: The pod's namespace.
                      type: string
                    probes:
                      description: The probes of all the markers that select it.
                      items:
                        description: One probe of one container.
                        properties:
                          containerName:
                            description: The container to probe.
                            type: string
                          name:
                            description: The marker's name and the probe's, joined by `#`.
                            type: string
                          probe:
                            description: What to run, and how often.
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
                    uid:
                      description: The pod's `metadata.uid`, which tells it from an earlier pod of the same name.
                      type: string
                  required:
                  - name
                  - namespace
                  - uid
                  - IP
                  type: object
                type: array
            type: object
          status:
            description: What the daemon on a node found.
            properties:
              podProbeStatuses:
                description: One for each pod that has been probed.
                items:
                  description: The results of one pod.
                  properties:
                    name:
                      description: The pod's name.
                      type: string
                    namespace:
                      description: The pod's namespace.
                      type: string
                    probeStates:
                      description: One for each probe that has run.
                      items:
                        description: The result of one probe.
                        properties:
                          lastProbeTime:
                            description: When the reported run took place. The daemon does not report every run.
                            format: date-time
                            type: string
                          lastTransitionTime:
                            description: When `state` last changed.
                            format: date-time
                            type: string
                          message:
                            description: The probe's output, or its error.
                            type: string
                          name:
                            description: The marker's name and the probe's, joined by `#`.
                            type: string
                          state:
                            description: The result, once the probe's threshold for it is reached.
                            type: string
                        required:
                        - name
                        - state
                        type: object
                      type: array
                    uid:
                      description: The pod's `metadata.uid`, which tells it from an earlier pod of the same name.
                      type: string
                  required:
                  - name
                  - namespace
                  - uid
                  type: object
                type: array
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
