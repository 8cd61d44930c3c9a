"""What every family of rules shares. A game is a `State`, which changes only by `decisions.apply`.

`state.pending` is a stack. The phase is at the bottom, and the top is the decision that the game waits for.

- **To add an action,** subclass `decisions.Action`, and list it in the `actions` of each phase that allows it.
- **To add a decision,** subclass `decisions.Decision`, and `ask` it from the action that causes it. Work that must
  wait for the answer is a `decisions.Task`, queued after it with `state.later`.
- **To add a kind of attack,** subclass `attacks.OpenAttack`, and queue it from the action that aims.
- **To add a phase,** subclass `turns.Phase`, and name it in the `phases` of its `rulebook.Family`. The `phases` of a
  rulebook, which `game/rulebook/` writes, then say when it is played. `setup.SetupPhase` is an example.
- **To add a goal,** write a function like those in `victory.GOALS`, and name it in the family's `goals`.

A caller and the random bot can then play it, with undo and saving. The play page also needs a label for each new action
in `words/orders.py`, and a sentence in `words/events.py` for each new event that is given to `state.record`.
`tests/play/test_core.py` adds a phase, an action, a decision and a task in this way.
"""
