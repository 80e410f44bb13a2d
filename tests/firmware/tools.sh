# shellcheck shell=bash
# Sourced by `run`. Uses what the machine has, and puts what it lacks in target/tools.

tools=$PWD/target/tools
mkdir -p "$tools"
export PATH=$PATH:$tools/debian/usr/bin
sysroot=$(rustc --print sysroot)
version=$(rustc -V | cut -d' ' -f2)

# Unpacks Debian packages with no root and no change to the system.
unpack() (
    mkdir -p "$tools/debs/lists/partial" && cd "$tools/debs" || exit
    apt=(apt-get -qq -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update
    "${apt[@]}" -s install --no-install-recommends "$@" | awk '/^Inst/ { print $2 }' | xargs "${apt[@]}" download
    for deb in *.deb; do dpkg -x "$deb" ../debian && rm "$deb"; done
)

missing=()
for pair in qemu-system-arm:qemu-system-arm qemu-system-riscv32:qemu-system-misc qemu-armeb:qemu-user \
    node:nodejs nm:binutils avr-gcc:gcc-avr avr-man:avr-libc simavr:simavr; do
    command -v "${pair%:*}" >/dev/null || missing+=("${pair#*:}")
done
if ((${#missing[@]})); then
    command -v apt-get >/dev/null || { echo "Install these first: ${missing[*]}" >&2; exit 1; }
    unpack "${missing[@]}"
fi
libraries=$(cc -dumpmachine)
export LD_LIBRARY_PATH=$tools/debian/usr/lib/$libraries:$tools/debian/lib/$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}

# Runs a Cargo command for a target. Where rustup has no `core` for it, builds one from source.
declare -A asked_rustup
cross() {
    local target=$1 command=$2
    shift 2
    if [[ -z ${asked_rustup[$target]:-} ]]; then
        [[ -d $sysroot/lib/rustlib/$target ]] || rustup target add "$target" 2>/dev/null || true
        asked_rustup[$target]=yes
    fi
    if [[ -d $sysroot/lib/rustlib/$target ]]; then
        cargo "$command" --quiet --locked --target "$target" "$@"
        return
    fi
    local library=lib/rustlib/src/rust/library root=$sysroot
    local spare=$tools/rust-src-$version
    [[ -d $root/$library || -d $spare ]] || rustup component add rust-src 2>/dev/null ||
        micromamba create -qy -p "$spare" -c conda-forge --no-deps "rust-src=$version"
    [[ -d $root/$library ]] || root=$spare
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$root/$library \
        cargo "$command" --quiet --locked --target "$target" -Zbuild-std=core "$@"
}
