"""One's own card layout: an SVG whose named rectangles are filled from the deck."""
