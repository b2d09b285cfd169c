"""The program behind `receive --exec`."""

import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence

import typer

from newsdb import Delivery
from newsdb.cli.output import to_json

_SHELL_OPERATORS = frozenset({"|", "||", "&", "&&", ";", "<", ">", ">>", ">&", "&>"})
_GRACE_SECONDS = 5


class Handler:
    """A command that is run without a shell, and sees an item only on its standard input."""

    def __init__(self, command: str) -> None:
        try:
            self._words = _split(command)
            # Outside POSIX mode quotes stay on, so only a bare operator is a word of its own.
            lexer = shlex.shlex(command, punctuation_chars=True)
            lexer.commenters = ""
            needs_shell = not _SHELL_OPERATORS.isdisjoint(lexer)
        except ValueError as error:
            raise _refusal(str(error).lower()) from None
        if needs_shell:
            raise _refusal("it is not run by a shell; for a pipe or redirection, write \"sh -c '...'\"")
        if not self._words or not shutil.which(self._words[0]):
            raise _refusal(f"{''.join(self._words[:1])!r} is not a program that can be run")

    def handle(self, deliveries: Sequence[Delivery]) -> str | None:
        """Run the command once, with a line of JSON for each delivery. Returns why it failed, if it did."""
        status = self._run("".join(to_json(delivery.to_dict()) for delivery in deliveries))
        if status < 0:
            return f"the command was ended by signal {-status}"
        return f"the command exited with {status}" if status else None

    def _run(self, message: str) -> int:
        """Return the exit status. If this process is interrupted, the command is stopped first."""
        # Unlike a pipe, a file cannot block us when the command does not read it.
        with tempfile.TemporaryFile() as stdin:
            stdin.write(message.encode())
            stdin.seek(0)
            process = subprocess.Popen(self._words, stdin=stdin)
            try:
                return process.wait()
            finally:
                process.terminate()
                try:
                    process.wait(_GRACE_SECONDS)
                except subprocess.TimeoutExpired:
                    process.kill()
                    process.wait()


def _split(command: str) -> list[str]:
    """As a POSIX shell splits it, except that on Windows a backslash belongs to a path."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape = ""
    return list(lexer)


def _refusal(reason: str) -> typer.BadParameter:
    return typer.BadParameter(reason, param_hint="'--exec'")
