#!/usr/bin/env bash
# npm's `prepare`: builds the package, before it is packed or installed from git.
set -euo pipefail

# npm prepares a git URL by running `npm install` in a clone, and hands its own --global down to that. So the clone,
# which is about to be deleted, gets linked where the package is about to be unpacked. Give the package its folder back.
installed="${npm_config_global_prefix:-}/lib/node_modules/turnwright"
if [ -n "${_PACOTE_NO_PREPARE_:-}" ] && [ -L "$installed" ] && [ "$installed" -ef . ]; then
  rm "$installed"
  mkdir "$installed"
fi

exec make --silent package 1>&2
