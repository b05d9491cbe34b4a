"""Advice for Outfox: value search for dice not yet thrown, CP-SAT for dice on the table."""
