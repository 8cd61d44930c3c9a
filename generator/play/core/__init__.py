"""What every family of rules shares. A game is a `State`, which changes only by `decisions.apply`.

`state.pending` is a stack. The phase is at the bottom, and the top is the decision that the game waits for.

- **To add an action,** subclass `decisions.Action`, and list it in the `actions` of each phase that allows it.
- **To add a decision,** subclass `decisions.Decision`, and `ask` it from the action that causes it. Work that must
  wait for the answer is a `decisions.Task`, queued after it with `state.later`.
- **To add a kind of attack,** subclass `attacks.OpenAttack`, and queue it from the action that aims.
- **To add a phase,** subclass `turns.Phase`, and name it in the `phases` of its `rulebook.Family`. The `phases` of a
  rulebook then say when it is played. `setup.SetupPhase` is an example.
- **To add a goal,** write a function like those in `victory.GOALS`, and name it in the family's `goals`.
"""
