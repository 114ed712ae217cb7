"""Lessons: short scripted matches on the real table, which are neither saved nor counted."""

from goblin_bluff.session.lesson.link import LessonLink
from goblin_bluff.session.lesson.script import Lesson, Step, lesson
from goblin_bluff.session.lesson.tutor import Tutor, tutor

__all__ = ["Lesson", "LessonLink", "Step", "Tutor", "lesson", "tutor"]
