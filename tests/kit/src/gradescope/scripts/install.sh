#!/usr/bin/env bash
# Installs Rust and breakout-kit on Ubuntu or Debian, as root. Gradescope's setup.sh and the
# Dockerfile both run this. All that is slow, or needs the network, happens here.
set -euo pipefail

rust=@RUST@
here=$(cd "$(dirname "$0")" && pwd)
home=/opt/breakout-kit

export DEBIAN_FRONTEND=noninteractive
apt-get update --quiet
apt-get install --quiet --yes --no-install-recommends ca-certificates curl gcc libc6-dev

export RUSTUP_HOME=$home/rustup CARGO_HOME=$home/cargo PATH=$home/cargo/bin:$PATH
if [[ "$(rustc --version 2>/dev/null)" != "rustc $rust "* ]]; then
    curl --proto '=https' --silent --show-error --fail https://sh.rustup.rs |
        sh -s -- -y --no-modify-path --profile minimal --default-toolchain "$rust" \
            --component clippy --component rustfmt --target wasm32-wasip1
fi

export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$here/kit/target}
cargo build --release --manifest-path "$here/kit/Cargo.toml" --package breakout-kit
install -D --mode 700 "$CARGO_TARGET_DIR/release/breakout-kit" $home/bin/breakout-kit
rm -rf "$here/kit/target"

cat >/usr/local/bin/breakout-kit <<END
#!/bin/sh
export PATH="$(rustc --print sysroot)/bin:\$PATH" BREAKOUT_KIT_CACHE=$home/cache
exec $home/bin/breakout-kit "\$@"
END
chmod 755 /usr/local/bin/breakout-kit

# This installs the WebAssembly target if it is missing, and compiles the libraries that every
# submission is linked with. Grading has no network, so a failure here must fail the setup.
/usr/local/bin/breakout-kit confinement
