"""Pairing, scoring, and the one pipeline that joins the parts."""
