"""What is written over the picture, as plain marks that the window draws."""
