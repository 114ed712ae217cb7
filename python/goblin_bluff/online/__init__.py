"""Tables with friends: the protocol, the server and the client. docs/protocol.md is the contract.

``hub`` holds every table and ``room`` is one of them; these do no I/O. ``server`` joins them to the
sockets in ``listener`` and to the disk in ``journal``; ``client`` is the other end. Nothing is
imported here, so that offline play pays for none.
"""
