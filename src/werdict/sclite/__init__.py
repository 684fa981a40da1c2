"""NIST sclite's flags, counts and reports, over werdict's readers and aligner."""
