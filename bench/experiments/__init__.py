"""Scripts that rebuild the figures in docs/. Run each as `python -m bench.experiments.NAME`."""
