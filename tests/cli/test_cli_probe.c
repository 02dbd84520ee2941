/* `swell probe`: its answers, and the tables that it reads. */
#include "support/program.h"

#include "platform/text.h"
#include "waves/swell.h"

#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { X, Z, T, Y, NX, NY, NZ, VX, VY, VZ, JACOBIAN, COLUMNS };

static const char HEADER[] = "x,z,t,y,nx,ny,nz,vx,vy,vz,jacobian\n";

/* Returns the text after the row. */
static const char *read_row(const char *text, double row[COLUMNS]) {
    for (int i = 0; i < COLUMNS; i++) {
        char *end;
        row[i] = strtod(text, &end);
        assert_true(end > text);
        assert_int_equal(*end, i + 1 < COLUMNS ? ',' : '\n');
        text = end + 1;
    }
    return text;
}

static void probe_one(const char *input, const char *option, double row[COLUMNS]) {
    const char *text = program_succeed(&(Launch){ARGUMENTS("probe", "wave.ini", option), .input = input});
    assert_memory_equal(text, HEADER, strlen(HEADER));
    assert_string_equal(read_row(text + strlen(HEADER), row), "");
}

static void one_wave_matches_its_closed_form(void **state) {
    (void)state;
    scratch_write("wave.ini", "[wave.1]\nwavelength = 20\namplitude = 1\n");
    double k = SWELL_TAU / 20, omega = sqrt(9.81 * k), theta = k * 1000003 - omega * 2592000.25;
    double slope = k * cos(theta), stretch = 1 - k * sin(theta), length = hypot(slope, stretch);
    const double expected[COLUMNS] = {[X] = 1000003 + cos(theta), [Z] = -7,
                                      [T] = 2592000.25,           [Y] = sin(theta),
                                      [NX] = -slope / length,     [NY] = stretch / length,
                                      [VX] = omega * sin(theta),  [VY] = -omega * cos(theta),
                                      [JACOBIAN] = stretch};

    char above[64] = "";
    text_append(above, sizeof above, "%.9f,-7,2592000.25\n", expected[X]);
    double rest[COLUMNS], gpu[COLUMNS], surface[COLUMNS];
    probe_one("1000003,-7,2592000.25\n", "--rest", rest);
    probe_one("1000003,-7,2592000.25\n", "--gpu", gpu);
    probe_one(above, NULL, surface);
    for (int i = 0; i < COLUMNS; i++) {
        assert_near(rest[i], expected[i], 1e-5);
        assert_near(surface[i], expected[i], 1e-4);
        assert_near(gpu[i], expected[i], 1e-3);
    }
}

static void untidy_tables_read_as_the_clean_one(void **state) {
    (void)state;
    static const char *const TABLES[] = {
        "x,z,t\n1.5,-2,3\n4,5,3",
        "\xEF\xBB\xBFX,Z,T\r\n1.5,-2,3\r\n4,5,3\r\n",
        "1.5,-2,3\r4,5,3\r",
        "t,x,z\n3,1.5,-2\n3,4,5\n",
        "\"x\",\"z\",\"t\"\n\"1.5\",\"-2\",\"3\"\n\"4\",\"5\",\"3\"\n",
        "\n\n x , z , t \n\n +1.5 , -2. , 3e0 \n,,\n4,5,3\n\n",
        "x;z;t\n1,500;-2;3\n4;5;3\n",
        "1,5;-2;3\n4;5;3\n",
        "\"1,5\",-2,3\n4,5,3\n",
        "1,5\t-2\t3\n4\t5\t3\n",
        "  1.5   -2   3\n  4      5   3\n",
        "1.5,-2,3,\n4,5,3,,\n",
        "Buoys, June\nsep=;\nx (m);z [m];Time (s)\n1.5;-2;3\n4;5;3\n",
        "# t x z\n3 1.5 -2\n# 0 0 0\n3 4 5\n",
        "sep=,\n1.5,−2,3\n#buoy\n4,5,3\n",
        "# buoys\n1.5,-2,3\n4,5,3\n",
        ",name,x,y,z,t\n0,\"a, \"\"b\"\"\",1.5,9,-2,3\n1,,4,9,5,3\n",
        "x,z,t\n1.5,-2,3\nz,x,t\n5,4,3\n",
        "# x z t\n1.5 -2 3\n# z x t\n5 4 3\n",
        "x,z,t\n1.5,-2,3\n# z,x,t\n#run 1 of 2\n4,5,3\n",
        "id x z t\n#1 1.5 -2 3\n#run 2\n#2 4 5 3\n",
        "#,x,z,t\n#1,1.5,-2,3\n#2,4,5,3\n",
        "# id z y x t\n1 -2 9 1.5 3\n2 5 9 4 3\n",
        "Positions x and z over time\nid x y z t\n1 1.5 9 -2 3\n2 4 9 5 3\n",
        "# x east, z south, t since noon\n1.5,-2,3\n4,5,3\n",
        "x,z,seconds\n1.5,-2,3\n4,5,3\n",
        "x (cm),z [km],t (ms)\n150,-0.002,3000\n400,0.005,3000\n",
        "x z t (ms)\n1.5 -2 3000\n4 5 3000\n",
        "# x_mm z_mm time_min\n1500 -2000 0.05\n4000 5000 0.05\n",
        "posX,position.z,Time in ms\n1.5,-2,3000\n4,5,3000\n",
        "x,z,t\ncm,cm,ms\n150,-200,3000\n400,500,3000\n",
        "#x z t\n#m m ms\n1.5 -2 3000\n4 5 3000\n",
        "x (ft),x,x_error,z,date,hours,t\n9,1.5,9,-2,June,9,3\n9,4,9,5,June,9,3\n",
    };
    char *clean =
        strdup(program_succeed(&(Launch){ARGUMENTS("probe", "lesson"), .input = "1.5,-2,3\n4,5,3\n"}));
    assert_contains(clean, "\n4.000000,5.000000,3,");
    for (size_t i = 0; i < sizeof TABLES / sizeof *TABLES; i++) {
        scratch_write("points.csv", TABLES[i]);
        assert_string_equal(swell("probe", "lesson", "points.csv"), clean);
    }
    Launch timeless = {ARGUMENTS("probe", "lesson", "-", "--time", "3"), .input = "1.5,-2\n4,5\n"};
    assert_string_equal(program_succeed(&timeless), clean);
    free(clean);
    assert_string_equal(swell("probe", "lesson"), HEADER);
}

