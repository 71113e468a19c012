//! The heap that a cached object takes. It is a program of its own, because counting allocations
//! would slow the timed benchmarks, and their baselines most.

mod common;

use std::alloc::System;
use std::sync::Arc;

use anyhow::Result;
use kcrd_core::Lean;
use kube_core::ObjectMeta;
use serde::de::DeserializeOwned;
use serde_json::Value;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

use common::{Measure, Object, baseline, for_each_object, heading, row};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

fn main() -> Result<()> {
    heading(&format!(
        "Heap for each cached object, against {}",
        baseline::NAME
    ));
    for_each_object::<Heap>()
}

struct Heap;

impl Measure for Heap {
    fn measure<K: DeserializeOwned, B: DeserializeOwned>(object: &Object<K>) -> Result<()> {
        let json = &object.json;
        let (ours, base) = (held::<K>(json)?, held::<B>(json)?);
        let lean = held::<Lean<K>>(json)? / base;
        let metadata = serde_json::from_str::<Value>(json)?["metadata"].to_string();
        let metadata = held::<ObjectMeta>(&metadata)? / base;
        let detail =
            format_args!("{ours} of {base} bytes; as Lean {lean:.2}; metadata alone {metadata:.2}");
        row(&object.kind, ours / base, object.heap, detail);
        Ok(())
    }
}

/// The bytes that stay allocated for an `Arc<T>`, which is what a reflector's store holds.
fn held<T: DeserializeOwned>(json: &str) -> Result<f64> {
    let region = Region::new(HEAP);
    let object = Arc::new(serde_json::from_str::<T>(json)?);
    let change = region.change();
    drop(std::hint::black_box(object));
    Ok((change.bytes_allocated - change.bytes_deallocated) as f64)
}
