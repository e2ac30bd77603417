//! The way in: an HTTPS proxy that answers for `discord.com` and its file host itself, and forwards nothing.

use std::sync::Arc;

use anyhow::{Result, ensure};
use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;
use tokio_rustls::rustls::{ServerConfig, crypto};

use super::{Shared, rest};

pub const FILE_HOST: &str = "cdn.discordapp.com";

/// A throwaway authority's certificate as PEM, and a server for `discord.com` that it vouches for.
pub fn certify() -> Result<(String, TlsAcceptor)> {
    let mut params = CertificateParams::default();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.distinguished_name.push(DnType::CommonName, "Stand-in authority");
    let authority = CertifiedIssuer::self_signed(params, KeyPair::generate()?)?;
    let key = KeyPair::generate()?;
    let certificate = CertificateParams::new(["discord.com".into(), FILE_HOST.into()])?.signed_by(&key, &authority)?;
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, which loopback does not need")]
    let provider = crypto::ring::default_provider();
    let config = ServerConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_single_cert(vec![certificate.der().clone()], PrivatePkcs8KeyDer::from(key.serialize_der()).into())?;
    Ok((authority.pem(), Arc::new(config).into()))
}

pub async fn serve(shared: Arc<Shared>, tls: TlsAcceptor, stream: TcpStream) -> Result<()> {
    let mut stream = BufReader::new(stream);
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        ensure!(stream.read_line(&mut head).await? > 0, "the client left");
    }
    let is_for_file = head.starts_with(&format!("CONNECT {FILE_HOST}:443 "));
    if !is_for_file && !head.starts_with("CONNECT discord.com:443 ") {
        shared.change(|discord| discord.violate(format!("a request for another host: {head:?}")));
        return Ok(());
    }
    stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
    let stream = TokioIo::new(tls.accept(stream.into_inner()).await?);
    if is_for_file {
        let service = service_fn(|request| std::future::ready(file(&shared, &request)));
        return Ok(http1::Builder::new().serve_connection(stream, service).await?);
    }
    let service = service_fn(|request| rest::respond(shared.clone(), request));
    Ok(http1::Builder::new().serve_connection(stream, service).await?)
}

/// The file host needs no token, and must not be sent one.
fn file(shared: &Shared, request: &hyper::Request<Incoming>) -> hyper::http::Result<hyper::Response<Full<Bytes>>> {
    if request.headers().contains_key(hyper::header::AUTHORIZATION) {
        shared.change(|discord| discord.violate("the token was sent to the file host".into()));
    }
    let found = shared.read(|discord| discord.uploads.get(request.uri().path()).cloned());
    hyper::Response::builder().status(if found.is_some() { 200 } else { 404 }).body(found.unwrap_or_default().into())
}
