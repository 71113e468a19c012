//! Decoding and encoding.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use kcrd_core::{Lean, Lossless};
use kube_core::ResourceExt;
use kube_core::{DynamicObject, ObjectMeta};
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::common::{Measure, Object, Typed, for_each_object, heading, row};
use crate::medians;

const ROUNDS: usize = 301;
const BATCH: usize = 25;

pub(crate) fn decode() -> Result<()> {
    heading("Decode time, against DynamicObject");
    for_each_object::<Decode>()?;
    heading("Decode time of a Lean object, against DynamicObject");
    for_each_object::<LeanDecode>()
}

pub(crate) fn lossless() -> Result<()> {
    heading("Lossless: decode, change a label and encode, against the plain type");
    for_each_object::<Rewrite>()
}

struct Decode;

impl Measure for Decode {
    fn measure<K: Typed>(name: &str, object: &Object) -> Result<()> {
        object.round_trip::<K>()?;
        object.round_trip::<DynamicObject>()?;
        let json = &object.json;
        let [typed, dynamic, metadata] = medians(
            ROUNDS,
            [
                &mut || micros(|| read::<K>(json)),
                &mut || micros(|| read::<DynamicObject>(json)),
                &mut || micros(|| read::<Metadata>(json)),
            ],
        )?;
        row(
            name,
            typed / dynamic,
            if object.has_template { 1.0 } else { 0.6 },
            format_args!(
                "{typed:.1} of {dynamic:.1} µs; metadata alone {:.2}",
                metadata / dynamic
            ),
        );
        Ok(())
    }
}

struct LeanDecode;

impl Measure for LeanDecode {
    fn measure<K: Typed>(name: &str, object: &Object) -> Result<()> {
        object.stripped::<K>()?;
        let json = &object.json;
        let [lean, dynamic, scan] = medians(
            ROUNDS,
            [
                &mut || micros(|| read::<Lean<K>>(json)),
                &mut || micros(|| read::<DynamicObject>(json)),
                &mut || micros(|| read::<IgnoredAny>(json)),
            ],
        )?;
        let target = if name == "Rollout" { 0.4 } else { 0.55 };
        let floor = scan / dynamic;
        let detail = format_args!("{lean:.1} of {dynamic:.1} µs; scanning alone {floor:.2}");
        row(name, lean / dynamic, target, detail);
        Ok(())
    }
}

/// Skips all but `metadata`. No type with an `ObjectMeta` can decode faster.
#[derive(serde::Deserialize)]
struct Metadata {
    #[serde(rename = "metadata")]
    _metadata: ObjectMeta,
}

struct Rewrite;

impl Measure for Rewrite {
    fn measure<K: Typed>(name: &str, object: &Object) -> Result<()> {
        let json = &object.json;
        let (plain, lossless) = (
            object.round_trip::<K>()?,
            object.round_trip::<Lossless<K>>()?,
        );
        let written: Lossless<K> = serde_json::from_slice(&rewrite::<Lossless<K>>(json)?)?;
        ensure!(written.labels().contains_key(LABEL), "the change is lost");
        let changed: Lossless<K> = changed(json)?;
        let [
            ours,
            base,
            reading,
            base_reading,
            kept,
            merged,
            base_writing,
        ] = medians(
            ROUNDS,
            [
                &mut || micros(|| rewrite::<Lossless<K>>(json)),
                &mut || micros(|| rewrite::<K>(json)),
                &mut || micros(|| read::<Lossless<K>>(json)),
                &mut || micros(|| read::<K>(json)),
                &mut || micros(|| write(&lossless)),
                &mut || micros(|| write(&changed)),
                &mut || micros(|| write(&plain)),
            ],
        )?;
        row(
            name,
            ours / base,
            2.5,
            format_args!(
                "decode {:.2}; encode {:.2} unchanged, {:.2} changed",
                reading / base_reading,
                kept / base_writing,
                merged / base_writing
            ),
        );
        Ok(())
    }
}

const LABEL: &str = "example.com/seen";

fn read<T: DeserializeOwned>(json: &str) -> Result<T> {
    Ok(serde_json::from_str(black_box(json))?)
}

fn write(object: &impl Serialize) -> Result<Vec<u8>> {
    Ok(serde_json::to_vec(black_box(object))?)
}

fn changed<T: Typed>(json: &str) -> Result<T> {
    let mut object: T = read(json)?;
    object.labels_mut().insert(LABEL.into(), "true".into());
    Ok(object)
}

fn rewrite<T: Typed>(json: &str) -> Result<Vec<u8>> {
    write(&changed::<T>(json)?)
}

/// Microseconds for one call, averaged over a batch. Dropping the result is not timed.
fn micros<T>(work: impl Fn() -> Result<T>) -> Result<f64> {
    let mut total = Duration::ZERO;
    for _ in 0..BATCH {
        let start = Instant::now();
        let result = black_box(work()?);
        total += start.elapsed();
        drop(result);
    }
    Ok(total.as_secs_f64() * 1e6 / BATCH as f64)
}
