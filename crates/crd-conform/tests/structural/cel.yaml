# The fields of a spec, one value for them, and expressions about that value. The live test proves
# that the API server finds each `holds` true, each `fails` false, and an error in each of `errs`.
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
value:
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
fails:
  - self.count == 8
  - "'٣'.matches('^\\\\d$')"
  - self.numbers == [1, 1, 2, 3]
  - self.tags == ['a', 'c']
  - self.labels.exists(key, key == 'web')
errs:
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
