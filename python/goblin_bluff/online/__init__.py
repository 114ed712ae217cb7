"""Tables with friends: the protocol, the server and the client. docs/protocol.md is the contract.

``hub``, ``room`` and ``sitting`` rule the tables and do no I/O. ``server`` joins them to the
sockets of ``connection`` and to the disk in ``journal``; ``client`` is the other end. Nothing is
imported here, so that offline play pays for none.
"""
