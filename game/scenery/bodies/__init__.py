"""The shipped animals as solids. A file in kinds/ describes each, and `catalog.body_of` builds it.

Here, points are ahead, up and out to the right, in any unit: the shipped kinds use centimetres. Only the
right half of an animal is described, and the left mirrors it.
"""
