# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: imagelistpulljobs.apps.kruise.io
spec:
  group: apps.kruise.io
  names:
    kind: ImageListPullJob
    listKind: ImageListPullJobList
    plural: imagelistpulljobs
    singular: imagelistpulljob
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - description: Images to pull.
      jsonPath: .status.desired
      name: TOTAL
      type: integer
    - description: Images that every node has.
      jsonPath: .status.succeeded
      name: SUCCEEDED
      type: integer
    - description: Images whose job has ended, well or not.
      jsonPath: .status.completed
      name: COMPLETED
      type: integer
    - description: Time since it was created.
      jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Pulls several images onto many nodes, through one ImagePullJob for each image.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `ImageListPullJob`.
            type: string
          metadata:
            type: object
          spec:
            description: The images that an ImageListPullJob pulls, where, and how.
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
          status:
            description: >-
              How an ImageListPullJob has fared, counted in ImagePullJobs and so in images,
              not in nodes.
            properties:
              active:
                description: Images that are being pulled.
                format: int32
                type: integer
              completed:
                description: Images whose job has ended, well or not.
                format: int32
                type: integer
              completionTime:
                description: When the last of its ImagePullJobs ended.
                format: date-time
                type: string
              desired:
                description: Images to pull.
                format: int32
                type: integer
              failedImageStatuses:
                description: The images that some node failed to pull.
                items:
                  description: An image that some node failed to pull.
                  properties:
                    imagePullJob:
                      description: The name of its ImagePullJob, whose status lists the nodes.
                      type: string
                    message:
                      description: What went wrong, for people.
                      type: string
                    name:
                      description: The image.
                      type: string
                  type: object
                type: array
              startTime:
                description: When the controller first saw the job.
                format: date-time
                type: string
              succeeded:
                description: Images that every node has.
                format: int32
                type: integer
            required:
            - desired
            type: object
        type: object
    served: true
    storage: false
    subresources:
      status: {}
  - additionalPrinterColumns:
    - description: Images to pull.
      jsonPath: .status.desired
      name: TOTAL
      type: integer
    - description: Images that every node has.
      jsonPath: .status.succeeded
      name: SUCCEEDED
      type: integer
    - description: Images whose job has ended, well or not.
      jsonPath: .status.completed
      name: COMPLETED
      type: integer
    - description: Time since it was created.
      jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1beta1
    schema:
      openAPIV3Schema:
        description: Pulls several images onto many nodes, through one ImagePullJob for each image.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1beta1`.
            type: string
          kind:
            description: Always `ImageListPullJob`.
            type: string
          metadata:
            type: object
          spec:
            description: The images that an ImageListPullJob pulls, where, and how.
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
          status:
            description: >-
              How an ImageListPullJob has fared, counted in ImagePullJobs and so in images,
              not in nodes.
            properties:
              active:
                description: Images that are being pulled.
                format: int32
                type: integer
              completed:
                description: Images whose job has ended, well or not.
                format: int32
                type: integer
              completionTime:
                description: When the last of its ImagePullJobs ended.
                format: date-time
                type: string
              desired:
                description: Images to pull.
                format: int32
                type: integer
              failedImageStatuses:
                description: The images that some node failed to pull.
                items:
                  description: An image that some node failed to pull.
                  properties:
                    imagePullJob:
                      description: The name of its ImagePullJob, whose status lists the nodes.
                      type: string
                    message:
                      description: What went wrong, for people.
                      type: string
                    name:
                      description: The image.
                      type: string
                  type: object
                type: array
              startTime:
                description: When the controller first saw the job.
                format: date-time
                type: string
              succeeded:
                description: Images that every node has.
                format: int32
                type: integer
            required:
            - desired
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
