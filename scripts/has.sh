# Sourced by the scripts that install things.
# shellcheck shell=bash

tools="${XDG_CACHE_HOME:-$HOME/.cache}/bullpen"

has() { command -v "$1" >/dev/null; }
