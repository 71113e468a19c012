# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: imagepulljobs.apps.kruise.io
spec:
  group: apps.kruise.io
  names:
    kind: ImagePullJob
    listKind: ImagePullJobList
    plural: imagepulljobs
    singular: imagepulljob
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - description: Nodes that should pull the image.
      jsonPath: .status.desired
      name: TOTAL
      type: integer
    - description: Nodes that are pulling it.
      jsonPath: .status.active
      name: ACTIVE
      type: integer
    - description: Nodes that have it.
      jsonPath: .status.succeeded
      name: SUCCEED
      type: integer
    - description: Nodes that gave up.
      jsonPath: .status.failed
      name: FAILED
      type: integer
    - description: Time since it was created.
      jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    - description: The controller's summary.
      jsonPath: .status.message
      name: MESSAGE
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Pulls one image onto many nodes before any pod needs it.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `ImagePullJob`.
            type: string
          metadata:
            type: object
          spec:
            description: The image that an ImagePullJob pulls, where, and how.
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
              image:
                description: >-
                  The image, written as in a container. Without a tag or a digest it means
                  `latest`.
                type: string
              imagePullPolicy:
                description: >-
                  Whether a node that has the image asks the registry again. For an ImagePullJob,
                  Kruise assumes `IfNotPresent`.
                type: string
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
            - image
            - completionPolicy
            type: object
          status:
            description: >-
              How the nodes of an ImagePullJob have fared. It does not say which generation
              it describes, and stops changing when the job ends.
            properties:
              active:
                description: Nodes that are pulling it.
                format: int32
                type: integer
              completionTime:
                description: When the job ended. Only `failed` tells whether it ended well.
                format: date-time
                type: string
              desired:
                description: Nodes that should pull the image.
                format: int32
                type: integer
              failed:
                description: Nodes that gave up, or had not finished at the deadline.
                format: int32
                type: integer
              failedNodes:
                description: The names of the nodes that failed.
                items:
                  type: string
                type: array
              message:
                description: The controller's summary, for people.
                type: string
              startTime:
                description: When the controller first saw the job. The deadline counts from here.
                format: date-time
                type: string
              succeeded:
                description: Nodes that have it.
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
    - description: Nodes that should pull the image.
      jsonPath: .status.desired
      name: TOTAL
      type: integer
    - description: Nodes that are pulling it.
      jsonPath: .status.active
      name: ACTIVE
      type: integer
    - description: Nodes that have it.
      jsonPath: .status.succeeded
      name: SUCCEED
      type: integer
    - description: Nodes that gave up.
      jsonPath: .status.failed
      name: FAILED
      type: integer
    - description: Time since it was created.
      jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1beta1
    schema:
      openAPIV3Schema:
        description: Pulls one image onto many nodes before any pod needs it.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1beta1`.
            type: string
          kind:
            description: Always `ImagePullJob`.
            type: string
          metadata:
            type: object
          spec:
            description: The image that an ImagePullJob pulls, where, and how.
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
              image:
                description: >-
                  The image, written as in a container. Without a tag or a digest it means
                  `latest`.
                type: string
              imagePullPolicy:
                description: >-
                  Whether a node that has the image asks the registry again. For an ImagePullJob,
                  Kruise assumes `IfNotPresent`.
                type: string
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
            - image
            - completionPolicy
            type: object
          status:
            description: >-
              How the nodes of an ImagePullJob have fared. It does not say which generation
              it describes, and stops changing when the job ends.
            properties:
              active:
                description: Nodes that are pulling it.
                format: int32
                type: integer
              completionTime:
                description: When the job ended. Only `failed` tells whether it ended well.
                format: date-time
                type: string
              desired:
                description: Nodes that should pull the image.
                format: int32
                type: integer
              failed:
                description: Nodes that gave up, or had not finished at the deadline.
                format: int32
                type: integer
              failedNodes:
                description: The names of the nodes that failed.
                items:
                  type: string
                type: array
              message:
                description: The controller's summary, for people.
                type: string
              startTime:
                description: When the controller first saw the job. The deadline counts from here.
                format: date-time
                type: string
              succeeded:
                description: Nodes that have it.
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
