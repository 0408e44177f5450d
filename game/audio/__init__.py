"""From voices to samples: the sounds, the mixer, and the process that plays them."""
