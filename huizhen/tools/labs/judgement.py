"""The plug-in interface for judging a result against its range."""

from huizhen.labs.judgement import Flag, Judgement, judge
from huizhen.labs.ranges import Range, Subject

__all__ = ["Flag", "Judgement", "Range", "Subject", "judge"]