static void bad_tables_name_their_line_and_cause(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"1,2,3\r\n\r\n1,two,3\r\n", "standard input:3: z: \"two\" is not a number"},
        {"nan,2,3\n", ":1: x: \"nan\" is not a number"},
        {"#N/A,2,3\n", ":1: x: \"#N/A\" is not a number"},
        {"1,2,3\n#DIV/0!,2,3\n", ":2: x: \"#DIV/0!\" is not a number"},
        {"1,2\n", ":1: t is missing"},
        {"1,2,3\n1,,3\n", ":2: z is missing"},
        {"1,5,2,5,0\n", ":1: 5 values where 3 are expected"},
        {"x,z,t\n1,5,2,0\n", ":2: 4 values where 3 are expected"},
        {"\"1,250\",2,3\n", ":1: x: \"1,250\" is ambiguous"},
        {"1,2,1.1e9\n", ":1: t: \"1.1e9\" is out of range; it takes -1e9 to 1e9"},
        {"x,y,t\n1,2,3\n", ":1: the header needs columns x and z"},
        {"x,z\n1,2\n", ":1: the header needs a column t"},
        {"x,z (ft),t\n1,2,3\n", ":1: the column \"z (ft)\" has a unit, so give x one too"},
        {"x (deg),z (deg),t\n1,2,3\n",
         ":1: is the column \"x (deg)\" x? If so, name it x, with a unit of m, mm"},
        {"# x (deg) z (deg) t\n1 2 3\n", ":1: is the column \"x (deg)\" x?"},
        {"# x z t\n1 2 3\n# x z t (frames)\n1 2 3\n", ":3: is the column \"t (frames)\" t?"},
        {"x,z,minutes,seconds\n1,2,3,4\n", "two columns for t: \"minutes\" and \"seconds\""},
        {"x (km),z (km),t\n2e6,0,0\n", ":2: x: \"2e6\" is out of range"},
        {"x,z,t (s)\nm,m,ms\n", ":2: x: \"m\" is not a number"},
        {"1 2 3\n#N/A 2 3\n", ":2: x: \"#N/A\" is not a number"},
        {"id x z t depth\n1 2 3 4 5\n2 3 4 5\n", ":3: 4 values where 5 are expected"},
        {"1,9,2,3\n", ":1: 4 values where 3 are expected"},
        {"x,z,t,X\n1,2,3,4\n", "two columns for x"},
        {"east,north,when\n1,2,3\n", ":1: \"east,north,when\" is neither"},
        {"hello\n", ":1: \"hello\" is neither"},
        {"1,2,3\n\"1,2,3\n", ":2: \"1,2,3 has no closing quote"},
        {"PK\x03\x04", "binary"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        assert_failure(program_run(&(Launch){ARGUMENTS("probe", "lesson"), .input = CASES[i][0]}), 2,
                       CASES[i][1]);
    assert_failure(swell_try("probe", "lesson", "/dev/zero"), 2, "the limit is 65535 bytes");

    Outcome partial = program_run(&(Launch){ARGUMENTS("probe", "lesson"), .input = "1,2,3\nbad\n"});
    assert_contains(partial.out, "\n1.000000,2.000000,3,");
}

