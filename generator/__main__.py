"""Where the bagkit command starts, and `python -m generator` too."""

import sys


def main() -> None:
    """Click answers Ctrl+C only once it is running, and only if no library has turned it into another error."""
    interrupts: list[int] = []

    def interrupt(number: int, _frame: object) -> None:
        interrupts.append(number)
        raise KeyboardInterrupt

    try:
        import signal

        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, interrupt)
        from generator import cli

        cli.main()
    except (KeyboardInterrupt, Exception) as problem:
        if interrupts or isinstance(problem, KeyboardInterrupt):
            sys.exit("\nAborted!")
        raise


if __name__ == "__main__":
    main()
