//! A JSON value in two allocations.
//!
//! A `serde_json::Value` takes one for each key, string and map, which would make `Lossless` cost
//! several times the plain type. JSON text would have to be parsed again at each level of a merge,
//! and serde_json's `RawValue` cannot be read from YAML or inside kube's `DeserializeGuard`.

mod capture;
mod decode;
mod record;

use serde::{Serialize, Serializer};

/// The tokens of a value in document order, with its keys and strings end to end in `text`.
pub(super) struct Tape {
    tokens: Vec<Token>,
    text: String,
}

/// Tokens hold lengths and no offsets, so equal values are equal slices wherever they stand.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Token {
    Null,
    Bool(bool),
    Unsigned(u64),
    Negative(i64),
    /// The bits of an `f64`.
    Float(u64),
    /// A string or a key of this many bytes.
    Text(usize),
    List(Extent),
    /// Keys and values follow in turn.
    Map(Extent),
}

/// How much of the tape a list's or a map's contents take.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Extent {
    tokens: u32,
    bytes: u32,
}

/// A list or a map that is being written.
struct Open {
    token: fn(Extent) -> Token,
    index: usize,
    bytes: usize,
}

impl Tape {
    /// Room for a small object, which saves most of the steps of growing.
    fn with_room() -> Self {
        Self {
            tokens: Vec::with_capacity(512),
            text: String::with_capacity(4096),
        }
    }

    pub(super) fn root(&self) -> Node<'_> {
        Node {
            text: &self.text,
            tokens: &self.tokens,
        }
    }

    #[inline]
    fn push_text(&mut self, text: &str) {
        self.tokens.push(Token::Text(text.len()));
        self.text.push_str(text);
    }

    #[inline]
    fn push_signed(&mut self, number: i64) {
        let token = u64::try_from(number).map_or(Token::Negative(number), Token::Unsigned);
        self.tokens.push(token);
    }

    #[inline]
    fn open(&mut self, token: fn(Extent) -> Token) -> Open {
        let (index, bytes) = (self.tokens.len(), self.text.len());
        self.tokens.push(token(Extent::default()));
        Open {
            token,
            index,
            bytes,
        }
    }

    #[inline]
    fn close(&mut self, open: Open) -> Result<(), &'static str> {
        let size = |size| u32::try_from(size).map_err(|_| "the object is larger than 4 GiB");
        let extent = Extent {
            tokens: size(self.tokens.len() - open.index - 1)?,
            bytes: size(self.text.len() - open.bytes)?,
        };
        self.tokens[open.index] = (open.token)(extent);
        Ok(())
    }
}

/// One value on a tape. Equality depends on the order of keys.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Node<'a> {
    // First, because it is the quicker to compare.
    text: &'a str,
    tokens: &'a [Token],
}

impl<'a> Node<'a> {
    #[inline]
    fn head(self) -> Token {
        self.tokens.first().copied().unwrap_or(Token::Null)
    }

    #[inline]
    fn contents(self) -> Items<'a> {
        let tokens = self.tokens.get(1..).unwrap_or_default();
        Items(Node { tokens, ..self })
    }

    /// The items, if it is a list.
    pub(super) fn items(self) -> Option<Items<'a>> {
        matches!(self.head(), Token::List(_)).then(|| self.contents())
    }

    /// The entries, if it is a map.
    pub(super) fn entries(self) -> Option<Entries<'a>> {
        matches!(self.head(), Token::Map(_)).then(|| Entries(self.contents()))
    }
}

/// The values that remain of a list.
#[derive(Clone)]
pub(super) struct Items<'a>(Node<'a>);

impl<'a> Iterator for Items<'a> {
    type Item = Node<'a>;

    #[inline]
    fn next(&mut self) -> Option<Node<'a>> {
        let rest = &mut self.0;
        let (count, bytes) = match *rest.tokens.first()? {
            Token::Text(bytes) => (1, bytes),
            Token::List(it) | Token::Map(it) => (it.tokens as usize + 1, it.bytes as usize),
            _ => (1, 0),
        };
        let (tokens, text);
        (tokens, rest.tokens) = rest.tokens.split_at_checked(count)?;
        (text, rest.text) = rest.text.split_at_checked(bytes)?;
        Some(Node { text, tokens })
    }
}

/// The keys and values that remain of a map.
#[derive(Clone)]
pub(super) struct Entries<'a>(Items<'a>);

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
