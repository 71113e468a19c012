//! Fixtures and assertions for this workspace's tests.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod case;
mod cluster;
mod conversion;
mod diff;
mod fixture;
mod generate;
mod rules;
mod set_aside;
mod shared;

pub use case::{Answer, Case, EXPORT_VARIABLE, Question};
pub use cluster::{
    Installed, dry_run_create, eventually, install_crd, kubeconfig, kubectl, kubectl_ok,
    server_accepts, server_version,
};
pub use conversion::ThereAndBack;
pub use diff::{Difference, assert_none, assert_same, differences, value_at};
pub use fixture::{edit, edited, kind_named, object, yaml};
pub use generate::Generator;
pub use rules::RuleSuite;
pub use set_aside::is_set_aside;
pub use shared::{corpus, shared_dir};
