#include "export/values.h"

#include "platform/text.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *values_find(const char *values, const char *name, size_t length) {
    for (const char *at = values; length > 0 && (at = strstr(at, VALUES_END));) {
        at++;
        if (strncmp(at, name, length) == 0 && at[length] == '=') return at + length + 1;
    }
    return NULL;
}

FILE *values_start(Values v, const char *name) {
    fprintf(v.out, VALUES_END "%s=", name);
    return v.out;
}

void values_put_number(Values v, double value) {
    NumberText number = text_from_number(value);
    for (int digits = 1; v.kind != EXPORT_C && digits <= FLT_DECIMAL_DIG; digits++) {
        char rounded[sizeof number.text];
        snprintf(rounded, sizeof rounded, "%.*g", digits, fabs(value) < FLT_MIN ? 0 : value);
        number = text_from_number(strtod(rounded, NULL));
        if (strtof(rounded, NULL) == (float)value) break;
    }
    fprintf(v.out, "%s%s", number.text, strpbrk(number.text, ".e") ? "" : ".0");
}

void values_put_vector(Values v, const double *numbers, size_t count) {
    if (v.kind == EXPORT_C)
        fputc('{', v.out);
    else
        fprintf(v.out, "vec%zu(", count);
    for (size_t i = 0; i < count; i++) {
        if (i > 0) fputs(", ", v.out);
        values_put_number(v, numbers[i]);
    }
    fputc(v.kind == EXPORT_C ? '}' : ')', v.out);
}

void values_flag(Values v, const char *name, bool on) {
    if (on) values_start(v, name);
}

void values_vector(Values v, const char *name, const double *numbers, size_t count) {
    values_start(v, name);
    if (count == 1)
        values_put_number(v, *numbers);
    else
        values_put_vector(v, numbers, count);
}

void values_start_table(Values v, const char *name, int count, int width) {
    values_start(v, name);
    if (v.kind == EXPORT_C)
        fprintf(v.out, "const double SEA_%s[%d][%d] = {", name, count, width);
    else
        fprintf(v.out, "const vec4 SEA_%s[%d] = %s", name, count, v.kind == EXPORT_GLSL ? "vec4[](" : "{");
}

void values_start_row(Values v, int index) {
    fputs(index == 0 ? "\n    " : ",\n    ", v.out);
}

void values_end_table(Values v) {
    fputs(v.kind == EXPORT_GLSL ? ");" : "};", v.out);
}

void values_put_clock(Values v, double start_turns, double turns_a_second) {
    double ticks = (turns_a_second - floor(turns_a_second)) * VALUES_TICKS;
    values_put_vector(v, VALUES_NUMBERS(start_turns - floor(start_turns), turns_a_second, round(ticks),
                                        ticks - round(ticks)));
}

void values_put_wave(Values v, int index, SwellWave wave) {
    double dx = cos(wave.direction), dz = sin(wave.direction), k = wave.wavenumber;
    values_start_row(v, index);
    if (v.kind == EXPORT_C) {
        values_put_vector(
            v, VALUES_NUMBERS(dx, dz, k, wave.phase, wave.amplitude, wave.horizontal_amplitude, wave.omega));
        return;
    }
    values_put_vector(v, VALUES_NUMBERS(k * dx, k * dz, wave.amplitude, wave.horizontal_amplitude));
    fputs(", ", v.out);
    values_put_clock(v, wave.phase / SWELL_TAU, -wave.omega / SWELL_TAU);
}
