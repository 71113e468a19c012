# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: persistentpodstates.apps.kruise.io
spec:
  group: apps.kruise.io
  names:
    kind: PersistentPodState
    listKind: PersistentPodStateList
    plural: persistentpodstates
    singular: persistentpodstate
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: >-
          Remembers where each pod of a StatefulSet ran, and sends a new pod of the same
          name back there.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `PersistentPodState`.
            type: string
          metadata:
            type: object
          spec:
            description: >-
              What to remember of a workload's pods. It needs a required or a preferred
              topology.
            properties:
              persistentPodAnnotations:
                description: Pod annotations whose values are recorded in the status.
                items:
                  description: A pod annotation to record.
                  properties:
                    key:
                      description: The whole key; there are no wildcards.
                      type: string
                  required:
                  - key
                  type: object
                type: array
              persistentPodStateRetentionPolicy:
                description: When a pod's record is dropped. Kruise assumes `WhenScaled`.
                type: string
              preferredPersistentTopology:
                description: Node labels that a new pod's node should share with the old one's.
                items:
                  description: >-
                    A place that a new pod is drawn back to. It becomes a term of its preferred
                    node affinity.
                  properties:
                    preference:
                      description: The labels that name the place.
                      properties:
                        nodeTopologyKeys:
                          description: >-
                            Label keys, such as `topology.kubernetes.io/zone`, or `kubernetes.io/hostname`
                            for the very same node.
                          items:
                            type: string
                          type: array
                      required:
                      - nodeTopologyKeys
                      type: object
                    weight:
                      description: From 1 to 100. Kruise takes any number, but Kubernetes then refuses the new pod.
                      format: int32
                      type: integer
                  required:
                  - weight
                  - preference
                  type: object
                type: array
              requiredPersistentTopology:
                description: >-
                  Node labels that a new pod's node must share with the old one's. The pod stays
                  pending while no such node has room.
                properties:
                  nodeTopologyKeys:
                    description: >-
                      Label keys, such as `topology.kubernetes.io/zone`, or `kubernetes.io/hostname`
                      for the very same node.
                    items:
                      type: string
                    type: array
                required:
                - nodeTopologyKeys
                type: object
              targetRef:
                description: >-
                  A StatefulSet of Kubernetes or of Kruise, or a kind that Kruise's configuration
                  allows. It cannot be changed later, not even its version.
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
            type: object
          status:
            description: What a PersistentPodState remembers.
            properties:
              observedGeneration:
                description: The `metadata.generation` that this status describes.
                format: int64
                type: integer
              podStates:
                additionalProperties:
                  description: Where one pod last ran.
                  properties:
                    annotations:
                      additionalProperties:
                        type: string
                      description: The pod's values for the keys in `persistentPodAnnotations`.
                      type: object
                    nodeName:
                      description: The node that it ran on.
                      type: string
                    nodeTopologyLabels:
                      additionalProperties:
                        type: string
                      description: That node's values for the topology keys of the spec.
                      type: object
                  type: object
                description: The records, by pod name. A pod gets one when it is ready.
                type: object
            required:
            - observedGeneration
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
