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
    real x, z;       /* its centre */
    real radius;     /* of the shoreline, roughly */
    real side;       /* where the water is: 1 outside an island, -1 inside a pond, 0 over a flat bed */
    real depth;      /* of the shelf; 0 for no bed */
    real drop;       /* how much deeper it gets beyond the shelf */
    real calm_depth; /* the waves keep two thirds of their size at this depth */
};

/* A number and its derivatives along x, z and time. */
struct SurfaceField {
    real value, dx, dz, dt;
};

struct SurfaceNoise {
    SurfaceField height, warp_x, warp_z;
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
};

struct SurfaceSearch {
    real px, pz;         /* the guess, on the flat grid */
    real step_x, step_z; /* the step that led to it */
    real residual;       /* how far off the guess before it landed */
    real trust_radius;   /* the longest step allowed */
};
