"""From numbers to a description of a drawing, and from that to a file."""
