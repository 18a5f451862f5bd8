"""What training adds to the examples."""
