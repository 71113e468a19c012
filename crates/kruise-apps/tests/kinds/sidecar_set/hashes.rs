use kruise_apps::Release::{self, KruiseV1_7_3, KruiseV1_8_4, KruiseV1_9_0};
use kruise_apps::v1alpha1::SidecarSet;
use kruise_apps::{Convert, OperatorConfig, Stored, keys};
use testkit::object;

const EVERY_FIELD: &str = include_str!("../../fixtures/sidecar_set_every_field.yaml");

/// What a running Kruise of each release wrote for the fixture. Init containers count only beside a
/// native sidecar, and an empty list of containers is not the same as none.
#[rustfmt::skip]
const RECORDED: &[(Release, &str, [&str; 2])] = &[
    (KruiseV1_9_0, "", [
        "69fxv284492f52xw72zwxzbb8fvv9wcf8fc54868wd4bfzv6v7f6wv9dz4f672dx",
        "xwwc24c4v45758cc45b4vdz4xff69zdwv92cc42vzx9cd9xv8w5974wwvd8c5dwv",
    ]),
    (KruiseV1_9_0, "spec.initContainers=[{name: other, image: other}]", [
        "d5cvc9989xw9fd9f7x8458f4xd9bz9f977cfw5fcz4dw29xxf698z74vw7zb896c",
        "cz4b74z8wx5767dz4bvxbx862b6482z46w4zzbf2bd474x9299f6b7v6245x7zcc",
    ]),
    (KruiseV1_9_0, "spec.containers=null", [
        "72226754z884wb4xw765dbx4z58c8xdwb79zzb4695246wfdfz96cdwc8647vd4z",
        "d5d2ffz99d284679vz5v89vfw987zc5c49z9x46xcv2w4c9v7458vb4w68bv8fzx",
    ]),
    (KruiseV1_9_0, "spec.containers=[]", [
        "xfd447dfc8bzvx7cd8d5dd9v62xf9xxwz69zff74bvfw8cdb6w4bf969x5d2vb5v",
        "5x276445d5xd4z2dw45w488z9644dz4xb55df9c66c7b8ddd945bb7xb4wvc7z8d",
    ]),
    (KruiseV1_8_4, "", [
        "46dzxc5zzv9b974xc4zfdv9529v55b6wwfx46bd26cw47bxvx592zfcvw2694xvz",
        "7c465545vb4c5dzdz72b78fz5x448d6cc5446x5ww452xz7wzc28d9cxv5ccwzf7",
    ]),
    (KruiseV1_7_3, "", [
        "47c8cvdw44fd2f8dxb86496fz65d5dd4894z78vw45dd477v825bfd654c5zwb55",
        "f8b926ddz58b844cb9w8657xc754b726w4w4c82x842v9x4z4ffw45w4fw2v7xxb",
    ]),
];

#[test]
fn hashes_are_those_of_each_release() {
    for &(release, edits, expected) in RECORDED {
        let mut config = OperatorConfig::default();
        config.set_release(release);
        let set: SidecarSet = object(EVERY_FIELD, edits);
        let hashes = set.hashes_with(&config);
        assert_eq!(
            [&hashes.hash, &hashes.without_image],
            expected,
            "{release} {edits}"
        );
        assert_eq!(set.convert().unwrap().object.hashes_with(&config), hashes);

        let stored = set
            .as_stored(&config)
            .unwrap()
            .metadata
            .annotations
            .unwrap();
        assert_eq!(stored[keys::SIDECAR_SET_HASH_ANNOTATION], hashes.hash);
        assert_eq!(
            stored[keys::SIDECAR_SET_HASH_WITHOUT_IMAGE_ANNOTATION],
            hashes.without_image
        );
    }
}

#[test]
fn only_a_new_image_upgrades_running_pods() {
    let hashes = |edits| object::<SidecarSet>(EVERY_FIELD, edits).hashes();
    let old = hashes("");
    assert!(hashes("spec.containers[0].image=proxy:4").upgrades(&old));
    assert!(
        !hashes("spec.containers[0].image=proxy:4; spec.containers[0].tty=false").upgrades(&old)
    );
    assert!(!hashes("spec.volumes[0].secret.secretName=other").upgrades(&old));
}
