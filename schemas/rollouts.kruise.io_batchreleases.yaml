# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: batchreleases.rollouts.kruise.io
spec:
  group: rollouts.kruise.io
  names:
    kind: BatchRelease
    listKind: BatchReleaseList
    plural: batchreleases
    singular: batchrelease
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - description: The workload's kind; shown in v1alpha1 only.
      jsonPath: .spec.targetReference.workloadRef.kind
      name: KIND
      type: string
    - description: Where it is in its life.
      jsonPath: .status.phase
      name: PHASE
      type: string
    - description: The running batch, counted from 0.
      jsonPath: .status.canaryStatus.currentBatch
      name: BATCH
      type: integer
    - description: How far that batch has come.
      jsonPath: .status.canaryStatus.batchState
      name: BATCH-STATE
      type: string
    - description: Time since it was created.
      jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Updates a workload's pods batch by batch, with no regard to traffic.
        properties:
          apiVersion:
            description: Always `rollouts.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `BatchRelease`.
            type: string
          metadata:
            type: object
          spec:
            description: What a BatchRelease updates, and in which batches.
            properties:
              releasePlan:
                description: The batches, and how far they may run.
                properties:
                  batchPartition:
                    description: >-
                      The last batch that may run, counted from 0. Without it the release ends and
                      hands the workload back.
                    format: int32
                    type: integer
                  batches:
                    description: The batches in order. Nothing checks that they grow.
                    items:
                      description: One batch.
                      properties:
                        canaryReplicas:
                          anyOf:
                          - type: integer
                          - type: string
                          description: "How many new pods there are after it, earlier batches included: a count, or a percentage of the workload rounded up."
                          x-kubernetes-int-or-string: true
                      required:
                      - canaryReplicas
                      type: object
                    type: array
                  enableExtraWorkloadForCanary:
                    description: >-
                      Runs the new pods in an extra Deployment, unless a style is set. The CRD
                      requires it. Since Kruise Rollouts 0.6.
                    type: boolean
                  failureThreshold:
                    anyOf:
                    - type: integer
                    - type: string
                    description: "New pods that may be unready in a ready batch: a count, or a percentage of the new pods rounded up. Kruise assumes 0. Since Kruise Rollouts 0.5."
                    x-kubernetes-int-or-string: true
                  finalizingPolicy:
                    description: >-
                      Whether the end waits for the remaining pods. Kruise assumes `Immediate`. Since
                      Kruise Rollouts 0.5.
                    type: string
                  patchPodTemplateMetadata:
                    description: >-
                      Labels and annotations for the pods of the extra Deployment. Since Kruise
                      Rollouts 0.5.
                    properties:
                      annotations:
                        additionalProperties:
                          type: string
                        description: Annotations to add or overwrite.
                        type: object
                      labels:
                        additionalProperties:
                          type: string
                        description: Labels to add or overwrite.
                        type: object
                    type: object
                  rollingStyle:
                    description: "Shows the style, but is ignored when written: set the annotation `rollouts.kruise.io/rolling-style`. Since Kruise Rollouts 0.6."
                    type: string
                  rolloutID:
                    description: >-
                      An id for the release, which the updated pods get as a label. Since Kruise
                      Rollouts 0.5.
                    type: string
                required:
                - enableExtraWorkloadForCanary
                type: object
              targetReference:
                description: The workload.
                properties:
                  workloadRef:
                    description: The workload. Kruise cannot do without it, although the CRD can.
                    properties:
                      apiVersion:
                        description: Its group and version, such as `apps/v1`.
                        type: string
                      kind:
                        description: Its kind, such as `Deployment`.
                        type: string
                      name:
                        description: Its name.
                        type: string
                    required:
                    - apiVersion
                    - kind
                    - name
                    type: object
                type: object
            required:
            - targetReference
            - releasePlan
            type: object
          status:
            description: Where a BatchRelease stands.
            properties:
              canaryStatus:
                description: The batch that is running, and its pods.
                properties:
                  batchReadyTime:
                    description: When it became ready.
                    format: date-time
                    type: string
                  batchState:
                    description: How far the batch has come.
                    type: string
                  currentBatch:
                    description: Its index, counted from 0, unlike a Rollout's step.
                    format: int32
                    type: integer
                  noNeedUpdateReplicas:
                    description: "In a rollback: pods that never left the old revision. Since Kruise Rollouts 0.5."
                    format: int32
                    type: integer
                  updatedReadyReplicas:
                    description: Those of them that are ready.
                    format: int32
                    type: integer
                  updatedReplicas:
                    description: Pods on the new revision.
                    format: int32
                    type: integer
                required:
                - currentBatch
                type: object
              collisionCount:
                description: How often the name of an extra Deployment was taken. It salts the next name.
                format: int32
                type: integer
              conditions:
                description: The controller writes none.
                items:
                  description: >-
                    One fact about a release. Unlike Kubernetes' own condition it has
                    `lastUpdateTime`, and its reason may be empty.
                  properties:
                    lastTransitionTime:
                      description: When `status` last changed.
                      format: date-time
                      type: string
                    lastUpdateTime:
                      description: When the controller last wrote it.
                      format: date-time
                      type: string
                    message:
                      description: The same for a person to read.
                      type: string
                    reason:
                      description: The stage of `Progressing` or `Terminating`. It is empty for `Succeeded`.
                      type: string
                    status:
                      description: Whether it holds.
                      type: string
                    type:
                      description: Which fact.
                      type: string
                  required:
                  - type
                  - status
                  - reason
                  - message
                  type: object
                type: array
              observedGeneration:
                description: The `metadata.generation` that this is for.
                format: int64
                type: integer
              observedReleasePlanHash:
                description: A digest of `releasePlan`, by which the controller notices a change.
                type: string
              observedRolloutID:
                description: The `rolloutID` that this is for. Since Kruise Rollouts 0.5.
                type: string
              observedWorkloadReplicas:
                description: The size of the workload, of which percentages are taken.
                format: int32
                type: integer
              phase:
                description: "`Preparing`, `Progressing`, `Finalizing`, then `Completed`."
                type: string
              stableRevision:
                description: The revision that the old pods run.
                type: string
              updateRevision:
                description: The revision that is being released.
                type: string
            type: object
        type: object
    served: true
    storage: false
    subresources:
      status: {}
  - additionalPrinterColumns:
    - description: The workload's kind; shown in v1alpha1 only.
      jsonPath: .spec.targetReference.workloadRef.kind
      name: KIND
      type: string
    - description: Where it is in its life.
      jsonPath: .status.phase
      name: PHASE
      type: string
    - description: The running batch, counted from 0.
      jsonPath: .status.canaryStatus.currentBatch
      name: BATCH
      type: integer
    - description: How far that batch has come.
      jsonPath: .status.canaryStatus.batchState
      name: BATCH-STATE
      type: string
    - description: Time since it was created.
      jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1beta1
    schema:
      openAPIV3Schema:
        description: Updates a workload's pods batch by batch, with no regard to traffic.
        properties:
          apiVersion:
            description: Always `rollouts.kruise.io/v1beta1`.
            type: string
          kind:
            description: Always `BatchRelease`.
            type: string
          metadata:
            type: object
          spec:
            description: What a BatchRelease updates, and in which batches.
            properties:
              releasePlan:
                description: The batches, and how far they may run.
                properties:
                  batchPartition:
                    description: >-
                      The last batch that may run, counted from 0. Without it the release ends and
                      hands the workload back.
                    format: int32
                    type: integer
                  batches:
                    description: The batches in order. Nothing checks that they grow.
                    items:
                      description: One batch.
                      properties:
                        canaryReplicas:
                          anyOf:
                          - type: integer
                          - type: string
                          description: "How many new pods there are after it, earlier batches included: a count, or a percentage of the workload rounded up."
                          x-kubernetes-int-or-string: true
                      required:
                      - canaryReplicas
                      type: object
                    type: array
                  enableExtraWorkloadForCanary:
                    description: Runs the new pods in an extra Deployment, unless `rollingStyle` is set.
                    type: boolean
                  failureThreshold:
                    anyOf:
                    - type: integer
                    - type: string
                    description: "New pods that may be unready in a ready batch: a count, or a percentage of the new pods rounded up. Kruise assumes 0."
                    x-kubernetes-int-or-string: true
                  finalizingPolicy:
                    description: Whether the end waits for the remaining pods. Kruise assumes `Immediate`.
                    type: string
                  patchPodTemplateMetadata:
                    description: Labels and annotations for the pods of the extra Deployment.
                    properties:
                      annotations:
                        additionalProperties:
                          type: string
                        description: Annotations to add or overwrite.
                        type: object
                      labels:
                        additionalProperties:
                          type: string
                        description: Labels to add or overwrite.
                        type: object
                    type: object
                  rollingStyle:
                    description: >-
                      Kruise assumes `Canary` with `enableExtraWorkloadForCanary`, else `Partition`.
                      Since Kruise Rollouts 0.6.
                    type: string
                  rolloutID:
                    description: An id for the release, which the updated pods get as a label.
                    type: string
                required:
                - enableExtraWorkloadForCanary
                type: object
              workloadRef:
                description: The workload. Kruise cannot do without it, although the CRD can.
                properties:
                  apiVersion:
                    description: Its group and version, such as `apps/v1`.
                    type: string
                  kind:
                    description: Its kind, such as `Deployment`.
                    type: string
                  name:
                    description: Its name.
                    type: string
                required:
                - apiVersion
                - kind
                - name
                type: object
            required:
            - releasePlan
            type: object
          status:
            description: Where a BatchRelease stands.
            properties:
              canaryStatus:
                description: The batch that is running, and its pods.
                properties:
                  batchReadyTime:
                    description: When it became ready.
                    format: date-time
                    type: string
                  batchState:
                    description: How far the batch has come.
                    type: string
                  currentBatch:
                    description: Its index, counted from 0, unlike a Rollout's step.
                    format: int32
                    type: integer
                  noNeedUpdateReplicas:
                    description: "In a rollback: pods that never left the old revision. Since Kruise Rollouts 0.5."
                    format: int32
                    type: integer
                  updatedReadyReplicas:
                    description: Those of them that are ready.
                    format: int32
                    type: integer
                  updatedReplicas:
                    description: Pods on the new revision.
                    format: int32
                    type: integer
                required:
                - currentBatch
                type: object
              collisionCount:
                description: How often the name of an extra Deployment was taken. It salts the next name.
                format: int32
                type: integer
              conditions:
                description: The controller writes none.
                items:
                  description: >-
                    One fact about a release. Unlike Kubernetes' own condition it has
                    `lastUpdateTime`, and its reason may be empty.
                  properties:
                    lastTransitionTime:
                      description: When `status` last changed.
                      format: date-time
                      type: string
                    lastUpdateTime:
                      description: When the controller last wrote it.
                      format: date-time
                      type: string
                    message:
                      description: The same for a person to read.
                      type: string
                    reason:
                      description: The stage of `Progressing` or `Terminating`. It is empty for `Succeeded`.
                      type: string
                    status:
                      description: Whether it holds.
                      type: string
                    type:
                      description: Which fact.
                      type: string
                  required:
                  - type
                  - status
                  - reason
                  - message
                  type: object
                type: array
              message:
                description: What it is doing, for a person to read. Since Kruise Rollouts 0.6.
                type: string
              observedGeneration:
                description: The `metadata.generation` that this is for.
                format: int64
                type: integer
              observedReleasePlanHash:
                description: A digest of `releasePlan`, by which the controller notices a change.
                type: string
              observedRolloutID:
                description: The `rolloutID` that this is for.
                type: string
              observedWorkloadReplicas:
                description: The size of the workload, of which percentages are taken.
                format: int32
                type: integer
              phase:
                description: "`Preparing`, `Progressing`, `Finalizing`, then `Completed`."
                type: string
              stableRevision:
                description: The revision that the old pods run.
                type: string
              updateRevision:
                description: The revision that is being released.
                type: string
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
