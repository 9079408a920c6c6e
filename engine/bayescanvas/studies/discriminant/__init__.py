"""A whole discriminant analysis, in the conventions of SPSS's DISCRIMINANT: the Analysis tab and the report.

Each module computes some statistics and makes their tables. One that does not apply raises a Problem.
"""
