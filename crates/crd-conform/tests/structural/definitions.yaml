# Under each rule id, or under `ok`, is what gives a CRD just that finding. A string is an edit of
# the CRD, in which V is its version and R the top of its schema. A map is the schema of one field.
# The live test proves that the API server agrees on each.
ok:
  - spec.names.shortNames=[wg]
  - "spec.conversion={strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {url: 'https://example.com/a'}}}"
  - "V.selectableFields=[{jsonPath: .status.ready}]"
  - "R.properties.metadata={type: object, properties: {name: {type: string, maxLength: 9}}}"
  - {x-kubernetes-int-or-string: true, allOf: [{anyOf: [{type: integer}, {type: string}]}, {minimum: 1}]}
  - {type: array, items: {type: string, const: a}}
  - {type: object, properties: {a: {type: string}}, additionalProperties: true, oneOf: [{required: [a]}]}
  - {type: object, additionalProperties: {type: integer, default: a}}
  - {type: array, maxItems: 99, items: {type: integer}, x-kubernetes-validations: [{rule: "self.all(a, self.all(b, a <= b))"}]}
  - {type: array, items: {type: integer}, x-kubernetes-validations: [{rule: "self.all(a, a > 0)"}]}
  - {type: object, properties: {namespace: {type: string}}, x-kubernetes-validations: [{rule: "self.namespace != ''"}]}
  - {type: string, x-kubernetes-validations: [{rule: "!oldSelf.hasValue() || self == oldSelf.value()", optionalOldSelf: true}]}
schema.unknown-field:
  - V.subresources.status.enabled=true
  - spec.names.plurals=w
  - V.sevred=true; V.served=null
  - {type: string, const: a}
  - {type: string, x-kubernetes-validations: [{rule: "true", mesage: a}]}
schema.type:
  - V.served=maybe
  - {type: [string, "null"]}
  - {type: integer, exclusiveMinimum: 0}
  - {type: object, properties: {a: true}}
schema.required:
  - spec.scope=null
  - V.schema=null
  - {type: string, x-kubernetes-validations: [{message: a}]}
  - "V.additionalPrinterColumns=[{name: A, type: string}]"
  - "V.subresources.scale={specReplicasPath: .spec.a}"
schema.enum:
  - {type: integer, x-kubernetes-validations: [{rule: self > 1, reason: ''}]}
  - spec.scope=namespaced
  - {type: int}
  - {type: array, items: {type: string}, x-kubernetes-list-type: bag}
crd.names:
  - metadata.name=widget.definitions.example.com
  - spec.names.kind=My_Widget
  - spec.names.listKind=Widget
  - spec.names.shortNames=[W]
  - spec.group=example; metadata.name=widgets.example
  - spec.group=a.k8s.io; metadata.name=widgets.a.k8s.io
crd.versions:
  - V.storage=false
  - V.name=1v
  - V.deprecationWarning=old
  - "V.subresources.scale={specReplicasPath: .replicas, statusReplicasPath: .status.ready}"
  - "V.additionalPrinterColumns=[{name: A, type: string, jsonPath: spec.a}]"
  - "V.selectableFields=[{jsonPath: .spec}]"
  - "spec.conversion={strategy: None, webhook: {conversionReviewVersions: [v1]}}"
  - "spec.conversion={strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {url: 'http://example.com'}}}"
  - "spec.conversion={strategy: Webhook, webhook: {conversionReviewVersions: [v2], clientConfig: {service: {name: a, namespace: b}}}}"
crd.structural:
  - spec.preserveUnknownFields=true
  - R.nullable=true
  - "R.oneOf=[{required: [spec]}]"
  - "V.subresources=null; R.not={properties: {other: {}}}"
  - "R.properties.metadata={type: object, description: a}"
  - "R.properties.kind={type: string, default: Widget}"
  - {description: anything}
  - {type: array}
  - {type: array, items: string}
  - {$ref: "#/definitions/a"}
  - {type: string, pattern: "(?=a)"}
  - {type: array, items: {type: string}, uniqueItems: true}
  - {type: object, properties: {a: {type: string}}, additionalProperties: false}
  - {type: object, x-kubernetes-preserve-unknown-fields: false}
  - {type: object, x-kubernetes-embedded-resource: true}
  - {type: string, oneOf: [{enum: [a], description: first}, {enum: [b]}]}
  - {type: object, anyOf: [{properties: {a: {type: string}}}]}
  - {type: string, x-kubernetes-map-type: atomic}
  - {type: array, x-kubernetes-list-type: set, items: {type: object}}
  - {type: array, x-kubernetes-list-type: map, items: {type: object}}
  - {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [a], items: {type: object, properties: {a: {type: string}}}}
crd.default:
  - {type: integer, default: one}
  - {type: integer, minimum: 1, default: 0}
  - {type: object, default: {a: 1}}
  - {type: object, default: {}, required: [a], properties: {a: {type: integer, default: 1}}}
  - {type: integer, default: 1, x-kubernetes-validations: [{rule: self > oldSelf}]}
crd.cel:
  - {type: object, additionalProperties: {type: integer}, x-kubernetes-validations: [{rule: "true", fieldPath: "['a'b']"}]}
  - {type: object, additionalProperties: {type: integer}, x-kubernetes-validations: [{rule: "true", fieldPath: "['a\\qb']"}]}
  - {type: string, x-kubernetes-validations: [{rule: oldSelf.hasValue()}]}
  - {type: string, maxLength: 9, x-kubernetes-validations: [{rule: quantity(self) == 1}]}
  - {type: integer, x-kubernetes-validations: [{rule: self = 1}]}
  - {type: object, items: {type: integer}, x-kubernetes-validations: [{rule: "self.all(a, true)"}]}
  - {type: integer, x-kubernetes-validations: [{rule: self + 1}]}
  - {type: integer, x-kubernetes-validations: [{rule: self == 1.0}]}
  - {type: integer, x-kubernetes-validations: [{rule: slef > 1}]}
  - {type: integer, x-kubernetes-validations: [{rule: self > 1, messageExpression: self}]}
  - {type: integer, x-kubernetes-validations: [{rule: self > 1, fieldPath: .a}]}
  - {type: integer, x-kubernetes-validations: [{rule: self > 1, optionalOldSelf: true}]}
  - {type: integer, x-kubernetes-validations: [{rule: "self >\n1"}]}
  - {type: string, x-kubernetes-validations: [{rule: self.length() > 1}]}
  - {type: string, x-kubernetes-validations: [{rule: "self.matches('^\\d$')"}]}
  - {type: string, maxLength: 9, x-kubernetes-validations: [{rule: "self.matches('(')"}]}
  - {type: object, properties: {min: {type: integer}}, x-kubernetes-validations: [{rule: self.mni > 1}]}
  - {type: object, additionalProperties: {type: string}, x-kubernetes-validations: [{rule: "has(self['a'])"}]}
  - {x-kubernetes-preserve-unknown-fields: true, x-kubernetes-validations: [{rule: has(self.a)}]}
  - {type: array, maxItems: 9, items: {type: integer, x-kubernetes-validations: [{rule: self == oldSelf}]}}
  - {type: array, items: {type: integer}, x-kubernetes-validations: [{rule: "self.all(a, self.all(b, a <= b))"}]}
  - {type: array, items: {type: string, x-kubernetes-validations: [{rule: self == self.lowerAscii()}]}}
  - "R.x-kubernetes-validations=[{rule: has(self.metadata.labels)}]"
