import gc
import sys


def main() -> None:
    # Most runs are short and make few cycles, so collecting every 700 objects is wasted time.
    gc.set_threshold(50_000)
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
