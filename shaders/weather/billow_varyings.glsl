VARYING Billow {
    vec2 uv;
    float clearance;          /* over the sea, in radii */
    flat vec3 sun, up;        /* directions in the sprite's axes, with z towards the eye */
    flat vec3 direct, skylight, haze; /* radiances */
    flat float against;       /* how much the sun shines through its thin parts */
    flat float erosion, opacity, mip_level;
} billow;
