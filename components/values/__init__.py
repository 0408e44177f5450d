"""The types of the components' fields, and their pure maths."""
