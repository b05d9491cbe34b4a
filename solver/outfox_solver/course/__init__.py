"""The strategy courses.

`syllabus` says what each lesson advises. `survey` counts what the adviser does, `trials` measures
what following a lesson gains, and `drills` finds positions to practise it on.
"""
