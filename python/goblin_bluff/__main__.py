"""Makes `python -m goblin_bluff` the same as the `goblin-bluff` command."""

from goblin_bluff.cli.app import main

if __name__ == "__main__":
    main()
