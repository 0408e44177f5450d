"""The screens: each lists what can be chosen on it, and draws itself."""
