//! Fills a tape from a typed value, with what serde_json would write for it.

use serde::ser::{self, Error as _};
use serde::{Serialize, Serializer};
use serde_json::Error;

use super::{Extent, Open, Tape, Token};

impl Tape {
    pub(crate) fn record(value: &impl Serialize) -> Result<Self, Error> {
        let mut tape = Self::with_room();
        value.serialize(&mut tape)?;
        Ok(tape)
    }

    #[inline]
    fn put(&mut self, token: Token) -> Result<(), Error> {
        self.push(token);
        Ok(())
    }

    /// Opens a list or a map. An enum's `variant` wraps it in a map with that one key.
    #[inline]
    fn begin(
        &mut self,
        token: fn(Extent) -> Token,
        variant: Option<&str>,
    ) -> Result<Compound<'_>, Error> {
        let outer = variant.map(|name| {
            let outer = self.open(Token::Map);
            self.push_text(name).map(|()| outer)
        });
        Ok(Compound {
            outer: outer.transpose().map_err(Error::custom)?,
            inner: self.open(token),
            tape: self,
        })
    }
}

macro_rules! widen {
    ($($method:ident($type:ty) => $wide:ident,)*) => {$(
        #[inline]
        fn $method(self, value: $type) -> Result<(), Error> {
            self.$wide(value.into())
        }
    )*};
}

type Name = &'static str;

impl<'a> Serializer for &'a mut Tape {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Compound<'a>;
    type SerializeTuple = Compound<'a>;
    type SerializeTupleStruct = Compound<'a>;
    type SerializeTupleVariant = Compound<'a>;
    type SerializeMap = Compound<'a>;
    type SerializeStruct = Compound<'a>;
    type SerializeStructVariant = Compound<'a>;

    widen! {
        serialize_i8(i8) => serialize_i64,
        serialize_i16(i16) => serialize_i64,
        serialize_i32(i32) => serialize_i64,
        serialize_u8(u8) => serialize_u64,
        serialize_u16(u16) => serialize_u64,
        serialize_u32(u32) => serialize_u64,
        serialize_f32(f32) => serialize_f64,
    }

    fn serialize_bool(self, value: bool) -> Result<(), Error> {
        self.put(Token::Bool(value))
    }

    fn serialize_i64(self, value: i64) -> Result<(), Error> {
        self.push_signed(value);
        Ok(())
    }

    fn serialize_u64(self, value: u64) -> Result<(), Error> {
        self.put(Token::Unsigned(value))
    }

    fn serialize_f64(self, value: f64) -> Result<(), Error> {
        self.put(Token::Float(value.to_bits()))
    }

    fn serialize_char(self, value: char) -> Result<(), Error> {
        self.serialize_str(value.encode_utf8(&mut [0; 4]))
    }

    #[inline]
    fn serialize_str(self, value: &str) -> Result<(), Error> {
        self.push_text(value).map_err(Error::custom)
    }

    fn serialize_bytes(self, value: &[u8]) -> Result<(), Error> {
        self.collect_seq(value)
    }

    fn serialize_none(self) -> Result<(), Error> {
        self.put(Token::Null)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<(), Error> {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Result<(), Error> {
        self.put(Token::Null)
    }

    fn serialize_unit_struct(self, _: Name) -> Result<(), Error> {
        self.put(Token::Null)
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Result<(), Error> {
        self.serialize_str(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        _: Name,
        value: &T,
    ) -> Result<(), Error> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        _: u32,
        variant: Name,
        value: &T,
    ) -> Result<(), Error> {
        self.collect_map([(variant, value)])
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Compound<'a>, Error> {
        self.begin(Token::List, None)
    }

    fn serialize_tuple(self, _: usize) -> Result<Compound<'a>, Error> {
        self.begin(Token::List, None)
    }

    fn serialize_tuple_struct(self, _: Name, _: usize) -> Result<Compound<'a>, Error> {
        self.begin(Token::List, None)
    }

    fn serialize_tuple_variant(
        self,
        _: Name,
        _: u32,
        variant: Name,
        _: usize,
    ) -> Result<Compound<'a>, Error> {
        self.begin(Token::List, Some(variant))
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Compound<'a>, Error> {
        self.begin(Token::Map, None)
    }

    #[inline]
    fn serialize_struct(self, _: Name, _: usize) -> Result<Compound<'a>, Error> {
        self.begin(Token::Map, None)
    }

    fn serialize_struct_variant(
        self,
        _: Name,
        _: u32,
        variant: Name,
        _: usize,
    ) -> Result<Compound<'a>, Error> {
        self.begin(Token::Map, Some(variant))
    }
}

pub struct Compound<'a> {
    tape: &'a mut Tape,
    inner: Open,
    outer: Option<Open>,
}

impl Compound<'_> {
    #[inline]
    fn finish(self) -> Result<(), Error> {
        self.tape.close(self.inner).map_err(Error::custom)?;
        let outer = self.outer.map_or(Ok(()), |it| self.tape.close(it));
        outer.map_err(Error::custom)
    }
}

macro_rules! compounds {
    ($($trait:ident::$method:ident($($key:ident)?),)*) => {$(
        impl ser::$trait for Compound<'_> {
            type Ok = ();
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(
                &mut self,
                $($key: Name,)?
                value: &T,
            ) -> Result<(), Error> {
                $(self.tape.serialize_str($key)?;)?
                value.serialize(&mut *self.tape)
            }

            fn end(self) -> Result<(), Error> {
                self.finish()
            }
        }
    )*};
}

compounds! {
    SerializeSeq::serialize_element(),
    SerializeTuple::serialize_element(),
    SerializeTupleStruct::serialize_field(),
    SerializeTupleVariant::serialize_field(),
    SerializeStruct::serialize_field(key),
    SerializeStructVariant::serialize_field(key),
}

impl ser::SerializeMap for Compound<'_> {
    type Ok = ();
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Error> {
        let start = self.tape.end();
        key.serialize(&mut *self.tape)?;
        match self.tape.since(start).head() {
            Token::Text(_) => Ok(()),
            _ => Err(Error::custom(
                "Lossless needs the keys of a map to be strings",
            )),
        }
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
        value.serialize(&mut *self.tape)
    }

    fn end(self) -> Result<(), Error> {
        self.finish()
    }
}
