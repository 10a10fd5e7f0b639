"""Typing into a real terminal."""

import signal

import pexpect

from tests.table import COMMAND, environment

CTRL_C, CTRL_D, UP = "\x03", "\x04", "\x1b[A"


class Terminal:
    def __init__(self, table, words, program=COMMAND, **extra):
        env = environment(
            TERM="xterm",
            NO_COLOR="1",
            PROMPT_TOOLKIT_NO_CPR="1",
            XDG_STATE_HOME=str(table.folder / "state"),
        )
        self.child = pexpect.spawn(
            program[0],
            [*program[1:], *words],
            cwd=table.folder,
            env=env | extra,
            encoding="utf-8",
            timeout=60,
            dimensions=(40, 200),
            # A test run started in the background ignores Ctrl-C, and would hand that down.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.child.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    def see(self, text):
        """Wait for this text, and give what came before it."""
        self.child.expect_exact(text)
        return self.child.before

    def press(self, keys):
        self.child.send(keys)

    def answer(self, prompt, text):
        self.see(prompt)
        self.press(f"{text}\r")

    def cancel(self, key):
        """Stop a prompt for a die. Python misses a Ctrl-C that comes just before it reads."""
        for _ in range(30):
            self.press(key)
            if self.child.expect_exact(["Stopped.", pexpect.TIMEOUT], timeout=2) == 0:
                return
        raise AssertionError("The prompt did not stop.")

    def finish(self):
        """Wait for the end, and give the exit code."""
        self.child.expect(pexpect.EOF)
        assert "Traceback" not in self.child.before
        return self.child.wait()
