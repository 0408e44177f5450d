"""Group pairs of places on a road into the meetings of two stretches that they belong to."""

import numpy as np
from scipy import sparse
from scipy.spatial import KDTree

from components.values.spaces import Floats, Ints


def meeting_numbers(first: Floats | Ints, second: Floats | Ints, reach: float) -> Ints:
    """Two pairs are of one meeting if both their places are within `reach` of each other on the road."""
    count = len(first)
    tree = KDTree(np.column_stack((np.minimum(first, second), np.maximum(first, second))))
    links = tree.query_pairs(reach, p=np.inf, output_type="ndarray")
    graph = sparse.coo_array((np.ones(len(links), bool), tuple(links.T)), shape=(count, count))
    numbers: Ints = sparse.csgraph.connected_components(graph, directed=False)[1]
    return numbers
