"""Tables, connections, locks, upgrades and waiting. `sqlite` and `postgresql` hold every difference.

The path of a call
------------------
The repository's work is a function of a `Transaction`, and `Store` runs it. The transaction takes the write
lock if it writes (`locks`), borrows a connection (`pool`), begins, runs the work's queries (`query`),
commits, and gives both back. A `Backend` stands for a database, and a `Link` for one connection to it.

- The transaction first reads its format's marker, and so fails if the database has been upgraded (`schema`).
- After a fault that may pass, the store runs the work again, so work changes nothing but the database.
- Inside the caller's own `transaction()`, the work runs under a savepoint, unless it never needs undoing.
  `openers` says whose block it is.
- Under `using`, it runs under a savepoint of the application's connection (`joined`), which `hosts` finds
  and a `Borrowed` wraps. It takes no connection from the pool. `event_loops` has what asyncio adds.
- Threads that are waiting to write to a file may have their work run by the first of them (`shared_commits`).

Ctrl-C
------
Python can raise KeyboardInterrupt as any function starts or any built-in one returns, which includes the
moment between taking something and entering the `try` that would give it back. Afterwards the call must be
whole or absent, no lock may be held, and the handle must work. Five rules see to that:

1. Everything is taken on behalf of a holder, in one atomic step, and given back by naming the holder. So
   `Transaction.end` can be called at any point, without knowing how far `begin` got (`locks`, `pool`).
2. Tidying up can itself be interrupted, so it is called from two nested handlers, and a second call completes
   the first (`store`). Nothing guards against a second Ctrl-C.
3. What was cut short is not trusted. A server's connection is closed, which never waits (`pool`,
   `postgresql.connection`), and a block in which a call was interrupted cannot commit (`transaction`).
4. No wait is beyond its reach. Locks and sockets are polled, and SQLite's own waits are kept short.
5. It is never swallowed. If a driver or SQLAlchemy fails while tidying up after it, the interrupt is raised
   in place of that error (`raise_hidden_interrupt`).

A `with` statement has two more such moments, which `blocks` covers. tests/safety/test_interrupts.py strikes
at every point in turn.

Forks
-----
A child must never use, or even close, a connection that it inherited. `forks` says how that is arranged.
"""
