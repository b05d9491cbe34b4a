"""What a job may use besides its request."""

from typing import Protocol


class CpSatError(RuntimeError):
    """CP-SAT could not be loaded, or its worker failed. A later solve tries again."""


class Context(Protocol):
    async def cp_sat(self, model: bytes, parameters: bytes, /) -> bytes:
        """Solve a serialised `CpModelProto` and return the serialised `CpSolverResponse`.

        The `SatParameters` must set `num_workers` to 1. Cancelling the job stops the solve.
        """
