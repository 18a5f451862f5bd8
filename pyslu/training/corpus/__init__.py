"""A dataset made ready for any learner. `corpus.build_corpus` runs the stages."""
