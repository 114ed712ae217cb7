"""`python -m pythonscript.build`, as a file that can be run without setting PYTHONPATH."""

from pythonscript.build.__main__ import main

if __name__ == "__main__":
    main()
