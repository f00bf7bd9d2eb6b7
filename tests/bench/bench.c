/* Runs the benchmarks and prints a Markdown table. Usage: actionlist-bench [GROUP [SCALE]] */
#define _POSIX_C_SOURCE 200809L
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define CHURN_ROUNDS 3
#define BATCHES_A_ROUND 64

double cpu_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static int compare_doubles(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

double median(double trials[TRIALS]) {
    qsort(trials, TRIALS, sizeof *trials, compare_doubles);
    return trials[TRIALS / 2];
}

size_t roll(dice *random, size_t sides) {
    random->state = random->state * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(((random->state >> 32) * sides) >> 32);
}

double roll_between(dice *random, double low, double high) {
    return low + (high - low) * (double)roll(random, 1000000) / 1000000;
}

size_t *shuffled(size_t count, uint64_t seed) {
    dice random = {seed};
    size_t *numbers = allocate(count, sizeof *numbers);
    for (size_t i = 0; i < count; i++) {
        size_t other = roll(&random, i + 1);
        numbers[i] = numbers[other];
        numbers[other] = i;
    }
    return numbers;
}

void *allocate(size_t count, size_t size) {
    void *block = calloc(count > 0 ? count : 1, size);
    if (!block) {
        fprintf(stderr, "actionlist-bench: out of memory\n");
        exit(1);
    }
    return block;
}

void require(bool same_work, const char *what) {
    if (!same_work) {
        fprintf(stderr, "actionlist-bench: the work differed: %s\n", what);
        exit(1);
    }
}

void churn(const churner *how, void *self, size_t count) {
    for (size_t job = 0; job < count; job++) {
        how->start(self, job);
    }
    size_t batch = count / BATCHES_A_ROUND + 1;
    for (uint64_t round = 1; round <= CHURN_ROUNDS; round++) {
        size_t *order = shuffled(count, round);
        for (size_t first = 0; first < count; first += batch) {
            size_t end = first + batch < count ? first + batch : count;
            how->settle(self);
            for (size_t i = first; i < end; i++) {
                how->stop(self, order[i]);
            }
            for (size_t i = first; i < end; i++) {
                how->start(self, order[i]);
            }
        }
        free(order);
    }
    how->settle(self);
}

void report(const char *work, size_t count, const char *unit, double ours, const char *rival,
            double theirs, double goal) {
    double ratio = ours / theirs;
    printf("| %s | %zu | %.2f %s | %s: %.2f | %.3f | ", work, count, ours, unit, rival, theirs,
           ratio);
    if (goal > 0) {
        printf("%g: %s |\n", goal, ratio <= goal ? "met" : "**missed**");
    } else {
        printf(" |\n");
    }
    fflush(stdout);
}

static const struct {
    const char *name;
    void (*run)(double scale);
} groups[] = {
    {"frames", bench_frames},     {"waits", bench_waits},     {"crowd", bench_crowd},
    {"building", bench_building}, {"endings", bench_endings}, {"customs", bench_customs},
    {"memory", bench_memory},     {"lanes", bench_lanes},
};
#define GROUP_COUNT (sizeof groups / sizeof *groups)

static void run_groups(const char *wanted, double scale) {
    printf(
        "\n| work, at %g times the standard size | count | actionlist | beside | ratio | goal |\n"
        "| --- | ---: | ---: | --- | ---: | --- |\n",
        scale);
    for (size_t i = 0; i < GROUP_COUNT; i++) {
        if (strcmp(wanted, "all") == 0 || strcmp(wanted, groups[i].name) == 0) {
            groups[i].run(scale);
        }
    }
}

int main(int argc, char **argv) {
    const char *wanted = argc > 1 ? argv[1] : "all";
    double scale = argc > 2 ? strtod(argv[2], NULL) : 1;
    bool known = strcmp(wanted, "all") == 0;
    for (size_t i = 0; i < GROUP_COUNT; i++) {
        known = known || strcmp(wanted, groups[i].name) == 0;
    }
    if (!known || argc > 3 || !(scale >= 0.01 && scale <= 100)) {
        fprintf(stderr, "usage: actionlist-bench [GROUP [SCALE from 0.01 to 100]]\ngroups: all");
        for (size_t i = 0; i < GROUP_COUNT; i++) {
            fprintf(stderr, ", %s", groups[i].name);
        }
        fprintf(stderr, "\n");
        return 2;
    }
    run_groups(wanted, scale);
    if (argc <= 2) {
        run_groups(wanted, 0.1);
        run_groups(wanted, 10);
    }
    return 0;
}
