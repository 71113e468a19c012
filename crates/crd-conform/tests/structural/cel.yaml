# The fields of a spec, one value for them, and expressions about that value. The live test proves
# that the API server finds each `holds` true, each `fails` false, and an error in each of `errs`,
# that it compiles none of `refused`, and each of `since` only from that version of Kubernetes on.
properties:
  count: {type: integer}
  ratio: {type: number}
  word: {type: string, maxLength: 20}
  absent: {type: string, maxLength: 20}
  gap: {type: string, maxLength: 20, nullable: true}
  namespace: {type: string, maxLength: 20}
  a-b.c: {type: boolean}
  port: {x-kubernetes-int-or-string: true}
  wait: {type: string, format: duration}
  when: {type: string, format: date-time}
  day: {type: string, format: date}
  blob: {type: string, format: byte, maxLength: 20}
  numbers: {type: array, maxItems: 9, items: {type: integer}}
  tags: {type: array, maxItems: 9, x-kubernetes-list-type: set, items: {type: string, maxLength: 9}}
  labels: {type: object, maxProperties: 9, additionalProperties: {type: string, maxLength: 9}}
  inner: {type: object, properties: {size: {type: integer}, other: {type: integer}}}
  waits: {type: array, maxItems: 9, items: {type: string, format: duration}}
  days: {type: string, format: duration}
  slashed: {type: string, format: byte, maxLength: 20}
  lower: {type: string, format: date-time}
  x__y: {type: integer}
  pick: {type: string, enum: [a, abcdefghijklmnopqrstuvwxyz]}
  ratios: {type: array, maxItems: 9, x-kubernetes-list-type: set, items: {type: number}}
  pairs: {type: array, maxItems: 9, x-kubernetes-list-type: set, items: {type: object, x-kubernetes-map-type: atomic}}
  free: {type: object, x-kubernetes-preserve-unknown-fields: true}
  refs:
    type: array
    maxItems: 9
    x-kubernetes-list-type: map
    x-kubernetes-list-map-keys: [namespace]
    items: {type: object, required: [namespace], properties: {namespace: {type: string, maxLength: 9}}}
  ports:
    type: array
    maxItems: 9
    x-kubernetes-list-type: map
    x-kubernetes-list-map-keys: [name]
    items:
      type: object
      required: [name]
      properties:
        name: {type: string, maxLength: 9}
        number: {type: integer}
        hosts: {type: array, maxItems: 7, items: {type: string, maxLength: 30}}
value:
  ratios: [1, 2.5]
  pairs: [{}]
  free: {a: 1}
  refs: [{namespace: a}, {namespace: b}]
  waits: []
  days: 1w 2 days
  slashed: ab/+
  lower: 2024-02-29t10:00:00z
  x__y: 1
  pick: a
  ports: [{name: a, number: 1, hosts: [a.example, b.example]}, {name: b, number: 2, hosts: []}]
  count: 7
  ratio: 2
  word: héllo wörld
  gap: null
  namespace: shop
  a-b.c: true
  port: 80
  wait: 1h30m
  when: "2024-02-29T23:30:00.25-01:00"
  day: "2024-03-01"
  blob: aGk=
  numbers: [3, 1, 2, 1]
  tags: [b, a]
  labels: {app: web, a__b: x}
  inner: {size: 2}
