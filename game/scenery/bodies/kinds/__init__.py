"""A file for each kind, with the Anatomy of its MALE, its FEMALE and its YOUNG."""
