//! The heap that a cached object takes. It is a program of its own, because counting allocations
//! would slow the timed benchmarks, and their baselines most.

mod common;

use std::alloc::System;
use std::sync::Arc;

use anyhow::Result;
use kcrd_core::Lean;
use kube_core::{DynamicObject, ObjectMeta};
use serde::de::DeserializeOwned;
use serde_json::Value;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

use common::{Measure, Object, Typed, for_each_object, heading, row};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

fn main() -> Result<()> {
    heading("Heap for each cached object, against DynamicObject");
    for_each_object::<Heap>()?;
    heading("Heap for a Lean object, against the same object sent without managedFields");
    for_each_object::<LeanHeap>()
}

struct LeanHeap;

impl Measure for LeanHeap {
    fn measure<K: Typed>(name: &str, object: &Object) -> Result<()> {
        let lean = held::<Lean<K>>(&object.json)?;
        let stripped = held::<K>(&object.stripped::<K>()?.json)?;
        let dynamic = held::<DynamicObject>(&object.json)?;
        let detail = format_args!("{lean} bytes, {:.2} of DynamicObject", lean / dynamic);
        row(name, lean / stripped, 1.0, detail);
        Ok(())
    }
}

struct Heap;

impl Measure for Heap {
    fn measure<K: Typed>(name: &str, object: &Object) -> Result<()> {
        object.round_trip::<K>()?;
        object.round_trip::<DynamicObject>()?;
        let typed = held::<K>(&object.json)?;
        let dynamic = held::<DynamicObject>(&object.json)?;
        let metadata = serde_json::from_str::<Value>(&object.json)?["metadata"].to_string();
        let metadata = held::<ObjectMeta>(&metadata)?;
        row(
            name,
            typed / dynamic,
            if object.has_template { 0.6 } else { 0.3 },
            format_args!(
                "{typed} of {dynamic} bytes; metadata alone {:.2}",
                metadata / dynamic
            ),
        );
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
