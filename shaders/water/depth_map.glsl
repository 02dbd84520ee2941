/* The values of a map bed, one to a cell, for both the waves and the land. src/water/shore_maps.c binds it. */
uniform sampler2D depth_map;
