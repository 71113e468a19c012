//! What a pod needs beside an API server: controllers, a scheduler, and nodes with a kubelet.

use std::env;
use std::process::Command;

use anyhow::Result;

use crate::cluster::Cluster;
use crate::process::Server;

/// No controller of nodes runs, since the kubelet sends no heartbeat.
const CONTROLLERS: &str =
    "--controllers=deployment,replicaset,statefulset,daemonset,job,garbagecollector,namespace";

pub(crate) fn start(cluster: &Cluster) -> Result<Vec<Server>> {
    let mut servers = Vec::new();
    for (name, flags) in [
        ("kube-controller-manager", &[CONTROLLERS][..]),
        ("kube-scheduler", &[]),
    ] {
        let mut command = Command::new(cluster.programs.sibling(name)?);
        command
            .arg("--kubeconfig")
            .arg(cluster.kubeconfig())
            .args(["--leader-elect=false", "--secure-port=0"])
            .args(["--kube-api-qps=200", "--kube-api-burst=400"])
            .args(flags);
        servers.push(Server::start(name, &mut command, cluster.dir())?);
    }
    let mut command = Command::new(env::current_exe()?);
    let command = cluster.point_at(command.arg("kubelet"));
    let mut kubelet = Server::start("pretend-kubelet", command, cluster.dir())?;
    kubelet.wait_until(cluster.interrupt, || {
        let nodes = cluster.kubectl(&["get", "nodes", "--output=name"])?;
        Ok(!nodes.is_empty())
    })?;
    servers.push(kubelet);
    Ok(servers)
}
