# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: rollouts.rollouts.kruise.io
spec:
  group: rollouts.kruise.io
  names:
    kind: Rollout
    listKind: RolloutList
    plural: rollouts
    singular: rollout
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - description: Where it is in its life.
      jsonPath: .status.phase
      name: STATUS
      type: string
    - description: The running step, counted from 1.
      jsonPath: .status.canaryStatus.currentStepIndex
      name: CANARY_STEP
      type: integer
    - description: How far that step has come.
      jsonPath: .status.canaryStatus.currentStepState
      name: CANARY_STATE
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
        description: Releases each new revision of a workload in steps, and moves traffic to match.
        properties:
          apiVersion:
            description: Always `rollouts.kruise.io/v1alpha1`.
            type: string
          kind:
            description: Always `Rollout`.
            type: string
          metadata:
            type: object
          spec:
            description: What a Rollout releases, and in which steps.
            properties:
              disabled:
                default: false
                description: >-
                  Ends any release and hands the workload back, as deleting the Rollout would.
                  Since Kruise Rollouts 0.5.
                type: boolean
              objectRef:
                description: >-
                  A Deployment, StatefulSet or ReplicaSet, or Kruise's CloneSet, StatefulSet or
                  DaemonSet. It can have only one Rollout, and cannot change during a release.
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
              rolloutID:
                description: "No longer read or stored: put the label `rollouts.kruise.io/rollout-id` on the workload. Since Kruise Rollouts 0.5."
                type: string
              strategy:
                description: The steps.
                properties:
                  canary:
                    description: >-
                      Moves pods and traffic to the new revision, a share at a time. Kruise requires
                      it.
                    properties:
                      disableGenerateCanaryService:
                        description: >-
                          Meant to route through the stable Service, but lost when Kruise stores the
                          Rollout. Use v1beta1 for it. Since Kruise Rollouts 0.6.
                        type: boolean
                      failureThreshold:
                        anyOf:
                        - type: integer
                        - type: string
                        description: "New pods that may be unready when a step goes on: a count, or a percentage of the new pods rounded up. Kruise assumes 0. Since Kruise Rollouts 0.5."
                        x-kubernetes-int-or-string: true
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
                      steps:
                        description: At least one.
                        items:
                          description: "One step: update pods, route traffic, then wait. It needs `weight` or `replicas`."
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
                            pause:
                              description: >-
                                The wait before the next step; for an approval when absent. A last step of
                                `100%` never waits.
                              properties:
                                duration:
                                  description: Seconds to wait. Without it the step waits for an approval.
                                  format: int32
                                  type: integer
                              type: object
                            replicas:
                              anyOf:
                              - type: integer
                              - type: string
                              description: "How many new pods there are after this step, earlier steps included: a count, or a percentage of the workload rounded up. Kruise assumes `weight` percent. In the partition style a step with `weight` or `matches` may ask for at most `50%`."
                              x-kubernetes-int-or-string: true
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
                        type: array
                      trafficRoutings:
                        description: At most one. Without it no traffic is routed, and `weight` only counts pods.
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
                    type: object
                  paused:
                    description: Holds the release where it is. Clearing it is no approval.
                    type: boolean
                type: object
            required:
            - objectRef
            - strategy
            type: object
          status:
            description: >-
              Where a Rollout's release stands. Kruise updates it only once the workload has
              caught up.
            properties:
              canaryStatus:
                description: The step and its pods.
                properties:
                  canaryReadyReplicas:
                    description: Those of them that are ready.
                    format: int32
                    type: integer
                  canaryReplicas:
                    description: Pods on that revision.
                    format: int32
                    type: integer
                  canaryRevision:
                    description: The revision that is being released. It may be absent before 0.3.
                    type: string
                  currentStepIndex:
                    description: >-
                      The step that is running, counted from 1. Before the first release it is the
                      last step.
                    format: int32
                    type: integer
                  currentStepState:
                    description: How far the step has come. Changing `StepPaused` to `StepReady` approves it.
                    type: string
                  finalisingStep:
                    description: >-
                      How far the clean-up after the last step has come; empty before it. Since
                      Kruise Rollouts 0.6.
                    type: string
                  lastUpdateTime:
                    description: >-
                      When the step last changed its state. A timed pause counts from here. Since
                      Kruise Rollouts 0.5.
                    format: date-time
                    type: string
                  message:
                    description: What the step is doing, for a person to read.
                    type: string
                  nextStepIndex:
                    description: >-
                      The step that comes next, or -1 after the last. Writing another step here jumps
                      to it. Since Kruise Rollouts 0.6.
                    format: int32
                    type: integer
                  observedRolloutID:
                    description: "The id of the release: the workload's label `rollouts.kruise.io/rollout-id`, else its new revision. Since Kruise Rollouts 0.5."
                    type: string
                  observedWorkloadGeneration:
                    description: The workload's `metadata.generation` that this is for.
                    format: int64
                    type: integer
                  podTemplateHash:
                    description: The revision label of the new pods, which the canary Service selects.
                    type: string
                  rolloutHash:
                    description: A digest of the strategy, by which the controller notices a changed plan.
                    type: string
                  stableRevision:
                    description: The revision that the old pods run. Since Kruise Rollouts 0.5.
                    type: string
                required:
                - podTemplateHash
                - nextStepIndex
                - finalisingStep
                - currentStepState
                - canaryRevision
                - canaryReplicas
                - canaryReadyReplicas
                type: object
              conditions:
                description: "`Progressing`, `Succeeded` and `Terminating`."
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
                description: What it is doing, for a person to read.
                type: string
              observedGeneration:
                description: The `metadata.generation` that this is for.
                format: int64
                type: integer
              phase:
                description: Where the Rollout is in its life.
                type: string
            type: object
        type: object
    served: true
    storage: false
    subresources:
      status: {}
  - additionalPrinterColumns:
    - description: Where it is in its life.
      jsonPath: .status.phase
      name: STATUS
      type: string
    - description: The running step, counted from 1.
      jsonPath: .status.currentStepIndex
      name: CANARY_STEP
      type: integer
    - description: How far that step has come.
      jsonPath: .status.currentStepState
      name: CANARY_STATE
      type: string
    - description: What it is doing.
      jsonPath: .status.message
      name: MESSAGE
      type: string
    - description: Time since it was created.
      jsonPath: .metadata.creationTimestamp
      name: AGE
      type: date
    name: v1beta1
    schema:
      openAPIV3Schema:
        description: Releases each new revision of a workload in steps, and moves traffic to match.
        properties:
          apiVersion:
            description: Always `rollouts.kruise.io/v1beta1`.
            type: string
          kind:
            description: Always `Rollout`.
            type: string
          metadata:
            type: object
          spec:
            description: What a Rollout releases, and in which steps.
            properties:
              disabled:
                default: false
                description: Ends any release and hands the workload back, as deleting the Rollout would.
                type: boolean
              strategy:
                description: The steps.
                properties:
                  blueGreen:
                    description: >-
                      Keeps all old pods until the end, so that a rollback only has to move traffic.
                      It is for a Deployment or a CloneSet. Since Kruise Rollouts 0.6.
                    properties:
                      disableGenerateCanaryService:
                        description: Routes through the stable Service, and makes no `<service>-canary`.
                        type: boolean
                      failureThreshold:
                        anyOf:
                        - type: integer
                        - type: string
                        description: The controller ignores it under this strategy.
                        x-kubernetes-int-or-string: true
                      steps:
                        description: At least one. Their number cannot change during a release.
                        items:
                          description: "One step: update pods, route traffic, then wait."
                          properties:
                            matches:
                              description: >-
                                They get each request that passes any one of these. In an HTTPRoute this wins
                                over `traffic`.
                              items:
                                description: Tests that a request must all pass.
                                properties:
                                  headers:
                                    description: Tests of its headers. A name may occur once.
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
                                    x-kubernetes-list-map-keys:
                                    - name
                                    x-kubernetes-list-type: map
                                  path:
                                    description: A test of its path. Since Kruise Rollouts 0.6.
                                    properties:
                                      type:
                                        default: PathPrefix
                                        description: How `value` is compared.
                                        enum:
                                        - Exact
                                        - PathPrefix
                                        - RegularExpression
                                        type: string
                                      value:
                                        default: /
                                        description: The path, its prefix or an expression.
                                        maxLength: 1024
                                        type: string
                                    type: object
                                  queryParams:
                                    description: Tests of its query parameters. A name may occur once. Since Kruise Rollouts 0.6.
                                    items:
                                      description: A test of one query parameter.
                                      properties:
                                        name:
                                          description: The parameter's name. Unlike in a header's, case matters.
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
                                          maxLength: 1024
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
                              type: array
                            pause:
                              description: >-
                                The wait before the next step; for an approval when absent. Under `canary`, a
                                last step of `100%` never waits.
                              properties:
                                duration:
                                  description: Seconds to wait. Without it the step waits for an approval.
                                  format: int32
                                  type: integer
                              type: object
                            replicas:
                              anyOf:
                              - type: integer
                              - type: string
                              description: "How many new pods there are after this step, earlier steps included: a count, or a percentage of the workload rounded up. Kruise requires it. In the partition style a step that routes traffic may ask for at most `50%`."
                              x-kubernetes-int-or-string: true
                            requestHeaderModifier:
                              description: Changes to the headers of the requests that they get.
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
                            traffic:
                              description: Their share of the requests, from `1%` to `100%`. Blue-green also takes `0%`.
                              type: string
                          type: object
                        type: array
                      trafficRoutingRef:
                        description: "A TrafficRouting to use. Alone it does nothing: put the same name in the annotation `rollouts.kruise.io/trafficrouting`."
                        type: string
                      trafficRoutings:
                        description: At most one. Without it a step's `traffic` and `matches` do nothing.
                        items:
                          description: >-
                            A Service, and the objects through which Kruise splits its traffic. It needs
                            `ingress`, `gateway` or `customNetworkRefs`, and may have several of them.
                          properties:
                            customNetworkRefs:
                              description: >-
                                Splits traffic in objects that Kruise has a Lua script for, such as an Istio
                                VirtualService.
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
                              description: Splits traffic in an HTTPRoute.
                              properties:
                                httpRouteName:
                                  description: >-
                                    The HTTPRoute in front of the stable Service, which Kruise edits. A Rollout
                                    must name one.
                                  type: string
                              type: object
                            gracePeriodSeconds:
                              default: 3
                              description: >-
                                Seconds to let the network settle after each change. A 0 turns into the default
                                whenever Kruise rewrites the Rollout.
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
                                The Service in front of the stable pods. Kruise adds `<service>-canary` for the
                                new ones.
                              type: string
                          required:
                          - service
                          type: object
                        type: array
                    type: object
                  canary:
                    description: Moves pods and traffic to the new revision, a share at a time.
                    properties:
                      disableGenerateCanaryService:
                        description: >-
                          Routes through the stable Service, and makes no `<service>-canary`. Since
                          Kruise Rollouts 0.6.
                        type: boolean
                      enableExtraWorkloadForCanary:
                        description: >-
                          Runs the new pods in an extra Deployment instead of replacing old ones. It only
                          has an effect on an `apps/v1` Deployment.
                        type: boolean
                      failureThreshold:
                        anyOf:
                        - type: integer
                        - type: string
                        description: "New pods that may be unready when a step goes on: a count, or a percentage of the new pods rounded up. Kruise assumes 0."
                        x-kubernetes-int-or-string: true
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
                      steps:
                        description: At least one. Their number cannot change during a release.
                        items:
                          description: "One step: update pods, route traffic, then wait."
                          properties:
                            matches:
                              description: >-
                                They get each request that passes any one of these. In an HTTPRoute this wins
                                over `traffic`.
                              items:
                                description: Tests that a request must all pass.
                                properties:
                                  headers:
                                    description: Tests of its headers. A name may occur once.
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
                                    x-kubernetes-list-map-keys:
                                    - name
                                    x-kubernetes-list-type: map
                                  path:
                                    description: A test of its path. Since Kruise Rollouts 0.6.
                                    properties:
                                      type:
                                        default: PathPrefix
                                        description: How `value` is compared.
                                        enum:
                                        - Exact
                                        - PathPrefix
                                        - RegularExpression
                                        type: string
                                      value:
                                        default: /
                                        description: The path, its prefix or an expression.
                                        maxLength: 1024
                                        type: string
                                    type: object
                                  queryParams:
                                    description: Tests of its query parameters. A name may occur once. Since Kruise Rollouts 0.6.
                                    items:
                                      description: A test of one query parameter.
                                      properties:
                                        name:
                                          description: The parameter's name. Unlike in a header's, case matters.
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
                                          maxLength: 1024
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
                              type: array
                            pause:
                              description: >-
                                The wait before the next step; for an approval when absent. Under `canary`, a
                                last step of `100%` never waits.
                              properties:
                                duration:
                                  description: Seconds to wait. Without it the step waits for an approval.
                                  format: int32
                                  type: integer
                              type: object
                            replicas:
                              anyOf:
                              - type: integer
                              - type: string
                              description: "How many new pods there are after this step, earlier steps included: a count, or a percentage of the workload rounded up. Kruise requires it. In the partition style a step that routes traffic may ask for at most `50%`."
                              x-kubernetes-int-or-string: true
                            requestHeaderModifier:
                              description: Changes to the headers of the requests that they get.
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
                            traffic:
                              description: Their share of the requests, from `1%` to `100%`. Blue-green also takes `0%`.
                              type: string
                          type: object
                        type: array
                      trafficRoutingRef:
                        description: "A TrafficRouting to use. Alone it does nothing: put the same name in the annotation `rollouts.kruise.io/trafficrouting`."
                        type: string
                      trafficRoutings:
                        description: At most one. Without it a step's `traffic` and `matches` do nothing.
                        items:
                          description: >-
                            A Service, and the objects through which Kruise splits its traffic. It needs
                            `ingress`, `gateway` or `customNetworkRefs`, and may have several of them.
                          properties:
                            customNetworkRefs:
                              description: >-
                                Splits traffic in objects that Kruise has a Lua script for, such as an Istio
                                VirtualService.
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
                              description: Splits traffic in an HTTPRoute.
                              properties:
                                httpRouteName:
                                  description: >-
                                    The HTTPRoute in front of the stable Service, which Kruise edits. A Rollout
                                    must name one.
                                  type: string
                              type: object
                            gracePeriodSeconds:
                              default: 3
                              description: >-
                                Seconds to let the network settle after each change. A 0 turns into the default
                                whenever Kruise rewrites the Rollout.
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
                                The Service in front of the stable pods. Kruise adds `<service>-canary` for the
                                new ones.
                              type: string
                          required:
                          - service
                          type: object
                        type: array
                    type: object
                  paused:
                    description: Holds the release where it is. Clearing it is no approval.
                    type: boolean
                type: object
              workloadRef:
                description: >-
                  A Deployment, StatefulSet or ReplicaSet, or Kruise's CloneSet, StatefulSet or
                  DaemonSet. It can have only one Rollout, and cannot change during a release.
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
            - workloadRef
            - strategy
            type: object
          status:
            description: >-
              Where a Rollout's release stands. Kruise updates it only once the workload has
              caught up.
            properties:
              blueGreenStatus:
                description: >-
                  The step and its pods, under the strategy `blueGreen`. Since Kruise Rollouts
                  0.6.
                properties:
                  currentStepIndex:
                    description: >-
                      The step that is running, counted from 1. Before the first release it is the
                      last step.
                    format: int32
                    type: integer
                  currentStepState:
                    description: How far the step has come. Changing `StepPaused` to `StepReady` approves it.
                    type: string
                  finalisingStep:
                    description: >-
                      How far the clean-up after the last step has come; empty before it. Since
                      Kruise Rollouts 0.6.
                    type: string
                  lastUpdateTime:
                    description: >-
                      When the step last changed its state. A timed pause counts from here. Since
                      Kruise Rollouts 0.5.
                    format: date-time
                    type: string
                  message:
                    description: What the step is doing, for a person to read.
                    type: string
                  nextStepIndex:
                    description: >-
                      The step that comes next, or -1 after the last. Writing another step here jumps
                      to it. Since Kruise Rollouts 0.6.
                    format: int32
                    type: integer
                  observedRolloutID:
                    description: "The id of the release: the workload's label `rollouts.kruise.io/rollout-id`, else its new revision. Since Kruise Rollouts 0.5."
                    type: string
                  observedWorkloadGeneration:
                    description: The workload's `metadata.generation` that this is for.
                    format: int64
                    type: integer
                  podTemplateHash:
                    description: The revision label of the new pods, which the canary Service selects.
                    type: string
                  rolloutHash:
                    description: A digest of the strategy, by which the controller notices a changed plan.
                    type: string
                  stableRevision:
                    description: The revision that the old pods run. Since Kruise Rollouts 0.5.
                    type: string
                  updatedReadyReplicas:
                    description: Those of them that are ready.
                    format: int32
                    type: integer
                  updatedReplicas:
                    description: Pods on that revision.
                    format: int32
                    type: integer
                  updatedRevision:
                    description: The revision that is being released.
                    type: string
                required:
                - podTemplateHash
                - nextStepIndex
                - finalisingStep
                - currentStepState
                - updatedRevision
                - updatedReplicas
                - updatedReadyReplicas
                type: object
              canaryStatus:
                description: The step and its pods, under the strategy `canary`.
                properties:
                  canaryReadyReplicas:
                    description: Those of them that are ready.
                    format: int32
                    type: integer
                  canaryReplicas:
                    description: Pods on that revision.
                    format: int32
                    type: integer
                  canaryRevision:
                    description: The revision that is being released.
                    type: string
                  currentStepIndex:
                    description: >-
                      The step that is running, counted from 1. Before the first release it is the
                      last step.
                    format: int32
                    type: integer
                  currentStepState:
                    description: How far the step has come. Changing `StepPaused` to `StepReady` approves it.
                    type: string
                  finalisingStep:
                    description: >-
                      How far the clean-up after the last step has come; empty before it. Since
                      Kruise Rollouts 0.6.
                    type: string
                  lastUpdateTime:
                    description: >-
                      When the step last changed its state. A timed pause counts from here. Since
                      Kruise Rollouts 0.5.
                    format: date-time
                    type: string
                  message:
                    description: What the step is doing, for a person to read.
                    type: string
                  nextStepIndex:
                    description: >-
                      The step that comes next, or -1 after the last. Writing another step here jumps
                      to it. Since Kruise Rollouts 0.6.
                    format: int32
                    type: integer
                  observedRolloutID:
                    description: "The id of the release: the workload's label `rollouts.kruise.io/rollout-id`, else its new revision. Since Kruise Rollouts 0.5."
                    type: string
                  observedWorkloadGeneration:
                    description: The workload's `metadata.generation` that this is for.
                    format: int64
                    type: integer
                  podTemplateHash:
                    description: The revision label of the new pods, which the canary Service selects.
                    type: string
                  rolloutHash:
                    description: A digest of the strategy, by which the controller notices a changed plan.
                    type: string
                  stableRevision:
                    description: The revision that the old pods run. Since Kruise Rollouts 0.5.
                    type: string
                required:
                - podTemplateHash
                - nextStepIndex
                - finalisingStep
                - currentStepState
                - canaryRevision
                - canaryReplicas
                - canaryReadyReplicas
                type: object
              conditions:
                description: "`Progressing`, `Succeeded` and `Terminating`."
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
              currentStepIndex:
                description: >-
                  A copy of the strategy's own field, for `kubectl get`. Writing it does nothing.
                  Since Kruise Rollouts 0.6.
                format: int32
                type: integer
              currentStepState:
                description: >-
                  A copy of the strategy's own field, for `kubectl get`. Writing it does nothing.
                  Since Kruise Rollouts 0.6.
                type: string
              message:
                description: What it is doing, for a person to read.
                type: string
              observedGeneration:
                description: The `metadata.generation` that this is for.
                format: int64
                type: integer
              phase:
                description: Where the Rollout is in its life.
                type: string
            required:
            - currentStepIndex
            - currentStepState
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
