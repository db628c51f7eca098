import gc
import os
import sys


def main() -> None:
    # Runs make few cycles, and a season's entries all stay alive, so collecting often is waste.
    gc.set_threshold(100_000)
    # A worker may be a new Python, which must not import a `random.py` from the user's folder.
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        # Imported here, so that Ctrl-C is quiet even while the program is loading.
        from .commands.main import run

        run()
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        gc.freeze()  # spares the collection at exit


if __name__ == "__main__":
    main()
