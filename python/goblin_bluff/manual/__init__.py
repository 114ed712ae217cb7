"""The Field Manual: words from ``chapters.yaml``, numbers from the content and the rules."""

from goblin_bluff.manual.book import Chapter, Passage, chapters

__all__ = ["Chapter", "Passage", "chapters"]
