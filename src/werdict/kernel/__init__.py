"""What the compiled modules share: memory, interruption, and the graph that holds a text's readings."""