holds:
  - 1 + 2 * 3 - 8 / 3 % 2 == 7 && -self.count < 0 && -9223372036854775808 < 0x10
  - self.ratio / 4.0 == 0.5 && self.count > 6.5 && 3u + 1u == 4u && 1e1 == 10.0 && .5 < 1
  - "self.count < 1 ? false : self.count > 9 ? false : true"
  - size(self.word) == 11 && self.word.charAt(1) == 'é' && self.word.indexOf('l') == 2
  - self.word.substring(6) == 'wörld' && self.word.substring(1, 2) == "\u00e9"
  - self.word.lastIndexOf('l') == 9 && self.word.indexOf('l', 4) == 9 && self.word.indexOf('z') == -1
  - self.word.split(' ') == ['héllo', 'wörld'] && 'a,b,c'.split(',', 2)[1] == 'b,c'
  - self.word.replace('l', 'L', 2).upperAscii() == 'HéLLO WöRLD' && ' a '.trim() == 'a'
  - r'\d' == '\\d' && '''a'b''' == "a'b" && '\x41\101' == 'AA' && b'\xff'.size() == 1
  - "'a1b22'.find('[0-9]+') == '1' && 'a1b22'.findAll('[0-9]+') == ['1', '22']"
  - "'%s has %d, 1%%'.format(['a', self.count]) == 'a has 7, 1%' && self.tags.join('-') == 'b-a'"
  - has(self.word) && !has(self.absent) && !has(self.gap) && has(self.inner.size)
  - self.__namespace__ == 'shop' && self.a__dash__b__dot__c && self.labels.a__b == 'x'
  - self.?absent.orValue('d') == 'd' && self.?inner.other.orValue(1) == 1 && self.?inner.size.value() == 2
  - self.labels[?'no'].or(optional.of('z')).value() == 'z' && !self.numbers[?9].hasValue()
  - "[?self.?absent, 'a'] == ['a'] && self.?count.optMap(n, n + 1) == optional.of(8)"
  - type(self.port) == int && type(self.word) == string && self.port == 80 && self.port != '80'
  - self.absent == 'a' || true
  - "!(self.absent == 'a' && false)"
  - "[0, 1].exists(n, 1 / n == 1)"
  - self.numbers.all(n, n > 0) && self.numbers.exists_one(n, n == 3) && !self.numbers.exists_one(n, n == 1)
  - self.numbers.filter(n, n > 1) == [3, 2] && self.numbers.map(n, n > 1, n * 2) == [6, 4]
  - self.labels.all(key, self.labels[key] != '') && 'app' in self.labels && 2 in self.numbers
  - self.numbers.exists(i, n, i == 2 && n == 2) && self.labels.all(k, v, k != v)
  - "self.numbers.transformList(i, n, i + n) == [3, 2, 4, 4] && {'a': 1}.transformMap(k, v, v + 1) == {'a': 2}"
  - self.numbers.sum() == 7 && self.numbers.min() == 1 && self.numbers.max() == 3 && !self.numbers.isSorted()
  - self.numbers.indexOf(1) == 1 && self.numbers.lastIndexOf(1) == 3 && (self.numbers + [9])[4] == 9
  - self.tags == ['a', 'b'] && sets.contains(self.numbers, [1, 2]) && !sets.intersects([5], self.numbers)
  - sets.equivalent(self.numbers, [1, 2, 3]) && self.inner == self.inner && self.blob == b'hi'
  - self.wait == duration('90m') && self.wait.getHours() == 1 && duration('1.5s') > duration('1499ms')
  - self.when - self.day == duration('30m0.25s') && self.when + self.wait > timestamp('2024-03-01T02:00:00Z')
  - self.when.getDate() == 1 && self.when.getMonth() == 2 && self.when.getDate('-01:00') == 29
  - self.day.getDayOfWeek() == 5 && self.day.getDayOfYear() == 60 && int(self.day) == 1709251200
  - int('12') == 12 && string(1.5) == '1.5' && double(self.count) == 7.0 && int(2.9) == 2 && bool('True')
  - quantity('1Gi').isGreaterThan(quantity('1G')) && quantity('500m').add(1) == quantity('1.5')
  - quantity('2k').asInteger() == 2000 && !isQuantity('1GB') && !quantity('1m').isInteger()
  - isIP('::1') && !isIP('01.2.3.4') && !isIP('::ffff:1.2.3.4') && ip('10.0.0.1').family() == 4
  - ip('127.0.0.9').isLoopback() && ip('8.8.8.8').isGlobalUnicast() && !ip.isCanonical('2001:DB8::1')
  - cidr('10.0.0.0/8').containsIP('10.9.9.9') && !cidr('10.0.0.0/16').containsCIDR('10.0.0.0/8')
  - cidr('10.1.0.0/8').masked() == cidr('10.0.0.0/8') && cidr('::/0').prefixLength() == 0 && !isCIDR('::/129')
  - url('https://[::1]:80/a?b=1&b=2').getHostname() == '::1' && url('/a?b=c+d').getQuery()['b'] == ['c d']
  - isURL('https://example.com') && !isURL('example.com') && url('http://h:1').getPort() == '1'
  - semver('1.2.3-rc.2').isLessThan(semver('1.2.3-rc.10')) && semver('1.2.3').minor() == 2 && !isSemver('v1')
  - "!format.dns1123Label().validate('a-b').hasValue() && format.named('uuid').value().validate('x').hasValue()"
  - self.waits.sum() < duration('1h') && self.numbers.map(n, 0.5).filter(n, n > 1.0).sum() + 1.0 == 1.0
  - self.days == duration('216h') && self.x__underscores__y == 1 && self.namespace == 'shop'
  - self.word.lastIndexOf('l', 8) == 3 && self.word.indexOf('l', 99) == -1 && self.word.indexOf('', 99) == 99
  - "'abc'.split('', 2) == ['a', 'bc'] && 'ab'.split('') == ['a', 'b'] && 'ab'.split('', 0).size() == 0"
  - "'%.2f|%f|%x|%X|%o|%b|%b'.format([1234.567, -0.5, 'hi', 255, 8, -5, true]) == '1,234.57|-0.500000|6869|FF|10|-101|1'"
  - "'%e|%.20e'.format([1052.03, 0.012]) == '1.052030×10⁰³|      1.200000×10⁻⁰²'"
  - >-
    '%s %s'.format([['a', 1, 0.5, null, self.wait], {'b': b'x', 'a': int}])
    == '["a", 1, 0.500000, null, duration("5400s")] {"a":int, "b":b"x"}'
  - strings.quote('a"\n') == r'"a\"\n"' && string(1e6) == '1e+06' && string(0.00001) == '1e-05'
  - string(self.when) == '2024-02-29T23:30:00.25-01:00' && string(self.day) == '2024-03-01T00:00:00Z'
  - self.when.getHours('Asia/Tokyo') == 9 && (self.when + duration('2400h')).getHours('Europe/Paris') == 2
  - type(self.wait) == google.protobuf.Duration && type(ip('::1')) == net.IP && type(null) == null_type
  - (self.tags + ['a', 'c']).size() == 3 && self.tags + ['c'] == ['c', 'a', 'b'] && (['a'] + self.tags).size() == 3
  - (self.ports + self.ports).size() == 2 && self.ports == [self.ports[1], self.ports[0]]
  - "{self.word: 1, 'héllo wörld': 2} == {self.word: 2} && {1: 'a'}[dyn(1.0)] == 'a'"
  - "self.labels.transformMapEntry(k, v, {v: k}).web == 'app' && [optional.of(1), optional.none()].unwrapOpt() == [1]"
  - self.numbers.first().value() == 3 && self.numbers.last().value() == 1 && !self.waits.first().hasValue()
  - self.?inner.optFlatMap(it, it.?size).value() == 2 && !optional.ofNonZeroValue('').hasValue()
  - optional.ofNonZeroValue(self.waits).hasValue() && !optional.of(self).?a__dash__b__dot__c.hasValue()
  - "!quantity('1000m').isInteger() && !quantity('1.5Gi').isInteger() && quantity('1.5k').asInteger() == 1500"
  - quantity('1e40').isGreaterThan(quantity('1e39')) && quantity('0.7').asApproximateFloat() > 0.7 && !isQuantity(' 1')
  - sign(quantity('1').sub(2)) == -1 && !quantity('500m').add(quantity('500m')).isInteger()
  - semver('v01.2', true) == semver('1.2.0') && !isSemver('1-a', true) && !isSemver('v1.2.3', false)
  - url('/a b(é').getEscapedPath() == '/a%20b%28%C3%A9' && url('/?a=%zz&b=1').getQuery().size() == 1
  - format.dns1123Subdomain().validate('A').value()[0].contains('RFC 1123')
  - self.inner != null && self.wait != null && !!true && --self.count == 7 && [[], [1]][1] == [1]
  - "[,].size() == {,}.size() && !(1 / (self.count - 7) in []) && !(dyn(1) in [self.numbers])"
  - "{dyn(1): 1, dyn(1u): 2}.size() == 2 && {[1]: 1, [2]: 2}.size() == 2 && !(dyn([1]) in {1: 2})"
  - "[1.0, 0.0 / 0.0].isSorted() && [dyn(1), dyn('a')].max() == 1 && double('1_0') == 10.0"
  - "!optional.ofNonZeroValue(timestamp('0001-01-01T0:00:00Z')).hasValue() && self.free == self.free"
  - url('HTTP://a/b c') == url('http://a/b%20c') && !isURL('http://[a]') && isURL('http://[::1%25e]')
  - "[] + self.tags == ['a', 'b'] && (self.waits + [self.wait]).size() == 1"
