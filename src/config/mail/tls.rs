//! Which issuers to trust, and which hosts may be reached without encryption.

use std::net::IpAddr;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::pki_types::pem::PemObject;

pub(super) fn certificates(file: &Path) -> Result<Vec<CertificateDer<'static>>> {
    let found =
        CertificateDer::pem_file_iter(file).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let found = found
        .map_err(|error| anyhow!("cannot read {}: {error}; check `ca_file`", file.display()))?;
    ensure!(
        !found.is_empty(),
        "{} holds no certificate; set `ca_file` to a PEM file",
        file.display()
    );
    Ok(found)
}

pub(super) fn is_loopback(host: &str) -> bool {
    host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}
