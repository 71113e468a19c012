# Each document is the schema of one field, values that the API server takes (`ok`), values that it
# refuses (under the rule that says why), and pairs of what is sent and what is stored.
schema: {type: integer, format: int32}
ok: [0, -5, 1.0, 1099511627776, null]
schema.type: ["3", 1.5, true, [], {}, 1e21, 18446744073709551615]
---
schema: {type: number, minimum: 0, exclusiveMinimum: true, maximum: 2.5}
ok: [0.1, 1, 2.5]
schema.range: [0, -0.5, 2.6, 3]
---
schema: {type: integer, minimum: 3, maximum: 9, exclusiveMaximum: true, multipleOf: 3}
ok: [3, 6]
schema.range: [0, 4, 9]
---
schema: {type: number, multipleOf: 0.1}
ok: [0.3, 1.7]
schema.range: [0.35]
---
schema: {type: string, minLength: 2, maxLength: 3}
ok: [ab, äöü]
schema.length: [ä, abcd]
schema.type: [12, true]
---
schema: {type: string, enum: [Always, Never]}
ok: [Never]
schema.enum: [always, ""]
---
schema: {type: string, nullable: true, enum: [a]}
ok: [a]
schema.enum: [null]
---
schema: {type: string, nullable: true, enum: [a, null]}
schema.enum: [null]
---
schema: {type: string, pattern: '^\d\w\s\b[\w-]+$'}
ok: ["1a b-c"]
schema.pattern: ["١a b", "1ä b", "1a\u00a0b"]
---
schema: {type: string, pattern: '^{[[a&&~~][]][^]]\<\p{Greek}[[:alpha:]]{2}}$'}
ok: ["{&]x<αab}", "{[]x<αab}"]
schema.pattern: ["{b]x<αab}", "{&]]<αab}"]
---
schema: {type: string, pattern: 'b.'}
ok: [abc]
schema.pattern: [ab]
---
schema: {x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}]}
ok: [1, 10%]
schema.type: [0.5, true, []]
---
schema: {type: array, minItems: 1, maxItems: 2, items: {type: string}}
ok: [[a]]
schema.length: [[], [a, b, c]]
schema.type: [[null], [1], a]
---
schema: {type: array, items: {type: string, default: d}}
stores: [[[a, null], [a, d]]]
---
schema: {type: array, items: {type: integer}, x-kubernetes-list-type: set}
ok: [[1, 2]]
schema.duplicate: [[1, 2, 1]]
---
schema:
  type: array
  x-kubernetes-list-type: map
  x-kubernetes-list-map-keys: [port, protocol]
  items:
    type: object
    required: [port]
    properties: {port: {type: integer}, protocol: {type: string, default: TCP}}
ok: [[{port: 1}, {port: 1, protocol: UDP}]]
schema.duplicate: [[{port: 1}, {port: 1, protocol: TCP}]]
schema.required: [[{}], [{port: null}]]
---
schema: {type: object, minProperties: 1, maxProperties: 1, additionalProperties: {type: string}}
stores: [[{a: x, b: null}, {a: x}]]
schema.length: [{}, {a: null}, {a: x, b: z}]
---
schema: {type: object, additionalProperties: true}
ok: [{a: 1, b: [2], c: null}]
schema.unknown-field: [{a: {b: 1}}]
---
schema: {type: object}
schema.unknown-field: [{a: 1}, {a: null}]
---
schema:
  type: object
  properties:
    plain: {type: string}
    maybe: {type: string, nullable: true, default: m}
    outer: {type: object, default: {}, properties: {inner: {type: integer, default: 7}}}
stores:
  - [{}, {maybe: m, outer: {inner: 7}}]
  - [{plain: null, maybe: null, outer: null}, {maybe: null, outer: {inner: 7}}]
---
schema:
  type: object
  x-kubernetes-preserve-unknown-fields: true
  properties: {known: {type: object, properties: {a: {type: integer}}}}
stores: [[{free: {b: null}, gap: null, known: null}, {free: {b: null}, gap: null}]]
schema.unknown-field: [{known: {b: 1}}]
---
schema: {type: array, x-kubernetes-preserve-unknown-fields: true, items: {type: object}}
stores: [[[{a: 1}], [{a: 1}]]]
---
schema: {x-kubernetes-preserve-unknown-fields: true}
ok: [1, a, [{b: null}], {c: []}]
---
schema:
  type: object
  properties: {a: {type: integer}, b: {type: integer}, c: {type: integer}}
  oneOf: [{required: [a]}, {required: [b]}]
  not: {required: [c]}
  allOf: [{properties: {a: {minimum: 1}}}]
ok: [{a: 1}, {b: 0}]
schema.combination: [{}, {a: 1, b: 1}, {a: 1, c: 1}]
schema.range: [{a: 0}]
---
schema: {type: string, anyOf: [{format: ipv4}, {maxLength: 1}, {enum: [x]}]}
ok: [10.0.0.1, x]
schema.combination: [xx]
---
schema: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
ok:
  - {apiVersion: v1, kind: Pod}
  - {apiVersion: a/v1, kind: Pod, metadata: {name: "Any:Name"}, more: 1}
