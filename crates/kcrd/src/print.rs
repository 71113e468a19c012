//! `kcrd print`: writes CRDs for `kubectl apply -f -`.

use std::io::Write;
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use crd_conform::manifest::Source;
use k8s_openapi::ByteString;
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::{
    CustomResourceConversion, CustomResourceDefinition, ServiceReference, WebhookClientConfig,
    WebhookConversion,
};
use kcrd_core::{Kind, Release};

use crate::{Outcome, kinds, note};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kcrd print | kubectl apply -f -
  kcrd print SidecarSet --release kruise-v1.7.3
  kcrd print Rollout --conversion-service kruise-rollout/kruise-rollout-webhook-service")]
pub(crate) struct Args {
    /// Such as CloneSet, clonesets or clonesets.apps.kruise.io [default: all]
    #[arg(value_name = "KIND")]
    kinds: Vec<String>,
    /// The CRDs of one release, such as kruise-v1.7.3 [default: the current releases]
    #[arg(long, value_name = "NAME")]
    release: Option<Release>,
    /// The service of the webhook that converts kinds with two versions
    #[arg(long, value_name = "NAMESPACE/NAME[:PORT]", value_parser = service)]
    conversion_service: Option<ServiceReference>,
    /// The path at which that webhook answers
    #[arg(long, value_name = "PATH", default_value = "/convert", value_parser = url_path)]
    #[arg(requires = "conversion_service")]
    conversion_path: String,
    /// A PEM file of the certificates by which the API server trusts that webhook
    #[arg(long, value_name = "FILE", requires = "conversion_service")]
    conversion_ca: Option<PathBuf>,
}

pub(crate) fn run(args: Args, out: &mut dyn Write) -> Result<Outcome> {
    let mut crds = args.crds()?;
    let conversion = args.conversion()?;
    let mut unconverted = Vec::new();
    for crd in crds.iter_mut().filter(|crd| crd.spec.versions.len() > 1) {
        crd.spec.conversion.clone_from(&conversion);
        unconverted.extend(conversion.is_none().then(|| crd.spec.names.kind.clone()));
    }
    for crd in &crds {
        write!(out, "---\n{}", serde_saphyr::to_string(crd)?)?;
    }
    if !unconverted.is_empty() {
        note(format_args!(
            "warning: no conversion webhook for {}. The API server will prune every field that \
             the stored version lacks. Use only the stored version, or pass --conversion-service.",
            unconverted.join(", ")
        ));
    }
    Ok(Outcome::Clean)
}

impl Args {
    fn crds(&self) -> Result<Vec<CustomResourceDefinition>> {
        let build = |kind: &Kind| match self.release {
            Some(release) => kind.crd_for(release),
            None => Some(kind.crd()),
        };
        if self.kinds.is_empty() {
            return Ok(kinds().filter_map(build).collect());
        }
        let mut crds = Vec::new();
        for name in &self.kinds {
            let kind = find(name)?;
            let Some(crd) = build(kind) else {
                let releases: Vec<&str> = kind.releases().map(Release::name).collect();
                bail!("{} is only in {}", kind.name(), releases.join(", "));
            };
            if !crds.contains(&crd) {
                crds.push(crd);
            }
        }
        Ok(crds)
    }

    fn conversion(&self) -> Result<Option<CustomResourceConversion>> {
        let Some(mut service) = self.conversion_service.clone() else {
            return Ok(None);
        };
        service.path = Some(self.conversion_path.clone());
        let client_config = WebhookClientConfig {
            ca_bundle: self
                .conversion_ca
                .as_deref()
                .map(certificates)
                .transpose()?,
            service: Some(service),
            url: None,
        };
        Ok(Some(CustomResourceConversion {
            strategy: "Webhook".to_owned(),
            webhook: Some(WebhookConversion {
                client_config: Some(client_config),
                conversion_review_versions: vec!["v1".to_owned()],
            }),
        }))
    }
}

pub(crate) fn find(name: &str) -> Result<&'static Kind> {
    let named = |kind: &&Kind| {
        let crd_name = format!("{}.{}", kind.plural(), kind.group());
        let names = [kind.name(), kind.plural(), &crd_name];
        names.iter().any(|it| it.eq_ignore_ascii_case(name))
    };
    kinds().find(named).with_context(|| {
        let known: Vec<&str> = kinds().map(Kind::name).collect();
        format!("unknown kind {name:?}; the kinds are {}", known.join(", "))
    })
}

fn service(text: &str) -> Result<ServiceReference> {
    let (place, port) = match text.split_once(':') {
        Some((place, port)) => {
            let port = port.parse::<NonZeroU16>();
            (
                place,
                Some(port.context("the port must be from 1 to 65535")?),
            )
        }
        None => (text, None),
    };
    let is_name = |name: &str| {
        let allowed = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '-');
        !name.is_empty() && name.chars().all(allowed)
    };
    match place.split_once('/') {
        Some((namespace, name)) if is_name(namespace) && is_name(name) => Ok(ServiceReference {
            namespace: namespace.to_owned(),
            name: name.to_owned(),
            port: port.map(|port| port.get().into()),
            path: None,
        }),
        _ => bail!("expected a namespace and a name, as in kruise-system/kruise-webhook-service"),
    }
}

fn url_path(text: &str) -> Result<String> {
    ensure!(text.starts_with('/'), "the path must start with a slash");
    Ok(text.to_owned())
}

/// Whoever may read a CRD reads its bundle, so a file that also holds a key is refused.
fn certificates(file: &Path) -> Result<ByteString> {
    let (source, name) = (Source::open(file)?, file.display());
    let lines: Vec<&str> = (1..).map_while(|number| source.line(number)).collect();
    let pem = lines.join("\n");
    ensure!(
        !pem.contains("PRIVATE KEY-----"),
        "{name} holds a private key; pass a file with only certificates"
    );
    ensure!(
        pem.contains("-----BEGIN CERTIFICATE-----"),
        "{name} holds no PEM certificate"
    );
    Ok(ByteString(pem.into_bytes()))
}
