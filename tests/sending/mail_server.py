"""A mail server on loopback that holds lines to their legal length, and refuses what a test tells it to."""

import email
import email.policy
import socketserver
import threading
from contextlib import contextmanager

LONGEST_LINE = 1000


class Session(socketserver.StreamRequestHandler):
    disable_nagle_algorithm = True

    def handle(self):
        self.recipients = []
        self.say("220 ready")
        for line in self.rfile:
            command = line.decode().strip().lower()
            refusal = next((reply for part, reply in self.server.refusals.items() if part in command), None)
            self.say(refusal or self.obey(command))

    def say(self, reply):
        self.wfile.write(f"{reply}\r\n".encode())

    def obey(self, command):
        if command.startswith("rcpt"):
            self.recipients.append(command.partition("<")[2].partition(">")[0])
        if command != "data":
            replies = {"ehlo": "250-hello\r\n250 AUTH PLAIN", "auth": "235 welcome", "quit": "221 bye"}
            return replies.get(command[:4], "250 ok")
        self.say("354 go on")
        lines, recipients, self.recipients = list(iter(self.rfile.readline, b".\r\n")), self.recipients, []
        if max(map(len, lines)) > LONGEST_LINE:
            return "500 line too long"
        text = b"".join(line.removeprefix(b".") for line in lines)
        self.server.mails.append(email.message_from_bytes(text, policy=email.policy.default))
        self.server.recipients += recipients
        return "250 taken"


class MailServer(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Session)
        #: The reply to any command that contains the key.
        self.refusals = {}
        self.mails, self.recipients = [], []

    def handle_error(self, *_):
        """A client that speaks TLS to it is no news."""

    def url(self, more="", *, login="", mode="insecure"):
        query = f"mode={mode}&from=news@example.org&to=reader@example.org{more}"
        return f"mailto://{login}127.0.0.1:{self.server_address[1]}?{query}"


@contextmanager
def running():
    with MailServer() as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()
