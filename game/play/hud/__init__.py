"""The heads-up display, as lists of panels, text and icons that the window draws."""
