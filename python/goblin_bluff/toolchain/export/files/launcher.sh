#!/bin/sh
# Starts Goblin Bluff. `./goblin-bluff --help` lists what else it can do.
self=$0
[ -L "$self" ] && self=$(readlink -f "$self")
case $self in
    /*) runtime=${self%/*}/runtime ;;
    */*) runtime=$PWD/${self%/*}/runtime ;;
    *) runtime=$PWD/runtime ;;
esac

if [ $# -eq 0 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    # The engine names its dynamic loader relative to this folder.
    cd "$runtime" && exec ./goblin-bluff.bin
fi
exec "$runtime/python/bin/python3" -I -X utf8 -m goblin_bluff "$@"
