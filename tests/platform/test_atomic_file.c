/* A temporary file goes with its process, also on a disk with no O_TMPFILE. */
#define _GNU_SOURCE /* NOLINT: the C library's own switch, for O_TMPFILE */

#include "support/program.h"

#include "platform/file.h"
#include "support/xvfb.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Has this process's disks answer O_TMPFILE as FAT and NFS do. */
static bool do_without_anonymous_files(void) {
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_openat, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[2])),
        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, O_TMPFILE & ~O_DIRECTORY, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EOPNOTSUPP),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {sizeof steps / sizeof *steps, steps};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

/* One file is written whole, and the process is killed while a second is uncommitted. */
static void write_and_die(bool named) {
    scratch_write("kept", "old");
    scratch_write("spared", "old");
    pid_t process = fork();
    if (process == 0) {
        Error error;
        AtomicFile file;
        if ((!named || do_without_anonymous_files()) && file_write("kept", "new", 3, &error) &&
            atomic_file_open(&file, "spared", &error) && (!named || scratch_count() == 3))
            raise(SIGKILL);
        _exit(1);
    }
    assert_int_equal(program_wait(process), -1);
    wait_until(scratch_count() == 2);
    assert_file_holds("kept", "new");
    assert_file_holds("spared", "old");
}

static void a_temporary_file_goes_with_its_process(void **state) {
    (void)state;
    write_and_die(false);
}

static void so_does_one_that_must_have_a_name(void **state) {
    (void)state;
    write_and_die(true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_temporary_file_goes_with_its_process),
        scratch_test(so_does_one_that_must_have_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
