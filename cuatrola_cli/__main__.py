import gc
import sys


def main() -> None:
    # Runs make few cycles, and a season's entries all stay alive, so collecting often is waste.
    gc.set_threshold(100_000)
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
