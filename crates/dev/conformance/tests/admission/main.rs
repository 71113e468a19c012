//! The verdict, the stored form and the conversion of objects, as a cluster with operators gives them.
#![cfg(test)]

mod corpus;
mod kuperator;
mod order;
