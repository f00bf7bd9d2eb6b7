/* Plays a plan on every shift, and says whether a level file is sound. */
#include "game/run/preview.h"

struct outcome check_plan(const struct level *level, const struct plan *plan) {
    struct outcome outcome = {.kind = OUTCOME_NONE};
    int beats = 0;
    for (int shift = 0; shift < level->shift_count; shift++) {
        struct preview preview;
        preview_make(&preview, level, shift, plan);
        outcome = preview.outcome;
        if (outcome.kind != OUTCOME_SOLVED) {
            return outcome;
        }
        beats += outcome.beats;
    }
    outcome.beats = beats;
    return outcome;
}

/* `at` is where the file gives the plan. */
static bool check_solves(const struct outcome *outcome, const char *name, const struct lines *at) {
    if (outcome->kind == OUTCOME_CRASHED) {
        return lines_fail(at, "the %s fails. %s. %s See column %d, row %d.", name,
                          outcome->headline, outcome->detail, outcome->crash.at.x + 1,
                          outcome->crash.at.y + 1);
    }
    return outcome->kind == OUTCOME_SOLVED ||
           lines_fail(at, "the %s fails. %s. %s", name, outcome->headline, outcome->detail);
}

static bool check_solution(const struct level *level, struct lines at, int *beats) {
    at.number = level->solution_line;
    if (plan_card_count(&level->solution) == 0) {
        return lines_fail(&at, "there is no solution; add a line like \"solution A: R R\"");
    }
    struct outcome outcome = check_plan(level, &level->solution);
    *beats = outcome.beats;
    return check_solves(&outcome, "solution", &at) &&
           (*beats <= level->par ||
            lines_fail(&at, "the solution takes %d beats, which is over the par of %d", *beats,
                       level->par));
}

static bool check_thrifty_plan(const struct level *level, struct lines at) {
    at.number = level->thrifty_line;
    int cards = plan_card_count(&level->thrifty);
    if (cards >= plan_card_count(&level->solution)) {
        return lines_fail(&at, "the thrifty plan must have fewer cards than the solution");
    }
    struct outcome outcome = check_plan(level, &level->thrifty);
    return cards == 0 || check_solves(&outcome, "thrifty plan", &at);
}

bool check_level_file(const char *path, FILE *report, FILE *errors) {
    struct level level;
    struct problem problem;
    struct lines file = {.name = path, .problem = &problem};
    int beats = 0;
    if (!level_load(&level, path, &problem) || !check_solution(&level, file, &beats) ||
        !check_thrifty_plan(&level, file)) {
        fprintf(errors, "%s\n", problem.text);
        return false;
    }
    fprintf(report, "%s: \"%s\" is solved", path, level.title);
    if (level.shift_count > 1) {
        fprintf(report, " on its %d shifts", level.shift_count);
    }
    fprintf(report, " in %d beats (par %d) with %d of %d cards\n", beats, level.par,
            plan_card_count(&level.solution), level.allowance.budget);
    return true;
}
