//! Decoding.

use std::hint::black_box;
use std::time::Instant;

use anyhow::Result;
use kcrd_core::Lean;
use serde::de::DeserializeOwned;

use crate::common::{Measure, Object, baseline, for_each_object, heading, row};
use crate::medians;

const ROUNDS: usize = 601;
const BATCH: usize = 10;

pub(crate) fn decode() -> Result<()> {
    heading(&format!(
        "Time to decode and drop, against {}",
        baseline::NAME
    ));
    for_each_object::<Decode>()
}

struct Decode;

impl Measure for Decode {
    fn measure<K: DeserializeOwned, B: DeserializeOwned>(object: &Object<K>) -> Result<()> {
        let (json, read_template) = (&object.json, object.read_template);
        let [ours, base, lean, whole] = medians(
            ROUNDS,
            [
                &mut || micros::<K>(json, None),
                &mut || micros::<B>(json, None),
                &mut || micros::<Lean<K>>(json, None),
                &mut || micros(json, read_template),
            ],
        )?;
        let detail = format_args!("{ours:.1} of {base:.1} µs; as Lean {:.2}", lean / base);
        row(&object.kind, ours / base, object.time, detail);
        if read_template.is_some() {
            let detail = format_args!("{whole:.1} µs");
            row("  and read its template", whole / base, 1.3, detail);
        }
        Ok(())
    }
}

/// Microseconds to decode an object, use it and drop it, averaged over a batch.
fn micros<T: DeserializeOwned>(json: &str, then: Option<fn(&T) -> bool>) -> Result<f64> {
    let start = Instant::now();
    for _ in 0..BATCH {
        let object: T = serde_json::from_str(black_box(json))?;
        black_box((then.map(|it| it(&object)), object));
    }
    Ok(start.elapsed().as_secs_f64() * 1e6 / BATCH as f64)
}
