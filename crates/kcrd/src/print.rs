//! `kcrd print`: writes CRDs for `kubectl apply -f -`.

use std::collections::BTreeSet;
use std::io::Write;
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use crd_conform::manifest::Source;
use k8s_openapi::ByteString;
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::{
    CustomResourceDefinition, ServiceReference,
};
use kcrd_admission::Kind;
use kcrd_core::{Operator, Release};

use crate::{Outcome, kinds, note};

#[derive(clap::Args)]
#[command(after_help = "\
A kind with two versions gets its operator's conversion webhook, as in the Helm charts.

Examples:
  kcrd print | kubectl apply -f -
  kcrd print --no-operator | kubectl apply -f -
  kcrd print SidecarSet --release kruise-v1.7.3
  kcrd print Rollout --conversion-service delivery/kruise-rollout-webhook-service")]
pub(crate) struct Args {
    /// Such as CloneSet, clonesets or clonesets.apps.kruise.io [default: all]
    #[arg(value_name = "KIND")]
    kinds: Vec<String>,
    /// The CRDs of one release, such as kruise-v1.7.3 [default: the current releases]
    #[arg(long, value_name = "NAME")]
    release: Option<Release>,
    /// For a test cluster without the operators: only the stored version of each kind
    #[arg(long, conflicts_with_all = ["base", "conversion_service", "conversion_ca"])]
    no_operator: bool,
    /// Upstream's base form, which has no webhook, so that a cluster with it loses fields
    #[arg(long, conflicts_with_all = ["conversion_service", "conversion_ca"])]
    base: bool,
    /// The service of the conversion webhook, if it is not where the operator's chart puts it
    #[arg(long, value_name = "NAMESPACE/NAME[:PORT]", value_parser = service)]
    conversion_service: Option<ServiceReference>,
    /// The path at which that service answers
    #[arg(long, value_name = "PATH", default_value = "/convert", value_parser = url_path)]
    #[arg(requires = "conversion_service")]
    conversion_path: String,
    /// A PEM file of the certificates by which the API server trusts the webhook
    #[arg(long, value_name = "FILE")]
    conversion_ca: Option<PathBuf>,
}

pub(crate) fn run(args: Args, out: &mut dyn Write) -> Result<Outcome> {
    let mut crds = args.crds()?;
    let bundle = args
        .conversion_ca
        .as_deref()
        .map(certificates)
        .transpose()?;
    let mut unconverted = Vec::new();
    for crd in crds.iter_mut().filter(|crd| crd.spec.versions.len() > 1) {
        if args.no_operator {
            crd.spec.versions.retain(|it| it.storage);
            crd.spec.conversion = None;
        } else if args.base {
            unconverted.push(crd.spec.names.kind.clone());
        } else {
            args.redirect(crd, bundle.as_ref())?;
        }
    }
    let converted = crds.iter().filter(|it| it.spec.conversion.is_some());
    let operators = BTreeSet::from_iter(converted.map(|it| Operator::of_group(&it.spec.group)));
    ensure!(
        args.conversion_service.is_none() || operators.len() < 2,
        "each operator converts only its own kinds, so --conversion-service needs their names or one --release"
    );
    for crd in &crds {
        write!(out, "---\n{}", serde_saphyr::to_string(crd)?)?;
    }
    if !unconverted.is_empty() {
        note(format_args!(
            "warning: no conversion webhook for {}. The API server will prune every field that \
             the stored version lacks. For a cluster without the operators, use --no-operator.",
            unconverted.join(", ")
        ));
    }
    Ok(Outcome::Clean)
}

impl Args {
    fn crds(&self) -> Result<Vec<CustomResourceDefinition>> {
        let build = |kind: &Kind| {
            let release = self.release.or_else(|| kind.current_release())?;
            match self.base {
                true => kind.base_crd_for(release),
                false => kind.crd_for(release),
            }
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

    /// Gives the CRD's webhook the service and the certificates of the command line.
    fn redirect(
        &self,
        crd: &mut CustomResourceDefinition,
        bundle: Option<&ByteString>,
    ) -> Result<()> {
        let webhook = crd
            .spec
            .conversion
            .as_mut()
            .and_then(|it| it.webhook.as_mut());
        let Some(webhook) = webhook else {
            return Ok(());
        };
        let config = webhook.client_config.get_or_insert_default();
        config.ca_bundle = bundle.cloned();
        let Some(service) = self.conversion_service.clone() else {
            return Ok(());
        };
        let is_named = |it: &&Operator| {
            it.conversion_webhook()
                .is_some_and(|it| it.service == service.name)
        };
        match Operator::ALL.iter().find(is_named) {
            Some(owner) => ensure!(
                owner.groups().contains(&crd.spec.group.as_str()),
                "{} is the webhook of {owner}, which cannot convert a {}; name only its kinds or its --release",
                service.name,
                crd.spec.names.kind
            ),
            None => webhook.conversion_review_versions = vec!["v1".to_owned()],
        }
        config.service = Some(ServiceReference {
            path: Some(self.conversion_path.clone()),
            ..service
        });
        Ok(())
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
