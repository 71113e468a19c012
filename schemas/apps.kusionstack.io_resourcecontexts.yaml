# Generated from the Rust types by `cargo xtask generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: resourcecontexts.apps.kusionstack.io
spec:
  group: apps.kusionstack.io
  names:
    kind: ResourceContext
    listKind: ResourceContextList
    plural: resourcecontexts
    shortNames:
    - rc
    singular: resourcecontext
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        description: >-
          The instance ids that a CollaSet has given to its pods, and what it remembers
          about each.
        properties:
          apiVersion:
            description: Always `apps.kusionstack.io/v1alpha1`.
            type: string
          kind:
            description: Always `ResourceContext`.
            type: string
          metadata:
            type: object
          spec:
            description: The ids of a ResourceContext.
            properties:
              contexts:
                description: One item for each id in use.
                items:
                  description: One instance id.
                  properties:
                    data:
                      additionalProperties:
                        type: string
                      description: What must outlive the pod, such as its `Owner` and its `Revision`.
                      type: object
                    id:
                      description: The value of the pod's label `collaset.kusionstack.io/instance-id`.
                      type: integer
                  required:
                  - id
                  type: object
                type: array
            type: object
        type: object
    served: true
    storage: true
