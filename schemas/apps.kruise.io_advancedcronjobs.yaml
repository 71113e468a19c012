# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: advancedcronjobs.apps.kruise.io
spec:
  group: apps.kruise.io
  names:
    kind: AdvancedCronJob
    listKind: AdvancedCronJobList
    plural: advancedcronjobs
    shortNames:
    - acj
    singular: advancedcronjob
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - description: When jobs start.
      jsonPath: .spec.schedule
      name: Schedule
      type: string
    - description: The kind of the jobs.
      jsonPath: .status.type
      name: Type
      type: string
    - description: Time since the newest job was due.
      jsonPath: .status.lastScheduleTime
      name: LastScheduleTime
      type: date
    - description: Time since it was created.
      jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Starts a Job or a BroadcastJob on a cron schedule.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `AdvancedCronJob`.
            type: string
          metadata:
            type: object
          spec:
            description: What an AdvancedCronJob starts, and when.
            properties:
              concurrencyPolicy:
                description: >-
                  What to do when a start is due while an earlier job still runs. Kruise assumes
                  `Allow`.
                enum:
                - Allow
                - Forbid
                - Replace
                type: string
              failedJobsHistoryLimit:
                description: How many failed jobs to keep. Kruise assumes 1.
                format: int32
                type: integer
              paused:
                description: Starts no more jobs. Those that are running go on.
                type: boolean
              schedule:
                description: >-
                  Five cron fields from minute to weekday, such as `30 2 * * mon-fri`; or a name
                  such as `@daily`; or `@every` and a duration such as `1h30m`. Sunday is 0, and 7
                  is refused.
                minLength: 0
                type: string
              startingDeadlineSeconds:
                description: Seconds by which a start may be late. A later one is skipped.
                format: int64
                type: integer
              successfulJobsHistoryLimit:
                description: How many jobs that ended well to keep. Kruise assumes 3.
                format: int32
                type: integer
              template:
                description: The job to start. It cannot be changed later.
                properties:
                  broadcastJobTemplate:
                    description: A BroadcastJob.
                    properties:
                      metadata:
                        description: The CRD lists no fields here, so the API server drops all that it holds.
                        type: object
                      spec:
                        description: >-
                          The job's spec. A BroadcastJob's defaults and rules apply only when each job is
                          created.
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
                    type: object
                  jobTemplate:
                    description: A Kubernetes Job.
                    x-kubernetes-preserve-unknown-fields: true
                type: object
              timeZone:
                description: >-
                  The IANA name of the zone in which to read `schedule`. When it is absent, the
                  zone of Kruise's controller applies.
                type: string
            required:
            - schedule
            - template
            type: object
          status:
            description: The running jobs of an AdvancedCronJob, and its last start.
            properties:
              active:
                description: The jobs that have not ended.
                items:
                  properties:
                    apiVersion:
                      type: string
                    fieldPath:
                      type: string
                    kind:
                      type: string
                    name:
                      type: string
                    namespace:
                      type: string
                    resourceVersion:
                      type: string
                    uid:
                      type: string
                  type: object
                  x-kubernetes-map-type: atomic
                type: array
              lastScheduleTime:
                description: When the newest job was due, which may be earlier than when it started.
                format: date-time
                type: string
              type:
                description: The kind of job that the template holds.
                type: string
            type: object
        type: object
    served: true
    storage: false
    subresources:
      status: {}
  - additionalPrinterColumns:
    - description: When jobs start.
      jsonPath: .spec.schedule
      name: Schedule
      type: string
    - description: The kind of the jobs.
      jsonPath: .status.type
      name: Type
      type: string
    - description: Time since the newest job was due.
      jsonPath: .status.lastScheduleTime
      name: LastScheduleTime
      type: date
    - description: Time since it was created.
      jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1beta1
    schema:
      openAPIV3Schema:
        description: Starts a Job, a BroadcastJob or an ImageListPullJob on a cron schedule.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1beta1`.
            type: string
          kind:
            description: Always `AdvancedCronJob`.
            type: string
          metadata:
            type: object
          spec:
            description: What an AdvancedCronJob starts, and when.
            properties:
              concurrencyPolicy:
                description: >-
                  What to do when a start is due while an earlier job still runs. Kruise assumes
                  `Allow`, but `Replace` with an `imageListPullJobTemplate`, which rules `Allow`
                  out.
                enum:
                - Allow
                - Forbid
                - Replace
                type: string
              failedJobsHistoryLimit:
                description: >-
                  How many failed jobs to keep. Kruise assumes 1. With 0 it runs a failed slot
                  again.
                format: int32
                type: integer
              paused:
                description: Starts no more jobs. Those that are running go on.
                type: boolean
              schedule:
                description: >-
                  Five cron fields from minute to weekday, such as `30 2 * * mon-fri`; or a name
                  such as `@daily`; or `@every` and a duration such as `1h30m`. Sunday is 0, and 7
                  is refused.
                minLength: 0
                type: string
              startingDeadlineSeconds:
                description: Seconds by which a start may be late. A later one is skipped.
                format: int64
                type: integer
              successfulJobsHistoryLimit:
                description: >-
                  How many jobs that ended well to keep. Kruise assumes 3. With 0 it forgets that
                  a slot has run, and runs it again.
                format: int32
                type: integer
              template:
                description: The job to start. Only an `imageListPullJobTemplate` can be changed later.
                properties:
                  broadcastJobTemplate:
                    description: A BroadcastJob.
                    properties:
                      metadata:
                        description: The CRD lists no fields here, so the API server drops all that it holds.
                        type: object
                      spec:
                        description: >-
                          The job's spec. A BroadcastJob's defaults and rules apply only when each job is
                          created.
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
                    type: object
                  imageListPullJobTemplate:
                    description: An ImageListPullJob. An object that has one cannot be converted to v1alpha1.
                    properties:
                      metadata:
                        description: The CRD lists no fields here, so the API server drops all that it holds.
                        type: object
                      spec:
                        description: >-
                          The job's spec. Its completion policy must be `Always`, with a deadline of at
                          most a day if it has one, and no `ttlSecondsAfterFinished`.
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
                          imagePullPolicy:
                            description: >-
                              Whether a node that has the image asks the registry again. For an ImagePullJob,
                              Kruise assumes `IfNotPresent`.
                            type: string
                          images:
                            description: From 1 to 255 different images, each written as in a container.
                            items:
                              type: string
                            type: array
                          parallelism:
                            anyOf:
                            - type: integer
                            - type: string
                            description: "The most nodes that pull an image at once: a count, not a percentage. Kruise assumes 1. With 0, no more nodes start."
                            x-kubernetes-int-or-string: true
                          podSelector:
                            description: The nodes that run these pods of the job's namespace. It rules out `selector`.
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
                          pullPolicy:
                            description: How long and how often each node tries.
                            properties:
                              backoffLimit:
                                description: Further tries after the first has failed. Kruise assumes 3.
                                format: int32
                                type: integer
                              timeoutSeconds:
                                description: Seconds that one try may take. Kruise assumes 600.
                                format: int32
                                type: integer
                            type: object
                          pullSecrets:
                            description: >-
                              Names of Secrets in the job's namespace that give access to the registry. An
                              ImagePullJob's cannot be changed later, not even their order.
                            items:
                              type: string
                            type: array
                          sandboxConfig:
                            description: Labels and annotations to pass to the container runtime with each pull.
                            properties:
                              annotations:
                                additionalProperties:
                                  type: string
                                description: The annotations of that pod's sandbox.
                                type: object
                              labels:
                                additionalProperties:
                                  type: string
                                description: The labels of that pod's sandbox.
                                type: object
                            type: object
                          selector:
                            description: >-
                              The nodes, by name or by label. With neither this nor `podSelector`, all nodes
                              pull.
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
                              names:
                                description: The nodes' names, each at most once.
                                items:
                                  type: string
                                type: array
                            type: object
                            x-kubernetes-map-type: atomic
                        required:
                        - images
                        - completionPolicy
                        type: object
                    type: object
                  jobTemplate:
                    description: A Kubernetes Job.
                    x-kubernetes-preserve-unknown-fields: true
                type: object
              timeZone:
                description: >-
                  The IANA name of the zone in which to read `schedule`. When it is absent, the
                  zone of Kruise's controller applies.
                type: string
            required:
            - schedule
            - template
            type: object
          status:
            description: The running jobs of an AdvancedCronJob, and its last start.
            properties:
              active:
                description: The jobs that have not ended.
                items:
                  properties:
                    apiVersion:
                      type: string
                    fieldPath:
                      type: string
                    kind:
                      type: string
                    name:
                      type: string
                    namespace:
                      type: string
                    resourceVersion:
                      type: string
                    uid:
                      type: string
                  type: object
                  x-kubernetes-map-type: atomic
                type: array
              lastScheduleTime:
                description: When the newest job was due, which may be earlier than when it started.
                format: date-time
                type: string
              type:
                description: The kind of job that the template holds.
                type: string
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
