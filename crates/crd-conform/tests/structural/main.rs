//! The API server's verdict, without the server.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod corpus;
