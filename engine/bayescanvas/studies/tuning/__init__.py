"""The ECM against a method's main setting."""
