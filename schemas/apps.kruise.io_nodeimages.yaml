# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: nodeimages.apps.kruise.io
spec:
  group: apps.kruise.io
  names:
    kind: NodeImage
    listKind: NodeImageList
    plural: nodeimages
    singular: nodeimage
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - description: Tags that the node should pull.
      jsonPath: .status.desired
      name: DESIRED
      type: integer
    - description: Tags that it is pulling.
      jsonPath: .status.pulling
      name: PULLING
      type: integer
    - description: Tags that it has.
      jsonPath: .status.succeeded
      name: SUCCEED
      type: integer
    - description: Tags that it gave up on.
      jsonPath: .status.failed
      name: FAILED
      type: integer
    - description: Time since it was created.
      jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: >-
          The images that Kruise's daemon should pull onto one node, and how far it has
          come.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `NodeImage`.
            type: string
          metadata:
            type: object
          spec:
            description: The images that a node should pull.
            properties:
              images:
                additionalProperties:
                  description: The tags to pull of one image.
                  properties:
                    pullSecrets:
                      description: Secrets that give access to the registry.
                      items:
                        description: A pull secret in any namespace.
                        properties:
                          name:
                            description: The Secret's name.
                            type: string
                          namespace:
                            description: The Secret's namespace.
                            type: string
                        type: object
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
                    tags:
                      description: The tags, each at most once. Kruise sorts them.
                      items:
                        description: An order to pull one tag of an image.
                        properties:
                          createdAt:
                            description: When the order was given. The default is the current time.
                            format: date-time
                            type: string
                          imagePullPolicy:
                            description: Whether to ask the registry again if the node has the tag.
                            type: string
                          ownerReferences:
                            description: "The jobs that want this tag. These are plain references: garbage collection ignores them."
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
                          pullPolicy:
                            description: >-
                              How long and how often to try. Kruise needs it, for its
                              `ttlSecondsAfterFinished`.
                            properties:
                              activeDeadlineSeconds:
                                description: Seconds that all tries together may take.
                                format: int64
                                type: integer
                              backoffLimit:
                                description: Further tries after the first has failed. Kruise assumes 3.
                                format: int32
                                type: integer
                              timeoutSeconds:
                                description: Seconds that one try may take. Kruise assumes 600.
                                format: int32
                                type: integer
                              ttlSecondsAfterFinished:
                                description: >-
                                  Seconds from the end of the pull after which the order is removed; the image
                                  stays. It has no default, and Kruise refuses a tag without it.
                                format: int32
                                type: integer
                            type: object
                          tag:
                            description: The tag or the digest, which may not be empty.
                            type: string
                          version:
                            description: >-
                              A number that Kruise changes when it renews the order. Pass it back as it was
                              read.
                            format: int64
                            type: integer
                        required:
                        - tag
                        type: object
                      type: array
                  required:
                  - tags
                  type: object
                description: At most 256 images, each under its name without a tag.
                type: object
            type: object
          status:
            description: What a node's daemon reports, counted in tags.
            properties:
              desired:
                description: Tags that the node should pull.
                format: int32
                type: integer
              failed:
                description: Tags that it gave up on.
                format: int32
                type: integer
              firstSyncStatus:
                description: >-
                  When and how the node first finished all its pulls, as a sign that a new node
                  is warm.
                properties:
                  message:
                    description: What went wrong, for people.
                    type: string
                  status:
                    description: Whether the pulls went well.
                    type: string
                  syncAt:
                    description: When that was.
                    format: date-time
                    type: string
                type: object
              imageStatuses:
                additionalProperties:
                  description: The state of one image on a node.
                  properties:
                    tags:
                      description: One entry for each tag. Kruise sorts them.
                      items:
                        description: The state of one tag on a node.
                        properties:
                          completionTime:
                            description: When the pull ended, well or not.
                            format: date-time
                            type: string
                          imageID:
                            description: The runtime's ID of the image that was pulled.
                            type: string
                          message:
                            description: What went wrong, for people.
                            type: string
                          phase:
                            description: Where the pull stands.
                            type: string
                          progress:
                            description: From 0 to 100. It need not rise steadily.
                            format: int32
                            type: integer
                          startTime:
                            description: When the pull began.
                            format: date-time
                            type: string
                          tag:
                            description: The tag or the digest.
                            type: string
                          version:
                            description: >-
                              The `version` of the order that this entry answers. With another one, the entry
                              is stale.
                            format: int64
                            type: integer
                        required:
                        - tag
                        - phase
                        type: object
                      type: array
                  required:
                  - tags
                  type: object
                description: The state of each image, under the same names as in `spec.images`.
                type: object
              pulling:
                description: Tags that it is pulling.
                format: int32
                type: integer
              succeeded:
                description: Tags that it has.
                format: int32
                type: integer
              waiting:
                description: Tags that it has not begun. Since Kruise 1.9.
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
    - description: Tags that the node should pull.
      jsonPath: .status.desired
      name: DESIRED
      type: integer
    - description: Tags that it is pulling.
      jsonPath: .status.pulling
      name: PULLING
      type: integer
    - description: Tags that it has.
      jsonPath: .status.succeeded
      name: SUCCEED
      type: integer
    - description: Tags that it gave up on.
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
        description: >-
          The images that Kruise's daemon should pull onto one node, and how far it has
          come.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1beta1`.
            type: string
          kind:
            description: Always `NodeImage`.
            type: string
          metadata:
            type: object
          spec:
            description: The images that a node should pull.
            properties:
              images:
                additionalProperties:
                  description: The tags to pull of one image.
                  properties:
                    pullSecrets:
                      description: Secrets that give access to the registry.
                      items:
                        description: A pull secret in any namespace.
                        properties:
                          mode:
                            description: >-
                              How Kruise copied the Secret for its daemon; absent for a copy that belongs to
                              one job. v1alpha1 has no room for it.
                            type: string
                          name:
                            description: The Secret's name.
                            type: string
                          namespace:
                            description: The Secret's namespace.
                            type: string
                        type: object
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
                    tags:
                      description: The tags, each at most once. Kruise sorts them.
                      items:
                        description: An order to pull one tag of an image.
                        properties:
                          createdAt:
                            description: When the order was given. The default is the current time.
                            format: date-time
                            type: string
                          imagePullPolicy:
                            description: Whether to ask the registry again if the node has the tag.
                            type: string
                          ownerReferences:
                            description: "The jobs that want this tag. These are plain references: garbage collection ignores them."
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
                          pullPolicy:
                            description: >-
                              How long and how often to try. Kruise needs it, for its
                              `ttlSecondsAfterFinished`.
                            properties:
                              activeDeadlineSeconds:
                                description: Seconds that all tries together may take.
                                format: int64
                                type: integer
                              backoffLimit:
                                description: Further tries after the first has failed. Kruise assumes 3.
                                format: int32
                                type: integer
                              timeoutSeconds:
                                description: Seconds that one try may take. Kruise assumes 600.
                                format: int32
                                type: integer
                              ttlSecondsAfterFinished:
                                description: >-
                                  Seconds from the end of the pull after which the order is removed; the image
                                  stays. It has no default, and Kruise refuses a tag without it.
                                format: int32
                                type: integer
                            type: object
                          tag:
                            description: The tag or the digest, which may not be empty.
                            type: string
                          version:
                            description: >-
                              A number that Kruise changes when it renews the order. Pass it back as it was
                              read.
                            format: int64
                            type: integer
                        required:
                        - tag
                        type: object
                      type: array
                  required:
                  - tags
                  type: object
                description: At most 256 images, each under its name without a tag.
                type: object
            type: object
          status:
            description: What a node's daemon reports, counted in tags.
            properties:
              desired:
                description: Tags that the node should pull.
                format: int32
                type: integer
              failed:
                description: Tags that it gave up on.
                format: int32
                type: integer
              firstSyncStatus:
                description: >-
                  When and how the node first finished all its pulls, as a sign that a new node
                  is warm.
                properties:
                  message:
                    description: What went wrong, for people.
                    type: string
                  status:
                    description: Whether the pulls went well.
                    type: string
                  syncAt:
                    description: When that was.
                    format: date-time
                    type: string
                type: object
              imageStatuses:
                additionalProperties:
                  description: The state of one image on a node.
                  properties:
                    tags:
                      description: One entry for each tag. Kruise sorts them.
                      items:
                        description: The state of one tag on a node.
                        properties:
                          completionTime:
                            description: When the pull ended, well or not.
                            format: date-time
                            type: string
                          imageID:
                            description: The runtime's ID of the image that was pulled.
                            type: string
                          message:
                            description: What went wrong, for people.
                            type: string
                          phase:
                            description: Where the pull stands.
                            type: string
                          progress:
                            description: From 0 to 100. It need not rise steadily.
                            format: int32
                            type: integer
                          startTime:
                            description: When the pull began.
                            format: date-time
                            type: string
                          tag:
                            description: The tag or the digest.
                            type: string
                          version:
                            description: >-
                              The `version` of the order that this entry answers. With another one, the entry
                              is stale.
                            format: int64
                            type: integer
                        required:
                        - tag
                        - phase
                        type: object
                      type: array
                  required:
                  - tags
                  type: object
                description: The state of each image, under the same names as in `spec.images`.
                type: object
              pulling:
                description: Tags that it is pulling.
                format: int32
                type: integer
              succeeded:
                description: Tags that it has.
                format: int32
                type: integer
              waiting:
                description: Tags that it has not begun. Since Kruise 1.9.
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
