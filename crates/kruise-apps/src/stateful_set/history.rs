use crd_support::Release::KruiseV1_8_4;
use crd_support::internal::Change;

pub(super) const HISTORY: &[Change] = &[
    Change::became_int_or_string(KruiseV1_8_4, "spec.reserveOrdinals[]", None),
    Change::field_added(KruiseV1_8_4, "spec.volumeClaimUpdateStrategy"),
    Change::field_added(KruiseV1_8_4, "status.volumeClaims"),
];
