"""Ways to falsify one line of a log, which a referee must notice."""


def change(**values):
    def tamper(log, line):
        log[line] |= {key: value(log[line][key]) if callable(value) else value for key, value in values.items()}

    return tamper


def drop(log, line):
    del log[line]


def repeat(times=1):
    def tamper(log, line):
        log[line:line] = [log[line]] * times

    return tamper


def add(**event):
    def tamper(log, line):
        log.insert(line + 1, {"turn": log[line]["turn"], "side": log[line]["side"], **event})

    return tamper
