"""From files as people keep them to sides that pair: IDs, excerpts, locks and metadata."""
