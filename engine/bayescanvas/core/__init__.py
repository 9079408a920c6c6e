"""What every layer uses: errors and notes, translated messages, progress, limits and caches."""
