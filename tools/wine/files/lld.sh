#!/bin/sh
# Links with lld, in seconds, where ld takes many minutes. Debian's MinGW ignores -fuse-ld, so it
# is given this as its -wrapper, and passes the linker that it would have run as the first argument.
shift
exec ld.lld "$@"
