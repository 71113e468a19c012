/// In an ephemeral container: identifies the EphemeralJob that added it.
pub const EPHEMERAL_JOB_ID_ENV: &str = "KRUISE_EJOB_ID";
