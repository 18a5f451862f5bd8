"""The SVM and the confidence, which every model has."""
