//! A `Lossless` as a field of an API struct, where it is decoded on first use.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use k8s_rules::Path;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Lossless, Typed};
use crate::wire::field::{Field, Foreign, Slot, View};
use crate::wire::kubernetes::to_write;
use crate::wire::lenient;
use crate::wire::misfit::Misfit;
use crate::wire::notes::Notes;
use crate::wire::shape::Shape;
use crate::wire::tape::{Node, Tape};

impl<T: Default + DeserializeOwned + Field + PartialEq + Serialize> Field for Lossless<T> {
    const SHAPE: Shape = T::SHAPE;

    fn zero() -> Self {
        Self::default()
    }

    fn view(&self) -> View<'_> {
        View::Foreign(self)
    }

    fn slot(&mut self) -> Slot<'_> {
        Slot::Foreign(self)
    }
}

impl<T: Default + DeserializeOwned + PartialEq + Serialize> Foreign for Lossless<T> {
    fn read(
        &mut self,
        node: Node<'_>,
        at: Path<'_>,
        notes: &mut Notes,
    ) -> Result<Option<Value>, Misfit> {
        if node.entries().is_none() {
            return Err(Misfit::expecting("an object"));
        }
        if notes.keeps {
            let decode = |raw: Node<'_>| {
                lenient::decode(raw, Path::TOP, &mut Notes::keeping()).unwrap_or_default()
            };
            let (typed, raw) = (
                Typed::Lazy(OnceLock::new(), decode),
                Some(Arc::new(node.to_tape())),
            );
            *self = Self {
                typed,
                raw,
                before: None,
            };
            return Ok(None);
        }
        let claims = notes.claims;
        *self = lenient::decode::<T>(node, at, notes)?.into();
        if notes.claims > claims
            && let Some(raw) = to_write(node, Tape::record(&**self)?.root(), false)
        {
            self.raw = Some(Arc::new(Tape::record(&raw)?));
        }
        Ok(None)
    }

    fn tape(&self) -> serde_json::Result<Cow<'_, Tape>> {
        match self.untouched() {
            Some(raw) => Ok(Cow::Borrowed(raw)),
            None => Tape::record(self).map(Cow::Owned),
        }
    }

    fn is_built(&self) -> bool {
        self.raw.is_none()
    }

    fn is_blank(&self) -> bool {
        self.is_built() && **self == T::default()
    }
}
