"""Figures worked out from results, for pages and the API alike. Nothing here writes.

Each function makes a fixed number of queries, however much there is to count.
"""
