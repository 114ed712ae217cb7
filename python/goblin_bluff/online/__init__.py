"""Tables with friends: the protocol, the server and the client. docs/protocol.md is the contract.

``hub``, ``room`` and ``sitting`` rule the tables and do no I/O. ``server`` and ``client`` hold the
sockets, and ``journal`` the disk. Nothing is imported here, so that offline play pays for none.
"""