fails:
  - self.ratios == self.ratios
  - self.refs == self.refs
  - has(dyn(self.free).a)
  - quantity('1') in [quantity('0').add(1)]
  - self.count == 8
  - "'٣'.matches('^\\\\d$')"
  - self.numbers == [1, 1, 2, 3]
  - self.tags == ['a', 'c']
  - self.labels.exists(key, key == 'web')
errs:
  - (self.waits + [self.wait])[0] == self.wait
  - -9223372036854775808 % (self.count - 8) == 0
  - self.pairs != self.pairs || true
  - self.numbers[dyn(0u)] == 3
  - "{1.0: 2}[dyn(1)] == 2"
  - "{self.wait: 2}[self.wait] == 2"
  - dyn(ip('::1')) == self.port
  - optional.unwrap([dyn(1)]).size() == 1
  - "[dyn([1])].max() == 1"
  - double('+na' + self.pick.replace('a', 'n')) > 1.0
  - self.absent == 'a'
  - self.gap == 'a' || false
  - self.labels['no'] == 'a'
  - self.numbers[4] == 1
  - 1 / (self.count - 7) == 1
  - self.count * 9223372036854775807 > 0
  - self.port.startsWith('8')
  - int(self.word) == 1
  - self.word.substring(12) == ''
  - duration(self.word) > self.wait
  - self.?absent.value() == ''
  - self.slashed.size() == 3
  - self.lower > self.when
  - uint('+' + self.pick.replace('a', '5')) == 5u
  - double('1e99' + self.pick.replace('a', '9')) > 1.0
  - timestamp('9999-12-31T23:00:00Z') + self.wait > self.when
  - self.when.getHours('Europe/Nowhere') == 1
  - self.word.indexOf('l', -1) == 2
  - quantity('1.5') == quantity('500m').add(1)
  - "self.labels.transformMapEntry(k, v, {1: k}).size() == 1"
  - "'%d'.format([dyn(self.word)]) == ''"
  - self.port < 'a'
  - dyn(self.tags) == self.port
  - "!(self.count > 1 ? has(self.?inner.other) : true)"
