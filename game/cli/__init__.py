"""The `safari-ride` commands. Each imports what it needs when it runs, so `--help` is quick."""

import os

# Our matrices and searches are small, and between them the idle threads of numpy's BLAS and of pykdtree spin
# on the cores that the renderer needs. Each reads its limit as it loads, so this comes before any command.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")
