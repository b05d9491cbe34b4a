"""Where a sheet is heading if its player follows the hints: boxes, foxes and each area's points."""
