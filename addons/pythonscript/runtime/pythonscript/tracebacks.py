"""Turns an exception into what the engine's log shows."""

import os.path
import traceback


def _is_ours(file: str) -> bool:
    """Compare normalised paths: the loader's has ".." in it, and on Windows both kinds of slash."""
    runtime, file = (os.path.normcase(os.path.normpath(p)) for p in (f"{__file__}/../..", file))
    return file.startswith(runtime + os.path.sep)


def describe(error: BaseException, culprit: object = None) -> tuple[str, str, str, int]:
    """Return the message and the function, file and line to blame, leaving out our own frames."""
    report = traceback.TracebackException.from_exception(error)
    if theirs := [frame for frame in report.stack if not _is_ours(frame.filename)]:
        report.stack = traceback.StackSummary.from_list(theirs)
    headline = f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError) and error.filename:
        return f"SyntaxError: {error.msg}", "", error.filename, error.lineno or 1
    if code := getattr(culprit, "__code__", None):
        return f"{headline}, in the result", code.co_name, code.co_filename, code.co_firstlineno
    if not report.stack:
        return headline, "", "", 0
    last = report.stack[-1]
    details = "".join(report.format()).rstrip().removesuffix(headline).rstrip()
    return f"{headline}\n{details}", last.name, last.filename, last.lineno or 0
