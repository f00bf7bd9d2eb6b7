/* Runs the benchmarks, and prints the Markdown tables of docs/performance.md.
 * Usage: actionlist-bench [ROW [SCALE [RUNS]]] */
#define _POSIX_C_SOURCE 200809L
#include "rows.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define LEAST_SCALE 0.01
#define GREATEST_SCALE 100.0
#define USUAL_RUNS 5
#define MOST_RUNS 100

typedef struct request {
    const char *name; /* of a row, or "all" */
    double scale;
    long runs;
} request;

static bool is_wanted(const row *candidate, const request *wanted) {
    return strcmp(wanted->name, "all") == 0 || strcmp(wanted->name, candidate->name) == 0;
}

static bool has_wanted_row(const table *candidate, const request *wanted) {
    for (const row *each = candidate->rows; each->name; each++) {
        if (is_wanted(each, wanted)) {
            return true;
        }
    }
    return false;
}

static size_t count_for(const row *asked, const request *wanted) {
    return (size_t)((double)asked->count * wanted->scale + 0.5);
}

/* Each measurement has a process of its own, so that none inherits a scattered heap. */
static figures measure_apart(const row *asked, size_t count) {
    int ends[2];
    require(pipe(ends) == 0, "a pipe was made");
    fflush(stdout);
    pid_t child = fork();
    figures found = {0};
    if (child == 0) {
        found = asked->measure(asked, count);
        exit(write(ends[1], &found, sizeof found) == sizeof found ? 0 : 1);
    }
    int status = 0;
    require(child > 0 && waitpid(child, &status, 0) == child && status == 0 &&
                read(ends[0], &found, sizeof found) == sizeof found,
            "every row ran");
    close(ends[0]);
    close(ends[1]);
    return found;
}

typedef struct range {
    double lowest, highest;
} range;

static range widened(range so_far, double figure) {
    return (range){fmin(so_far.lowest, figure), fmax(so_far.highest, figure)};
}

/* More digits than these would be noise. */
static void print_range(range seen) {
    int decimals = seen.lowest >= 10 || seen.lowest == 0 ? 0 : seen.lowest >= 1 ? 1 : 2;
    char lowest[32];
    char highest[32];
    snprintf(lowest, sizeof lowest, "%.*f", decimals, seen.lowest);
    snprintf(highest, sizeof highest, "%.*f", decimals, seen.highest);
    if (strcmp(lowest, highest) == 0) {
        printf(" %s |", lowest);
    } else {
        printf(" %s to %s |", lowest, highest);
    }
}

static void run_row(const row *asked, const request *wanted) {
    range ours = {INFINITY, 0};
    range ratios = {INFINITY, 0};
    for (long run = 0; run < wanted->runs; run++) {
        figures found = measure_apart(asked, count_for(asked, wanted));
        ours = widened(ours, found.ours);
        ratios = asked->beside ? widened(ratios, found.ours / found.theirs) : ratios;
    }
    printf("| `%s` | %s | %zu |", asked->name, asked->work, count_for(asked, wanted));
    print_range(ours);
    if (asked->beside) {
        printf(" %s |", asked->beside);
        print_range(ratios);
    }
    printf("\n");
}

static void run_table(const table *chosen, const request *wanted) {
    bool has_ratio = chosen->rows[0].beside != NULL;
    printf("\n### %s\n\n", chosen->title);
    printf("| row | work | count | %s |%s\n", chosen->unit, has_ratio ? " beside | ratio |" : "");
    printf("| --- | --- | ---: | ---: |%s\n", has_ratio ? " --- | ---: |" : "");
    for (const row *each = chosen->rows; each->name; each++) {
        if (is_wanted(each, wanted)) {
            run_row(each, wanted);
        }
    }
}

static int print_usage(void) {
    fprintf(stderr, "usage: actionlist-bench [ROW [SCALE from %g to %g [RUNS from 1 to %d]]]\n",
            LEAST_SCALE, GREATEST_SCALE, MOST_RUNS);
    fprintf(stderr, "ROW is all, or one of:\n");
    for (const table *each = tables; each->title; each++) {
        for (const row *named = each->rows; named->name; named++) {
            fprintf(stderr, " %s", named->name);
        }
        fprintf(stderr, "\n");
    }
    return 2;
}

int main(int argc, char **argv) {
    request wanted = {.name = argc > 1 ? argv[1] : "all"};
    char *unread = "";
    wanted.scale = argc > 2 ? strtod(argv[2], &unread) : 1;
    wanted.runs = argc > 3 && !*unread ? strtol(argv[3], &unread, 10) : USUAL_RUNS;
    if (argc > 4 || *unread || !(wanted.scale >= LEAST_SCALE && wanted.scale <= GREATEST_SCALE) ||
        wanted.runs < 1 || wanted.runs > MOST_RUNS) {
        return print_usage();
    }
    bool found = false;
    for (const table *each = tables; each->title; each++) {
        if (has_wanted_row(each, &wanted)) {
            run_table(each, &wanted);
            found = true;
        }
    }
    return found ? 0 : print_usage();
}
