# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: operationjobs.apps.kusionstack.io
spec:
  group: apps.kusionstack.io
  names:
    kind: OperationJob
    listKind: OperationJobList
    plural: operationjobs
    shortNames:
    - opj
    singular: operationjob
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.progress
      name: PROGRESS
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: >-
          One operation, such as a replacement, that Kuperator carries out on each pod of
          a list.
        properties:
          apiVersion:
            description: Always `apps.kusionstack.io/v1alpha1`.
            type: string
          kind:
            description: Always `OperationJob`.
            type: string
          metadata:
            type: object
          spec:
            description: An operation and the pods to carry it out on.
            properties:
              TTLSecondsAfterFinished:
                description: >-
                  Seconds after which a finished job is deleted, but never before each target's
                  `activeDeadlineSeconds` have passed. Kuperator stores 1800 when it is absent.
                format: int32
                type: integer
              action:
                description: What to do. Kuperator demands it, and it cannot be changed later.
                type: string
              activeDeadlineSeconds:
                description: >-
                  Seconds that each target may take, from its own start. Kuperator stores 10800
                  when it is absent.
                format: int32
                type: integer
              operationDelaySeconds:
                description: >-
                  Seconds to wait between taking a pod out of service and operating on it.
                  Kuperator does not read it for `Replace`, the only action of a stock build.
                format: int32
                type: integer
              partition:
                description: >-
                  How many targets to operate on, in their order; all when absent. It can only be
                  raised, and once set it cannot be removed unless it is 0.
                format: int32
                type: integer
              targets:
                description: The pods. Kuperator demands at least one, and the list cannot be changed later.
                items:
                  description: A pod to operate on.
                  properties:
                    containers:
                      description: >-
                        The containers to operate on, for an action on containers. `Replace` does not
                        read it.
                      items:
                        type: string
                      type: array
                    name:
                      description: The pod's name. No two targets may have the same.
                      type: string
                  type: object
                type: array
            type: object
          status:
            description: How far an OperationJob has come.
            properties:
              endTime:
                description: When the last target ended.
                format: date-time
                type: string
              failedPodCount:
                description: Targets that have failed.
                format: int32
                type: integer
              observedGeneration:
                description: The `metadata.generation` that this status is for.
                format: int64
                type: integer
              progress:
                description: The last target to end makes it `Succeeded` or `Failed`, for good.
                type: string
              startTime:
                description: When the job began.
                format: date-time
                type: string
              succeededPodCount:
                description: Targets that have succeeded.
                format: int32
                type: integer
              targetDetails:
                description: The state of each target.
                items:
                  description: The state of one target.
                  properties:
                    endTime:
                      description: When it ended.
                      format: date-time
                      type: string
                    error:
                      description: What went wrong.
                      properties:
                        message:
                          description: A sentence for people.
                          type: string
                        reason:
                          description: One word for programs.
                          type: string
                      type: object
                    extraInfo:
                      additionalProperties:
                        type: string
                      description: >-
                        What the action has to tell. A replacement puts the new pod's name under
                        `NewPod`.
                      type: object
                    name:
                      description: The pod's name.
                      type: string
                    progress:
                      description: How far the operation on this pod has come.
                      type: string
                    startTime:
                      description: When it began. `activeDeadlineSeconds` counts from here.
                      format: date-time
                      type: string
                  type: object
                type: array
              totalPodCount:
                description: All targets, those beyond the partition included.
                format: int32
                type: integer
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
