# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: broadcastjobs.apps.kruise.io
spec:
  group: apps.kruise.io
  names:
    kind: BroadcastJob
    listKind: BroadcastJobList
    plural: broadcastjobs
    shortNames:
    - bcj
    singular: broadcastjob
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - description: Nodes that should run the pod.
      jsonPath: .status.desired
      name: Desired
      type: integer
    - description: Pods that have not ended.
      jsonPath: .status.active
      name: Active
      type: integer
    - description: Pods that ended well.
      jsonPath: .status.succeeded
      name: Succeeded
      type: integer
    - description: Pods that failed or restarted too often.
      jsonPath: .status.failed
      name: Failed
      type: integer
    - description: Time since it was created.
      jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Runs one pod to its end on every node that fits the pod's template.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `BroadcastJob`.
            type: string
          metadata:
            type: object
          spec:
            description: The pod that a BroadcastJob runs on each node, and when the job ends.
            properties:
              completionPolicy:
                description: Whether the job ends, or goes on serving nodes that join later.
                properties:
                  activeDeadlineSeconds:
                    description: >-
                      Seconds from the job's start after which it is ended, with the unfinished work
                      failed.
                    format: int64
                    type: integer
                  ttlSecondsAfterFinished:
                    description: >-
                      Seconds from the job's end after which it is deleted. It is kept when this is
                      absent.
                    format: int32
                    type: integer
                  type:
                    description: Kruise assumes `Always`. With `Never` the other two fields must be absent.
                    type: string
                type: object
              failurePolicy:
                description: What a failed pod does to the job.
                properties:
                  restartLimit:
                    description: "A pod with `restartPolicy: OnFailure` counts as failed once it has restarted more often than this. Kruise assumes 0."
                    format: int32
                    type: integer
                  type:
                    description: Kruise assumes `FailFast`.
                    type: string
                type: object
              parallelism:
                anyOf:
                - type: integer
                - type: string
                description: "The most pods that run at once: a count, or a percentage of the nodes that fit. Kruise assumes no limit, written as 2147483647."
                x-kubernetes-int-or-string: true
              paused:
                description: >-
                  Starts no more pods. While it is set the job cannot end, not even at its
                  deadline.
                type: boolean
              template:
                description: >-
                  The pod. Its node selector, affinity and tolerations choose the nodes. A
                  BroadcastJob needs the `restartPolicy` `OnFailure` or `Never`, and neither is the
                  default.
                x-kubernetes-preserve-unknown-fields: true
            required:
            - template
            type: object
          status:
            description: >-
              How the pods of a BroadcastJob have fared. It does not say which generation it
              describes.
            properties:
              active:
                description: Pods that have not ended.
                format: int32
                type: integer
              completionTime:
                description: When the job ended, well or not.
                format: date-time
                type: string
              conditions:
                description: How the job ended. There are none before that.
                items:
                  description: A way in which a BroadcastJob has ended.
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
              desired:
                description: Nodes that should run the pod.
                format: int32
                type: integer
              failed:
                description: Pods that failed, or restarted more often than `failurePolicy.restartLimit`.
                format: int32
                type: integer
              phase:
                description: >-
                  Where the job stands. It is absent or empty until the controller has seen the
                  job.
                type: string
              startTime:
                description: When the controller first saw the job. The deadline counts from here.
                format: date-time
                type: string
              succeeded:
                description: Pods that ended well.
                format: int32
                type: integer
            type: object
        type: object
    served: true
    storage: false
    subresources:
      status: {}
  - additionalPrinterColumns:
    - description: Nodes that should run the pod.
      jsonPath: .status.desired
      name: Desired
      type: integer
    - description: Pods that have not ended.
      jsonPath: .status.active
      name: Active
      type: integer
    - description: Pods that ended well.
      jsonPath: .status.succeeded
      name: Succeeded
      type: integer
    - description: Pods that failed or restarted too often.
      jsonPath: .status.failed
      name: Failed
      type: integer
    - description: Time since it was created.
      jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1beta1
    schema:
      openAPIV3Schema:
        description: Runs one pod to its end on every node that fits the pod's template.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1beta1`.
            type: string
          kind:
            description: Always `BroadcastJob`.
            type: string
          metadata:
            type: object
          spec:
            description: The pod that a BroadcastJob runs on each node, and when the job ends.
            properties:
              completionPolicy:
                description: Whether the job ends, or goes on serving nodes that join later.
                properties:
                  activeDeadlineSeconds:
                    description: >-
                      Seconds from the job's start after which it is ended, with the unfinished work
                      failed.
                    format: int64
                    type: integer
                  ttlSecondsAfterFinished:
                    description: >-
                      Seconds from the job's end after which it is deleted. It is kept when this is
                      absent.
                    format: int32
                    type: integer
                  type:
                    description: Kruise assumes `Always`. With `Never` the other two fields must be absent.
                    type: string
                type: object
              failurePolicy:
                description: What a failed pod does to the job.
                properties:
                  restartLimit:
                    description: "A pod with `restartPolicy: OnFailure` counts as failed once it has restarted more often than this. Kruise assumes 0."
                    format: int32
                    type: integer
                  type:
                    description: Kruise assumes `FailFast`.
                    type: string
                type: object
              parallelism:
                anyOf:
                - type: integer
                - type: string
                description: "The most pods that run at once: a count, or a percentage of the nodes that fit. Kruise assumes no limit, written as 2147483647."
                x-kubernetes-int-or-string: true
              paused:
                description: >-
                  Starts no more pods. While it is set the job cannot end, not even at its
                  deadline.
                type: boolean
              template:
                description: >-
                  The pod. Its node selector, affinity and tolerations choose the nodes. A
                  BroadcastJob needs the `restartPolicy` `OnFailure` or `Never`, and neither is the
                  default.
                x-kubernetes-preserve-unknown-fields: true
            required:
            - template
            type: object
          status:
            description: >-
              How the pods of a BroadcastJob have fared. It does not say which generation it
              describes.
            properties:
              active:
                description: Pods that have not ended.
                format: int32
                type: integer
              completionTime:
                description: When the job ended, well or not.
                format: date-time
                type: string
              conditions:
                description: How the job ended. There are none before that.
                items:
                  description: A way in which a BroadcastJob has ended.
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
              desired:
                description: Nodes that should run the pod.
                format: int32
                type: integer
              failed:
                description: Pods that failed, or restarted more often than `failurePolicy.restartLimit`.
                format: int32
                type: integer
              phase:
                description: >-
                  Where the job stands. It is absent or empty until the controller has seen the
                  job.
                type: string
              startTime:
                description: When the controller first saw the job. The deadline counts from here.
                format: date-time
                type: string
              succeeded:
                description: Pods that ended well.
                format: int32
                type: integer
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
