"""Tables in; scenes and lessons in and out."""
