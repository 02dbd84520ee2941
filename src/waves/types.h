/* The structs of surface.glsl as C types, made of SURFACE_REAL. It is included once for each precision. */
typedef struct SurfaceWave SurfaceWave;
typedef struct SurfaceOctave SurfaceOctave;
typedef struct SurfaceBed SurfaceBed;
typedef struct SurfaceField SurfaceField;
typedef struct SurfaceNoise SurfaceNoise;
typedef struct SurfaceQuad SurfaceQuad;
typedef struct SurfaceSurf SurfaceSurf;
typedef struct SurfaceSpline SurfaceSpline;
typedef struct SurfaceLayer SurfaceLayer;
typedef struct SurfaceSwell SurfaceSwell;
typedef struct SurfaceSwash SurfaceSwash;
typedef struct SurfaceOutline SurfaceOutline;
typedef struct SurfaceLip SurfaceLip;
typedef struct SurfaceVector SurfaceVector;
typedef struct SurfacePoint SurfacePoint;
typedef struct SurfaceSearch SurfaceSearch;

#include "surface/types.glsl"
#undef real /* other headers use the word */
