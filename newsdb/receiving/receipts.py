"""Receipts: text that names one hand-out. It is signed, so that a client may be trusted to hold it."""

import base64
import hmac
import re
import struct

from newsdb.repository.delivery.leases import Lease
from newsdb.values import checks

_NUMBERS = struct.Struct(">" + "q" * (len(Lease._fields) + 1))
_SIGNATURE_BYTES = 16


def write(lease: Lease, attempts: int, item_name: str, secret: str) -> str:
    """The item's id is signed too, because a rollback frees its key for another item."""
    numbers = _NUMBERS.pack(*lease, attempts)
    signature = hmac.digest(secret.encode(), numbers + item_name.encode(), "sha256")[:_SIGNATURE_BYTES]
    return base64.urlsafe_b64encode(numbers + signature).decode().rstrip("=")


def read(receipt: object) -> tuple[Lease, int]:
    """The lease and the earlier attempts that a receipt claims. Writing it again shows if they are true."""
    length = -(-(_NUMBERS.size + _SIGNATURE_BYTES) * 4 // 3)
    if not isinstance(receipt, str) or not re.fullmatch(rf"[\w-]{{{length}}}", receipt, re.ASCII):
        raise checks.refusal("receipt", "the text of a delivery's receipt", receipt)
    *lease, attempts = _NUMBERS.unpack_from(base64.urlsafe_b64decode(receipt + "=="))
    return Lease(*lease), attempts
