# Sourced by the other scripts: puts the build tools on PATH, installing what is missing.
# shellcheck shell=bash

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
. scripts/has.sh
bindgen_version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
export PATH="$PATH:$tools/trunk/bin:$tools/binaryen/bin"
# Trunk accepts only "true" or "false" here.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

# from_conda FOLDER PACKAGE...
from_conda() {
  has micromamba && micromamba create --quiet --yes --prefix "$tools/$1" --override-channels --channel conda-forge "${@:2}"
}

# from_npm FOLDER PACKAGE
from_npm() { has npm && npm install --silent --no-audit --no-fund --prefix "$tools/$1" "$2"; }

has_wasm_target() { [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; }

need_wasm_target() {
  has_wasm_target && return
  if [ ! -x "$tools/rust/bin/rustc" ]; then
    has rustup && rustup target add wasm32-unknown-unknown && return
    # A standard library fits only the compiler that built it, so both come from conda-forge.
    from_conda rust rust=1.96 rust-std-wasm32-unknown-unknown || {
      echo "Rust's wasm32-unknown-unknown target is missing, and neither rustup nor micromamba could add it." >&2
      exit 1
    }
  fi
  export PATH="$tools/rust/bin:$PATH"
}

# The libdeflate in Trunk's lock file asks for AVX-512 in words that GCC 16 has dropped. These leave that code out.
WITHOUT_AVX512="-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ"

need_trunk() {
  has trunk || from_conda trunk trunk ||
    CFLAGS="${CFLAGS:-} $WITHOUT_AVX512" cargo install trunk --version 0.21.14 --locked --debug --root "$tools/trunk"
}

# Versions before 121 reject what current Rust emits.
has_wasm_opt() { has wasm-opt && [ "$(wasm-opt --version | awk '{print $3}')" -ge 121 ]; }

need_wasm_opt() {
  has_wasm_opt && return
  export PATH="$tools/binaryen/bin:$tools/binaryen-npm/node_modules/.bin:$PATH"
  has_wasm_opt || from_conda binaryen 'binaryen>=121' || from_npm binaryen-npm binaryen@123 || true
  hash -r
  has_wasm_opt && return
  # Told a version, Trunk passes over any other on PATH.
  export TRUNK_TOOLS_WASM_OPT=version_123
  echo "Trunk will download wasm-opt."
}

has_wasm_bindgen() { has wasm-bindgen && [ "$(wasm-bindgen --version | awk '{print $2}')" = "$bindgen_version" ]; }

need_wasm_bindgen() {
  has_wasm_bindgen && return
  export PATH="$tools/wasm-bindgen-$bindgen_version/bin:$PATH"
  # Unoptimised, it installs in under half the time and costs a build less than a second.
  # Its default feature is TLS for a test runner that is not installed, and takes as long as the rest.
  has_wasm_bindgen || cargo install wasm-bindgen-cli --version "$bindgen_version" --debug --bin wasm-bindgen \
    --no-default-features --config profile.dev.debug=false --root "$tools/wasm-bindgen-$bindgen_version"
}

has cargo || { echo "Bullpen needs Rust: https://rustup.rs" >&2; exit 1; }
need_wasm_target
need_trunk
need_wasm_opt
need_wasm_bindgen
