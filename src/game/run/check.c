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
    outcome_describe(&outcome, level, plan);
    return outcome;
}

static bool check_solves(const struct outcome *outcome, const char *name, struct problem *problem) {
    if (outcome->kind == OUTCOME_SOLVED) {
        return true;
    }
    if (outcome->kind == OUTCOME_NONE) {
        return problem_set(problem, "there is not enough memory to run the %s", name);
    }
    problem_set(problem, "the %s fails. %s. %s", name, outcome->headline, outcome->detail);
    if (outcome->kind == OUTCOME_CRASHED) {
        problem_set(problem, "%s See column %d, row %d.", problem->text, outcome->crash.at.x + 1,
                    outcome->crash.at.y + 1);
    }
    return false;
}

static bool check_solution(const struct level *level, const struct outcome *outcome,
                           struct problem *problem) {
    if (plan_card_count(&level->solution) == 0) {
        return problem_set(problem, "there is no solution; add a line like \"solution A: R R\"");
    }
    return check_solves(outcome, "solution", problem) &&
           (outcome->beats <= level->par ||
            problem_set(problem, "the solution takes %d beats, which is over the par of %d",
                        outcome->beats, level->par));
}

static bool check_thrifty_plan(const struct level *level, struct problem *problem) {
    int cards = plan_card_count(&level->thrifty);
    if (cards == 0) {
        return true;
    }
    if (cards >= plan_card_count(&level->solution)) {
        return problem_set(problem, "the thrifty plan must have fewer cards than the solution");
    }
    struct outcome outcome = check_plan(level, &level->thrifty);
    return check_solves(&outcome, "thrifty plan", problem);
}

bool check_level_file(const char *path, FILE *report, FILE *errors) {
    struct level level;
    struct problem problem;
    if (!level_load(&level, path, &problem)) {
        fprintf(errors, "%s\n", problem.text);
        return false;
    }
    struct outcome outcome = check_plan(&level, &level.solution);
    if (!check_solution(&level, &outcome, &problem)) {
        fprintf(errors, "%s:%d: %s\n", path, level.solution_line, problem.text);
        return false;
    }
    if (!check_thrifty_plan(&level, &problem)) {
        fprintf(errors, "%s:%d: %s\n", path, level.thrifty_line, problem.text);
        return false;
    }
    fprintf(report, "%s: \"%s\" is solved", path, level.title);
    if (level.shift_count > 1) {
        fprintf(report, " on its %d shifts", level.shift_count);
    }
    fprintf(report, " in %d beats (par %d) with %d of %d cards\n", outcome.beats, level.par,
            plan_card_count(&level.solution), level.allowance.budget);
    return true;
}
