"""What the page can ask of the solver's worker. Both sides import these declarations.

To add a job, declare it here and write the module of the same name in `worker/jobs/`.
"""

from dataclasses import dataclass
from typing import Generic, TypeVar

Request = TypeVar("Request")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Job(Generic[Request, Result]):
    """A job takes one request and gives any number of results. `wire` must know both types."""

    name: str
    request: type[Request]
    result: type[Result]
