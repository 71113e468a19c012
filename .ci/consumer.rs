//! A user's program, built by `.ci/packages`. It writes each CRD in the form that the lock digests.

use crd_conform::diff::CrdStructure;
use kruise_apps::Release;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let groups = [
        kruise_apps::KINDS,
        kruise_policy::KINDS,
        kruise_rollouts::KINDS,
        kusionstack_apps::KINDS,
    ];
    let mut count = 0;
    for kind in groups.concat() {
        for &release in Release::ALL.iter().filter(|it| it.is_released()) {
            if let Some(crd) = kind.base_crd_for(release) {
                let file = format!("{release}-{}.json", kind.plural());
                std::fs::write(file, CrdStructure::exact(crd)?.canonical_json())?;
                count += 1;
            }
        }
    }
    println!("Wrote {count} CRDs");
    Ok(())
}
