# An image for CI jobs and for deploy/indexed-job.yaml.
FROM docker.io/library/rust:1.95-trixie AS build
WORKDIR /src
COPY . .
RUN CARGO_PROFILE_RELEASE_STRIP=true cargo build --release --locked

# CI systems and the Job run their scripts in a shell, so the image has one and sets no ENTRYPOINT.
FROM docker.io/library/debian:trixie-slim
COPY --from=build /src/target/release/fleetdiag /usr/local/bin/fleetdiag
USER 65532:0
CMD ["fleetdiag", "--help"]
