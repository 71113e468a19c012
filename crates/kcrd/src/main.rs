//! `kcrd`: print, diff, check and convert OpenKruise and KusionStack manifests without a cluster.

fn main() -> std::process::ExitCode {
    kcrd::main()
}
