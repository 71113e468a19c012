//! A `caBundle`, read as leniently as Go reads it.

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, PAD};
use x509_cert::certificate::{CertificateInner, Raw};
use x509_cert::der::Decode;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    PAD.with_decode_allow_trailing_bits(true),
);

/// A line break in base64, which manifests use to mean "none yet".
const PLACEHOLDER: &str = "Cg==";

const BEGIN: &str = "-----BEGIN ";

pub(super) fn is_blank(bundle: &str) -> bool {
    bundle.is_empty() || bundle == PLACEHOLDER
}

pub(super) fn parse(bundle: &str) -> Result<(), &'static str> {
    if is_blank(bundle) {
        return Ok(());
    }
    if bundle.contains(BEGIN) {
        return Err("it is PEM text that has not been encoded");
    }
    let pem = BASE64.decode(bundle.replace(['\r', '\n'], ""));
    let pem = pem.map_err(|_| "it is not padded base64")?;
    let pem = String::from_utf8_lossy(&pem);
    let der = first_block(&pem).ok_or(if pem.starts_with('\u{feff}') {
        "the PEM text starts with a byte order mark"
    } else {
        "it holds no whole PEM block"
    })?;
    match CertificateInner::<Raw>::from_der(&der) {
        Ok(_) => Ok(()),
        Err(_) => Err("its first PEM block is not an X.509 certificate"),
    }
}

/// The content of the first block that is whole, whatever its label.
///
/// Unlike the strict readers of PEM, it takes headers, any line length, and text around the blocks.
fn first_block(pem: &str) -> Option<Vec<u8>> {
    let mut open: Option<(&str, String)> = None;
    for line in pem.lines().map(str::trim_end) {
        if let Some(label) = line.strip_prefix(BEGIN) {
            open = Some((label, String::new()));
        } else if let Some(end) = line.strip_prefix("-----END ") {
            let block = open.take().filter(|(label, _)| *label == end);
            if let Some(der) = block.and_then(|(_, body)| BASE64.decode(body).ok()) {
                return Some(der);
            }
        } else if let Some((_, body)) = open.as_mut().filter(|_| !line.contains(':')) {
            body.extend(line.split_ascii_whitespace());
        }
    }
    None
}
