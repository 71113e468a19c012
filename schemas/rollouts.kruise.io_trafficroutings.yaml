# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: trafficroutings.rollouts.kruise.io
spec:
  group: rollouts.kruise.io
  names:
    kind: TrafficRouting
    listKind: TrafficRoutingList
    plural: trafficroutings
    singular: trafficrouting
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - description: Whether the split is in force.
      jsonPath: .status.phase
      name: STATUS
      type: string
    - description: What it is doing.
      jsonPath: .status.message
      name: MESSAGE
      type: string
    - description: Time since it was created.
      jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: >-
          One split of traffic that several Rollouts share, in force while any of them is
          releasing.
        properties:
          apiVersion:
            description: Always `rollouts.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `TrafficRouting`.
            type: string
          metadata:
            type: object
          spec:
            description: Where and how a TrafficRouting splits traffic.
            properties:
              objectRef:
                description: >-
                  The Service and its routes. Kruise reads the first item alone, and adds no
                  second Service.
                items:
                  description: >-
                    A Service, and the objects through which Kruise splits its traffic. It needs
                    `ingress`, `gateway` or `customNetworkRefs`, and may have several of them.
                  properties:
                    customNetworkRefs:
                      description: >-
                        Splits traffic in objects that Kruise has a Lua script for. Since Kruise
                        Rollouts 0.5.
                      items:
                        description: An object in the same namespace.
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
                      type: array
                    gateway:
                      description: Splits traffic in an HTTPRoute. Since Kruise Rollouts 0.5.
                      properties:
                        httpRouteName:
                          description: >-
                            The HTTPRoute in front of the stable Service, which Kruise edits. A Rollout
                            must name one.
                          type: string
                      type: object
                    gracePeriodSeconds:
                      default: 3
                      description: Seconds to let the network settle after each change.
                      format: int32
                      type: integer
                    ingress:
                      description: Splits traffic with a second Ingress.
                      properties:
                        classType:
                          description: >-
                            The ingress controller whose annotations the copy gets. Kruise assumes `nginx`.
                            Since Kruise Rollouts 0.5.
                          type: string
                        name:
                          description: The Ingress in front of the stable Service, in the same namespace.
                          type: string
                      required:
                      - name
                      type: object
                    service:
                      description: >-
                        The Service in front of the stable pods. A Rollout adds `<service>-canary` for
                        the new ones.
                      type: string
                  required:
                  - service
                  type: object
                type: array
              strategy:
                description: Which requests count as canary traffic.
                properties:
                  matches:
                    description: >-
                      They get each request that passes any one of these. In an HTTPRoute this wins
                      over `weight`. Since Kruise Rollouts 0.5.
                    items:
                      description: Tests that a request must all pass.
                      properties:
                        headers:
                          description: Tests of its headers.
                          items:
                            description: A test of one request header.
                            properties:
                              name:
                                description: The header's name, in any case.
                                maxLength: 256
                                minLength: 1
                                pattern: ^[A-Za-z0-9!#$%&'*+\-.^_\x60|~]+$
                                type: string
                              type:
                                default: Exact
                                description: How `value` is compared.
                                enum:
                                - Exact
                                - RegularExpression
                                type: string
                              value:
                                description: The text or the expression to look for. It may not be empty.
                                maxLength: 4096
                                minLength: 1
                                type: string
                            required:
                            - name
                            - value
                            type: object
                          maxItems: 16
                          type: array
                      type: object
                    type: array
                  requestHeaderModifier:
                    description: Changes to the headers of the requests that they get. Since Kruise Rollouts 0.5.
                    properties:
                      add:
                        description: Values that join those the request has. A name may occur once.
                        items:
                          description: A header to write.
                          properties:
                            name:
                              description: Its name, in any case.
                              maxLength: 256
                              minLength: 1
                              pattern: ^[A-Za-z0-9!#$%&'*+\-.^_\x60|~]+$
                              type: string
                            value:
                              description: Its value, which may not be empty.
                              maxLength: 4096
                              minLength: 1
                              type: string
                          required:
                          - name
                          - value
                          type: object
                        maxItems: 16
                        type: array
                        x-kubernetes-list-map-keys:
                        - name
                        x-kubernetes-list-type: map
                      remove:
                        description: The names of the headers to take out.
                        items:
                          type: string
                        maxItems: 16
                        type: array
                      set:
                        description: Headers that replace any of the same name. A name may occur once.
                        items:
                          description: A header to write.
                          properties:
                            name:
                              description: Its name, in any case.
                              maxLength: 256
                              minLength: 1
                              pattern: ^[A-Za-z0-9!#$%&'*+\-.^_\x60|~]+$
                              type: string
                            value:
                              description: Its value, which may not be empty.
                              maxLength: 4096
                              minLength: 1
                              type: string
                          required:
                          - name
                          - value
                          type: object
                        maxItems: 16
                        type: array
                        x-kubernetes-list-map-keys:
                        - name
                        x-kubernetes-list-type: map
                    type: object
                  weight:
                    description: >-
                      Their share of the requests, in percent. In a step without `replicas` it is the
                      share of the pods too.
                    format: int32
                    type: integer
                type: object
            required:
            - objectRef
            - strategy
            type: object
          status:
            description: Whether a TrafficRouting's split is in force.
            properties:
              message:
                description: What it is doing, for a person to read.
                type: string
              observedGeneration:
                description: The `metadata.generation` that this is for.
                format: int64
                type: integer
              phase:
                description: Where it is in its life.
                type: string
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
