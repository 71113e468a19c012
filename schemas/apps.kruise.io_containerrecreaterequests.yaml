# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: containerrecreaterequests.apps.kruise.io
spec:
  group: apps.kruise.io
  names:
    kind: ContainerRecreateRequest
    listKind: ContainerRecreateRequestList
    plural: containerrecreaterequests
    shortNames:
    - crr
    singular: containerrecreaterequest
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - description: Where the request stands.
      jsonPath: .status.phase
      name: PHASE
      type: string
    - description: The pod whose containers restart.
      jsonPath: .spec.podName
      name: POD
      type: string
    - description: The node of that pod.
      jsonPath: .metadata.labels.crr\.apps\.kruise\.io/node-name
      name: NODE
      type: string
    - description: Time since it was created.
      jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Restarts containers of one running pod, and keeps the pod.
        properties:
          apiVersion:
            description: Always `apps.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `ContainerRecreateRequest`.
            type: string
          metadata:
            type: object
          spec:
            description: The containers to restart, and how.
            properties:
              activeDeadlineSeconds:
                description: Seconds after which the request ends, done or not. At least 3.
                format: int64
                type: integer
              containers:
                description: At least one container of that pod.
                items:
                  description: "A container to restart. Give only its name: Kruise fills in the rest from the pod, and refuses a new request that has any of it."
                  properties:
                    name:
                      description: The container's name in the pod.
                      type: string
                    ports:
                      description: >-
                        Kruise's copy of the container's ports, when the hook is `httpGet` and may name
                        one.
                      items:
                        properties:
                          containerPort:
                            format: int32
                            type: integer
                          hostIP:
                            type: string
                          hostPort:
                            format: int32
                            type: integer
                          name:
                            type: string
                          protocol:
                            default: TCP
                            type: string
                        required:
                        - containerPort
                        type: object
                      type: array
                    preStop:
                      description: Kruise's copy of the container's `preStop` hook.
                      properties:
                        exec:
                          description: Runs a command in the container.
                          properties:
                            command:
                              items:
                                type: string
                              type: array
                              x-kubernetes-list-type: atomic
                          type: object
                        httpGet:
                          description: Sends an HTTP request.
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
                        tcpSocket:
                          description: Opens a TCP connection.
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
                      type: object
                    statusContext:
                      description: Kruise's note of which instance of the container ran when the request was made.
                      properties:
                        containerID:
                          description: "The runtime's ID, as in the pod's status: `containerd://…`."
                          type: string
                        restartCount:
                          description: The container's restart count at that time.
                          format: int32
                          type: integer
                      required:
                      - containerID
                      - restartCount
                      type: object
                  required:
                  - name
                  type: object
                type: array
              podName:
                description: The pod, which must be running on a node when the request is created.
                type: string
              strategy:
                description: The order and timing of the restarts.
                properties:
                  failurePolicy:
                    description: Whether to go on after a container failed to restart. Kruise assumes `Fail`.
                    type: string
                  forceRecreate:
                    description: Stops a container even if it has restarted since the request was made.
                    type: boolean
                  minStartedSeconds:
                    description: >-
                      Seconds that a new container must have been up and ready before its restart
                      counts as a success.
                    format: int32
                    type: integer
                  orderedRecreate:
                    description: Waits for each container to be back before it stops the next.
                    type: boolean
                  terminationGracePeriodSeconds:
                    description: >-
                      Seconds that a container gets to stop before it is killed. Kruise assumes the
                      pod's own.
                    format: int64
                    type: integer
                  unreadyGracePeriodSeconds:
                    description: >-
                      Seconds between marking the pod not ready and the first stop, so that traffic
                      can drain.
                    format: int64
                    type: integer
                type: object
              ttlSecondsAfterFinished:
                description: Seconds from the request's end after which it is deleted.
                format: int32
                type: integer
            required:
            - podName
            - containers
            type: object
          status:
            description: How far the restarts have come.
            properties:
              completionTime:
                description: When the request ended, well or not.
                format: date-time
                type: string
              containerRecreateStates:
                description: One entry for each container.
                items:
                  description: How far the restart of one container has come.
                  properties:
                    isKilled:
                      description: Whether this request has stopped the container.
                      type: boolean
                    message:
                      description: What went wrong, for people.
                      type: string
                    name:
                      description: The container's name in the pod.
                      type: string
                    phase:
                      description: Where its restart stands.
                      type: string
                  required:
                  - name
                  - phase
                  type: object
                type: array
              message:
                description: Why the request ended early, for people.
                type: string
              phase:
                description: "`Completed` only says that the request has ended. Each container's own phase says how."
                type: string
            required:
            - phase
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