schema.required: [{kind: Pod}, {apiVersion: v1}]
schema.kind: [{apiVersion: a/b/c, kind: Pod}, {apiVersion: v1, kind: "P d"}, {apiVersion: "", kind: Pod}]
schema.type: [{apiVersion: 1, kind: Pod}, {apiVersion: v1, kind: Pod, metadata: {labels: {a: 1}}}]
schema.unknown-field: [{apiVersion: v1, kind: Pod, metadata: {lables: {}}}]
schema.metadata:
  - {apiVersion: v1, kind: Pod, metadata: {name: a/b}}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: A}}
  - {apiVersion: v1, kind: Pod, metadata: {labels: {a: "b c"}}}
  - {apiVersion: v1, kind: Pod, metadata: {labels: {A.io/b: c}}}
  - {apiVersion: v1, kind: Pod, metadata: {annotations: {a/b/c: d}}}
  - {apiVersion: v1, kind: Pod, metadata: {finalizers: ["a b"]}}
  - {apiVersion: v1, kind: Pod, metadata: {finalizers: [orphan, foregroundDeletion]}}
  - apiVersion: v1
    kind: Pod
    metadata: {ownerReferences: [&owner {apiVersion: v1, kind: A, name: a, uid: u, controller: true}, *owner]}
---
schema: {type: string, format: date-time}
ok: ["2024-02-29T23:59:59Z", "2025-01-31t12:00:00.5+05:30", []]
schema.format: ["2025-02-29T00:00:00Z", "2025-01-31T24:00:00Z", "2025-01-31T12:00:00", "2025-01-31", ""]
schema.type: [1, {}]
---
schema: {type: string, format: date}
ok: ["2000-02-29"]
schema.format: ["1900-02-29", "2025-1-1", "2025-13-01"]
---
schema: {type: string, format: duration}
ok: ["0", 1h30m, 1.5s, 3 days, 2w, about 5 Minutes]
schema.format: ["5", soon, 1y, ""]
---
schema: {type: string, format: byte}
ok: [YQ==, YWI=, a+/9]
schema.format: [YQ, "a-_9", Y===, ""]
---
schema: {type: string, format: uri}
ok: ["https://a.example:8/b?c=%", /path, "mailto:a@b", "http://[::1]:80/", "http://u:p@h/"]
schema.format: [a/b, "", "http://a b/", "http://a:port/", /%zz, "http://[a]/"]
---
schema: {type: string, format: email}
ok: [a@b, "A B <a.b@c.example>", '"a b"@c']
schema.format: [a, a@, "a b@c", a..b@c]
---
schema: {type: string, format: hostname}
ok: [localhost, a-1.example.com, bücher.example]
schema.format: [-a.com, a_b.com, a..com, 10.0.0.1, my-host]
---
schema: {type: string, format: ipv4}
ok: [10.0.0.1, 010.0.0.1, "::ffff:1.2.3.4"]
schema.format: [256.0.0.1, 1.2.3, "::1"]
---
schema: {type: string, format: ipv6}
ok: ["::1", "fe80::a"]
schema.format: [10.0.0.1, ":::"]
---
schema: {type: string, format: cidr}
ok: [10.0.0.1/8, "::/128"]
schema.format: [10.0.0.0, 10.0.0.0/33]
---
schema: {type: string, format: mac}
ok: ["00:1a:2b:3c:4d:5e", 00-1A-2B-3C-4D-5E, 001a.2b3c.4d5e]
schema.format: ["00:1a:2b:3c:4d", "00:1a-2b:3c:4d:5e"]
---
schema: {type: string, format: uuid}
ok: [123e4567-e89b-12d3-a456-426614174000, 123E4567E89B12D3A456426614174000]
schema.format: [123e4567-e89b]
---
schema: {type: string, format: uuid3}
ok: [123e4567-e89b-32d3-0456-426614174000]
schema.format: [123e4567-e89b-42d3-a456-426614174000]
---
schema: {type: string, format: uuid4}
ok: [123e4567-e89b-42d3-a456-426614174000]
schema.format: [123e4567-e89b-42d3-0456-426614174000]
---
schema: {type: string, format: uuid5}
ok: [123e4567-e89b-52d3-8456-426614174000]
schema.format: [123e4567-e89b-42d3-a456-426614174000]
---
schema: {type: string, format: bsonobjectid}
ok: [507f1f77bcf86cd799439011]
schema.format: [507f1f77]
---
schema: {type: string, format: isbn}
ok: [0-306-40615-2, 080442957X, 978-0-306-40615-7]
schema.format: [0-306-40615-3, 978-0-306-40615-8]
---
schema: {type: string, format: creditcard}
ok: [4111 1111 1111 1111]
schema.format: [4111 1111 1111 1112, "0000"]
---
schema: {type: string, format: ssn}
ok: [123-45-6789]
schema.format: ["123456789"]
---
schema: {type: string, format: hexcolor}
ok: ["#0f0", a0ff00]
schema.format: ["#0f00"]
---
schema: {type: string, format: rgbcolor}
ok: ["rgb(0, 255,0)"]
schema.format: ["rgb(0,256,0)", "rgb(0,0)"]
---
schema: {type: string, format: k8s-short-name}
ok: [Not.Checked]
---
schema: {type: string, format: no-such-format}
ok: [anything]
schema.type: [[]]
---
schema: {type: number, minimum: 1.5, maximum: 9.5, exclusiveMaximum: true}
ok: [1, 9.25]
schema.range: [1.25, 9]
---
schema: {type: number, multipleOf: 2.5}
ok: [6, 12.5]
schema.range: [15]
---
schema: {type: number, enum: [3]}
ok: [3.5]
schema.enum: [2.5]
---
schema: {type: string, pattern: '^[\p{L}\--9]{1,200}\Q+\E$'}
ok: [é.+]
schema.pattern: ["_+", "a"]
---
schema: {type: string, format: uri}
ok: ["https://u:p@[::1]:1/a b?%", "s3:bucket", "//b"]
schema.format: ["https://h#f", "http://h%20/", "http://h/%", "http://u u@h"]
---
schema: {type: string, format: email}
ok: ["me@example.com (Me)", "me@[10.0.0.1]"]
