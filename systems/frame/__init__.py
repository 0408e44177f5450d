"""Systems that derive one picture. None writes carried state."""
