"""The networks of fused and of the Prog-BiRNN models."""
