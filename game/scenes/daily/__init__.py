"""Today's road: its time trial, its assignment, its card, and the days before."""
