"""From a Repertoire and a Body to bones' matrices, for many animals at once.

The last axis of every array is the animal's, which lets numpy run along them. Points are right, up and ahead,
in heights. A matrix's rows are where those three axes go, and then where the origin goes.
"""
