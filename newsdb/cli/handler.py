"""The program behind `receive --exec`."""

import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Sequence

import typer

from newsdb import Delivery
from newsdb.cli.output import to_json

_SHELL_OPERATORS = frozenset({"|", "||", "&", "&&", ";", "<", ">", ">>", ">&", "&>"})
_GRACE_SECONDS = 5


class Handler:
    """A command that is run without a shell, and sees an item only on its standard input."""

    def __init__(self, command: str) -> None:
        try:
            self._words = shlex.split(command)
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

    def handle(
        self, deliveries: Sequence[Delivery], *, keep_alive: Callable[[], object], every_seconds: float
    ) -> str | None:
        """Run the command once, with a line of JSON for each delivery. Returns why it failed, if it did."""
        lines = "".join(to_json(delivery.to_dict()) for delivery in deliveries)
        status = self._run(lines, keep_alive, every_seconds)
        if status < 0:
            return f"the command was ended by signal {-status}"
        return f"the command exited with {status}" if status else None

    def _run(self, message: str, keep_alive: Callable[[], object], every_seconds: float) -> int:
        """Return the exit status. If this process is interrupted, the command is stopped first."""
        # Unlike a pipe, a file cannot block us when the command does not read it.
        with tempfile.TemporaryFile() as stdin:
            stdin.write(message.encode())
            stdin.seek(0)
            process = subprocess.Popen(self._words, stdin=stdin)
            try:
                while (status := _wait(process, every_seconds)) is None:
                    keep_alive()
                return status
            finally:
                process.terminate()
                if _wait(process, _GRACE_SECONDS) is None:
                    process.kill()
                    process.wait()


def _wait(process: subprocess.Popen[bytes], seconds: float) -> int | None:
    try:
        return process.wait(seconds)
    except subprocess.TimeoutExpired:
        return None


def _refusal(reason: str) -> typer.BadParameter:
    return typer.BadParameter(reason, param_hint="'--exec'")
