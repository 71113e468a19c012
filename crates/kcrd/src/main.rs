//! `kcrd`: print, diff, check and convert OpenKruise and KusionStack manifests without a cluster.

#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    kcrd::main()
}
