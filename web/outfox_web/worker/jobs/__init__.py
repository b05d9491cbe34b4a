"""What the page can ask of the solver: one module for each job.

A job is `async def run(request, context)`, a generator. It yields each result as a JSON object,
and None between slices of work, so that other jobs get their turn and it can be cancelled.
"""
