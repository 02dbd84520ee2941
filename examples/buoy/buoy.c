/* Floats a moored buoy on a wind sea, and prints how it heaves and leans. It compiles as C and as C++:
 *
 *     cc buoy.c $(pkg-config --cflags --libs swell) -o buoy
 */
#include <swell.h>

#include <math.h>
#include <stdio.h>

enum { STEPS_PER_SECOND = 60, SECONDS = 10 };

static const double X = 30, Z = -12; /* of the mooring */
static const double DRAFT = 0.6;     /* m of the buoy that is under water at rest */
static const double DRAG = 3;        /* per second */

int main(void) {
    /* The sea of a scene file that sets only wind.speed = 10. */
    SwellSeaDef def = swell_sea_default();
    def.wind = swell_wind_default(10);
    SwellSea sea;
    const char *problem = swell_sea_build(&sea, &def, NULL);
    if (problem) {
        fprintf(stderr, "buoy: %s\n", problem);
        return 1;
    }

    double y = swell_height(&sea, X, Z, 0), speed = 0; /* of the buoy's waterline */
    puts("time   water    buoy   lean");
    for (int step = 0; step <= SECONDS * STEPS_PER_SECOND; step++) {
        double dt = 1.0 / STEPS_PER_SECOND, time = step * dt;
        SwellPoint water = swell_probe(&sea, X, Z, time);
        if (step % STEPS_PER_SECOND == 0)
            printf("%4.1f %7.3f %7.3f %6.1f\n", time, water.position[1], y,
                   acos(water.normal[1]) / SWELL_DEGREE);

        /* The lift is the weight of the water pushed aside, which at the buoy's draft is its own. */
        double wet = fmax(water.position[1] - y + DRAFT, 0) / DRAFT;
        speed += dt * (SWELL_GRAVITY * (wet - 1) + DRAG * wet * (water.velocity[1] - speed));
        y += dt * speed;
    }
    return 0;
}
