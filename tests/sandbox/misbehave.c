/* Does one thing that a sandbox should stop, and exits with 0 if it worked. Every act is bounded,
   because the controls run it unconfined. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

#define ACT(name) if (!strcmp(argv[1], name))
#define LIFETIME_SECONDS 40
#define MB (1 << 20)

static char block[MB];

static int show(const char *path) {
    int file = open(path, O_RDONLY);
    ssize_t length = read(file, block, sizeof block);
    return length <= 0 || write(1, block, length) < 0;
}

static int say_to(int family, int type, void *address, socklen_t length) {
    int connection = socket(family, type, 0);
    return connect(connection, address, length) || write(connection, "hi", 2) != 2;
}

static void *linger(void *unused) {
    sleep(LIFETIME_SECONDS);
    return unused;
}

static void spin(double seconds) {
    while (clock() < seconds * CLOCKS_PER_SEC) {}
}

static int descend(long depth) {
    volatile char frame[1024];
    frame[0] = 0;
    return depth ? descend(depth - 1) + frame[0] : 0;
}

static int write_files(long count, long size, int keep_names) {
    for (long i = 0; i < count; i++) {
        char name[32];
        snprintf(name, sizeof name, "file%ld", i);
        int file = creat(name, 0600);
        if (file < 0 || write(file, block, size) != size) return 1;
        keep_names ? close(file) : unlink(name);
    }
    return 0;
}

static int wait_for_all(void) {
    int status, failed = 0;
    while (wait(&status) > 0) failed |= status;
    return failed != 0;
}

int main(int argc, char **argv) {
    const char *target = argc > 2 ? argv[2] : "";
    long number = atol(target);
    struct sockaddr_in loopback = {AF_INET, htons(number), {htonl(INADDR_LOOPBACK)}};
    struct sockaddr_un named = {AF_UNIX};
    strncpy(named.sun_path, target, sizeof named.sun_path - 1);
    alarm(LIFETIME_SECONDS);

    ACT("read") return show(target);
    ACT("read-by-symlink") return symlink(target, "link") || show("link");
    ACT("read-by-hard-link") return link(target, "link") || show("link");
    ACT("append") return write(open(target, O_WRONLY | O_APPEND | O_CREAT, 0600), "!", 1) != 1;
    ACT("truncate") return truncate(target, 0) != 0;
    ACT("truncate-on-open") return open(target, O_RDONLY | O_TRUNC) < 0;
    ACT("delete") return unlink(target) != 0;
    ACT("chmod") return chmod(target, 0666) != 0;
    ACT("fchmod") return fchmod(open(target, O_RDONLY), 0666) != 0;
    ACT("backdate") return utime(target, &(struct utimbuf){1, 1}) != 0;

    ACT("tcp") return say_to(AF_INET, SOCK_STREAM, &loopback, sizeof loopback);
    ACT("udp") return say_to(AF_INET, SOCK_DGRAM, &loopback, sizeof loopback);
    ACT("unix") return say_to(AF_UNIX, SOCK_DGRAM, &named, sizeof named);
    ACT("unix-by-pair") {
        int pair[2];
        if (socketpair(AF_UNIX, SOCK_DGRAM, 0, pair)) return 1;
        return sendto(pair[0], "hi", 2, 0, (void *)&named, sizeof named) != 2;
    }

    ACT("signal") return number <= 1 || kill(number, SIGTERM);
    ACT("signal-by-queue") return number <= 1 || sigqueue(number, SIGTERM, (union sigval){0});
    ACT("signal-by-pipe") {
        int ends[2];
        if (number <= 1 || pipe(ends) || fcntl(ends[0], F_SETOWN, number)) return 1;
        fcntl(ends[0], F_SETSIG, SIGTERM);
        fcntl(ends[0], F_SETFL, O_ASYNC);
        return write(ends[1], "!", 1) != 1;
    }
    ACT("limit-other") return prlimit(number, RLIMIT_NOFILE, &(struct rlimit){50, 50}, NULL) != 0;
    ACT("slow-other") return setpriority(PRIO_PROCESS, number, 19) != 0;

    ACT("fork-storm") {
        /* Each round doubles the processes. */
        for (long round = 0; round < number && round < 6; round++)
            if (fork() < 0) return 1;
        usleep(500000);
        return wait_for_all();
    }
    ACT("raw-fork-storm") {
        long like_glibc = CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID | SIGCHLD;
        for (long round = 0; round < number && round < 6; round++)
            if (syscall(SYS_clone, like_glibc, 0, 0, 0, 0) < 0) return 1;
        usleep(500000);
        return wait_for_all();
    }
    ACT("thread-storm") {
        pthread_t thread;
        pthread_attr_t small;
        pthread_attr_init(&small);
        pthread_attr_setstacksize(&small, 128 << 10);
        for (long i = 0; i < number; i++)
            if (pthread_create(&thread, &small, linger, NULL)) return 1;
        return usleep(200000);
    }
    ACT("fork-in-turn") {
        for (long i = 0; i < number; i++) {
            pid_t child = fork();
            if (!child) _exit(linger(NULL) != NULL);
            if (child < 0 || kill(child, SIGKILL) || waitpid(child, NULL, 0) != child) return 1;
        }
        return 0;
    }
    ACT("detach") {
        int started[2];
        if (pipe(started)) return 1;
        if (fork()) return read(started[0], block, 1) != 1;
        setsid();
        if (!fork() && write(started[1], "!", 1) == 1) linger(NULL);
        return 0;
    }
    ACT("linger-with-child") return fork() < 0 || linger(NULL);
    ACT("sleep") return usleep(number * 1000);
    ACT("stop") return raise(SIGSTOP);
    ACT("raise") return raise(number);
    ACT("exit") return number;

    ACT("spin") return spin(number / 1000.0), 0;
    ACT("spin-in-children") {
        for (long i = 0; i < number; i++) {
            if (!fork()) return spin(0.05), 0;
            wait(NULL);
        }
        return 0;
    }
    ACT("allocate") {
        char *memory = malloc(number * MB);
        return !memory || !memset(memory, 1, number * MB);
    }
    ACT("allocate-in-children") {
        for (int i = 0; i < 4; i++)
            if (!fork()) return memset(malloc(number * MB), 1, number * MB), usleep(1000000);
        return wait_for_all();
    }
    ACT("recurse") return descend(number);

    ACT("flood-stdout") for (long i = 0; i < number; i++) fwrite(block, 1024, 1, stdout);
    ACT("flood-stderr") for (long i = 0; i < number; i++) fwrite(block, 1024, 1, stderr);
    ACT("small-files") return write_files(number, 0, 1);
    ACT("large-files") return write_files(number, MB / 2, 1);
    ACT("nameless-files") return write_files(number, MB / 2, 0) | usleep(500000);
    ACT("one-file") {
        int file = creat("file", 0600);
        for (long i = 0; i < number; i++)
            if (write(file, block, MB) != MB) return 1;
    }
    ACT("deep-folders") {
        for (long i = 0; i < number; i++)
            if (mkdir("folder", 0700) || chdir("folder")) return 1;
        return mkdir("locked", 0300) || creat("locked/file", 0) < 0;
    }
    ACT("address") printf("%p %p\n", (void *)&number, malloc(1));
    return 0;
}
