"""What the three state machines share: two handles on one database, and a model that they must match."""

from contextlib import ExitStack

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from newsdb import NotFoundError
from tests.models.invariants import breaches
from tests.support import plain_connection


def one_of(*values):
    """Any of a few values. Small domains make ties, repeats and exact boundaries common."""
    return st.sampled_from(values)


def topic_lists(*choices):
    """Any of a few lists of topics, each written as one string of words."""
    return one_of(*choices).map(str.split)


def outcome(target, method, *args, **kwargs):
    try:
        return getattr(target, method)(*args, **kwargs)
    except NotFoundError:
        return NotFoundError


class Comparison(RuleBasedStateMachine):
    """Makes each call on a real handle and on the model. A second handle checks what the first has done."""

    def __init__(self, target, open_handle, model):
        super().__init__()
        self.closing = ExitStack()
        self.connection = self.closing.enter_context(plain_connection(target))
        self.open_handle, self.model = open_handle, model
        self.real, self.other = open_handle(), open_handle()

    def both(self, method, *args, **kwargs):
        actual = outcome(self.real, method, *args, **kwargs)
        expected = outcome(self.model, method, *args, **kwargs)
        assert actual == expected
        assert type(actual) is type(expected)

    @rule(reopen=st.booleans())
    def change_handles(self, reopen):
        if reopen:
            self.real.close()
            self.other.close()
            self.real, self.other = self.open_handle(), self.open_handle()
        else:
            self.real, self.other = self.other, self.real

    @invariant()
    def the_tables_keep_their_invariants(self):
        assert breaches(self.connection) == []

    def teardown(self):
        self.closing.close()
        self.real.close()
        self.other.close()


def run(machine, new_target, *, examples, steps):
    budget = settings(
        max_examples=examples,
        stateful_step_count=steps,
        report_multiple_bugs=False,
        phases=[Phase.generate],
    )
    run_state_machine_as_test(lambda: machine(new_target()), settings=budget)
