//! The ways in which judging may depart from the API server's.

/// How to judge. The default is the API server's verdict on a create.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Options {
    pub(super) status: bool,
    pub(super) schemaless: bool,
    pub(super) mend: bool,
}

impl Options {
    /// Keeps `status` and judges its values, although it is a subresource.
    ///
    /// Its unknown fields are reported either way, as the server does.
    pub fn status(self, status: bool) -> Self {
        Self { status, ..self }
    }

    /// Also judges each schemaless part by the schema under its `x-holds` keyword, if it has one.
    ///
    /// The rules are those of Go's strict decoder: nothing is required, `null` is fine anywhere,
    /// and a value with `format: quantity` may be any number. An `int32` must fit in 32 bits,
    /// in the CRD's own fields too.
    pub fn schemaless(self, schemaless: bool) -> Self {
        Self { schemaless, ..self }
    }

    /// Gives one finding for one mistake, where the server would list its consequences too.
    ///
    /// A misspelt field gets its likely name, and the inside of a mistyped value is left alone.
    /// In `metadata` and schemaless parts, a `null` in a list or a map becomes Go's zero value.
    /// The object is then no longer what the server would store.
    pub fn mend(self, mend: bool) -> Self {
        Self { mend, ..self }
    }
}
