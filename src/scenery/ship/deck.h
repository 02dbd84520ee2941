/* Where one can stand on the ship. */
#pragma once

/* The height of the deck at a point of the ship's frame, or -INFINITY over the side. */
double ship_deck_height(double ahead, double to_starboard);
