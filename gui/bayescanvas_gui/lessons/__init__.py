"""Playing, presenting and making lessons."""
