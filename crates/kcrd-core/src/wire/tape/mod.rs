//! A JSON value in two allocations, about as small as its text.
//!
//! A `serde_json::Value` takes an allocation for each key, string and map. JSON text would have to be
//! parsed again at each level of a merge, and serde_json's `RawValue` cannot be read from YAML.

mod capture;
mod record;

use serde::{Serialize, Serializer};

pub(crate) use self::capture::Capture;

/// The tokens of a value in document order, with its keys and strings end to end in `text`.
#[derive(Clone, Default, PartialEq)]
pub struct Tape {
    /// A token's first word has its tag in the low three bits, and a length or a small value above.
    words: Vec<u32>,
    text: String,
}

/// Tokens hold lengths and no offsets, so equal values are equal slices wherever they stand.
#[derive(Clone, Copy)]
pub(crate) enum Token {
    Null,
    Bool(bool),
    Unsigned(u64),
    Negative(i64),
    /// The bits of an `f64`.
    Float(u64),
    /// A string or a key of this many bytes.
    Text(u32),
    List(Extent),
    /// Keys and values follow in turn.
    Map(Extent),
}

/// A place on a tape, or how much of it a list's or a map's contents take.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extent {
    words: usize,
    bytes: usize,
}

/// A list or a map that is being written.
pub(crate) struct Open(Extent);

/// What fits beside a tag.
const LIMIT: usize = 1 << 29;
const TOO_LARGE: &str = "the value is larger than 512 MiB";

impl Token {
    /// Its words, of which [`width`](Self::width) count.
    #[inline]
    fn pack(self) -> [u32; 3] {
        let wide = |tag: u32, bits: u64| [tag, bits as u32, (bits >> 32) as u32];
        let open = |tag: u32, it: Extent| [tag | (it.words as u32) << 3, it.bytes as u32, 0];
        match self {
            Self::Null => [0; 3],
            Self::Bool(flag) => [1 | u32::from(flag) << 3, 0, 0],
            Self::Unsigned(number) => wide(2, number),
            Self::Negative(number) => wide(3, number.cast_unsigned()),
            Self::Float(bits) => wide(4, bits),
            Self::Text(bytes) => [5 | bytes << 3, 0, 0],
            Self::List(extent) => open(6, extent),
            Self::Map(extent) => open(7, extent),
        }
    }

    #[inline]
    fn unpack(words: &[u32]) -> Self {
        let word = |index: usize| words.get(index).copied().unwrap_or_default();
        let bits = || u64::from(word(1)) | u64::from(word(2)) << 32;
        let extent = || Extent {
            words: word(0) as usize >> 3,
            bytes: word(1) as usize,
        };
        match word(0) & 7 {
            0 => Self::Null,
            1 => Self::Bool(word(0) >> 3 != 0),
            2 => Self::Unsigned(bits()),
            3 => Self::Negative(bits().cast_signed()),
            4 => Self::Float(bits()),
            5 => Self::Text(word(0) >> 3),
            6 => Self::List(extent()),
            _ => Self::Map(extent()),
        }
    }

    #[inline]
    fn width(self) -> usize {
        match self {
            Self::Null | Self::Bool(_) | Self::Text(_) => 1,
            Self::List(_) | Self::Map(_) => 2,
            Self::Unsigned(_) | Self::Negative(_) | Self::Float(_) => 3,
        }
    }
}

impl Tape {
    /// Room for a pod template, which saves most of the steps of growing.
    pub(crate) fn with_room() -> Self {
        Self {
            words: Vec::with_capacity(250),
            text: String::with_capacity(1000),
        }
    }

    /// Gives an unused tape [room](Self::with_room), and says where the next value will start.
    pub(crate) fn make_room(&mut self) -> Extent {
        if self.words.capacity() == 0 {
            *self = Self::with_room();
        }
        self.end()
    }