refused:
  - --9223372036854775808 < 0
  - 1e999 > 1.0
  - matches('(', 'a')
  - "{self.wait: 1}[duration('1s')] == 1"
  - self.word.isIP()
  - startsWith(self.word, 'a')
  - self.word.startsWith(1)
  - self.word.contains('a', 'b')
  - self.tags.contains('a')
  - self.word.reverse() == ''
  - sign(quantity('1')) == quantity('1').sign()
  - cel.bind(n, 1, n == 1)
  - math.greatest(self.numbers) == 3
  - sets.contain(self.numbers, [1])
  - format.dns1123label().validate('a').hasValue()
  - self.port
  - self.count != null
  - self.numbers != null
  - self.ratio * 2 > 1.0
  - self.numbers == ['a']
  - self.inner == self.ports[0]
  - self.?count == 7
  - self.?count.orValue('') == ''
  - self.?inner.optMap(it, it.sise).hasValue()
  - self.?inner.optFlatMap(it, it.size).hasValue()
  - self.inner.optMap(it, it.size).hasValue()
  - self.ports.filter(p, p.number > 0).all(p, p.nmae != '')
  - self.ports.map(p, p.name)[0] == 1
  - self.ports.filter(p, p.name).size() == 1
  - self.labels.all(k, v, v > 1)
  - self.labels.all(k, k, true)
  - self.numbers.existsOne(n, n > 1)
  - self.labels.transformMap(k, v, 1).a == ''
  - self.labels[1] == ''
  - self.inner['size'] == 1
  - self.word.split('/')[0] == 1
  - self.word.all(c, true)
  - "(self.count > 1 ? 1 : 'a') == 1"
  - self.count in [1, 'a']
  - self.count in [1, self.port]
  - "{'a': 1, 'b': 'c'}.size() == 2"
  - "[?1].size() == 1"
  - self.x__y == 1
  - has(self.?count)
  - self.numbers.all(var, true)
  - size(self.word,) > 1
  - self.`count` > 1
  - self.word.find('(') == ''
  - int('x') == 1
  - duration('1d') > self.wait
  - timestamp('2024-01-01') > self.when
  - "'%s %s'.format([1]) != ''"
  - "'%s'.format([1, 2]) != ''"
  - "'%d'.format(['a']) != ''"
  - "'%s'.format([self.inner]) != ''"
  - "'%q'.format([1]) != ''"
  - type(self.wait) == duration
  # The server knows no bound for these sizes.
  - string(self.count).contains('7')
  - self.?word.orValue('').matches('a')
  - self.word.split(' ').join('-') == ''
  - ip('::1') != ip(self.word)
