/* Debian strips Godot's file of this name. Mbed TLS's own platform layer serves in its place. */
#include "platform.c"
#include "platform_util.c"
