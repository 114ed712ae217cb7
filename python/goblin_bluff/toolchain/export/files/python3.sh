#!/bin/sh
# Runs this Python on the game's own libraries, whatever the working directory.
# $ORIGIN is for the loader to expand, not for the shell.
exec "${0%/*}/../../lib/LOADER" --library-path '$ORIGIN/../../lib' --argv0 "$0" "$0.bin" "$@"