since:
  - [30, "sets.contains([1], [1])"]
  - [30, "'%d'.format([1]) == '1'"]
  - [31, "isCIDR('::/0')"]
  - [32, "format.uuid().validate('a').hasValue()"]
  - [32, "self.namespace == 'a'"]
  - [33, "self.labels.all(k, v, k != v)"]
  - [33, "self.numbers.first().hasValue()"]
  - [34, "isSemver('1.0.0')"]
  - [35, "self.numbers.distinct().size() == 2"]
  - [35, "self.numbers.sortBy(n, -n)[0] == 3"]
# The server's estimate, what it counts on the value, and the rule. The server walks a map in random
# order, so a rule over `labels` must not end early: its count would change from run to run.
costs:
  - [5, 6, "self.count > 9 || self.count == 1"]
  - [6, 5, "has(self.inner.size) && self.?inner.other.orValue(1) == 1"]
  - [15, 8, "(self.count > 1 ? self.word : self.pick) == self.word"]
  - [25, 10, "self.word + self.pick < self.word"]
  - [32, 13, "self.word in ['a', 'b'] || self.word in self.tags || self.word in self.labels"]
  - [72, 12, "self.word.startsWith('héllo wörld') && self.word.contains(self.word)"]
  - [33, 12, "self.word.matches('^[a-z]+$') || self.word.findAll('l').size() > 0"]
  - [60, 13, "self.word.replace('l', 'LL').lowerAscii().trim() != self.word"]
  - [27, 14, "self.word.split(' ', 2).all(part, part != '')"]
  - [93, 8, "self.tags.join(', ') != self.word && self.tags.isSorted()"]
  - [179, 44, "self.numbers.sum() > 0 && sets.equivalent(self.numbers, self.numbers)"]
  - [27, 20, "'%s'.format([self.word]) != '' && bytes(self.word) != self.blob"]
  - [20, 10, "isCIDR(self.word) || cidr('10.0.0.0/8').containsCIDR('10.1.0.0/16')"]
  - [7, 7, "url('https://example.com') == url('/a') || quantity('1') == quantity('2')"]
  - [260, 40, "format.uuid().validate(self.word).hasValue()"]
  - [629155, 10, "type(self.port) == string || self.port + self.port == 160"]
  - [390, 49, "self.numbers.all(a, self.numbers.exists_one(b, a == b))"]
  - [48, 18, "self.numbers.exists(n, n == 1)"]
  - [287, 38, "self.tags.filter(t, t != 'a').map(t, t + t).size() == 1"]
  - [165, 25, "self.labels.all(k, k.matches('^[_-z]+$') && self.labels[k].matches('^[a-z]+$'))"]
  - [89, 19, "self.labels.transformMap(k, v, k != v, v).size() == 2"]
  - [20, 10, "self.?count.optMap(n, n + 1).hasValue()"]
  - [939, 20, "self.ports.all(p, p.hosts.all(h, h.endsWith(self.word)))"]
  - [57, 27, "self.ports.all(p, p.hosts.all(h, p.number > 0))"]
  - [203, 46, "self.ports.filter(p, p.number > 0).all(p, p.name != '')"]
