"""An event does not say which drawing the client had. But a call to no control is answered at once, in order."""

import asyncio
from collections.abc import Callable
from typing import Any

import flet as ft
from flet.messaging.protocol import InvokeMethodRequestBody, Message, MessageAction

_NOBODY = -7


def ask_for_receipt(page: ft.Page, mark: int) -> None:
    if connection := page.session.connection:
        call = InvokeMethodRequestBody(control_id=_NOBODY, call_id=str(mark), name="receipt", args={})
        connection.send_message(Message(MessageAction.INVOKE_METHOD, call))


def listen_for_receipts(page: ft.Page, heard: Callable[[int], None]) -> None:
    handle = page.session.handle_invoke_method_results

    def sorting(control: int, call: str, *answer: Any) -> None:
        if control != _NOBODY:
            handle(control, call, *answer)
        elif call.isdecimal():  # Flet starts a task for each event, so a receipt must wait its turn too.
            asyncio.get_running_loop().call_soon(heard, int(call))

    page.session.handle_invoke_method_results = sorting  # type: ignore[method-assign,assignment]
