"""Lessons: short scripted matches on the real table, which are neither saved nor counted."""

from goblin_bluff.lesson.link import LessonLink
from goblin_bluff.lesson.script import Lesson, Step, lesson
from goblin_bluff.lesson.tutor import Tutor, tutor

__all__ = ["Lesson", "LessonLink", "Step", "Tutor", "lesson", "tutor"]
