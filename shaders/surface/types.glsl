/* The structs of surface.glsl, in a file of their own so that a host can define its functions in between. */

#define real SURFACE_REAL

struct SurfaceWave {
    real dx, dz; /* unit heading */
    real k;      /* wavenumber */
    real phase;  /* at the origin, now */
    real a, b;   /* vertical and horizontal amplitude */
    real omega;
};

/* One octave of noise, on a lattice in x, z and time that repeats, so that hosts can wrap their offsets. */
#define SURFACE_NOISE_PERIOD 256
struct SurfaceOctave {
    real kx, kz;                 /* the lattice's first axis, in cells per metre; the second is square to it */
    real u, v, w;                /* where the origin is in the lattice, now */
    real rate;                   /* cells of w per second */
    real period;                 /* cells of w after which it repeats: fewer than the lattice's in a loop */
    real height, warp_x, warp_z; /* how much it adds to each */
};

struct SurfaceBed {
    real x, z;           /* its centre */
    real half_x, half_z; /* of the part that has a shape */

    real radius; /* of a round shoreline, roughly */
    real side;   /* where the water is: 1 outside an island, -1 inside a pond, 0 over a flat bed */
    real depth;  /* of the shelf */
    real drop;   /* how much deeper it gets beyond the shelf */

    real columns, rows, offset, scale; /* of a map, as SwellMap has them */

    real shore_columns, shore_rows; /* of the shore's fields */
    real calm_depth;                /* short waves keep two thirds of their size at this depth */
    real wavenumber;                /* the long waves' mean, offshore */

    real share_a, share_b, share_c, share_d; /* of their energy, in each train */

    real heading_x, heading_z; /* their mean */
    real amplitude;            /* their rms */
    real pinch;                /* their steepness, as sea.steepness has it */

    real flatness; /* sqrt(wavelength / height) in deep water */
    real omega;    /* their mean */
    real runs_up;  /* 1 if there is a shore to run up, or else 0 */
    real least_run_up;
};

/* The layers of the shore's fields. */
#define SURFACE_PHASES 0
#define SURFACE_GAINS 1
#define SURFACE_COMMON 2
#define SURFACE_LAYERS 3
/* They reach this far, in half sides of the bed, as surface_shore_spline shrinks what lies beyond it. */
#define SURFACE_MARGIN 0.33
#define SURFACE_EXTENT 1.28
/* The height over the depth that a wave would have by linear theory, where it breaks. */
#define SURFACE_BREAKER_INDEX 0.82

struct SurfaceQuad {
    real a, b, c, d;
};

/* A number and its derivatives along x, z and time. */
struct SurfaceField {
    real value, dx, dz, dt;
};

struct SurfaceNoise {
    SurfaceField height, warp_x, warp_z;
};

/* The long waves at one point of the flat grid. See surf.glsl. */
struct SurfaceSurf {
    SurfaceField x, y, z;     /* how far they move it */
    SurfaceField short_share; /* of their size that the other waves keep */

    real cosine, sine;         /* of the angle by which it lies ahead of a crest */
    real heading_x, heading_z;
    real wavenumber, sharpness; /* the second is surface_outline's r */
    real height;               /* of that wave, from trough to crest */
    real progress;             /* it breaks at 0, and its lip lands at 1 */
    real passed;               /* what that was, or will be, as its crest passes here */
    real shoaling;             /* 1 where the water is shallower than any that it has crossed, down to 0 */
    real plunge;               /* 0 if it spills, to 1 */
    real lip;                  /* about half of how far a lip may overhang */
    real curl;                 /* how much of a lip is in the air, from 0 to 1 */
    real top_cosine, top_sine; /* of the angle from the top of the sharpened crest, where a lip has its edge */
    real usual_breaking;       /* over 1 where a wave of the rms height has broken */
    real depth, slope;         /* of the bed */
    real run_up;               /* the height that this wave reaches on a shore */
    real wetness;              /* 1 in the sea, and under 0 where the swash has left the ground bare */
};

struct SurfaceVector {
    real x, y, z;
};

/* A displaced point. a_b is the derivative of a by b, as in the subscript notation. */
struct SurfacePoint {
    real x, y, z;
    real x_x, y_x, z_x; /* the tangent along the flat grid's x */
    real x_z, y_z, z_z; /* and along its z */
    real x_t, y_t, z_t; /* the water's velocity */
    real lip;           /* SurfaceSurf.lip, on the face of a breaker */
};

struct SurfaceSearch {
    real px, pz;         /* the guess, on the flat grid */
    real step_x, step_z; /* the step that led to it */
    real residual;       /* how far off the guess before it landed */
    real trust_radius;   /* the longest step allowed */
};
