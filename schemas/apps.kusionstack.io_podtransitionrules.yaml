# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: podtransitionrules.apps.kusionstack.io
spec:
  group: apps.kusionstack.io
  names:
    kind: PodTransitionRule
    listKind: PodTransitionRuleList
    plural: podtransitionrules
    shortNames:
    - ptr
    singular: podtransitionrule
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: >-
          Checks that pods must pass before Kuperator takes them out of service, or puts
          them back in.
        properties:
          apiVersion:
            description: Always `apps.kusionstack.io/v1alpha1`.
            type: string
          kind:
            description: Always `PodTransitionRule`.
            type: string
          metadata:
            type: object
          spec:
            description: The pods that a PodTransitionRule guards, and its rules.
            properties:
              rules:
                description: >-
                  A pod must pass each rule of its stage. Availability policies run first, then
                  label checks, then webhooks, whatever their order here.
                items:
                  description: "One check. Set one of `availablePolicy`, `labelCheck` and `webhook`: only the first of them runs."
                  properties:
                    availablePolicy:
                      description: >-
                        Lets a pod pass while enough targets stay available. In `PostCheck` every pod
                        passes it, since a pod that is out of service always does.
                      properties:
                        maxUnavailablePolicy:
                          description: Kuperator 0.7 never reads it.
                          properties:
                            expFunc:
                              description: A power function.
                              properties:
                                coeff:
                                  description: The factor, as a decimal number in a string.
                                  type: string
                                pow:
                                  description: The exponent, as a decimal number in a string.
                                  type: string
                              type: object
                          type: object
                        maxUnavailableValue:
                          anyOf:
                          - type: integer
                          - type: string
                          description: "The most targets that may be unavailable: a count, or a percentage of all targets rounded up. Pods that a CollaSet still lacks count as unavailable. With 0, no available pod passes."
                          x-kubernetes-int-or-string: true
                        minAvailablePolicy:
                          description: Kuperator 0.7 never reads it.
                          properties:
                            expFunc:
                              description: A power function.
                              properties:
                                coeff:
                                  description: The factor, as a decimal number in a string.
                                  type: string
                                pow:
                                  description: The exponent, as a decimal number in a string.
                                  type: string
                              type: object
                          type: object
                        minAvailableValue:
                          anyOf:
                          - type: integer
                          - type: string
                          description: "The fewest targets that must stay available: a count, or a percentage of all targets rounded down. With `100%`, no available pod passes."
                          x-kubernetes-int-or-string: true
                      type: object
                    conditions:
                      description: >-
                        Limits the rule to pods that meet one of these named conditions. Stock
                        Kuperator defines none, so there a rule that lists any skips every pod.
                      items:
                        type: string
                      type: array
                    disabled:
                      description: Switches the rule off. It is still validated.
                      type: boolean
                    filter:
                      description: >-
                        Limits the rule to some of the targets. The others are not held back by it, but
                        an `availablePolicy` still counts them.
                      properties:
                        labelSelector:
                          description: All targets when absent. On one that is invalid, Kuperator 0.7 panics and exits.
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
                                required:
                                - key
                                - operator
                                type: object
                              type: array
                            matchLabels:
                              additionalProperties:
                                type: string
                              type: object
                          type: object
                          x-kubernetes-map-type: atomic
                      type: object
                    labelCheck:
                      description: Lets a pod pass while it has certain labels.
                      properties:
                        requires:
                          description: Pods that it matches pass. Kuperator demands it; `{}` passes every pod.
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
                                required:
                                - key
                                - operator
                                type: object
                              type: array
                            matchLabels:
                              additionalProperties:
                                type: string
                              type: object
                          type: object
                          x-kubernetes-map-type: atomic
                      required:
                      - requires
                      type: object
                    name:
                      description: Kuperator demands it, and records verdicts under it, so keep it unique.
                      type: string
                    stage:
                      description: >-
                        When the rule runs. Kuperator assumes `PreCheck` when it is absent, but never
                        runs a rule whose stage is empty or unknown.
                      type: string
                    webhook:
                      description: Lets a pod pass once an HTTP server approves it.
                      properties:
                        clientConfig:
                          description: Where the server is.
                          properties:
                            caBundle:
                              description: "A PEM certificate, in base64. Kuperator 0.7 checks its form but does not trust it: HTTPS needs a certificate that the operator's system roots accept, and any other ends the operator."
                              type: string
                            poll:
                              description: >-
                                Where to ask about a task that the webhook has started. Without it, pods that
                                the webhook leaves to a task are rejected.
                              properties:
                                caBundle:
                                  description: >-
                                    A PEM certificate, in base64. Kuperator 0.7 neither checks nor trusts it, but
                                    each poll fails if it is not base64.
                                  type: string
                                intervalSeconds:
                                  description: >-
                                    Seconds between polls, and before the first, so none is sent unless it is below
                                    `timeoutSeconds`. Kuperator stores 5 when it is absent.
                                  format: int64
                                  type: integer
                                rawQueryKey:
                                  description: The query key that carries the task's id. Kuperator assumes `task-id`.
                                  type: string
                                timeoutSeconds:
                                  description: >-
                                    Seconds after which the task is given up, and its remaining pods go into a new
                                    request. Kuperator stores 60 when it is absent.
                                  format: int64
                                  type: integer
                                url:
                                  description: >-
                                    Kuperator appends `?KEY=ID` as plain text, so the URL must have no query of its
                                    own.
                                  type: string
                              required:
                              - url
                              type: object
                            url:
                              description: >-
                                Kuperator posts its requests here. It refuses the object unless it can connect
                                to this host.
                              type: string
                          required:
                          - url
                          type: object
                        failurePolicy:
                          description: >-
                            Kuperator stores `Ignore` when it is absent, but 0.7 never reads it. An answer
                            that is not 2xx or not JSON rejects the pods, and is asked for again. No answer
                            at all ends the operator.
                          type: string
                        parameters:
                          description: >-
                            What to tell the server about each pod besides its name. The namespace is not
                            sent unless a parameter asks for it.
                          items:
                            description: "A value that a webhook gets with each pod. It needs `value` or `valueFrom.fieldRef`: with neither, Kuperator 0.7 panics and exits."
                            properties:
                              key:
                                description: Its name in the request. Of two with the same key, the last wins.
                                type: string
                              value:
                                description: A fixed value. It wins over `valueFrom` unless it is empty.
                                type: string
                              valueFrom:
                                description: A value taken from the pod.
                                properties:
                                  fieldRef:
                                    description: >-
                                      A dotted path such as `status.podIP`, or `metadata.labels['KEY']`, or the same
                                      for annotations. What is not a string is sent as JSON, and a missing last field
                                      as an empty string. On a path through a list, or through an object that the pod
                                      lacks, Kuperator 0.7 panics and exits. It never reads `apiVersion`.
                                    properties:
                                      apiVersion:
                                        type: string
                                      fieldPath:
                                        type: string
                                    required:
                                    - fieldPath
                                    type: object
                                    x-kubernetes-map-type: atomic
                                  type:
                                    description: Kuperator 0.7 never reads it.
                                    type: string
                                type: object
                            type: object
                          type: array
                      type: object
                  type: object
                type: array
              selector:
                description: >-
                  The pods to guard, called targets. Kuperator demands it; `{}` selects the whole
                  namespace.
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
                      required:
                      - key
                      - operator
                      type: object
                    type: array
                  matchLabels:
                    additionalProperties:
                      type: string
                    type: object
                type: object
                x-kubernetes-map-type: atomic
            type: object
          status:
            description: The verdicts of a PodTransitionRule.
            properties:
              details:
                description: A verdict for each target that is in a stage now, sorted by name.
                items:
                  description: The verdict on one pod in one stage.
                  properties:
                    name:
                      description: The pod's name. The copy in the pod's annotation lacks it.
                      type: string
                    passed:
                      description: Whether no rule rejects the pod.
                      type: boolean
                    passedRules:
                      description: >-
                        The rules that the pod has passed; a rule that skips it is not among them. The
                        copy in the pod's annotation lacks them.
                      items:
                        type: string
                      type: array
                    rejectInfo:
                      description: One rule that holds the pod back. Others may too, once that one lets it pass.
                      items:
                        description: Why a rule holds a pod back.
                        properties:
                          reason:
                            description: A sentence for people.
                            type: string
                          ruleName:
                            description: The rule's name.
                            type: string
                        type: object
                      type: array
                    stage:
                      description: >-
                        The pod's stage. In the pod's annotation it is `Unknown` while the pod is in
                        none.
                      type: string
                  required:
                  - passed
                  type: object
                type: array
              observedGeneration:
                description: The `metadata.generation` that the verdicts are for.
                format: int64
                type: integer
              ruleStates:
                description: The tasks of the webhook rules.
                items:
                  description: What Kuperator remembers about one rule.
                  properties:
                    name:
                      description: The rule's name.
                      type: string
                    webhookStatus:
                      description: Its tasks, if it is a webhook.
                      properties:
                        history:
                          description: Tasks that have ended. Each stays until 10 minutes after its `lastTime`.
                          items:
                            description: One task of a webhook.
                            properties:
                              approved:
                                description: The pods that it has approved.
                                items:
                                  type: string
                                type: array
                              beginTime:
                                description: When it started. `timeoutSeconds` counts from here.
                                format: date-time
                                type: string
                              lastTime:
                                description: When it was last polled.
                                format: date-time
                                type: string
                              message:
                                description: The latest message about it.
                                type: string
                              processing:
                                description: >-
                                  The pods that wait for it. In the history of a stopped task, Kuperator 0.7
                                  repeats the approved pods here instead.
                                items:
                                  type: string
                                type: array
                              taskId:
                                description: The id that the webhook gave it.
                                type: string
                            type: object
                          type: array
                        taskStates:
                          description: Tasks that are being polled.
                          items:
                            description: One task of a webhook.
                            properties:
                              approved:
                                description: The pods that it has approved.
                                items:
                                  type: string
                                type: array
                              beginTime:
                                description: When it started. `timeoutSeconds` counts from here.
                                format: date-time
                                type: string
                              lastTime:
                                description: When it was last polled.
                                format: date-time
                                type: string
                              message:
                                description: The latest message about it.
                                type: string
                              processing:
                                description: >-
                                  The pods that wait for it. In the history of a stopped task, Kuperator 0.7
                                  repeats the approved pods here instead.
                                items:
                                  type: string
                                type: array
                              taskId:
                                description: The id that the webhook gave it.
                                type: string
                            type: object
                          type: array
                      type: object
                  type: object
                type: array
              targets:
                description: The names of all selected pods, sorted.
                items:
                  type: string
                type: array
              updateTime:
                description: When Kuperator last changed this status.
                format: date-time
                type: string
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
