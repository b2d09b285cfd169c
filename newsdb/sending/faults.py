"""Why a message was not taken, in our own words. Those of a service or a library may repeat a secret."""

import smtplib
import socket
import ssl
from collections.abc import Iterator
from contextlib import suppress
from http import HTTPStatus
from typing import Literal, NamedTuple

import requests
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

_LONGEST_WAIT_S = 24 * 3600
_HTTP_MEANINGS = {
    400: "the message or the recipient was refused",
    401: "the password or token was refused",
    403: "the password or token does not allow it",
    404: "there is no such recipient or path",
    410: "the recipient is gone",
    413: "the message is too large",
    429: "too many requests",
}
_SMTP_LOGIN_REQUIRED = 530


class Fault(NamedTuple):
    #: The end of the sentence "The notification failed with ...".
    cause: str
    #: A busy service has asked for fewer messages. A late one did not answer, or said to try later.
    kind: Literal["refused", "busy", "late"] = "refused"
    #: How long the service asked us to wait, if it said.
    wait_s: float | None = None
    #: The recipient of a mail that the cause names.
    mailbox: str = ""

    def without_mailbox(self) -> "Fault":
        cause = (
            self.cause.replace(f"the recipient {self.mailbox} ", "a recipient ")
            if self.mailbox
            else self.cause
        )
        return self._replace(cause=cause, mailbox="")


UNEXPLAINED = Fault("no cause given (check the URL and its recipients)")


def of_response(response: requests.Response) -> Fault:
    status, wait_s = response.status_code, _retry_after_s(response)
    cause = f"HTTP {status} ({_HTTP_MEANINGS[status]})" if status in _HTTP_MEANINGS else f"HTTP {status}"
    if status == HTTPStatus.TOO_MANY_REQUESTS or (status == HTTPStatus.SERVICE_UNAVAILABLE and wait_s):
        return Fault(cause, "busy", wait_s)
    return Fault(f"{cause} (the answer did not confirm the message)" if response.ok else cause)


def _retry_after_s(response: requests.Response) -> float | None:
    value = response.headers.get("Retry-After", "")
    with suppress(InvalidHeader, ValueError, OverflowError):
        # The standard has whole seconds or a date, but some services add a fraction.
        seconds = float(value) if value.replace(".", "", 1).isdecimal() else Retry().parse_retry_after(value)
        return min(max(seconds, 1), _LONGEST_WAIT_S)
    return None


def of_recipient(mailbox: str, code: int) -> Fault:
    return _of_reply(code, f"the recipient {mailbox} was refused")._replace(mailbox=mailbox)


def of_error(error: OSError, port: int | None) -> list[Fault]:
    """The errors of requests, smtplib and ssl are all kinds of `OSError`."""
    match error:
        case smtplib.SMTPRecipientsRefused():
            return [of_recipient(mailbox, code) for mailbox, (code, _) in error.recipients.items()]
        case smtplib.SMTPAuthenticationError():
            return [_of_reply(error.smtp_code, "the user name or password was refused")]
        case smtplib.SMTPResponseException() if error.smtp_code == _SMTP_LOGIN_REQUIRED:
            return [_of_reply(error.smtp_code, "the server demands a password or TLS")]
        case smtplib.SMTPSenderRefused():
            return [_of_reply(error.smtp_code, "the sender was refused")]
        case smtplib.SMTPDataError():
            return [_of_reply(error.smtp_code, "the message was refused")]
        case smtplib.SMTPResponseException() if error.smtp_code > 0:
            return [_of_reply(error.smtp_code, "the server refused to go on")]
        case smtplib.SMTPNotSupportedError() if "STARTTLS" in str(error):
            return [Fault("a server that offers no TLS (check the port and mode)")]
        case smtplib.SMTPNotSupportedError() if "AUTH" in str(error):
            return [Fault("a server that takes no password (it may need TLS first)")]
    return [_of_connection(error, f"port {port}" if port else "its port")]


def _of_reply(code: int, meaning: str) -> Fault:
    if 400 <= code < 500:
        return Fault(f"SMTP {code} ({meaning} for now)", "late")
    return Fault(f"SMTP {code} ({meaning})")


def _of_connection(error: OSError, port: str) -> Fault:
    for each in _with_causes(error):
        match each:
            case requests.exceptions.ProxyError():
                return Fault("a proxy that could not be used")
            case ssl.SSLCertVerificationError():
                return Fault("a TLS certificate that is untrusted, out of date or for another host")
            case ssl.SSLError():
                return Fault(f"a TLS error on {port} (it may not speak TLS)")
            case requests.ConnectTimeout():
                return Fault(f"a timeout in connecting to {port}", "late")
            case TimeoutError() | requests.Timeout():
                return Fault(f"a timeout on {port} (the message may have arrived)", "late")
            case socket.gaierror():
                return Fault("a host name that was not found")
            case ConnectionRefusedError():
                return Fault(f"a refused connection to {port}")
    return Fault(f"a broken connection to {port} (check the network, and whether it needs TLS)")


def _with_causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__ or error.__context__
