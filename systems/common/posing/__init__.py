"""From a Repertoire and a Body to bones' matrices, for many animals at once.

Points are right, up and ahead, in heights. They are rows, so a matrix's rows are where its axes and origin go.
"""
