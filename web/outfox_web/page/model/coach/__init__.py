"""Reviews and what comes of them: digests, analysis, practice and progress."""
