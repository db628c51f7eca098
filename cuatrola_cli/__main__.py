import sys


def main() -> None:
    try:
        # Imported here, so that Ctrl-C is quiet even while the program is loading.
        from .commands.main import run

        run()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
