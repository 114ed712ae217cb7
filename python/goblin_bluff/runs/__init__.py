"""The Long Con at this machine: starting, saving and showing a run, and what runs have opened."""

from goblin_bluff.runs.runner import RunChoice, Runner, runner

__all__ = ["RunChoice", "Runner", "runner"]
