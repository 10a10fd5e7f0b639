"""The process behind `campaign` and `python -m ledger`."""

import gc
import sys


def main() -> None:
    # Imports and folds make a great many objects and almost no cycles. Collecting among them
    # takes a tenth of a table command's time, and as much again on the way out.
    gc.set_threshold(200_000)
    try:
        from ledger.cli.main import run

        code = run()
    except KeyboardInterrupt:
        code = 130
    finally:
        # Completion ends with an exit of its own.
        gc.freeze()
    sys.exit(code)


if __name__ == "__main__":
    main()
