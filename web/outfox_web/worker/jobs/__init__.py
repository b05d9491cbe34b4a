"""One module for each job that `outfox_web.jobs` declares, with the job's name and a `run`."""