    #[inline]
    pub(crate) fn root(&self) -> Node<'_> {
        self.since(Extent::default())
    }

    /// Where the next value will start.
    #[inline]
    pub(crate) fn end(&self) -> Extent {
        Extent {
            words: self.words.len(),
            bytes: self.text.len(),
        }
    }

    /// The value that was written from `start` on.
    #[inline]
    pub(crate) fn since(&self, start: Extent) -> Node<'_> {
        Node {
            text: self.text.get(start.bytes..).unwrap_or_default(),
            words: self.words.get(start.words..).unwrap_or_default(),
        }
    }

    /// Removes what was written from `start` on.
    pub(crate) fn rewind(&mut self, start: Extent) {
        self.words.truncate(start.words);
        self.text.truncate(start.bytes);
    }

    #[inline(always)]
    fn push(&mut self, token: Token) {
        self.words.extend_from_slice(&token.pack()[..token.width()]);
    }

    #[inline]
    pub(crate) fn push_text(&mut self, text: &str) -> Result<(), &'static str> {
        if text.len() >= LIMIT {
            return Err(TOO_LARGE);
        }
        self.push(Token::Text(text.len() as u32));
        self.text.push_str(text);
        Ok(())
    }

    #[inline]
    fn push_signed(&mut self, number: i64) {
        self.push(u64::try_from(number).map_or(Token::Negative(number), Token::Unsigned));
    }

    #[inline(always)]
    pub(crate) fn open(&mut self, token: fn(Extent) -> Token) -> Open {
        let start = self.end();
        self.push(token(Extent::default()));
        Open(start)
    }

    #[inline]
    pub(crate) fn close(&mut self, Open(start): Open) -> Result<(), &'static str> {
        let words = self.words.len() - start.words - 2;
        let bytes = self.text.len() - start.bytes;
        if words.max(bytes) >= LIMIT {
            return Err(TOO_LARGE);
        }
        self.words[start.words] |= (words as u32) << 3;
        self.words[start.words + 1] = bytes as u32;
        Ok(())
    }
}

/// One value on a tape. Equality depends on the order of keys. The default is `null`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Node<'a> {
    // First, because it is the quicker to compare.
    pub(crate) text: &'a str,
    words: &'a [u32],
}

impl<'a> Node<'a> {
    #[inline]
    pub(crate) fn head(self) -> Token {
        Token::unpack(self.words)
    }

    pub(crate) fn is_null(self) -> bool {
        matches!(self.head(), Token::Null)
    }

    /// A tape of this value alone, with no room to spare.
    pub(crate) fn to_tape(self) -> Tape {
        Tape {
            words: self.words.to_vec(),
            text: self.text.to_owned(),
        }
    }

    pub(crate) fn to_value(self) -> serde_json::Value {
        serde_json::to_value(self).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn contents(self) -> Items<'a> {
        let words = self.words.get(2..).unwrap_or_default();
        Items(Node { words, ..self })
    }

    /// The items, if it is a list.
    pub(crate) fn items(self) -> Option<Items<'a>> {
        matches!(self.head(), Token::List(_)).then(|| self.contents())
    }

    /// The entries, if it is a map.
    #[inline]
    pub(crate) fn entries(self) -> Option<Entries<'a>> {
        matches!(self.head(), Token::Map(_)).then(|| Entries(self.contents()))
    }
}

/// The values that remain of a list.
#[derive(Clone)]
pub(crate) struct Items<'a>(Node<'a>);

impl<'a> Iterator for Items<'a> {
    type Item = Node<'a>;

    #[inline]
    fn next(&mut self) -> Option<Node<'a>> {
        let rest = &mut self.0;
        let (count, bytes) = match rest.head() {
            Token::Text(bytes) => (1, bytes as usize),
            Token::List(it) | Token::Map(it) => (it.words + 2, it.bytes),
            other => (other.width(), 0),
        };
        let (words, text);
        (words, rest.words) = rest.words.split_at_checked(count)?;
        (text, rest.text) = rest.text.split_at_checked(bytes)?;
        Some(Node { text, words })
    }
}

/// The keys and values that remain of a map.
#[derive(Clone)]
pub(crate) struct Entries<'a>(pub Items<'a>);

impl<'a> Iterator for Entries<'a> {
    type Item = (&'a str, Node<'a>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        Some((self.0.next()?.text, self.0.next()?))
    }
}

impl Serialize for Node<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.head() {
            Token::Null => serializer.serialize_unit(),
            Token::Bool(value) => serializer.serialize_bool(value),
            Token::Unsigned(value) => serializer.serialize_u64(value),
            Token::Negative(value) => serializer.serialize_i64(value),
            Token::Float(bits) => serializer.serialize_f64(f64::from_bits(bits)),
            Token::Text(_) => serializer.serialize_str(self.text),
            Token::List(_) => serializer.collect_seq(self.contents()),
            Token::Map(_) => serializer.collect_map(Entries(self.contents())),
        }
    }
}