static void units_convert_by_their_definitions(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"x (ft),z (in),t (h)\n10,100,0.5\n", "\n3.048000,2.540000,1800,"},
        {"x (yd),z (m),t (days)\n10,1,2\n", "\n9.144000,1.000000,172800,"},
        {"x,z,t (ms)\n0,0,9\n", ",0.009,"},
        {"x,z,t (µs)\n0,0,2500\n", ",0.0025,"},
        {"x,z,t (ns)\n0,0,2e12\n", ",2000,"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        assert_contains(program_succeed(&(Launch){ARGUMENTS("probe", "lesson"), .input = CASES[i][0]}),
                        CASES[i][1]);
}

static void the_time_option_never_hides_a_column(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"x,z,Timestamp\n1,2,3\n", "the column \"Timestamp\""},
        {"x,z,sim_time\n1,2,3\n", "the column \"sim_time\""},
    };
    Launch launch = {ARGUMENTS("probe", "lesson", "--time", "7")};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        launch.input = CASES[i][0];
        assert_failure(program_run(&launch), 2, CASES[i][1]);
    }
    static const char *const TIMED[] = {"x,z,t\n1,2,3\n", "x,z,seconds\n1,2,3\n", "x,z,t (ms)\n1,2,3000\n",
                                        "1,2,3\n"};
    for (size_t i = 0; i < sizeof TIMED / sizeof *TIMED; i++) {
        launch.input = TIMED[i];
        assert_contains(program_succeed(&launch), "\n1.000000,2.000000,3,");
    }
    launch.input = "name,x,y,z,h\na,1,9,2,9\n";
    assert_contains(program_succeed(&launch), "\n1.000000,2.000000,7,");
}

static void numbers_are_read_and_written_as_libc_would(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 20000; i++) {
        double value = check_random(&seed, -1, 1) * pow(10, i % 16 - 6), read;
        char theirs[64], ours[sizeof(NumberText) + 1];
        snprintf(theirs, sizeof theirs, "%.*f", i % 11, value);
        assert_true(text_to_number(theirs, &read) && read == strtod(theirs, NULL));

        value = round(value * 1e6) / 1e6 + 0.0; /* clear of ties, and of -0 */
        snprintf(theirs, sizeof theirs, "%.6f", value);
        *text_put_fixed(ours, value, 6) = '\0';
        assert_string_equal(ours, theirs);
    }
    const char *times = "0,0,100\n0,0,-0.25\n0,0,1e-5\n0,0,0.30000000000000004\n";
    const char *text = program_succeed(&(Launch){ARGUMENTS("probe", "lesson"), .input = times});
    static const char *const ECHOES[] = {",100,", ",-0.25,", ",1e-05,", ",0.30000000000000004,"};
    for (size_t i = 0; i < sizeof ECHOES / sizeof *ECHOES; i++) assert_contains(text, ECHOES[i]);
}

/* More than fits one buffer or one batch. */
static void long_tables_lose_no_row(void **state) {
    (void)state;
    enum { ROWS = 20000 };
    FILE *file = fopen("points.csv", "w");
    for (int i = 0; i < ROWS; i++) fprintf(file, "%d,%d,0\r\n", i, i % 7);
    fclose(file);
    const char *text = swell("probe", "lesson", "points.csv") + strlen(HEADER);
    for (int i = 0; i < ROWS; i++) {
        double row[COLUMNS];
        text = read_row(text, row);
        assert_near(row[X], i, 1e-4);
        assert_near(row[Z], i % 7, 1e-4);
    }
    assert_string_equal(text, "");
}

/* If swell held an answer back, both sides would wait until CTest's time limit. */
static void each_line_is_answered_before_the_next_is_sent(void **state) {
    (void)state;
    static const char *const MODES[] = {NULL, "--gpu"};
    for (int mode = 0; mode < 2; mode++) {
        int asking[2], answering[2];
        assert_int_equal(pipe(asking) | pipe(answering), 0);
        fcntl(asking[1], F_SETFD, FD_CLOEXEC);
        pid_t process = program_start(&(Launch){ARGUMENTS("probe", "lesson", MODES[mode])},
                                      (int[]){asking[0], answering[1], STDERR_FILENO});
        close(asking[0]);
        close(answering[1]);

        FILE *answers = fdopen(answering[0], "r");
        char line[256];
        assert_non_null(fgets(line, sizeof line, answers));
        for (int time = 0; time < 3; time++) {
            double row[COLUMNS];
            dprintf(asking[1], "1,2,%d\n", time);
            assert_non_null(fgets(line, sizeof line, answers));
            read_row(line, row);
            assert_near(row[T], time, 0);
        }
        close(asking[1]);
        assert_int_equal(program_wait(process), 0);
        fclose(answers);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(one_wave_matches_its_closed_form),
        scratch_test(untidy_tables_read_as_the_clean_one),
        scratch_test(bad_tables_name_their_line_and_cause),
        scratch_test(units_convert_by_their_definitions),
        scratch_test(the_time_option_never_hides_a_column),
        scratch_test(numbers_are_read_and_written_as_libc_would),
        scratch_test(long_tables_lose_no_row),
        scratch_test(each_line_is_answered_before_the_next_is_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
