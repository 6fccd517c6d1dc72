# Sourced after has.sh: installs the browser tests' packages and finds their browsers.
# shellcheck shell=bash

from_debian() {
  has apt-get && [ "$(id -u)" = 0 ] && apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"
}

find_program() {
  for name in "$@"; do command -v "$name" && return; done
  true
}

has npm || { echo "The browser tests need Node.js 20 or later: https://nodejs.org" >&2; exit 1; }
[ tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ] ||
  npm ci --prefix tests/browser --no-audit --no-fund
export PATH="$PWD/tests/browser/node_modules/.bin:$PATH"

# need_chromium PREFERRED, a Debian package and its program.
need_chromium() {
  [ -z "${CHROMIUM:-}" ] || return 0
  has "$1" || from_debian "$1" || true
  CHROMIUM=$(find_program "$1" chromium chromium-browser google-chrome)
  # An empty CHROMIUM leaves the choice to Playwright, which then uses its own download.
  [ -n "$CHROMIUM" ] || playwright install chromium
  export CHROMIUM
}

FIREFOX=${FIREFOX:-$(find_program firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox)}
if [ -z "$FIREFOX" ]; then
  if from_debian firefox-esr; then
    FIREFOX=$(find_program firefox-esr)
  else
    FIREFOX=$(browsers install firefox@stable --path "$tools/firefox" --format "{{path}}")
  fi
fi
export FIREFOX

# Safari's engine, as WebKitGTK has it. It needs a display, which Xvfb stands in for.
has WebKitWebDriver && has xvfb-run || from_debian webkit2gtk-driver xvfb xauth ||
  echo "The WebKit test needs WebKitWebDriver and xvfb-run (Debian's webkit2gtk-driver and xvfb)." >&2

# Without a Chinese font, the layout tests would measure empty boxes.
! has fc-list || [ -n "$(fc-list :lang=zh)" ] || from_debian fonts-wqy-microhei || true
