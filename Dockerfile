FROM rust:1.95-trixie AS build
WORKDIR /build
COPY Cargo.toml Cargo.lock ./
COPY assets assets
COPY benches benches
COPY migrations migrations
COPY src src
RUN cargo build --release --locked && strip target/release/oddboard && mkdir data

# Fonts, art, SQLite and migrations are inside the binary, so it needs only the C library and root certificates.
FROM gcr.io/distroless/cc-debian13:nonroot
COPY --from=build /build/target/release/oddboard /usr/local/bin/oddboard
COPY --from=build --chown=65532:65532 /build/data /data
COPY LICENSE assets/fonts/OFL.txt /usr/share/doc/oddboard/
USER 65532:65532
WORKDIR /data
ENV ODDBOARD_DB=/data/oddboard.db ODDBOARD_HTTP=127.0.0.1:9100
VOLUME /data
HEALTHCHECK --start-period=2m --timeout=10s CMD ["/usr/local/bin/oddboard", "health"]
ENTRYPOINT ["/usr/local/bin/oddboard"]
