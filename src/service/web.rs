//! Starting the web board: beside the bot, or by itself.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use anyhow::{Context, Result};
use tokio::net::{TcpListener, TcpSocket};

use super::{logging, open_host, runtime, settings, signals};
use crate::host::{Audience, Host};
use crate::web::{self, Serving};

const USUAL_PORT: u16 = 8150;
/// After a restart every open board connects again at once.
const BACKLOG: u32 = 4096;

/// `oddboard web`. No shard is ever reported, so any games of the bot's in the same file stand still.
pub fn serve_locally(port: Option<u16>, announce: impl FnOnce(SocketAddr) -> io::Result<()>) -> Result<()> {
    settings::load_dotenv()?;
    logging::start(None, settings::wants_json_logs());
    let (host, runtime) = (open_host(&settings::database())?, runtime()?);
    let result = runtime.block_on(async {
        let (stop, on_port) = (signals::stop_signal()?, |port| listen((Ipv4Addr::LOCALHOST, port).into()));
        let listener = match port {
            Some(port) => on_port(port).context("choose another with --port")?,
            None => on_port(USUAL_PORT).or_else(|_| on_port(0))?,
        };
        host.report_screen();
        let address = listener.local_addr()?;
        let board = web::serve(listener, Arc::clone(&host), Serving::Local, None)?;
        announce(address)?;
        tokio::spawn(board);
        tokio::spawn(host.run());
        stop.await;
        Ok(())
    });
    runtime.shutdown_background();
    result
}

pub fn serve_beside_bot(settings: settings::Web, host: Arc<Host>, audience: Arc<dyn Audience>) -> Result<()> {
    let listener = listen(settings.address)?;
    tracing::info!(address = %listener.local_addr()?, url = %settings.url, "serving the web board");
    tokio::spawn(web::serve(listener, host, Serving::Linked(settings.url), Some(audience))?);
    Ok(())
}

fn listen(address: SocketAddr) -> Result<TcpListener> {
    let bind = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // Elsewhere this would let two programs share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    bind().with_context(|| format!("cannot listen on {address}"))
}
