"""Just enough of Flet's protocol to join a table without a browser."""

import msgpack
from flet.messaging.protocol import MessageAction


def socket_address(address):
    return address.replace("http://", "ws://") + "ws"


def send(socket, action, body):
    socket.send(b"\x00" + msgpack.packb([action.value, body]))


def first_screen(socket, words, session=""):
    """Joins, and returns all that the server sends until the words have come."""
    send(socket, MessageAction.REGISTER_CLIENT, {"session_id": session, "page_name": "", "page": {"web": True}})
    heard = b""
    while words.encode() not in heard:
        heard += socket.recv(timeout=30)
    return heard
