# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ephemeraljobs.apps.kruise.io
spec:
  group: apps.kruise.io
  names:
    kind: EphemeralJob
    listKind: EphemeralJobList
    plural: ephemeraljobs
    shortNames:
    - ejob
    singular: ephemeraljob
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - description: Where the job stands.
      jsonPath: .status.phase
      name: STATUS
      type: string
    - description: Pods that the job covers.
      jsonPath: .status.match
      name: MATCH
      type: integer
    - description: Pods in which the containers ended well.
      jsonPath: .status.succeeded
      name: SUCCEED
      type: integer
    - description: Pods in which a container failed.
      jsonPath: .status.failed
      name: FAILED
      type: integer
    - description: Pods in which the containers run.
      jsonPath: .status.running
      name: RUNNING
      type: integer
    - description: Pods in which the containers have yet to start.
      jsonPath: .status.waiting
      name: WAITING
      type: integer
    - description: Time since it was created.
      jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Adds ephemeral containers to the running pods that match a selector.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `EphemeralJob`.
            type: string
          metadata:
            type: object
          spec:
            description: The containers that an EphemeralJob adds, and the pods that get them.
            properties:
              activeDeadlineSeconds:
                description: Seconds from the job's start after which it fails.
                format: int64
                type: integer
              parallelism:
                description: The most pods in which the containers run at once. Kruise assumes 1.
                format: int32
                type: integer
              paused:
                description: Adds the containers to no more pods.
                type: boolean
              replicas:
                description: The most pods to cover, oldest first; all that match when absent.
                format: int32
                type: integer
              selector:
                description: The pods, by their labels.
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
                description: The containers to add.
                properties:
                  ephemeralContainers:
                    description: >-
                      Kruise fills in no defaults here, so each must state its `imagePullPolicy` and
                      its `terminationMessagePolicy`.
                    x-kubernetes-preserve-unknown-fields: true
                required:
                - ephemeralContainers
                type: object
              ttlSecondsAfterFinished:
                description: Seconds from the job's end after which it is deleted. Kruise assumes 1800.
                format: int32
                type: integer
            required:
            - selector
            - template
            type: object
          status:
            description: How the containers of an EphemeralJob have fared, counted in pods.
            properties:
              completionTime:
                description: When the job ended, well or not.
                format: date-time
                type: string
              conditions:
                description: What has happened to the job.
                items:
                  description: Something that has happened to an EphemeralJob.
                  properties:
                    lastProbeTime:
                      description: When the controller last looked.
                      format: date-time
                      type: string
                    lastTransitionTime:
                      description: When `status` last changed.
                      format: date-time
                      type: string
                    message:
                      description: The cause, for people.
                      type: string
                    reason:
                      description: The cause, in one word for programs.
                      type: string
                    status:
                      description: Whether it holds.
                      type: string
                    type:
                      description: What the condition is about.
                      type: string
                  required:
                  - type
                  - status
                  type: object
                type: array
              failed:
                description: Pods in which a container failed.
                format: int32
                type: integer
              match:
                description: Pods that the job covers.
                format: int32
                type: integer
              phase:
                description: >-
                  Where the job stands. It is absent or empty until the controller has seen the
                  job.
                type: string
              running:
                description: Pods in which the containers run.
                format: int32
                type: integer
              startTime:
                description: When the controller first saw the job.
                format: date-time
                type: string
              succeeded:
                description: Pods in which the containers ended well.
                format: int32
                type: integer
              waiting:
                description: Pods in which the containers have yet to start.
                format: int32
                type: integer
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
