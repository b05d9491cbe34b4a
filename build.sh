#!/usr/bin/env bash
# Sets up .venv and builds the site in dist/.
set -euo pipefail
cd "$(dirname "$0")"

usage() {
    cat <<'END'
./build.sh                    build the site in dist/
./build.sh serve [--port N]   build it and serve it on this computer
./build.sh test               check style and types, build it, and run every test
./build.sh test ARGUMENTS     build it and run pytest with these arguments
./build.sh lint               only check style and types
END
}

find_python() {
    for python in ${PYTHON:-python3 python3.13 python3.12 python3.11 python3.14}; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$python"
            return
        fi
    done
    echo "Outfox needs Python 3.11 or later. Install it, or name it in PYTHON." >&2
    return 1
}

# Installs the project with one of its extras, unless that is done for this pyproject.toml here.
install() {
    local receipt=".venv/installed-$1" wanted python
    wanted="$PWD $(cksum <pyproject.toml)"
    [[ -f $receipt && $(<"$receipt") == "$wanted" ]] && return
    echo "Setting up .venv" >&2
    if ! .venv/bin/pip --version >/dev/null 2>&1; then
        python=$(find_python)
        "$python" -m venv --clear .venv
    fi
    .venv/bin/pip install --quiet --disable-pip-version-check --editable ".[$1]"
    echo "$wanted" >"$receipt"
}

# CI must not pass with a site that lacks its bytecode.
build() {
    .venv/bin/python -m outfox_web.builder --out dist ${CI:+--require-precompiled}
}

lint() {
    .venv/bin/ruff check
    .venv/bin/ruff format --check
    .venv/bin/mypy
}

install_browser() {
    [[ -n ${OUTFOX_CHROMIUM:-} ]] && return
    for name in chromium chromium-browser google-chrome; do
        command -v "$name" >/dev/null && return
    done
    echo "Installing Chromium for the tests" >&2
    if [[ $EUID == 0 ]] && grep -qsx 'ID=debian' /etc/os-release; then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium >/dev/null
    else
        .venv/bin/playwright install chromium
    fi
}

case "${1:-build}" in
build)
    install site
    build
    ;;
serve)
    install site
    build
    exec .venv/bin/outfox serve "${@:2}"
    ;;
test)
    install dev
    [[ $# -gt 1 ]] || lint
    build
    install_browser
    OUTFOX_SITE=dist exec .venv/bin/pytest --numprocesses 2 --dist loadfile "${@:2}"
    ;;
lint)
    install dev
    lint
    ;;
-h | --help | help)
    usage
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
